//! What is fixed to an enemy, and how it moves there.

use std::f32::consts::TAU;

use glam::Vec2;

use super::read::{Table, record};
use super::{Degrees, EnemyKind, Facing, SpriteName};
use crate::ticks::Ticks;

record! {
    /// Either an enemy in its own right or only a drawing.
    pub struct Part {
        enemy: Option<EnemyKind> = None,
        sprite: Option<SpriteName> = None,
        /// Frames a second. With none, a drawing shows its holder's stage of damage.
        animate: f32 = 0.0 => 0.0..=60.0,
        scale: f32 = 1.0 => 0.05..=8.0,
        at: Vec2 = Vec2::ZERO,
        angle: Degrees = Degrees(0.0),
        facing: Facing = Facing::Fixed,
        under: bool = false,
        /// It is the mirror image of what is written.
        mirrored: bool = false,
        /// There is one of each.
        twin: bool = false,
        /// A second.
        spin: Degrees = Degrees(0.0),
        sway: Option<Sway> = None,
        orbit: Option<Orbit> = None,
        /// It follows its holder's track at this distance.
        behind: f32 = 0.0 => 0.0..=2000.0,
        /// Copies are spread round the orbit, or `gap` apart along the track.
        count: u32 = 1 => 1..=64,
        gap: f32 = 40.0 => 0.0..=200.0,
    }
    then Part::check;
}

record! {
    /// To and fro.
    pub struct Sway {
        angle: Degrees = Degrees(0.0),
        by: Vec2 = Vec2::ZERO,
        time: Ticks,
        /// The share of a swing that is over at the start.
        start: f32 = 0.0,
    }
}

record! {
    pub struct Orbit {
        /// Across and down.
        radius: Vec2,
        /// A second.
        speed: Degrees,
        /// From straight below.
        start: Degrees = Degrees(0.0),
    }
}

impl Part {
    fn check(self, table: &Table) -> Self {
        table.require(
            self.enemy.is_some() != self.sprite.is_some(),
            "sprite",
            "a part has either `enemy` or `sprite`",
        );
        table.require(
            self.sprite.is_some() || self.scale == 1.0,
            "scale",
            "only a `sprite` can be scaled",
        );
        self
    }

    /// One for each that `count` and `twin` ask for.
    pub(super) fn copies(&self) -> impl Iterator<Item = Self> {
        (0..self.count).flat_map(move |index| {
            let mut copy = self.clone();
            if let Some(orbit) = &mut copy.orbit {
                orbit.start.0 += 360.0 * index as f32 / self.count as f32;
            }
            if self.behind > 0.0 {
                copy.behind += self.gap * index as f32;
            }
            let twin = self.twin.then(|| Self {
                mirrored: !self.mirrored,
                ..copy.clone()
            });
            [copy].into_iter().chain(twin)
        })
    }

    /// Its place and angle on its holder, before any mirroring.
    pub fn after(&self, ticks: f32) -> (Vec2, Degrees) {
        let (mut place, mut angle) = (self.at, self.angle.0 + self.spin.after(ticks).0);
        if let Some(sway) = &self.sway {
            let swing =
                Vec2::from_angle(TAU * (sway.start + ticks / sway.time.as_f32().max(1.0))).y;
            (place, angle) = (place + sway.by * swing, angle + sway.angle.0 * swing);
        }
        if let Some(orbit) = &self.orbit {
            place += orbit.radius
                * Degrees(orbit.start.0 + orbit.speed.after(ticks).0)
                    .turn()
                    .perp();
        }
        (place, Degrees(angle))
    }
}
