//! Beams: a thin warning line that then burns.

use glam::Vec2;
use serde::Serialize;

use super::weapons::Grip;
use super::{Pose, Shooter};
use crate::content::{BeamRules, Degrees, Difficulty, FIELD, Ink};
use crate::sim::Event;
use crate::ticks::Ticks;

#[derive(Clone, Debug, Serialize)]
pub struct Beam {
    grip: Grip,
    /// Its source, facing along it.
    pub pose: Pose,
    /// A tick ago.
    before: Pose,
    /// Degrees from the way that its holder faces, or from the way to its `target`.
    angle: f32,
    /// It stays on where the hero was while its holder moves, so that it never follows a dodge.
    target: Option<Vec2>,
    /// Degrees a second.
    sweep: f32,
    pub width: f32,
    pub ink: Ink,
    pub age: Ticks,
    pub warning: Ticks,
    pub burn: Ticks,
}

impl Beam {
    /// No more start while there are this many.
    pub(super) const MOST: usize = 256;
    /// Longer than the field's diagonal.
    pub const LENGTH: f32 = 900.0;
    /// The share of its drawn width that hurts.
    const HOT: f32 = 0.7;

    pub(super) fn fan(
        rules: &BeamRules,
        difficulty: Difficulty,
        grip: Grip,
        muzzle: Pose,
        hero: Vec2,
    ) -> impl Iterator<Item = Self> {
        let count = rules.count[difficulty];
        (0..count).map(move |index| Self {
            grip,
            pose: muzzle,
            before: muzzle,
            angle: rules.spread.fanned(index, count).0 + rules.angle.0,
            target: rules.aimed.then_some(hero),
            sweep: rules.sweep.0,
            width: rules.width,
            ink: rules.colour,
            age: Ticks::ZERO,
            warning: rules.warning,
            burn: rules.time,
        })
    }

    /// Where a `point` would be had it moved with the beam in the last tick.
    pub(super) fn carry(&self, point: Vec2) -> Vec2 {
        let undo = self.before.turn * Vec2::new(1.0, -1.0);
        self.pose.position
            + self
                .pose
                .turn
                .rotate(undo.rotate(point - self.before.position))
    }

    pub fn is_burning(&self) -> bool {
        self.age > self.warning
    }

    pub fn hot_radius(&self) -> f32 {
        self.width * Self::HOT / 2.0
    }
}

impl Shooter {
    pub(super) fn move_beams(&mut self, events: &mut Vec<Event>) {
        self.beams.retain_mut(|beam| {
            let Some((_, muzzle)) = beam.grip.find(&self.enemies) else {
                return false;
            };
            beam.age.advance();
            beam.before = beam.pose;
            let swept = Degrees(beam.sweep).after((beam.age - beam.warning).as_f32());
            beam.pose = beam
                .target
                .map_or(muzzle, |target| muzzle.facing(target - muzzle.position))
                .turned(Degrees(beam.angle + swept.0));
            if beam.age == beam.warning + Ticks::ONE {
                events.push(Event::BeamLit {
                    at: muzzle.position,
                });
            }
            beam.age <= beam.warning + beam.burn && FIELD.contains(muzzle.position)
        });
    }
}
