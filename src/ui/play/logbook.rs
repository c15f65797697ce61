//! What is kept of a run: its score, its replay, and its progress in the campaign.

use std::sync::Arc;

use crate::content::StageId;
use crate::replay::{Pilot, Replay, Unranked};
use crate::run::Run;
use crate::scores::Deed;
use crate::settings::Percent;
use crate::sim::Event;
use crate::sim::shooter::{Campaign, Route, Shooter};
use crate::storage::{Drawer, Job};
use crate::ticks::Ticks;
use crate::ui::Context;

/// A first run that lasts this long has shown all of its lesson.
const LESSON: Ticks = Ticks(600);

pub struct Logbook {
    pub pilot: Pilot,
}

impl Logbook {
    pub fn open(cx: &Context) -> Self {
        Self {
            pilot: Pilot {
                name: cx.settings.nickname.clone(),
                began: cx.now,
                trainer: false,
                speed: None,
            },
        }
    }

    /// After each tick. A phase that the trainer `helped` with is not cleared.
    pub fn note(&mut self, run: &Run, events: &[Event], helped: bool, cx: &mut Context) {
        let slowed =
            (cx.settings.game_speed != Percent::FULL).then(|| cx.settings.game_speed.get());
        self.pilot.speed = self.pilot.speed.into_iter().chain(slowed).min();
        if let Some((game, campaign)) = run
            .shooter()
            .and_then(|game| Some((game, game.campaign()?)))
            .filter(|(_, campaign)| counts(run, campaign, self.pilot.trainer, cx))
        {
            for deed in events
                .iter()
                .flat_map(|event| self.deeds(event, game, campaign, helped))
                .flatten()
            {
                cx.progress.add(deed.clone());
                cx.store(Job::Deed(deed));
            }
        }
    }

    fn deeds(
        &self,
        event: &Event,
        game: &Shooter,
        campaign: &Campaign,
        helped: bool,
    ) -> [Option<Deed>; 2] {
        let (rules, difficulty) = (game.rules(), campaign.sortie.difficulty);
        let name = |stage: StageId| stage.name(&rules.cast).to_owned();
        match *event {
            Event::PageBegan(stage) => [Some(Deed::Reached(name(stage))), None],
            Event::PhaseBegan(place) => [
                Some(Deed::Attempted(place.name(&rules.cast), difficulty)),
                None,
            ],
            Event::PhaseEnded {
                place, clean: true, ..
            } if !helped => [
                Some(Deed::Cleared(place.name(&rules.cast), difficulty)),
                None,
            ],
            Event::PageCleared(stage) if !self.pilot.trainer => {
                let won = Deed::Won(
                    name(stage),
                    difficulty,
                    game.medals_since(campaign.page_began).list(),
                );
                let is_earnest = campaign.sortie.gun.is_none()
                    && !matches!(campaign.sortie.route, Route::From(_));
                [
                    is_earnest.then_some(won),
                    rules
                        .campaign
                        .page_after(stage)
                        .map(|next| Deed::Reached(name(next))),
                ]
            }
            _ => [None, None],
        }
    }

    pub fn unranked(&self, run: &Run) -> Option<Unranked> {
        Unranked::of(run, &self.pilot)
    }

    pub fn replay(&self, run: &Run) -> Replay {
        Replay::of(run, self.pilot.clone())
    }

    /// Saves the run as it stands, and says whether its score is the player's best yet.
    pub fn close(&self, run: &Run, cx: &mut Context) -> bool {
        if run.setup.bot.is_none() && run.setup.mode.is_flown() && run.now() >= LESSON {
            cx.settings.teach = false;
        }
        let replay = cx.last_replay.insert(self.replay(run)).clone();
        let entry = replay.entry(run);
        if run.now() > Ticks::ZERO {
            cx.store(Job::Replay(Box::new(replay), Drawer::Own));
        }
        entry.is_ok_and(|entry| cx.enter(entry))
    }
}

/// Progress is earned by a person, on the game's own rules or on a page that a mod adds. A page that
/// is not open yet can be seen by taking over a friend's replay, which opens nothing.
fn counts(run: &Run, campaign: &Campaign, is_practice: bool, cx: &Context) -> bool {
    let rules = &run.content.rules;
    let is_modded_page =
        rules.is_modded() && rules.shooter.campaign.pages.contains(&campaign.stage);
    run.setup.bot.is_none()
        && Arc::ptr_eq(rules, &cx.content.rules)
        && !is_modded_page
        && (!is_practice || cx.is_open(campaign.stage))
}
