//! A run that can be stored, sent to a friend and played again. `docs/files.md` gives the format.

mod format;
mod header;
mod screening;

use std::sync::Arc;

pub use format::{HEAD_BYTES, MOST_BYTES};
pub use header::{Header, Pilot, Played};
pub use screening::{Mark, Screening};

use crate::content::{Content, File, Mistakes, Origin, Rules};
use crate::run::{Run, Setup, Tape};
use crate::scores::{Entry, Row};
use crate::sim::Event;
use crate::text::minutes;
use crate::ticks::Ticks;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// The rules that it was played by, so that no later change to them can break it.
    pub files: Vec<File>,
    pub tape: Tape,
}

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("this is not a Plane War replay")]
    Foreign,
    #[error("it has format {0}, from a newer version of the game")]
    Newer(u32),
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is too large: {0}")]
    TooLarge(&'static str),
    #[error("the rules in it are not sound: {}", .0.0[0])]
    Rules(Mistakes),
    #[error("it does not play as it was recorded, from second {} ({})", .0.0.div_ceil(Ticks::SECOND.0), minutes(*.0))]
    Diverges(Ticks),
}

/// Why a sound replay enters no leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("a bot played it")]
    Bot,
    #[error("it was played with a mod")]
    Mod,
    #[error("it was played in the trainer")]
    Trainer,
    #[error("it was played by the rules of another version")]
    OtherRules,
    #[error("its game has no leaderboard")]
    NoBoard,
    #[error("it scored nothing")]
    NoScore,
}

impl Unranked {
    pub fn of(run: &Run, pilot: &Pilot) -> Option<Self> {
        let Setup { mode, seed, bot } = run.setup;
        let refusals = [
            (bot.is_some(), Self::Bot),
            (run.content.rules.is_modded(), Self::Mod),
            (pilot.trainer, Self::Trainer),
            (
                mode.board().is_none() || mode.fixed_seed().is_some_and(|fixed| fixed != seed),
                Self::NoBoard,
            ),
        ];
        refusals
            .into_iter()
            .find_map(|(applies, why)| applies.then_some(why))
    }
}

/// Those of the `files` that a run of this kind can depend on.
fn needed<'a>(files: &'a [File], played: &Played) -> impl Iterator<Item = &'a File> {
    let needs_all = matches!(played, Played::Campaign { .. })
        || files.iter().any(|file| file.origin == Origin::Mod);
    files
        .iter()
        .filter(move |file| needs_all || file.origin == Origin::Core)
}

impl Replay {
    /// The `run` up to its present tick.
    pub fn of(run: &Run, pilot: Pilot) -> Self {
        let (rules, status) = (&run.content.rules, run.status());
        let played = Played::of(run.setup.mode, &rules.shooter);
        let ranked = Unranked::of(run, &pilot).is_none();
        Self {
            files: needed(&rules.files, &played).cloned().collect(),
            tape: run.tape.up_to(status.ticks),
            header: Header {
                played,
                seed: run.setup.seed,
                bot: run.setup.bot,
                pilot,
                board: run.setup.mode.board().filter(|_| ranked),
                ticks: status.ticks,
                score: run.ranked_score(),
                outcome: status.outcome,
                digest: run.digest(),
            },
        }
    }

    /// A run at its start, by the replay's own rules and with its tape in. The `content` lends its drawings.
    pub fn cue(&self, content: &Content, start: fn(&Content, Setup) -> Run) -> Result<Run, Flaw> {
        let mut content = content.clone();
        if !needed(&content.rules.files, &self.header.played).eq(&self.files) {
            content.rules = Arc::new(Rules::compile(self.files.clone()).map_err(Flaw::Rules)?);
        }
        let mode = self.header.played.mode(&content.rules.shooter);
        let mode =
            mode.ok_or_else(|| Flaw::Damaged("its rules lack the game that it names".to_owned()))?;
        let mut run = start(
            &content,
            Setup {
                mode,
                seed: self.header.seed,
                bot: None,
            },
        );
        (run.setup.bot, run.tape) = (self.header.bot, self.tape.clone());
        Ok(run)
    }

    /// Simulates it again, and returns the run at its end.
    pub fn verify(&self, content: &Content) -> Result<Run, Flaw> {
        let mut run = self.cue(content, Run::unseen)?;
        self.play_through(&mut run, |_, _| {})?;
        Ok(run)
    }

    fn play_through(
        &self,
        run: &mut Run,
        mut watch: impl FnMut(Ticks, &[Event]),
    ) -> Result<(), Flaw> {
        let mut digests = self.tape.digests.iter();
        for tick in (1..=self.tape.length().0).map(Ticks) {
            watch(tick, run.play_on());
            let is_astray = tick.is_on(Ticks::SECOND) && digests.next() != Some(&run.digest());
            if is_astray || run.now() != tick {
                return Err(Flaw::Diverges(tick));
            }
        }
        if run.digest() == self.header.digest {
            Ok(())
        } else {
            Err(Flaw::Diverges(run.now()))
        }
    }

    /// Makes the header claim only what the verified `run` bears out.
    pub fn correct(&mut self, run: &Run) {
        let (status, board) = (run.status(), self.entry(run).ok().map(|entry| entry.board));
        self.header = Header {
            board,
            ticks: status.ticks,
            score: run.ranked_score(),
            outcome: status.outcome,
            ..self.header.clone()
        };
    }

    /// The result of its verified `run`. The name, and that a person played, are taken on trust.
    pub fn entry(&self, run: &Run) -> Result<Entry, Unranked> {
        let (Header { pilot, played, .. }, mode) = (&self.header, run.setup.mode);
        let other_rules = !needed(&File::built_in(), played).eq(&self.files);
        if let Some(why) = Unranked::of(run, pilot).or(other_rules.then_some(Unranked::OtherRules))
        {
            return Err(why);
        }
        if run.ranked_score() == 0 {
            return Err(Unranked::NoScore);
        }
        let row = Row {
            name: pilot.name.clone(),
            score: run.ranked_score(),
            speed: pilot.speed.filter(|speed| (50..100).contains(speed)),
        };
        Ok(Entry {
            board: mode.board().ok_or(Unranked::NoBoard)?,
            row,
        })
    }
}
