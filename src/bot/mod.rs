//! Bots: state in, command out. They only press the keys that a player could.

mod catch;
pub mod fairness;
mod outlook;
mod planner;
mod shooter;
mod snake;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use catch::CatchBot;
pub use planner::Keys;
pub use shooter::ShooterBot;
pub use snake::SnakeBot;

use crate::sim::Command;
use crate::ticks::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Sees the field a quarter of a second late, and aims roughly.
    Novice,
    /// Looks ahead.
    Expert,
}

/// How late the novice sees things.
const REACTION: Ticks = Ticks(Ticks::SECOND.0 / 4);

/// No key, then the eight ways that arrow keys can steer.
const KEY_DIRECTIONS: [Vec2; 9] = [
    Vec2::ZERO,
    Vec2::NEG_X,
    Vec2::X,
    Vec2::NEG_Y,
    Vec2::Y,
    Vec2::new(-1.0, -1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(-1.0, 1.0),
    Vec2::new(1.0, 1.0),
];

pub trait Bot<Game>: Clone {
    fn new(skill: Skill, seed: u64) -> Self;

    /// Called once a tick, before the tick is run.
    fn command(&mut self, game: &Game) -> Command;
}
