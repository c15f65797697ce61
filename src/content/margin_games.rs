//! The rules of Snake and Catch.

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::ticks::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnakePreset {
    Original,
    #[default]
    Quick,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SnakePresets {
    pub original: SnakeRules,
    pub quick: SnakeRules,
}

/// Step times are milliseconds.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakeRules {
    pub grid: IVec2,
    pub head: IVec2,
    pub length: i32,
    pub first_step: u32,
    pub step_cut: u32,
    pub shortest_step: u32,
    pub food_every: Ticks,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatchRules {
    pub field: Vec2,
    /// Units a second.
    pub speed: f32,
    pub size: f32,
    pub monster_margin: f32,
    pub round: Ticks,
}
