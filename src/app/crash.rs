//! What is left behind if the game ever panics.

use std::backtrace::Backtrace;
use std::panic;
use std::sync::Mutex;

use crate::replay::Replay;
use crate::storage::Store;

static REPORT: Mutex<String> = Mutex::new(String::new());

pub fn start_listening() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Ok(mut report) = REPORT.lock() {
            *report += &format!("{panic}\n{}\n", Backtrace::force_capture());
        }
        usual(panic);
    }));
}

/// Saves the log, with the `replay` of the run that was being played, and says where they are.
pub fn file(store: &Store, adapter: &str, replay: Option<&Replay>) -> anyhow::Error {
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let log = format!(
        "Plane War {version} on {system}, {adapter}\n{}",
        REPORT
            .lock()
            .map(|report| report.clone())
            .unwrap_or_default()
    );
    let files = [("log", log.into_bytes())]
        .into_iter()
        .chain(replay.map(|replay| ("replay", replay.encode())));
    let saved: Vec<_> = files
        .map(|(extension, bytes)| {
            store
                .save_dated("crashes", extension, &bytes)
                .unwrap_or_else(|trouble| trouble.to_string())
        })
        .collect();
    anyhow::anyhow!(
        "a bug stopped the game. Your scores are saved. Please report it with {}",
        saved.join(" and ")
    )
}
