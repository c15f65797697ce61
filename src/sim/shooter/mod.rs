//! The shooter: a hero, its enemies and their bullets on one page. A director decides what enters.

mod beam;
mod bomb;
mod campaign;
mod classic;
mod contact;
mod enemy;
mod guns;
mod hero;
mod pose;
mod score;
mod squadron;
mod supply;
mod weapons;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

pub use beam::Beam;
pub use bomb::Eraser;
pub use campaign::{Act, Campaign, Fight, Marks, Medals, PhasePlace, Route, Sortie, Stance};
pub use classic::Classic;
pub use contact::{Blow, Hazard};
pub use enemy::{Enemy, EnemyId, Motion};
pub use hero::{Condition, Hero};
pub use pose::Pose;
pub use score::Score;
pub use squadron::Squadron;
pub use supply::Pickup;
pub use weapons::Holder;

use super::bullets::{Bullets, Edges};
use super::collide::Collider;
use super::grid::Cells;
use super::pattern::{Barrage, Dice, Rand, Runaway};
use super::random::Random;
use super::{Command, Event, Outcome, Simulation, Status};
use crate::content::{FIELD, PlaneId, PlaneRules, ShooterRules};
use crate::ticks::Ticks;

const CELL_WIDTH: f32 = 60.0;

/// Things fly on this far past the edge, so that none is seen to vanish.
pub const MARGIN: Vec2 = Vec2::splat(48.0);

/// Removing enemy bullets moves the rest, so those that have left are removed in batches.
const TIDY_EVERY: Ticks = Ticks(8);

#[derive(Clone, Debug, Serialize)]
pub enum Director {
    Classic(Classic),
    Campaign(Campaign),
}

#[derive(Clone, Debug, Serialize)]
pub struct Shooter {
    #[serde(skip)]
    rules: Arc<ShooterRules>,
    #[serde(skip)]
    collider: Collider,
    pub now: Ticks,
    pub director: Director,
    /// How far the ground has moved, and how far in the last tick.
    pub scrolled: f32,
    pub scroll: f32,
    pub hero: Hero,
    pub shots: Bullets,
    pub enemies: Squadron,
    pub barrage: Barrage<Holder>,
    pub beams: Vec<Beam>,
    pub pickups: Vec<Pickup>,
    pub eraser: Option<Eraser>,
    pub score: Score,
    pub last_blow: Option<Blow>,
    pub runaways: Vec<Runaway>,
    peak_bullets: usize,
}

impl Shooter {
    pub fn classic(rules: Arc<ShooterRules>, seed: u64) -> Self {
        let (plane, scroll) = (rules.classic.plane, rules.classic.scroll);
        Self {
            scroll,
            ..Self::new(rules, Director::Classic(Classic::new(seed)), plane, seed)
        }
    }

    fn new(rules: Arc<ShooterRules>, director: Director, plane: PlaneId, seed: u64) -> Self {
        Self {
            collider: Collider::new(Cells::covering(FIELD, CELL_WIDTH), Edges::Open),
            now: Ticks::ZERO,
            director,
            scrolled: 0.0,
            scroll: 0.0,
            hero: Hero::new(&rules.flying, plane),
            shots: Bullets::default(),
            enemies: Squadron::default(),
            barrage: Barrage::new(Dice {
                rank: 0.5,
                rand: Rand::From(Random::new(!seed)),
            }),
            beams: Vec::new(),
            pickups: Vec::new(),
            eraser: None,
            score: Score::default(),
            last_blow: None,
            runaways: Vec::new(),
            peak_bullets: 0,
            rules,
        }
    }

    pub fn rules(&self) -> &ShooterRules {
        &self.rules
    }

    pub fn plane(&self) -> &PlaneRules {
        &self.rules.cast[self.hero.plane]
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        match &self.director {
            Director::Campaign(campaign) => Some(campaign),
            Director::Classic(_) => None,
        }
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.campaign()?.fight()
    }

    /// A copy for looking ahead, in which the hero only watches and chance falls differently.
    pub fn forecast(&self, seed: u64) -> Self {
        let mut future = self.clone();
        future.hero.condition = Condition::Watching;
        match &mut future.director {
            Director::Classic(classic) => classic.reseed(seed),
            Director::Campaign(campaign) => campaign.random = Random::new(seed),
        }
        if let Rand::From(random) = &mut future.barrage.dice.rand {
            *random = Random::new(!seed);
        }
        future
    }

    fn outcome(&self) -> Outcome {
        match self.campaign() {
            _ if self.hero.health == 0 => Outcome::Lost,
            Some(Campaign {
                act: Act::Ended, ..
            }) => Outcome::Cleared,
            _ => Outcome::Running,
        }
    }

    fn tidy_bullets(&mut self) {
        let near_field = FIELD.grown(MARGIN);
        self.shots
            .retain(|_, shot| near_field.contains(shot.position));
        if self.now.is_on(TIDY_EVERY) {
            self.barrage
                .retain(|bullet, _| near_field.contains(bullet.position));
        }
        self.peak_bullets = self.peak_bullets.max(self.barrage.bullets().len());
    }
}

impl Simulation for Shooter {
    fn step(&mut self, command: Command, events: &mut Vec<Event>) {
        if command.carry_on {
            self.take_continue(events);
        }
        if self.outcome() != Outcome::Running {
            return;
        }
        self.now.advance();

        self.hero.fly(&self.rules.flying.hero, command);
        if command.bomb {
            self.drop_bomb(events);
        }
        self.hero.recover(&self.rules.flying.hero, events);
        self.fire_guns(events);

        self.direct_classic(events);
        self.direct_campaign(events);
        self.scrolled += self.scroll;
        self.move_enemies();
        self.fire_weapons(events);
        self.move_beams(events);

        self.land_shots(events);
        self.sweep_eraser(events);
        self.touch_hero(events);
        self.collect_pickups(events);

        self.judge_phase(events);
        self.clear_enemies(events);
        self.tidy_bullets();
    }

    fn status(&self) -> Status {
        Status {
            ticks: self.now,
            outcome: self.outcome(),
            score: self.score.points,
            kills: self.score.kills,
            hits_taken: self.hero.hits_taken,
            peak_bullets: self.peak_bullets,
            hero: self.hero.position,
        }
    }

    fn vitals(&self) -> (u32, &Random) {
        let random = match (&self.director, &self.barrage.dice.rand) {
            (Director::Campaign(_), Rand::From(random))
            | (Director::Campaign(Campaign { random, .. }), _) => random,
            (Director::Classic(classic), _) => &classic.extra,
        };
        (self.hero.health, random)
    }
}
