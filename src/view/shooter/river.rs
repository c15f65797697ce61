//! The river that the landscape is laid out along. Heights count down the page as it was at the
//! start, so they grow ever more negative.

use glam::{Mat2, vec2};

use crate::content::{FIELD, Region, Scenery};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::sim::random::Random;
use crate::view::{Painter, ease};

const REGION_LENGTH: f32 = 1440.0;
const BEND_LENGTH: f32 = 430.0;

/// The banks are straight drawings, cut into slices this tall and leant along the curve.
const SLICE: f32 = 12.0;

const WATER: Colour = Colour {
    opacity: 0.37,
    ..Colour::hex(0x9cc8d6)
};

#[derive(Clone, Copy, Debug)]
pub struct River {
    seed: u64,
}

impl River {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// Regions come in rounds, each a new shuffle of them all.
    pub fn region(self, scenery: &Scenery, y: f32) -> &Region {
        let (count, place) = (
            scenery.regions.len(),
            ((FIELD.max.y * 2.0 - y) / REGION_LENGTH) as usize,
        );
        let mut random = Random::new(self.seed ^ (place / count) as u64);
        let mut round: Vec<_> = scenery.regions.iter().collect();
        for last in (1..count).rev() {
            round.swap(last, random.below(last + 1));
        }
        round[place % count]
    }

    /// The x of its left and right banks.
    pub fn banks(self, scenery: &Scenery, y: f32) -> [f32; 2] {
        let half = REGION_LENGTH / 2.0;
        let [behind, ahead] = [y + half, y - half].map(|y| self.region(scenery, y).river_width);
        let into_change = ((FIELD.max.y * 2.0 - y - half) / REGION_LENGTH).rem_euclid(1.0);
        let width = behind + (ahead - behind) * ease(0.25, 0.75, into_change);
        let freedom = ((FIELD.max.x - width) * 0.3).max(40.0);
        let centre = FIELD.centre().x + self.wander(1, y / BEND_LENGTH) * freedom;
        [(2, -0.5), (3, 0.5)]
            .map(|(side, half)| centre + width * half + self.wander(side, y / 150.0) * 11.0)
    }

    /// Smooth noise from -1 to 1.
    fn wander(self, channel: u64, along: f32) -> f32 {
        let knot = |at: f32| {
            Random::new(self.seed.rotate_left(channel as u32 * 16) ^ u64::from(at.to_bits()))
                .spread(1.0)
        };
        let (from, to) = (knot(along.floor() + 0.5), knot(along.floor() + 1.5));
        from + (to - from) * ease(0.0, 1.0, along - along.floor())
    }

    pub fn draw(self, painter: &mut Painter, scroll: f32) {
        let first = (-scroll / SLICE).floor() as i32;
        let edges: Vec<_> = (first..=first + (FIELD.max.y / SLICE) as i32 + 1)
            .map(|slice| {
                (
                    slice as f32 * SLICE,
                    self.banks(&painter.content.scenery, slice as f32 * SLICE),
                )
            })
            .collect();
        let lean = |shift: f32| Mat2::from_cols(vec2(1.0, 0.0), vec2(shift / SLICE, 1.0));
        let (solid, bank) = (
            painter.atlas.frame("solid"),
            painter.atlas.frame("scenery/bank"),
        );
        for [(y, upper), (next_y, lower)] in edges.array_windows() {
            let (top, height) = (y + scroll, (next_y + scroll) - (y + scroll));
            let shifts = [0, 1].map(|side| lower[side] - upper[side]);
            // The sand hides where a parallelogram of water misses the two banks.
            let water = solid.over(Rect::new(0.0, 0.0, upper[1] - upper[0], height));
            painter.draw(
                Sprite::from(water)
                    .bent(lean((shifts[0] + shifts[1]) / 2.0))
                    .at(vec2(upper[0], top))
                    .tinted(WATER),
            );
            for (side, facing, offset) in [(0, 1.0, 0.0), (1, -1.0, 17.0 * SLICE)] {
                let from = (y + offset).rem_euclid(bank.bounds.max.y);
                let slice = bank.cut_to(Rect::new(
                    bank.bounds.min.x,
                    from,
                    bank.bounds.max.x,
                    from + SLICE,
                ));
                let slice =
                    slice.over(Rect::new(bank.bounds.min.x, 0.0, bank.bounds.max.x, height));
                painter.draw(
                    Sprite::from(slice)
                        .stretched(vec2(facing, 1.0))
                        .bent(lean(shifts[side]))
                        .at(vec2(upper[side], top)),
                );
            }
        }
    }
}
