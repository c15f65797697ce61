//! Beams: a thin warning line that then burns.

use glam::Vec2;
use serde::Serialize;

use super::weapons::Grip;
use super::{Pose, Shooter};
use crate::content::{BeamRules, Degrees, Difficulty, Ink};
use crate::sim::Event;
use crate::ticks::Ticks;

#[derive(Clone, Debug, Serialize)]
pub struct Beam {
    grip: Grip,
    /// Its source, facing along it.
    pub pose: Pose,
    /// From the way its holder faces or, if it was `aimed`, from straight down.
    turn: Vec2,
    aimed: bool,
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
        let centre = if rules.aimed {
            muzzle.facing(hero - muzzle.position)
        } else {
            Pose {
                turn: Vec2::X,
                ..muzzle
            }
        };
        (0..count).map(move |index| Self {
            grip,
            pose: muzzle,
            turn: centre
                .turned(Degrees(
                    rules.angle.0 + rules.spread.0 * (index as f32 - (count - 1) as f32 / 2.0),
                ))
                .turn,
            aimed: rules.aimed,
            sweep: rules.sweep.0,
            width: rules.width,
            ink: rules.colour,
            age: Ticks::ZERO,
            warning: rules.warning,
            burn: rules.time,
        })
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
            let turn = if beam.aimed {
                beam.turn
            } else {
                muzzle.turn.rotate(beam.turn)
            };
            beam.pose = Pose { turn, ..muzzle }
                .turned(Degrees(beam.sweep).after((beam.age - beam.warning).as_f32()));
            if beam.age == beam.warning + Ticks::ONE {
                events.push(Event::BeamLit {
                    at: muzzle.position,
                });
            }
            beam.age <= beam.warning + beam.burn
        });
    }
}
