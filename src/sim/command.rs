//! The simulation's only input: one small, quantised command a tick.

use glam::{Vec2, vec2};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub steer: Steer,
    /// Fly slowly.
    pub focus: bool,
    pub bomb: bool,
    /// Take a continue, in a campaign that is lost.
    pub carry_on: bool,
}

impl From<Steer> for Command {
    fn from(steer: Steer) -> Self {
        Self {
            steer,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    /// Keys or a pad.
    Stick(Stick),
    /// Go to where the mouse points.
    Point(Spot),
    /// Move as far as a finger has.
    Drag(Spot),
}

impl Default for Steer {
    fn default() -> Self {
        Self::Stick(Stick::default())
    }
}

impl Steer {
    /// Keys held towards `direction`, or a stick pushed that far.
    pub fn towards(direction: Vec2) -> Self {
        let steps = (direction.clamp(Vec2::NEG_ONE, Vec2::ONE) * Stick::FULL).round();
        Self::Stick(Stick {
            x: steps.x as i8,
            y: steps.y as i8,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stick {
    pub x: i8,
    pub y: i8,
}

impl Stick {
    const FULL: f32 = i8::MAX as f32;

    /// At most 1 long, so diagonals are no faster.
    pub fn push(self) -> Vec2 {
        (vec2(self.x.into(), self.y.into()) / Self::FULL).clamp_length_max(1.0)
    }
}

/// A place or a distance on the field, to an eighth of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
}

impl Spot {
    const STEPS_PER_UNIT: f32 = 8.0;

    pub fn nearest(units: Vec2) -> Self {
        let steps = (units * Self::STEPS_PER_UNIT).round();
        Self {
            x: steps.x as i16,
            y: steps.y as i16,
        }
    }

    pub fn units(self) -> Vec2 {
        vec2(self.x.into(), self.y.into()) / Self::STEPS_PER_UNIT
    }
}
