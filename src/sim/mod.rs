//! The rules, advanced one fixed tick at a time.
//!
//! The same content, seed and commands give the same checksum on every machine, thread count and
//! build profile. Nothing here reads a clock or a file, or knows how it is drawn.

// `clippy.toml` lists what would break that promise.
#![deny(clippy::disallowed_types, clippy::disallowed_methods)]

pub mod bullets;
pub mod catch;
mod checksum;
pub mod collide;
mod command;
mod event;
pub mod grid;
pub mod pattern;
pub mod random;
pub mod shooter;
pub mod snake;
pub mod stress;
mod sweep;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub use checksum::Checksum;
pub use command::{Command, Spot, Steer, Stick};
pub use event::Event;

use self::random::Random;
use crate::ticks::Ticks;

/// A game's state. What it serialises is what the checksum covers.
pub trait Simulation: Clone + Serialize {
    /// Advances one tick and appends what happened. Once there is an outcome it does nothing,
    /// unless the command takes a continue. The clock moves first, so that the replay of a panic
    /// reaches the tick that had it.
    fn step(&mut self, command: Command, events: &mut Vec<Event>);

    fn status(&self) -> Status;

    /// The hero's health, and the generator that play draws from.
    fn vitals(&self) -> (u32, &Random);

    /// Replays store this, so the list can never change. New state belongs in the checksum.
    fn digest(&self) -> u32 {
        let (
            Status {
                ticks, score, hero, ..
            },
            (health, random),
        ) = (self.status(), self.vitals());
        let frozen = [
            ticks.0.into(),
            score,
            health.into(),
            hero.x.to_bits().into(),
            hero.y.to_bits().into(),
            random.clone().bits(),
        ];
        xxh3_64(frozen.map(u64::to_le_bytes).as_flattened()) as u32
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Lost,
    Cleared,
}

/// How a run stands. A figure that does not apply to the game is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Status {
    pub ticks: Ticks,
    pub outcome: Outcome,
    pub score: u64,
    pub kills: u64,
    pub hits_taken: u32,
    pub peak_bullets: usize,
    pub hero: Vec2,
}
