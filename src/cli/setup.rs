//! Finds what the arguments name in the content.

use super::arguments::{Bot, ModeName, RunArguments, bad_usage};
use crate::bot::Skill;
use crate::content::{Difficulty, PlaneId, ShooterRules, StageId};
use crate::run::{Mode, Setup, day_of};
use crate::sim::shooter::{PhasePlace, Route, Sortie};

/// Bad usage, with the `choices` that there are.
fn unknown(
    what: &str,
    name: &str,
    choices: impl Iterator<Item = impl std::borrow::Borrow<str>>,
) -> clap::Error {
    bad_usage(super::inert(format_args!(
        "there is no {what} `{name}`. Choose from: {}",
        choices.collect::<Vec<_>>().join(", ")
    )))
}

fn find_stage(rules: &ShooterRules, name: &str) -> Result<StageId, clap::Error> {
    let (cast, pages) = (&rules.cast, &rules.campaign.pages);
    let numbered = name
        .parse::<usize>()
        .ok()
        .and_then(|number| pages.get(number.checked_sub(1)?).copied());
    let choices = [format!("1 to {}", pages.len())]
        .into_iter()
        .chain(cast.stages.names.iter().cloned());
    numbered
        .or_else(|| StageId::named(cast, name))
        .ok_or_else(|| unknown("page", name, choices))
}

fn find_phase(
    rules: &ShooterRules,
    stage: Option<StageId>,
    name: &str,
) -> Result<PhasePlace, clap::Error> {
    let cast = &rules.cast;
    let places = || {
        StageId::all(cast)
            .filter(|&it| stage.is_none_or(|stage| stage == it))
            .flat_map(|stage| PhasePlace::all(cast, stage))
    };
    places()
        .find(|place| place.name(cast) == name)
        .ok_or_else(|| unknown("phase", name, places().map(|place| place.name(cast))))
}

/// What `--stage` and `--phase` name.
pub fn find_place(
    rules: &ShooterRules,
    stage: Option<&str>,
    phase: Option<&str>,
) -> Result<(Option<StageId>, Option<PhasePlace>), clap::Error> {
    let stage = stage.map(|name| find_stage(rules, name)).transpose()?;
    let phase = phase
        .map(|name| find_phase(rules, stage, name))
        .transpose()?;
    Ok((stage, phase))
}

impl RunArguments {
    fn sortie(&self, rules: &ShooterRules) -> Result<Sortie, clap::Error> {
        let (stage, phase) = find_place(rules, self.stage.as_deref(), self.phase.as_deref())?;
        let route = phase
            .map(Route::From)
            .or(stage.map(Route::Page))
            .unwrap_or(Route::Whole);
        let names = || {
            rules
                .campaign
                .planes
                .iter()
                .map(|plane| plane.name(&rules.cast))
        };
        let is_chosen = |plane: &&PlaneId| {
            self.plane
                .as_ref()
                .is_none_or(|name| plane.name(&rules.cast).eq_ignore_ascii_case(name))
        };
        let plane = *rules
            .campaign
            .planes
            .iter()
            .find(is_chosen)
            .ok_or_else(|| unknown("plane", self.plane.as_deref().unwrap_or_default(), names()))?;
        let levels = rules.cast[plane].levels.len() as u32;
        if self.gun.is_some_and(|gun| !(1..=levels).contains(&gun)) {
            return Err(bad_usage(format!(
                "--gun is from 1 to {levels} for this plane"
            )));
        }
        Ok(Sortie {
            difficulty: self.difficulty.unwrap_or(Difficulty::Normal),
            plane,
            route,
            gun: self.gun,
        })
    }

    pub fn setup(&self, rules: &ShooterRules, default_seed: u64) -> Result<Setup, clap::Error> {
        let limited = [
            (self.daily, "--daily", ModeName::Classic),
            (self.stage.is_some(), "--stage", ModeName::Campaign),
            (self.phase.is_some(), "--phase", ModeName::Campaign),
            (
                self.difficulty.is_some(),
                "--difficulty",
                ModeName::Campaign,
            ),
            (self.plane.is_some(), "--plane", ModeName::Campaign),
            (self.gun.is_some(), "--gun", ModeName::Campaign),
            (self.preset.is_some(), "--preset", ModeName::Snake),
            (self.untimed, "--untimed", ModeName::Catch),
        ];
        if let Some((_, flag, mode)) = limited
            .into_iter()
            .find(|&(given, _, mode)| given && mode != self.mode)
        {
            return Err(bad_usage(format!("{flag} applies only to {mode:?}")));
        }
        let mode = match self.mode {
            ModeName::Classic if self.daily => Mode::Daily(day_of(jiff::Timestamp::now())),
            ModeName::Classic => Mode::Classic,
            ModeName::Campaign => Mode::Campaign(self.sortie(rules)?),
            ModeName::Snake => Mode::Snake(self.preset.unwrap_or_default()),
            ModeName::Catch => Mode::Catch {
                timed: !self.untimed,
            },
        };
        let bot = self.bot.map(|bot| match bot {
            Bot::Novice => Skill::Novice,
            Bot::Expert => Skill::Expert,
        });
        Ok(Setup {
            mode,
            seed: mode.fixed_seed().or(self.seed).unwrap_or(default_seed),
            bot,
        })
    }
}
