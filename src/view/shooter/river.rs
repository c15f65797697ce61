//! The band, such as a river, that a landscape is laid out along. Heights count down the page as it
//! was at the start, so they grow ever more negative.

use glam::{Mat2, vec2};

use crate::content::{FIELD, Region, Scenery};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::sim::random::Random;
use crate::view::{Painter, ease};

const BEND_LENGTH: f32 = 430.0;
/// The band takes this long to reach a new region's width.
const CHANGE_LENGTH: f32 = 560.0;

/// The banks are straight drawings, cut into slices this tall and leant along the curve.
const SLICE: f32 = 12.0;
/// A band that is narrower than this fades away.
const THINNEST: f32 = 50.0;

/// A region, from this height up.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    start: f32,
    region: usize,
    first_width: f32,
}

#[derive(Clone, Debug)]
pub struct River {
    seed: u64,
    /// Never empty.
    stretches: Vec<Stretch>,
}

impl River {
    pub fn new(seed: u64, scenery: &Scenery, region: usize) -> Self {
        Self {
            seed,
            stretches: vec![Stretch {
                start: 4.0 * FIELD.max.y,
                region,
                first_width: scenery.region[region].river_width,
            }],
        }
    }

    /// The newest region, and where it starts.
    pub fn latest(&self) -> (usize, f32) {
        let latest = self.stretches[self.stretches.len() - 1];
        (latest.region, latest.start)
    }

    pub fn enter(&mut self, scenery: &Scenery, region: usize, start: f32) {
        let first_width = self.width(scenery, start);
        self.stretches.push(Stretch {
            start,
            region,
            first_width,
        });
        let out_of_sight = self
            .stretches
            .iter()
            .rposition(|stretch| stretch.start > start + 3.0 * FIELD.max.y);
        self.stretches.drain(..out_of_sight.unwrap_or(0));
    }

    fn stretch(&self, y: f32) -> Stretch {
        *self
            .stretches
            .iter()
            .rfind(|stretch| stretch.start >= y)
            .unwrap_or(&self.stretches[0])
    }

    pub fn region<'a>(&self, scenery: &'a Scenery, y: f32) -> &'a Region {
        &scenery.region[self.stretch(y).region]
    }

    fn width(&self, scenery: &Scenery, y: f32) -> f32 {
        let Stretch {
            start, first_width, ..
        } = self.stretch(y);
        first_width
            + (self.region(scenery, y).river_width - first_width)
                * ease(0.0, CHANGE_LENGTH, start - y)
    }

    /// The x of its left and right banks, where it has any.
    pub fn banks(&self, scenery: &Scenery, y: f32) -> Option<[f32; 2]> {
        let width = Some(self.width(scenery, y)).filter(|&width| width > 0.0)?;
        let freedom = ((FIELD.max.x - width) * 0.3).max(40.0);
        let centre = FIELD.centre().x + self.wander(1, y / BEND_LENGTH) * freedom;
        let ripple = (width / 4.0).min(11.0);
        Some(
            [(2, -0.5), (3, 0.5)]
                .map(|(side, half)| centre + width * half + self.wander(side, y / 150.0) * ripple),
        )
    }

    /// Smooth noise from -1 to 1.
    fn wander(&self, channel: u32, along: f32) -> f32 {
        let knot = |at: f32| {
            Random::new(self.seed.rotate_left(channel * 16) ^ u64::from(at.to_bits())).spread(1.0)
        };
        let (from, to) = (knot(along.floor() + 0.5), knot(along.floor() + 1.5));
        from + (to - from) * ease(0.0, 1.0, along - along.floor())
    }

    pub fn draw(&self, painter: &mut Painter, scenery: &Scenery, scroll: f32) {
        let Some(bank) = &scenery.bank else { return };
        let first = (-scroll / SLICE).floor() as i32;
        let heights =
            (first..=first + (FIELD.max.y / SLICE) as i32 + 1).map(|slice| slice as f32 * SLICE);
        let edges: Vec<_> = heights.map(|y| (y, self.banks(scenery, y))).collect();
        let lean = |shift: f32| Mat2::from_cols(vec2(1.0, 0.0), vec2(shift / SLICE, 1.0));
        let (solid, bank, [rgb @ .., alpha]) = (
            painter.atlas.frame("solid"),
            painter.atlas.frame(bank),
            scenery.water.0,
        );
        let (water_colour, tile) = (
            Colour {
                rgb,
                opacity: f32::from(alpha) / 255.0,
            },
            bank.bounds,
        );
        for [(y, upper), (next_y, lower)] in edges.array_windows() {
            let Some((upper, lower)) = upper.zip(*lower) else {
                continue;
            };
            let (top, height) = (y + scroll, (next_y + scroll) - (y + scroll));
            let (shifts, opacity) = (
                [0, 1].map(|side| lower[side] - upper[side]),
                ease(0.0, THINNEST, upper[1] - upper[0]),
            );
            // The banks hide where a parallelogram of water misses them.
            let water = Sprite::from(solid.over(Rect::new(0.0, 0.0, upper[1] - upper[0], height)));
            painter.draw(
                water
                    .bent(lean((shifts[0] + shifts[1]) / 2.0))
                    .at(vec2(upper[0], top))
                    .tinted(water_colour.faded(opacity)),
            );
            for (side, facing, offset) in [(0, 1.0, 0.0), (1, -1.0, 17.0 * SLICE)] {
                let from = tile.min.y + (y + offset).rem_euclid(tile.size().y);
                let slice = bank.cut_to(Rect::new(tile.min.x, from, tile.max.x, from + SLICE));
                let slice =
                    Sprite::from(slice.over(Rect::new(tile.min.x, 0.0, tile.max.x, height)));
                painter.draw(
                    slice
                        .stretched(vec2(facing, 1.0))
                        .bent(lean(shifts[side]))
                        .at(vec2(upper[side], top))
                        .faded(opacity),
                );
            }
        }
    }
}
