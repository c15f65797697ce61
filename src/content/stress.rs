//! The stress arena. Each pair of numbers is a range, lowest first.

use serde::Deserialize;

use crate::ticks::Ticks;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StressRules {
    pub arena: f32,
    pub bullet_radius: f32,
    pub bullet_speed: [f32; 2],
    pub bullet_sprites: Vec<String>,
    pub bullets_per_enemy: usize,
    pub fewest_enemies: usize,
    pub enemy_width: [f32; 2],
    pub enemy_speed: [f32; 2],
    pub enemy_health: u32,
    pub emitters: EmitterRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EmitterRules {
    pub bullets_each: usize,
    pub most_across: usize,
    /// Emitters take these in turn, as they do `spin`.
    pub petals: Vec<u32>,
    pub spin: Vec<f32>,
    pub every: Ticks,
    /// How many are in the air. The oldest is taken back to make the next.
    pub volleys: usize,
}
