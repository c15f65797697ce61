//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::content::{Difficulty, SnakePreset};
use crate::run::{Rig, StressRun};
use crate::scores::Nickname;
use crate::settings::{Language, Size};
use crate::sim::stress::MOST_BULLETS;
use crate::ticks::Ticks;

const MOST_THREADS: u64 = 256;

const EXAMPLES: &str = "\
Examples:
  plane-war play classic --seed 7
  plane-war sim classic --bot expert --ticks 3600 --screenshot shot.png
  plane-war play campaign --stage 2 --difficulty hard --plane lance
  plane-war replay run.replay --gif clip.gif
  plane-war scores --import friend.replay
  plane-war check my-mod
  plane-war stress --bullets 100000
  plane-war bench --bullets 1000000 --threads 1";

/// Plane War (飞机大战): a dogfight doodled in a school notebook. With no command, opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "plane-war", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// Keep settings and scores in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Add the stages, enemies, patterns and sprites in this folder
    #[arg(long = "mod", global = true, value_name = "DIR")]
    pub mod_folder: Option<PathBuf>,
    /// Use this language
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Open a window of this size
    #[arg(long, global = true, value_name = "WxH")]
    pub window: Option<Size>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open a window straight into a run
    Play(RunArguments),
    /// Run a game with no window, as fast as it goes, and print its summary
    Sim(SimArguments),
    /// Open stress mode in a window
    Stress(StressArguments),
    /// Time stress mode with no window
    Bench(BenchArguments),
    /// Fly against a BulletML file, or run it with no window
    Pattern(PatternArguments),
    /// Report every mistake in a mod
    Check {
        /// A mod's folder, or one file [default: the built-in content]
        path: Option<PathBuf>,
    },
    /// Search for keys that outlast each boss phase with no guns or bombs
    Prove(ProveArguments),
    /// List the leaderboards
    Scores {
        /// Print them as one line of JSON
        #[arg(long)]
        json: bool,
        /// First simulate these replays again, and enter their scores
        #[arg(long, value_name = "FILE", num_args = 1..)]
        import: Vec<PathBuf>,
    },
    /// Watch a replay, verify it, time it, or cut a GIF from it
    Replay(ReplayArguments),
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Manual,
}

#[derive(Debug, Args)]
pub struct RunArguments {
    #[arg(ignore_case = true)]
    pub mode: ModeName,
    /// [default: 1 in `sim`, and random in `play`]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play under this nickname
    #[arg(long, value_name = "NICK")]
    pub name: Option<Nickname>,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "T")]
    pub ticks: Option<u32>,
    /// Save the run's replay to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Let a bot play
    #[arg(long, ignore_case = true)]
    pub bot: Option<Bot>,
    /// Classic only: today's run, which has the same seed for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Campaign only: play this page alone, unranked, by its number or name
    #[arg(long, value_name = "PAGE")]
    pub stage: Option<String>,
    /// Campaign only: start at this phase of a boss, as in headmaster/2
    #[arg(long, value_name = "BOSS/N")]
    pub phase: Option<String>,
    /// Campaign only [default: normal]
    #[arg(long, ignore_case = true, value_parser = keyword(Difficulty::ALL, Difficulty::word))]
    pub difficulty: Option<Difficulty>,
    /// Campaign only: spread, lance or homing [default: spread]
    #[arg(long, value_name = "NAME")]
    pub plane: Option<String>,
    /// Campaign only: start at this gun level, unranked
    #[arg(long, value_name = "LEVEL")]
    pub gun: Option<u32>,
    /// Snake only: the board and its speed [default: quick]
    #[arg(long, ignore_case = true, value_parser = keyword(SnakePreset::ALL, SnakePreset::word))]
    pub preset: Option<SnakePreset>,
    /// Catch only: play with no clock, unranked
    #[arg(long)]
    pub untimed: bool,
    /// Print the run's summary on exit, as `sim` always does
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct SimArguments {
    #[command(flatten)]
    pub run: RunArguments,
    /// Save a picture of the last tick
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    pub size: Size,
    /// Save a contact sheet of the run
    #[arg(long, value_name = "FILE.png")]
    pub sheet: Option<PathBuf>,
    /// The ticks between its pictures
    #[arg(long, value_name = "T", default_value_t = 300, requires = "sheet", value_parser = clap::value_parser!(u32).range(1..))]
    pub every: u32,
    /// Campaign only: tell of each page, phase, hit and pickup on standard error
    #[arg(long)]
    pub timeline: bool,
    /// Campaign only: take every continue
    #[arg(long)]
    pub continues: bool,
}

#[derive(Debug, Args)]
pub struct ReplayArguments {
    pub file: PathBuf,
    /// Simulate it again with no window, and print its summary
    #[arg(long)]
    pub verify: bool,
    /// Save a clip, by default of the last ten seconds
    #[arg(long, value_name = "FILE.gif", group = "pictures")]
    pub gif: Option<PathBuf>,
    /// Where the clip starts, in seconds or as M:SS
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = time)]
    pub from: Option<Ticks>,
    /// Where it ends
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = time)]
    pub to: Option<Ticks>,
    /// Time its loading, frames, seeks and rewinding with no window
    #[arg(long, group = "pictures", conflicts_with = "verify")]
    pub bench: bool,
    /// Also draw every frame that is timed
    #[arg(long, requires = "bench")]
    pub render: bool,
    /// The pictures' size [default: a clip's page 480 high, or 1920x1080 frames]
    #[arg(long, value_name = "WxH", requires = "pictures")]
    pub size: Option<Size>,
}

fn time(text: &str) -> Result<Ticks, &'static str> {
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let seconds = minutes.parse::<u16>().ok().zip(
        seconds
            .parse::<f64>()
            .ok()
            .filter(|seconds| (0.0..1e6).contains(seconds)),
    );
    let ticks = seconds.map(|(minutes, seconds)| {
        (f64::from(minutes) * 60.0 + seconds) * f64::from(Ticks::SECOND.0)
    });
    ticks
        .map(|ticks| Ticks(ticks.round() as u32))
        .ok_or("expected a time, such as 75.5 or 1:15")
}

#[derive(Debug, Args)]
pub struct ProveArguments {
    /// Only this page, by its number or name
    #[arg(long, value_name = "PAGE")]
    pub stage: Option<String>,
    /// Only this phase, as in headmaster/2
    #[arg(long, value_name = "BOSS/N")]
    pub phase: Option<String>,
    #[arg(long, ignore_case = true, value_parser = keyword(Difficulty::ALL, Difficulty::word))]
    pub difficulty: Option<Difficulty>,
    /// Keep the keys in this file, and search only where those in it no longer work
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct StressArguments {
    #[arg(long, value_name = "N", default_value_t = StressRun::USUAL_BULLETS, value_parser = bullet_count())]
    pub bullets: usize,
    /// Exit after this many ticks
    #[arg(long, value_name = "T")]
    pub ticks: Option<u32>,
    /// Print the figures on exit
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct BenchArguments {
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = bullet_count())]
    pub bullets: usize,
    /// How many ticks to time, after 30 to warm up
    #[arg(long, value_name = "T", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub ticks: u32,
    /// [default: one for each core]
    #[arg(long, value_name = "K", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    pub threads: Option<usize>,
    /// Also draw every tick, and time whole frames
    #[arg(long)]
    pub render: bool,
    /// The size of those frames
    #[arg(long, value_name = "WxH", default_value = "1080x1620")]
    pub size: Size,
    /// Save a picture of the last tick
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Crowd every bullet and enemy into one corner
    #[arg(long)]
    pub corner: bool,
    /// Use only the vector instructions that every CPU has
    #[arg(long)]
    pub baseline: bool,
}

#[derive(Debug, Args)]
pub struct PatternArguments {
    pub file: PathBuf,
    /// The value of $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = Rig::USUAL_RANK, value_parser = share)]
    pub rank: f64,
    /// Make $rand this constant, from 0 to 1
    #[arg(long, value_name = "V", value_parser = share)]
    pub rand: Option<f64>,
    /// Stop after this many ticks [default: 300 with no window]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub ticks: Option<u32>,
    /// Print an x,y line for each bullet after the last tick
    #[arg(long, conflicts_with = "bench")]
    pub dump: bool,
    /// Time the ticks, after 120 to warm up
    #[arg(long)]
    pub bench: bool,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a number from 0 to 1")
}

/// One of `all`, by its `word`.
fn keyword<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(word)).try_map(move |given| {
        let is_given = |&it: &T| word(it).eq_ignore_ascii_case(&given);
        all.into_iter().find(is_given).ok_or("it is not a choice")
    })
}

fn bullet_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_BULLETS as u64)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ModeName {
    Classic,
    Campaign,
    Snake,
    Catch,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Bot {
    Novice,
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Lang {
    En,
    Zh,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::En,
            Lang::Zh => Self::Zh,
        }
    }
}

pub fn bad_usage(message: impl std::fmt::Display) -> clap::Error {
    Arguments::command().error(ErrorKind::ArgumentConflict, message)
}
