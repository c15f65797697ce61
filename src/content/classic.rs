//! What enters Classic's page, and when. `assets/rules/classic.toml` explains the numbers.

use super::read::record;
use super::{EnemyKind, PlaneId, SceneryId};
use crate::ticks::Ticks;

record! {
    pub struct ClassicRules {
        plane: PlaneId,
        scenery: SceneryId,
        scroll: f32 => 0.0..=8.0,
        speed_spread: f32 => 0.0..=1.0,
        lead_in: f32,
        supply_every: Ticks,
        timers: Vec<Timer>,
        top_up: TopUp,
        rush: Rush,
        escalation: Escalation,
    }
}

record! {
    pub struct Timer {
        enemy: EnemyKind,
        every: Ticks,
    }
}

record! {
    pub struct TopUp {
        minimum: u32,
        every: Ticks,
        common: EnemyKind,
        special: EnemyKind,
        special_limit: u32,
    }
}

record! {
    pub struct Rush {
        score: u64,
        pace: f32 => 0.1..=10.0,
        ramp: Ticks,
    }
}

record! {
    pub struct Escalation {
        minimum_every: Ticks,
        limit_every: Ticks,
        reload_every: Ticks,
        reload_cut: Ticks,
        shortest_reload: Ticks,
        fan_every: Ticks,
        fan_gap: f32,
    }
}
