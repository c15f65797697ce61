//! The controls, doodled on the page during a first run.

use glam::{Vec2, vec2};

use super::Shot;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::settings::Device;
use crate::view::{Painter, Text, ease};

/// How long each of the two doodles stays, in ticks.
const SHOWN_FOR: f32 = 300.0;

impl Shot<'_, '_> {
    pub(super) fn draw_lesson(&self, painter: &mut Painter) {
        let prompts = &self.moment.prompts;
        let caption = Text::new(15.0, Colour::NAVY).centred().within(280.0);
        self.doodle(painter, 0.0, |painter| {
            let wiggle = Vec2::X * (self.time * 0.08).sin() * 8.0;
            match prompts.device {
                Device::Pad => painter.draw(painter.sprite("ui/stick").scaled(1.3).at(wiggle)),
                Device::Touch => painter.draw(painter.sprite("ui/finger").scaled(1.3).at(wiggle)),
                Device::Keys | Device::Mouse => {
                    painter.draw(
                        painter
                            .sprite("ui/mouse")
                            .scaled(1.2)
                            .at(vec2(-90.0, 0.0) + wiggle),
                    );
                    painter.say(vec2(-32.0, 4.0), "or", caption);
                    let places = [
                        vec2(60.0, -17.0),
                        vec2(26.0, 17.0),
                        vec2(60.0, 17.0),
                        vec2(94.0, 17.0),
                    ];
                    for (place, label) in places.into_iter().zip(&prompts.steer) {
                        painter.keycap(place, label);
                    }
                }
            }
            painter.say(vec2(0.0, 58.0), "lesson-fly", caption);
        });
        self.doodle(painter, SHOWN_FOR, |painter| {
            let lines = [
                (&prompts.bomb, "lesson-bomb"),
                (&prompts.focus, "lesson-focus"),
            ];
            for (row, (label, words)) in lines
                .into_iter()
                .filter(|(label, _)| !label.is_empty())
                .enumerate()
            {
                let y = 46.0 * row as f32 - 8.0;
                painter.keycap(vec2(-104.0, y), label);
                painter.say(
                    vec2(-44.0, y),
                    words,
                    Text::new(13.0, Colour::NAVY).within(200.0),
                );
            }
        });
    }

    /// Rubs a patch of the landscape clean and draws in it, from `start` for a while.
    fn doodle(&self, painter: &mut Painter, start: f32, draw: impl FnOnce(&mut Painter)) {
        let age = self.time - start;
        painter.faded(
            ease(0.0, 20.0, age) - ease(SHOWN_FOR - 20.0, SHOWN_FOR, age),
            |painter| {
                painter.placed(vec2(240.0, 340.0), 1.0, -0.03, |painter| {
                    painter.cover(
                        "ui/highlight",
                        Rect::around(vec2(0.0, 16.0), vec2(340.0, 170.0)),
                        Colour::WHITE.faded(0.9),
                    );
                    draw(painter);
                });
            },
        );
    }
}
