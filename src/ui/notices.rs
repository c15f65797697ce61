//! Messages on a sticky note, one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::geometry::Rect;
use crate::scene::Colour;
use crate::view::{Layout, Painter, Text, ease};

const READING_TIME_PER_LETTER: f32 = 0.05;
const LEAST_SECONDS: f32 = 2.5;

/// The rest of a flood is dropped. The terminal gets every one.
const MOST_WAITING: usize = 12;
const MOST_LETTERS: usize = 400;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// Seconds for which the first has shown.
    shown: f32,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        let text: String = text
            .chars()
            .filter(|letter| !letter.is_control())
            .take(MOST_LETTERS)
            .collect();
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().map(String::as_str)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(text) = self.waiting.front() else {
            return;
        };
        self.shown += elapsed.as_secs_f32();
        if self.shown > reading_time(text) {
            self.waiting.pop_front();
            self.shown = 0.0;
        }
    }

    /// During play it keeps off the hero: on the desk if there is room, or else thin and high up.
    pub fn draw(&self, painter: &mut Painter, layout: &Layout, in_play: bool) {
        let Some(words) = self.waiting.front() else {
            return;
        };
        let text = Text::new(10.5, Colour::INK).within(404.0);
        let (lines, leading) = painter.wrap(words, text);
        let note = Rect::new(-218.0, -14.0 - leading * lines.len() as f32, 218.0, 0.0);
        let (foot, scale, opacity) = match (in_play, layout.visible.min.x < -380.0) {
            (false, _) => (vec2(240.0, 708.0), 1.0, 1.0),
            (true, true) => (vec2(-205.0, 708.0), 0.78, 1.0),
            (true, false) => (vec2(240.0, 90.0 - note.min.y), 1.0, 0.65),
        };
        let end = reading_time(words);
        painter.faded(
            opacity * (ease(-0.1, 0.1, self.shown) - ease(end - 0.2, end, self.shown)),
            |painter| {
                painter.placed(foot, scale, 0.0, |painter| {
                    painter.fill(note.shifted(Vec2::splat(3.0)), Colour::INK.faded(0.25));
                    painter.fill(note, Colour::hex(0xffe680));
                    painter.outline(note, 1.2, Colour::NAVY);
                    painter.paragraph(note.min + vec2(16.0, 7.0 + leading / 2.0), words, text);
                });
            },
        );
    }
}

fn reading_time(text: &str) -> f32 {
    LEAST_SECONDS + READING_TIME_PER_LETTER * text.len() as f32
}
