//! Everything needed to draw, in one hand.

mod props;
mod writing;

pub use self::writing::{Align, Text};

use glam::{Affine2, Vec2, vec2};

use super::layout::{Layout, Viewport};
use crate::content::{Atlas, Caption, Content, Frame};
use crate::geometry::Rect;
use crate::scene::{Colour, Pen, Scene, Sprite};
use crate::settings::Settings;
use crate::text::{Strings, Typesetter};

pub struct Painter<'a, 'g> {
    pub scene: Scene<'g>,
    pub atlas: &'a Atlas,
    pub settings: &'a Settings,
    pub strings: &'a Strings,
    pub viewport: Viewport,
    typesetter: &'a mut Typesetter,
}

impl<'a, 'g> Painter<'a, 'g> {
    pub fn new(
        content: &'a Content,
        settings: &'a Settings,
        strings: &'a Strings,
        typesetter: &'a mut Typesetter,
        viewport: Viewport,
    ) -> Self {
        let scene = Scene::new(viewport.pixels);
        Self {
            scene,
            atlas: &content.atlas,
            settings,
            strings,
            viewport,
            typesetter,
        }
    }

    pub fn finish(self) -> Scene<'g> {
        Scene {
            patches: self.typesetter.take_patches(),
            ..self.scene
        }
    }

    fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.scene.pen, pen);
        draw(self);
        self.scene.pen = before;
    }

    /// Draws in the units of a page of this size, laid out in the window.
    pub fn on_page(&mut self, page: Vec2, draw: impl FnOnce(&mut Self, &Layout)) {
        let layout = self.viewport.layout(page);
        self.with_pen(
            Pen {
                transform: layout.to_pixels,
                ..self.scene.pen
            },
            |painter| draw(painter, &layout),
        );
    }

    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.with_pen(
            Pen {
                transform: self.scene.pen.transform * transform,
                ..self.scene.pen
            },
            draw,
        );
    }

    /// Draws around a new origin, scaled and turned.
    pub fn placed(&mut self, origin: Vec2, scale: f32, angle: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(
            Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, origin),
            draw,
        );
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let pen = self.scene.pen;
        self.with_pen(
            Pen {
                clip: pen.clip.intersection(area.transformed(pen.transform)),
                ..pen
            },
            draw,
        );
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.with_pen(
                Pen {
                    opacity: self.scene.pen.opacity * opacity.min(1.0),
                    ..self.scene.pen
                },
                draw,
            );
        }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.scene.pen.transform.matrix2.x_axis.length()
    }

    /// The nearest distance that is a whole number of pixels. Fine lines that scroll by such
    /// distances keep their look, where they would otherwise shimmer.
    pub fn snapped(&self, distance: f32) -> f32 {
        (distance * self.pixels_per_unit()).round() / self.pixels_per_unit()
    }

    /// A drawing's first frame, to be placed and then given to [`Self::draw`].
    pub fn sprite(&self, name: &str) -> Sprite {
        self.frame(name, 0)
    }

    pub fn frame(&self, name: &str, index: usize) -> Sprite {
        self.atlas.sheet(name).frame(index).into()
    }

    pub fn draw(&mut self, sprite: Sprite) {
        self.scene.add(sprite);
    }

    /// Stretches a drawing over `area`.
    pub fn cover(&mut self, name: &str, area: Rect, tint: Colour) {
        self.draw(Sprite::from(self.atlas.frame(name).over(area)).tinted(tint));
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.cover("solid", area, colour);
    }

    pub fn outline(&mut self, area: Rect, width: f32, colour: Colour) {
        for [from, to] in area.border().array_windows() {
            self.fill(
                Rect::spanning(*from, *to).grown(Vec2::splat(width / 2.0)),
                colour,
            );
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let strip = Rect::new(0.0, -width / 2.0, from.distance(to), width / 2.0);
        self.placed(from, 1.0, (to - from).to_angle(), |painter| {
            painter.fill(strip, colour)
        });
    }

    pub fn caption<'c>(&self, caption: &'c Caption) -> &'c str {
        self.strings.caption(caption)
    }

    /// Repeats a tile over `area`, with one copy at `origin`, and cuts off what sticks out.
    pub fn tile(&mut self, tile: Frame, area: Rect, origin: Vec2) {
        let (size, start) = (tile.bounds.size(), origin + tile.bounds.min);
        let (first, end) = (
            ((area.min - start) / size).floor().as_ivec2(),
            ((area.max - start) / size).ceil().as_ivec2(),
        );
        // A speck of a tile would take millions of copies.
        for row in (first.y..end.y).filter(|_| size.min_element() >= 8.0) {
            for column in first.x..end.x {
                // Both edges come from one sum, so that neighbours meet exactly.
                let edge = |column: i32, row: i32| start + vec2(column as f32, row as f32) * size;
                let whole = Rect {
                    min: edge(column, row),
                    max: edge(column + 1, row + 1),
                };
                self.draw(tile.over(whole).cut_to(area).into());
            }
        }
    }
}
