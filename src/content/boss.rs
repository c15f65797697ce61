//! Bosses: an enemy that fights in phases.

use glam::{Vec2, vec2};

use super::read::{Table, record};
use super::{Caption, EnemyKind, PathId, SpriteName, Tune, Wave, Weapon};
use crate::ticks::Ticks;

record! {
    pub struct BossRules {
        name: Caption,
        enemy: EnemyKind,
        portrait: Option<SpriteName> = None,
        /// Where its paths start.
        home: Vec2 = vec2(240.0, 150.0),
        /// With none, the page's plays on.
        music: Option<Tune> = None,
        phase: Vec<Phase>,
    }
    then BossRules::check;
}

impl BossRules {
    const MOST_PHASES: usize = 32;

    fn check(self, table: &Table) -> Self {
        table.require(
            (1..=Self::MOST_PHASES).contains(&self.phase.len()),
            "phase",
            format_args!("a boss has from 1 to {} phases", Self::MOST_PHASES),
        );
        self
    }
}

record! {
    pub struct Phase {
        name: Caption,
        health: u32 => 1..=10_000_000,
        time: Ticks = Ticks::seconds(30),
        /// For beating it in time, with no hit and no bomb.
        bonus: u64 = 10_000,
        /// In place of the boss's.
        home: Option<Vec2> = None,
        path: Option<PathId> = None,
        /// Parts that were shot off are drawn in again.
        mend: bool = false,
        fire: Vec<Weapon> = Vec::new(),
        waves: Vec<Wave> = Vec::new(),
    }
    then Phase::check;
}

impl Phase {
    fn check(self, table: &Table) -> Self {
        Weapon::check_count(&self.fire, "fire", table);
        self
    }
}
