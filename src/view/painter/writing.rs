//! Words, in lines and paragraphs.

use super::Painter;
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::text::{CAP_HEIGHT, Weight};
use glam::{Vec2, vec2};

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

impl Painter<'_, '_> {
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
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(words) {
            let word = &words[std::mem::replace(&mut start, end)..end];
            let line = lines.last_mut().expect("there is a first line");
            if !line.is_empty() && self.width(format!("{line}{word}").trim_end(), text) >= text.room
            {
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
