//! The command line, and the commands that need no window.

mod arguments;
mod bench;
mod check;
mod pattern;
mod prove;
mod replay;
mod scores;
mod setup;
mod sim;
mod timeline;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use clap::{CommandFactory, Parser};
use serde::Serialize;

use self::arguments::{Arguments, Command, Common, RunArguments};
use crate::app::{self, Ending, Launch};
use crate::content::{Content, Mistakes};
use crate::replay::Screening;
use crate::scores::Nickname;
use crate::settings::Settings;
use crate::storage::{self, Store, Trouble, Workshop};
use crate::ticks::Ticks;
use crate::ui::{RangeSetup, Start};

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
    let workshop = common.workshop();
    match command {
        None => open_window(&common, workshop, None, |_| Ok(Start::Title)).map(drop),
        Some(Command::Play(run)) => play(&common, &run),
        Some(Command::Stress(stress)) => {
            let start = Start::Stress {
                bullets: stress.bullets,
                limit: stress.ticks.map(Ticks),
            };
            report(
                &open_window(&common, workshop, None, |_| Ok(start))?,
                stress.json,
            )
        }
        Some(Command::Replay(arguments)) => {
            let replay = storage::read_replay(&arguments.file)?;
            if arguments.bench {
                return replay::bench(workshop.load()?, &common, &arguments, replay);
            }
            if arguments.verify || arguments.gif.is_some() {
                return replay::run(&workshop.load()?, &common, &arguments, replay);
            }
            let prepare = |content: &Content| {
                let screening = Screening::prepare(replay, content, |_| {})
                    .with_context(|| format!("cannot play {}", arguments.file.display()))?;
                Ok(Start::Watch(Box::new(screening)))
            };
            open_window(&common, workshop, None, prepare).map(drop)
        }
        Some(Command::Pattern(arguments)) if arguments.dump || arguments.bench => {
            pattern::run(&arguments)
        }
        Some(Command::Pattern(arguments)) => {
            let setup = RangeSetup {
                rank: arguments.rank as f32,
                rand: arguments.rand.map(|rand| rand as f32),
                limit: arguments.ticks.map(Ticks),
            };
            open_window(
                &common,
                Workshop {
                    pattern: Some(arguments.file),
                    ..workshop
                },
                None,
                |_| Ok(Start::Range(setup)),
            )
            .map(drop)
        }
        Some(Command::Sim(arguments)) => sim::run(&workshop.load()?, &common, &arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
        Some(Command::Check { path }) => check::run(path.or(workshop.folder).as_deref()),
        Some(Command::Prove(arguments)) => prove::run(&workshop.load()?, &arguments),
        Some(Command::Scores { json, import }) => scores::run(&common.store()?, json, &import),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "plane-war", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Some(Command::Manual) => Ok(clap_mangen::Man::new(Arguments::command())
            .section("6")
            .render(&mut std::io::stdout())?),
    }
}

fn play(common: &Common, run: &RunArguments) -> Result<()> {
    let start = |content: &Content| {
        Ok(Start::Play {
            setup: run.setup(&content.rules.shooter, rand::random::<u32>().into())?,
            limit: run.ticks.map(Ticks),
        })
    };
    let ending = open_window(common, common.workshop(), run.name.clone(), start)?;
    if let Some((path, replay)) = run.record.as_ref().zip(ending.replay.as_ref()) {
        storage::save(path, &replay.encode())?;
    }
    report(&ending, run.json)
}

fn report(ending: &Ending, json: bool) -> Result<()> {
    if json && ending.report.is_some() {
        print_json(ending)
    } else {
        Ok(())
    }
}

fn open_window(
    common: &Common,
    workshop: Workshop,
    name: Option<Nickname>,
    start: impl FnOnce(&Content) -> Result<Start>,
) -> Result<Ending> {
    share_work_between(None)?;
    let (reloads, content) = (workshop.clone().watch(), workshop.load()?);
    let start = start(&content)?;
    let (store, mut troubles) = (common.store()?, Vec::<Trouble>::new());
    let settings = common.overlay(store.load_settings(&mut troubles), name);
    app::run(Launch {
        content,
        reloads,
        store,
        settings,
        troubles,
        mute: common.mute,
        start,
    })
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
