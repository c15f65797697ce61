//! Where something is and which way it faces.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::content::{Degrees, Facing, Part};

/// Between the points of a track.
const TRACK_STEP: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pose {
    pub position: Vec2,
    /// The unit vector that turns its drawing, which points down.
    pub turn: Vec2,
    /// Flipped from left to right, before it is turned.
    pub mirrored: bool,
}

impl Pose {
    pub fn upright(position: Vec2, mirrored: bool) -> Self {
        Self {
            position,
            turn: Vec2::X,
            mirrored,
        }
    }

    /// 1, or -1 if it is mirrored.
    pub fn side(self) -> f32 {
        if self.mirrored { -1.0 } else { 1.0 }
    }

    pub fn flipped(self, flip: bool) -> Self {
        Self {
            mirrored: self.mirrored != flip,
            ..self
        }
    }

    /// Where a point of its drawing is on the page.
    pub fn place(self, point: Vec2) -> Vec2 {
        self.position + self.turn.rotate(point * vec2(self.side(), 1.0))
    }

    pub fn ahead(self) -> Vec2 {
        self.turn.perp()
    }

    pub fn angle(self) -> Degrees {
        Degrees(if self.turn == Vec2::X {
            0.0
        } else {
            self.turn.to_angle().to_degrees()
        })
    }

    /// Anticlockwise if it is mirrored.
    pub fn turned(self, angle: Degrees) -> Self {
        Self {
            turn: self.turn.rotate(Degrees(angle.0 * self.side()).turn()),
            ..self
        }
    }

    /// Unchanged if `way` has no length.
    pub fn facing(self, way: Vec2) -> Self {
        Self {
            turn: -way.normalize_or(self.ahead()).perp(),
            ..self
        }
    }

    /// The pose of one of its parts, when it is `age` ticks old and has left this `track`.
    pub fn of_part(self, part: &Part, age: f32, track: &Track, hero: Vec2) -> Self {
        let holder = if part.behind > 0.0 {
            track.pose_behind(self, part.behind)
        } else {
            self
        };
        let holder = holder.flipped(part.mirrored);
        let (offset, angle) = part.after(age);
        let pose = Self {
            position: holder.place(offset),
            ..holder
        };
        match part.facing {
            Facing::Fixed | Facing::Path => pose,
            Facing::Down => Self {
                turn: Vec2::X,
                ..pose
            },
            Facing::Hero => pose.facing(hero - pose.position),
        }
        .turned(angle)
    }
}

/// Where something has been, at even distances, newest first.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Track(Vec<Vec2>);

impl Track {
    /// As if it had flown straight down to `head`.
    pub(super) fn new(head: Vec2, length: f32) -> Self {
        let points = if length > 0.0 {
            (length / TRACK_STEP) as u32 + 8
        } else {
            0
        };
        Self(
            (0..points)
                .map(|point| head - Vec2::Y * TRACK_STEP * point as f32)
                .collect(),
        )
    }

    pub(super) fn follow(&mut self, head: Vec2) {
        for _ in 0..self.0.len() {
            if self.0[0].distance(head) < TRACK_STEP {
                return;
            }
            self.0.rotate_right(1);
            self.0[0] = self.0[1].move_towards(head, TRACK_STEP);
        }
    }

    fn pose_behind(&self, head: Pose, distance: f32) -> Pose {
        let Some((&newest, &oldest)) = self.0.first().zip(self.0.last()) else {
            return head;
        };
        let lead = (head.position - newest).dot(newest - self.0[1]) / TRACK_STEP;
        let point = |distance: f32| {
            let steps = ((distance - lead) / TRACK_STEP).max(0.0);
            let [near, far] =
                [0, 1].map(|next| self.0.get(steps as usize + next).copied().unwrap_or(oldest));
            near + (far - near) * steps.fract()
        };
        Pose {
            position: point(distance),
            ..head
        }
        .facing(point(distance - 12.0) - point(distance + 12.0))
    }
}
