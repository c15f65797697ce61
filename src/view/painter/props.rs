//! Cards, bars and keys, which stretch to any length.

use super::{Painter, Text};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use glam::{Vec2, vec2};

impl Painter<'_, '_> {
    /// A plain slip of paper with its shadow.
    pub fn card(&mut self, area: Rect, colour: Colour) {
        self.fill(area.shifted(Vec2::splat(3.0)), Colour::INK.faded(0.25));
        self.fill(area, colour);
        self.outline(area, 1.2, Colour::NAVY);
    }

    /// Makes a drawing `extra` longer, by stretching only what lies within `middle` of its origin.
    /// One of the two numbers in `extra` is 0.
    pub fn lengthen(&mut self, name: &str, centre: Vec2, middle: f32, extra: Vec2, tint: Colour) {
        let frame = self.atlas.frame(name);
        let along = extra.cmpne(Vec2::ZERO) | glam::BVec2::new(extra == Vec2::ZERO, false);
        let [low, high] = [(-middle, frame.bounds.min), (middle, frame.bounds.max)]
            .map(|(cut, edge)| Vec2::select(along, Vec2::splat(cut), edge));
        let ends = [
            (
                Rect {
                    min: frame.bounds.min,
                    max: Vec2::select(along, low, high),
                },
                -extra / 2.0,
            ),
            (
                Rect {
                    min: Vec2::select(along, high, low),
                    max: frame.bounds.max,
                },
                extra / 2.0,
            ),
        ];
        for (end, shift) in ends {
            self.draw(
                Sprite::from(frame.cut_to(end).over(end.shifted(shift)))
                    .at(centre)
                    .tinted(tint),
            );
        }
        let middle = Rect {
            min: low,
            max: high,
        };
        self.draw(
            Sprite::from(frame.cut_to(middle).over(middle.grown(extra / 2.0)))
                .at(centre)
                .tinted(tint),
        );
    }

    /// An inked bar, filled from the left by a `share`.
    pub fn bar(&mut self, area: Rect, share: f32, colour: Colour) {
        const DRAWN_SIZE: Vec2 = vec2(200.0, 16.0);
        let scale = area.size().y / DRAWN_SIZE.y;
        let extra = vec2(area.size().x / scale - DRAWN_SIZE.x, 0.0);
        self.fill(area, Colour::WHITE.faded(0.8));
        let filled = Rect {
            max: area.at(vec2(share.clamp(0.0, 1.0), 1.0)),
            ..area
        };
        self.fill(filled, colour.faded(0.55));
        self.draw(
            Sprite::from(self.atlas.frame("ui/bar-fill").over(area).cut_to(filled)).tinted(colour),
        );
        self.placed(area.centre(), scale, 0.0, |p| {
            p.lengthen("ui/bar", Vec2::ZERO, 92.0, extra, Colour::PLAIN)
        });
    }

    /// A key with `label` on it. Returns its width.
    pub fn keycap(&mut self, centre: Vec2, label: &str) -> f32 {
        // At the usual size, a full stop would be one pixel.
        let size = if matches!(label, "." | ",") {
            24.0
        } else {
            11.0
        };
        let text = Text::new(size, Colour::NAVY).centred().within(110.0);
        let width = (self.width(label, text) + 20.0).max(32.0);
        self.lengthen(
            "ui/key",
            centre,
            6.0,
            vec2(width - 32.0, 0.0),
            Colour::PLAIN,
        );
        self.write(centre - vec2(0.0, size / 2.0 - 3.5), label, text);
        width
    }
}
