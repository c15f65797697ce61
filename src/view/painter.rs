//! Everything needed to draw, in one hand.

use glam::{Affine2, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::layout::{Layout, Viewport};
use crate::content::{Atlas, Caption, Content, Frame};
use crate::geometry::Rect;
use crate::scene::{Colour, Pen, Scene, Sprite};
use crate::settings::Settings;
use crate::text::{CAP_HEIGHT, Strings, Typesetter, Weight};

/// The distance between the lines of a paragraph, in cap heights.
const LEADING: f32 = 1.85;

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How to write something.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    /// The height of a capital.
    size: f32,
    colour: Colour,
    weight: Weight,
    outline: Option<Colour>,
    align: Align,
    room: f32,
}

impl Text {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            weight: Weight::Regular,
            outline: None,
            align: Align::Left,
            room: f32::INFINITY,
        }
    }

    pub fn bold(self) -> Self {
        Self {
            weight: Weight::Bold,
            ..self
        }
    }

    pub fn outlined(self, colour: Colour) -> Self {
        Self {
            outline: Some(colour),
            ..self
        }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    /// A line shrinks to fit this width, and a paragraph wraps at it.
    pub fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }
}

pub struct Painter<'a, 'g> {
    pub scene: Scene<'g>,
    pub content: &'a Content,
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
            content,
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

    /// A plain slip of paper with its shadow.
    pub fn card(&mut self, area: Rect, colour: Colour) {
        self.fill(area.shifted(Vec2::splat(3.0)), Colour::INK.faded(0.25));
        self.fill(area, colour);
        self.outline(area, 1.2, Colour::NAVY);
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
        let text = Text::new(11.0, Colour::NAVY).centred().within(110.0);
        let width = (self.width(label, text) + 20.0).max(32.0);
        self.lengthen(
            "ui/key",
            centre,
            6.0,
            vec2(width - 32.0, 0.0),
            Colour::PLAIN,
        );
        self.write(centre - vec2(0.0, 2.0), label, text);
        width
    }

    pub fn width(&mut self, words: &str, text: Text) -> f32 {
        (self
            .typesetter
            .set(self.atlas, words, Weight::Regular)
            .width
            * text.size
            / CAP_HEIGHT)
            .min(text.room)
    }

    /// Writes one line, with the middle of its capitals at the height of `at`. Returns its width.
    pub fn write(&mut self, at: Vec2, words: &str, text: Text) -> f32 {
        let mut width = 0.0;
        let outline = text.outline.map(|colour| (Weight::Outline, colour));
        for (weight, colour) in outline.into_iter().chain([(text.weight, text.colour)]) {
            let line = self.typesetter.set(self.atlas, words, weight);
            let scale = (text.size / CAP_HEIGHT).min(text.room / line.width);
            width = line.width * scale;
            let before = match text.align {
                Align::Left => 0.0,
                Align::Centre => width / 2.0,
                Align::Right => width,
            };
            let origin = at + vec2(-before, CAP_HEIGHT * scale / 2.0);
            for glyph in line.glyphs {
                let tint = if glyph.coloured {
                    Colour::PLAIN.faded(colour.opacity)
                } else {
                    colour
                };
                self.draw(
                    Sprite::from(glyph.frame)
                        .scaled(scale)
                        .at(origin)
                        .tinted(tint),
                );
            }
        }
        width
    }

    /// Writes the message with this `id` in the player's language.
    pub fn say(&mut self, at: Vec2, id: &str, text: Text) -> f32 {
        self.write(at, &self.strings.get(id), text)
    }

    /// Breaks `words` into lines that fit, and returns them with the distance between them.
    pub fn wrap(&mut self, words: &str, text: Text) -> (Vec<String>, f32) {
        let mut lines = vec![String::new()];
        for word in words.split_word_bounds() {
            let line = lines.last_mut().expect("there is a first line");
            let may_start_line = word.starts_with(char::is_alphanumeric) && !line.is_empty();
            if may_start_line && self.width(&format!("{line}{word}"), text) >= text.room {
                lines.push(word.to_owned());
            } else {
                line.push_str(word);
            }
        }
        (lines, text.size * LEADING)
    }

    /// Writes wrapped lines downwards from `at`.
    pub fn paragraph(&mut self, mut at: Vec2, words: &str, text: Text) {
        let (lines, leading) = self.wrap(words, text);
        for line in lines {
            self.write(at, line.trim_end(), text);
            at.y += leading;
        }
    }

    /// Words on a stroke of highlighter pen.
    pub fn highlighted(&mut self, at: Vec2, words: &str, text: Text) {
        let size = vec2(self.width(words, text) + 1.6 * text.size, 1.5 * text.size);
        self.cover(
            "ui/highlight",
            Rect::around(at + vec2(0.0, 0.2 * text.size), size),
            Colour::GOLD.faded(0.85),
        );
        self.write(at, words, text.centred());
    }
}
