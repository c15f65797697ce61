//! Axis-aligned rectangles, and where a moving point first meets one.

use glam::{Affine2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A rectangle that includes its edges. Y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const EVERYWHERE: Self = Self {
        min: Vec2::NEG_INFINITY,
        max: Vec2::INFINITY,
    };

    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self {
            min: Vec2::new(left, top),
            max: Vec2::new(right, bottom),
        }
    }

    /// A rectangle with its top left corner at the origin.
    pub const fn sized(size: Vec2) -> Self {
        Self {
            min: Vec2::ZERO,
            max: size,
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    /// The smallest rectangle that holds both points.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self {
            min: a.min(b),
            max: a.max(b),
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point that lies `share` of the way across and down.
    pub fn at(self, share: Vec2) -> Vec2 {
        self.min + self.size() * share
    }

    /// Clockwise from the top left, and back to it.
    pub fn border(self) -> [Vec2; 5] {
        [
            self.min,
            Vec2::new(self.max.x, self.min.y),
            self.max,
            Vec2::new(self.min.x, self.max.y),
            self.min,
        ]
    }

    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x || self.min.y > self.max.y
    }

    pub fn grown(self, margin: Vec2) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn shifted(self, offset: Vec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    /// The part that both share, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    /// Exact for scales, shifts and quarter turns.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::spanning(
            transform.transform_point2(self.min),
            transform.transform_point2(self.max),
        )
    }

    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self {
            min: point,
            max: point,
        })
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.x <= self.max.x)
            & (other.min.y <= self.max.y)
    }

    /// How far along the straight path, from 0 to 1, a point first touches the rectangle.
    #[inline]
    pub fn first_touch(self, from: Vec2, to: Vec2) -> Option<f32> {
        let step = to - from;
        let (a, b) = ((self.min - from) / step, (self.max - from) / step);
        // Along an axis with no motion, the overlap test alone decides.
        let still = step.cmpeq(Vec2::ZERO);
        let enters = Vec2::select(still, Vec2::ZERO, a.min(b))
            .max(Vec2::ZERO)
            .max_element();
        let leaves = Vec2::select(still, Vec2::INFINITY, a.max(b)).min_element();
        (self.overlaps(Self::spanning(from, to)) & (enters <= leaves)).then_some(enters)
    }
}

#[inline]
pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let way = to - from;
    let along = (point - from).dot(way) / way.length_squared().max(f32::MIN_POSITIVE);
    point.distance(from + way * along.clamp(0.0, 1.0))
}

/// The nearest whole numbers to a point between 0 and 65,535.
///
/// Adding 2²³ leaves them in a float's low bits. A cast would check for overflow, which keeps a
/// loop from vectorising.
#[inline(always)]
pub fn rounded(point: Vec2) -> UVec2 {
    let shifted = point + (1 << 23) as f32;
    UVec2::new(shifted.x.to_bits(), shifted.y.to_bits()) & 0xffff
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const BOX: Rect = Rect::new(10.0, 10.0, 20.0, 20.0);

    #[test]
    fn a_path_touches_where_it_first_enters() {
        assert_eq!(
            BOX.first_touch(vec2(0.0, 15.0), vec2(40.0, 15.0)),
            Some(0.25)
        );
        assert_eq!(
            BOX.first_touch(vec2(15.0, 30.0), vec2(15.0, 10.0)),
            Some(0.5)
        );
        assert_eq!(
            BOX.first_touch(vec2(12.0, 12.0), vec2(90.0, 0.0)),
            Some(0.0)
        );
    }

    #[test]
    fn edges_count_even_with_no_motion_across_them() {
        assert_eq!(
            BOX.first_touch(vec2(10.0, 0.0), vec2(10.0, 40.0)),
            Some(0.25)
        );
        assert_eq!(BOX.first_touch(BOX.max, BOX.max), Some(0.0));
    }

    #[test]
    fn a_path_that_stops_short_or_passes_a_corner_misses() {
        assert_eq!(BOX.first_touch(vec2(0.0, 15.0), vec2(9.0, 15.0)), None);
        assert_eq!(BOX.first_touch(vec2(0.0, 15.0), vec2(15.0, 0.0)), None);
    }
}
