//! The wordless comics that open and close the campaign.

use std::time::Duration;

use glam::vec2;

use super::Context;
use super::play::Play;
use super::screen::{Go, Screen};
use crate::audio::Music;
use crate::content::Tune;
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::Setup;
use crate::scene::Colour;
use crate::view::layout::PAGE;
use crate::view::{Painter, desk, ease};

const PANELS: usize = 3;
const SECONDS_PER_PANEL: f32 = 2.0;
/// Presses that were meant for the game do not skip the ending.
const DEAF_SECONDS: f32 = 1.0;

pub struct Story {
    /// The run that the opening leads into.
    then: Option<Setup>,
    age: f32,
}

impl Story {
    pub fn opening(setup: Setup) -> Self {
        Self {
            then: Some(setup),
            age: 0.0,
        }
    }

    pub fn ending() -> Self {
        Self {
            then: None,
            age: 0.0,
        }
    }

    fn finish(&self, cx: &mut Context) -> Go {
        self.then.map_or(Go::Back, |setup| {
            Go::Replace(Box::new(Play::new(cx, setup, None)))
        })
    }
}

impl Screen for Story {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        match intent {
            Intent::Press(press)
                if !press.repeat && (self.then.is_some() || self.age > DEAF_SECONDS) =>
            {
                self.finish(cx)
            }
            _ => Go::Stay,
        }
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        self.age += elapsed.as_secs_f32();
        if self.then.is_some() && self.age > SECONDS_PER_PANEL * (PANELS as f32 + 0.5) {
            self.finish(cx)
        } else {
            Go::Stay
        }
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let comic = if self.then.is_some() {
            "story/opening"
        } else {
            "story/ending"
        };
        self.then
            .inspect(|setup| cx.prepare_for(setup.mode, painter));
        let page = |painter: &mut Painter, layout: &crate::view::Layout| {
            desk::squared_paper(painter, layout.page);
            for panel in 0..PANELS {
                let landed = ease(0.0, 0.35, self.age - 0.3 - SECONDS_PER_PANEL * panel as f32);
                let lean = if panel % 2 == 0 { -1.0 } else { 1.0 };
                let sprite = painter
                    .frame(comic, panel)
                    .scaled(1.25 - 0.2 * landed)
                    .turned(0.02 * lean);
                painter.draw(
                    sprite
                        .at(vec2(240.0 + 8.0 * lean, 128.0 + 232.0 * panel as f32))
                        .faded(landed),
                );
            }
            // The ending waits for a press.
            if self.then.is_none() {
                let shown = ease(0.0, 0.4, self.age - SECONDS_PER_PANEL * PANELS as f32);
                let at = vec2(448.0 + 4.0 * (5.0 * self.age).sin(), 690.0);
                painter.faded(shown, |painter| {
                    painter.card(Rect::around(at, vec2(36.0, 36.0)), Colour::GOLD);
                    painter.draw(painter.sprite("ui/transport").at(at).tinted(Colour::NAVY));
                });
            }
        };
        desk::notebook(painter, PAGE, glam::Vec2::ZERO, page, |_, _| {});
    }

    fn music(&self) -> Option<(Music, bool)> {
        Some((Music::Tune(Tune::Title), false))
    }
}
