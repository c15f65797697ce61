//! Messages on a sticky note, one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;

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
    /// What is wrong with the mod. It shows until that is mended.
    pub standing: Option<String>,
    /// Seconds for which the first has shown.
    shown: f32,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        let text = fit_to_show(&text);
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

    /// In a menu it covers the heading, and no button.
    /// During play it keeps off the hero: on the desk if there is room, or else thin and high up.
    pub fn draw(&self, painter: &mut Painter, layout: &Layout, in_play: bool) {
        let text = Text::new(10.5, Colour::INK).within(404.0);
        let measure = |painter: &mut Painter, words| {
            let (lines, leading) = painter.wrap(words, text);
            (
                Rect::new(-218.0, -14.0 - leading * lines.len() as f32, 218.0, 0.0),
                leading,
            )
        };
        let write = |painter: &mut Painter, words, colour| {
            let (note, leading) = measure(painter, words);
            painter.card(note, colour);
            painter.paragraph(note.min + vec2(16.0, 7.0 + leading / 2.0), words, text);
        };
        if let Some(words) = &self.standing {
            let foot = vec2(240.0, 120.0 - measure(painter, words).0.min.y);
            painter.placed(foot, 1.0, 0.0, |painter| {
                write(painter, words, Colour::hex(0xffc4b4).faded(0.9))
            });
        }
        let Some(words) = self.waiting.front() else {
            return;
        };
        let (note, _) = measure(painter, words);
        let (foot, scale, opacity) = match (in_play, layout.visible.min.x < -380.0) {
            (false, _) => (vec2(240.0, 28.0 - note.min.y), 1.0, 1.0),
            (true, true) => (vec2(-205.0, 708.0), 0.78, 1.0),
            (true, false) => (vec2(240.0, 90.0 - note.min.y), 1.0, 0.65),
        };
        let end = reading_time(words);
        painter.faded(
            opacity * (ease(-0.1, 0.1, self.shown) - ease(end - 0.2, end, self.shown)),
            |painter| {
                painter.placed(foot, scale, 0.0, |painter| {
                    write(painter, words, Colour::hex(0xffe680));
                });
            },
        );
    }
}

fn reading_time(text: &str) -> f32 {
    LEAST_SECONDS + READING_TIME_PER_LETTER * text.len() as f32
}

pub fn fit_to_show(text: &str) -> String {
    text.chars()
        .filter(|letter| !letter.is_control())
        .take(MOST_LETTERS)
        .collect()
}
