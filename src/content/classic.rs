//! What enters Classic's page, and when. `assets/rules/classic.toml` explains the numbers.

use glam::Vec2;
use serde::Deserialize;

use super::cast::{Cast, EnemyKind};
use super::source::{Mistake, Name, Source};
use crate::ticks::Ticks;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassicRules {
    pub scroll: f32,
    pub speed_spread: f32,
    pub lead_in: f32,
    pub timers: Vec<Timer>,
    pub top_up: TopUp,
    pub rush: Rush,
    pub escalation: Escalation,
    pub supply: SupplyRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    #[serde(rename = "enemy")]
    enemy_name: Name,
    #[serde(skip)]
    pub enemy: EnemyKind,
    pub every: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopUp {
    pub minimum: u32,
    pub every: Ticks,
    #[serde(rename = "common")]
    common_name: Name,
    #[serde(skip)]
    pub common: EnemyKind,
    #[serde(rename = "special")]
    special_name: Name,
    #[serde(skip)]
    pub special: EnemyKind,
    pub special_limit: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rush {
    pub score: u64,
    pub pace: f32,
    pub ramp: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escalation {
    pub minimum_every: Ticks,
    pub limit_every: Ticks,
    pub reload_every: Ticks,
    pub reload_cut: Ticks,
    pub shortest_reload: Ticks,
    pub fan_every: Ticks,
    pub fan_gap: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SupplyRules {
    pub every: Ticks,
    pub speed: f32,
    pub size: Vec2,
    pub double_shot: Ticks,
}

impl ClassicRules {
    pub(super) fn parse(source: Source, cast: &Cast) -> Result<Self, Mistake> {
        let mut rules: Self = source.parse()?;
        for timer in &mut rules.timers {
            timer.enemy = cast.enemy(source, &timer.enemy_name)?;
        }
        let top_up = &mut rules.top_up;
        top_up.common = cast.enemy(source, &top_up.common_name)?;
        top_up.special = cast.enemy(source, &top_up.special_name)?;
        Ok(rules)
    }
}
