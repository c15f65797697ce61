//! What is left behind if the game ever panics.

use std::backtrace::Backtrace;
use std::panic;
use std::sync::Mutex;

use anyhow::{Result, bail};

use super::Ending;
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

/// If there was a panic, saves its log with the replay of the last run, and says where they are.
pub fn report(store: &Store, ending: Option<&Ending>) -> Result<()> {
    let report = REPORT
        .lock()
        .map(|report| report.clone())
        .unwrap_or_default();
    if report.is_empty() {
        return Ok(());
    }
    let (version, system, adapter) = (
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        ending.map_or("", |ending| &ending.adapter),
    );
    let log = format!("Plane War {version} on {system}, {adapter}\n{report}");
    let replay = ending.and_then(|ending| ending.replay.as_ref());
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
    bail!(
        "the game met a bug. Please report it with {}",
        saved.join(" and ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_any_thread_leaves_a_log() {
        let home = tempfile::tempdir().unwrap();
        start_listening();
        std::thread::spawn(|| panic!("a planted bug"))
            .join()
            .unwrap_err();
        let said = report(&Store::in_folder(home.path().to_owned()), None)
            .unwrap_err()
            .to_string();
        let log = crate::storage::read_text(said.split_once("with ").unwrap().1.as_ref()).unwrap();
        assert!(log.contains("a planted bug"), "{log}");
    }
}
