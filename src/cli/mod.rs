//! The command line, and the commands that need no window.

mod arguments;
mod bench;
mod check;
mod pattern;
mod prove;
mod scores;
mod sim;
pub mod studio;
mod timeline;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use clap::Parser;
use serde::Serialize;

use self::arguments::{Arguments, Command, Common};
use crate::app::{self, Launch};
use crate::content::Mistakes;
use crate::scores::Nickname;
use crate::settings::Settings;
use crate::storage::{Store, Trouble, Workshop};
use crate::ticks::Ticks;
use crate::ui::Start;

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("plane_war=warn"))
        .format(|out, record| {
            writeln!(
                out,
                "{}: {}",
                record.level().as_str().to_lowercase(),
                inert(record.args())
            )
        })
        .init();
    let Err(error) = run(arguments) else {
        return ExitCode::SUCCESS;
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    // A reader that has had enough, such as `head`, is no failure.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Mistakes>() {
        Some(mistakes) => mistakes
            .0
            .iter()
            .for_each(|mistake| eprintln!("error: {}", inert(mistake))),
        None => eprintln!("error: {}", inert(format_args!("{error:#}"))),
    }
    ExitCode::FAILURE
}

/// Messages quote the player's files, whose text must not steer the terminal.
fn inert(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}

fn run(Arguments { command, common }: Arguments) -> Result<()> {
    match command {
        None => open_window(&common, Start::Title, None, false),
        Some(Command::Play(run)) => {
            let start = Start::Play {
                setup: run.setup(
                    &common.workshop().load()?.rules.shooter,
                    rand::random::<u32>().into(),
                )?,
                limit: run.ticks.map(Ticks),
            };
            open_window(&common, start, run.name, run.json)
        }
        Some(Command::Stress(stress)) => open_window(
            &common,
            Start::Stress {
                bullets: stress.bullets,
                limit: stress.ticks.map(Ticks),
            },
            None,
            stress.json,
        ),
        Some(Command::Sim(arguments)) => sim::run(&common.workshop().load()?, &common, &arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
        Some(Command::Pattern(arguments)) => pattern::run(&arguments),
        Some(Command::Check { path }) => check::run(path.or(common.mod_folder).as_deref()),
        Some(Command::Prove(arguments)) => prove::run(&common.workshop().load()?, &arguments),
        Some(Command::Scores { json }) => scores::list(&common.store()?, json),
    }
}

fn open_window(common: &Common, start: Start, name: Option<Nickname>, json: bool) -> Result<()> {
    share_work_between(None)?;
    let (store, mut troubles) = (common.store()?, Vec::<Trouble>::new());
    let settings = common.overlay(store.load_settings(&mut troubles), name);
    let ending = app::run(Launch {
        content: common.workshop().load()?,
        store,
        settings,
        troubles,
        mute: common.mute,
        start,
    })?;
    if json && ending.report.is_some() {
        print_json(&ending)
    } else {
        Ok(())
    }
}

/// This thread is one of the workers, so handing out work costs it no wait and no allocation.
fn share_work_between(threads: Option<usize>) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .use_current_thread();
    pool.build_global().context("cannot start threads")
}

/// On standard error, and only if that is a terminal.
fn progress_bar(length: u64) -> indicatif::ProgressBar {
    indicatif::ProgressBar::new(length)
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(
        std::io::stdout(),
        "{}",
        serde_json::to_string(value)?
    )?)
}

impl Common {
    fn workshop(&self) -> Workshop {
        Workshop {
            folder: self.mod_folder.clone(),
            pattern: None,
        }
    }

    fn store(&self) -> Result<Store> {
        match &self.data_dir {
            Some(folder) => Ok(Store::in_folder(folder.clone())),
            None => Store::in_usual_folders()
                .context("name a folder for settings and scores with --data-dir"),
        }
    }

    /// `settings` with what the command line says in their place.
    fn overlay(&self, settings: Settings, name: Option<Nickname>) -> Settings {
        Settings {
            nickname: name.unwrap_or(settings.nickname),
            language: self.lang.map_or(settings.language, Into::into),
            window: self.window.unwrap_or(settings.window),
            fullscreen: settings.fullscreen && self.window.is_none(),
            ..settings
        }
    }
}
