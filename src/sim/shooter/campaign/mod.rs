//! The campaign's director: plays a stage's script, page after page.

mod fight;
mod waves;

use std::sync::Arc;

use serde::Serialize;

pub use fight::{Fight, PhasePlace, Stance};

use super::{Condition, Director, Shooter};
use crate::content::{Difficulty, PlaneId, ShooterRules, Stage, StageId};
use crate::sim::Event;
use crate::sim::pattern::Rand;
use crate::sim::random::Random;
use crate::ticks::Ticks;

/// Over an empty page the clock gains a tick a tick for each of these, up to [`FASTEST`].
const HURRY_STEP: Ticks = Ticks(6);
const FASTEST: u32 = 8;

/// The most that the scroll changes in a tick, as it halts for a fight and sets off again.
const BRAKE: f32 = 0.02;

/// After the last entrance, a page waits this long for stragglers.
const PATIENCE: Ticks = Ticks::seconds(20);

/// What a run of the campaign is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sortie {
    pub difficulty: Difficulty,
    pub plane: PlaneId,
    pub route: Route,
    /// In place of the first page's own level.
    pub gun: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Route {
    Whole,
    Page(StageId),
    /// The rest of one page.
    From(PhasePlace),
}

impl Route {
    pub fn first_page(self, rules: &ShooterRules) -> StageId {
        match self {
            Self::Whole => rules.campaign.pages[0],
            Self::Page(stage) | Self::From(PhasePlace { stage, .. }) => stage,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Act {
    Flying,
    Fight(Fight),
    /// The page's results have shown for this long.
    Card(Ticks),
    Ended,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Medals {
    pub no_hit: bool,
    pub no_bomb: bool,
    pub all_kills: bool,
}

impl Medals {
    pub fn is_clean(self) -> bool {
        self.no_hit && self.no_bomb
    }

    pub fn list(self) -> [bool; 3] {
        [self.no_hit, self.no_bomb, self.all_kills]
    }
}

/// Running totals at one moment, from which a page's or a phase's own are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Marks {
    pub ticks: Ticks,
    pub kills: u64,
    pub grazes: u64,
    pub hits: u32,
    pub bombs: u32,
    pub escaped: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    pub sortie: Sortie,
    pub stage: StageId,
    pub pages_cleared: usize,
    /// The script's time. It stands still in a fight, and hurries over an empty page.
    pub clock: Ticks,
    pub act: Act,
    pub next_fight: usize,
    empty_for: Ticks,
    pub page_began: Marks,
    pub continues: u32,
    /// Spent in the phases of all fights.
    pub fight_time: Ticks,
    /// Only for placing waves, so that one seed gives everyone the same ones.
    pub(super) random: Random,
}

impl Campaign {
    pub fn fight(&self) -> Option<&Fight> {
        match &self.act {
            Act::Fight(fight) => Some(fight),
            _ => None,
        }
    }

    /// The page after this one in the whole campaign.
    pub fn next_page(&self, rules: &ShooterRules) -> Option<StageId> {
        let next = rules.campaign.pages.get(self.pages_cleared + 1);
        next.copied().filter(|_| self.sortie.route == Route::Whole)
    }
}

impl Shooter {
    pub fn sortie(rules: Arc<ShooterRules>, sortie: Sortie, seed: u64) -> Self {
        let stage = sortie.route.first_page(&rules);
        let mut campaign = Campaign {
            sortie,
            stage,
            pages_cleared: 0,
            clock: Ticks::ZERO,
            act: Act::Flying,
            next_fight: 0,
            empty_for: Ticks::ZERO,
            page_began: Marks::default(),
            continues: 0,
            fight_time: Ticks::ZERO,
            random: Random::new(seed),
        };
        let mut game = Self::new(
            Arc::clone(&rules),
            Director::Campaign(campaign.clone()),
            sortie.plane,
            seed,
        );
        game.hero.gun = sortie
            .gun
            .unwrap_or(rules.cast[stage].gun)
            .clamp(1, game.plane().levels.len() as u32);
        (game.hero.bombs, game.scroll) = (rules.campaign.bombs, rules.cast[stage].scroll);
        game.barrage.dice.rank = rules.campaign.rank[sortie.difficulty].into();
        if let Some(constant) = rules.campaign.rand {
            game.barrage.dice.rand = Rand::Always(constant.into());
        }
        if let Route::From(place) = sortie.route {
            campaign.clock = place.encounter(&rules.cast).time;
            game.begin_fight(&mut campaign, place);
            game.director = Director::Campaign(campaign);
        }
        game
    }

    pub fn is_on_last_page(&self) -> bool {
        self.campaign()
            .is_some_and(|campaign| self.rules.campaign.pages.last() == Some(&campaign.stage))
    }

    pub(super) fn is_between_pages(&self) -> bool {
        self.campaign()
            .is_some_and(|campaign| matches!(campaign.act, Act::Card(_)))
    }

    pub fn marks(&self) -> Marks {
        let (score, hero) = (&self.score, &self.hero);
        Marks {
            ticks: self.now,
            kills: score.kills,
            grazes: score.grazes,
            hits: hero.hits_taken,
            bombs: hero.bombs_dropped,
            escaped: self.enemies.escaped,
        }
    }

    /// Those that are still to be had, counting from `start`.
    pub fn medals_since(&self, start: Marks) -> Medals {
        let (now, struck) = (
            self.marks(),
            matches!(self.hero.condition, Condition::Struck(_)),
        );
        Medals {
            no_hit: now.hits == start.hits && !struck,
            no_bomb: now.bombs == start.bombs,
            all_kills: now.escaped == start.escaped,
        }
    }

    /// Lends the director the rest of the game.
    fn with_campaign(&mut self, direct: impl FnOnce(&mut Self, &mut Campaign, &ShooterRules)) {
        if let Some(mut campaign) = self.campaign().cloned() {
            let rules = Arc::clone(&self.rules);
            direct(self, &mut campaign, &rules);
            self.director = Director::Campaign(campaign);
        }
    }

    pub(super) fn direct_campaign(&mut self, events: &mut Vec<Event>) {
        self.with_campaign(|game, campaign, rules| {
            let stage = &rules.cast[campaign.stage];
            let halted = campaign
                .fight()
                .is_some_and(|fight| fight.place.encounter(&rules.cast).halt);
            let (usual, before) = (
                if halted { 0.0 } else { stage.scroll },
                game.scroll.min(stage.scroll),
            );
            if !matches!(campaign.act, Act::Card(_)) {
                game.scroll = before + (usual - before).clamp(-BRAKE, BRAKE);
            }
            match campaign.act {
                Act::Flying => game.play_script(campaign, stage, events),
                Act::Fight(fight) => game.direct_fight(campaign, fight, rules, events),
                Act::Card(age) if age < rules.campaign.card => {
                    campaign.act = Act::Card(age + Ticks::ONE)
                }
                Act::Card(_) | Act::Ended => game.turn_page(campaign, rules),
            }
        });
    }

    fn play_script(&mut self, campaign: &mut Campaign, stage: &Stage, events: &mut Vec<Event>) {
        let length = stage.length(campaign.sortie.difficulty);
        let is_empty = self.enemies.is_empty() && campaign.clock > Ticks::ZERO;
        campaign.empty_for = if is_empty {
            campaign.empty_for + Ticks::ONE
        } else {
            Ticks::ZERO
        };
        let haste = (campaign.empty_for - self.rules.campaign.hurry_after).periods(HURRY_STEP);
        let scroll = std::mem::take(&mut self.scroll);
        for _ in 0..(1 + haste).min(FASTEST) {
            if campaign.clock == Ticks::ZERO {
                events.push(Event::PageBegan(campaign.stage));
            }
            self.scroll += scroll;
            self.send_waves(&stage.waves, campaign.clock, campaign);
            if stage
                .fights
                .get(campaign.next_fight)
                .is_some_and(|fight| fight.time <= campaign.clock)
            {
                events.push(Event::BossArrived);
                return self.begin_fight(
                    campaign,
                    PhasePlace {
                        stage: campaign.stage,
                        fight: campaign.next_fight,
                        phase: 0,
                    },
                );
            }
            if campaign.clock
                >= length
                    + if self.enemies.is_empty() {
                        Ticks::ZERO
                    } else {
                        PATIENCE
                    }
            {
                return self.clear_page(campaign, events);
            }
            campaign.clock.advance();
            if !self.enemies.is_empty() {
                return;
            }
        }
    }

    fn clear_page(&mut self, campaign: &mut Campaign, events: &mut Vec<Event>) {
        // A hit that has not counted yet is seen through first.
        if matches!(self.hero.condition, Condition::Struck(_)) || self.hero.health == 0 {
            return;
        }
        let stragglers = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_wanted(&self.rules))
            .count();
        self.enemies.escaped += stragglers as u32;
        self.wipe(None, events);
        let won = self.medals_since(campaign.page_began).list().map(u64::from);
        self.score.points += won.iter().sum::<u64>() * self.rules.campaign.medal_score;
        campaign.act = Act::Card(Ticks::ZERO);
        events.push(Event::PageCleared(campaign.stage));
    }

    fn turn_page(&mut self, campaign: &mut Campaign, rules: &ShooterRules) {
        let Some(stage) = campaign.next_page(rules) else {
            campaign.act = Act::Ended;
            return;
        };
        self.hero.restock(rules);
        self.pickups.clear();
        (self.scrolled, self.scroll) = (0.0, rules.cast[stage].scroll);
        (
            campaign.stage,
            campaign.clock,
            campaign.act,
            campaign.next_fight,
        ) = (stage, Ticks::ZERO, Act::Flying, 0);
        campaign.pages_cleared += 1;
        campaign.page_began = self.marks();
    }

    pub(super) fn take_continue(&mut self, events: &mut Vec<Event>) {
        if let Director::Campaign(campaign) = &mut self.director
            && self.hero.health == 0
        {
            campaign.continues += 1;
            self.score.start_again();
            self.hero.restock(&self.rules);
            self.barrage.retain(|_, _| false);
            events.push(Event::Continued);
        }
    }
}
