//! Red edges after a hit, and the warning before Classic's rush.

use super::Shot;
use crate::content::FIELD;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::shooter::{Classic, Condition, Director};
use crate::view::{Painter, Text, ease};
use glam::{Vec2, vec2};

impl Shot<'_, '_> {
    pub(super) fn draw_alarms(&self, painter: &mut Painter) {
        let struck = matches!(self.game.hero.condition, Condition::Struck(_));
        let pain = if struck {
            0.45
        } else {
            0.45 * (1.0 - ease(0.0, 30.0, self.time - self.view.hurt_at))
        };
        painter.cover(
            "ui/vignette",
            FIELD,
            Colour::BRICK.faded(pain * painter.settings.flash.share()),
        );

        let Director::Classic(Classic {
            rush_began: Some(began),
            ..
        }) = self.game.director
        else {
            return;
        };
        let (age, ramp) = (
            self.time - began.as_f32(),
            self.game.rules().classic.rush.ramp.as_f32(),
        );
        painter.faded(
            ease(0.0, 6.0, age) - ease(ramp * 0.7, ramp * 0.85, age),
            |painter| {
                painter.placed(
                    vec2(240.0, 250.0),
                    2.0 - ease(0.0, 8.0, age),
                    -0.1,
                    |painter| {
                        painter.fill(
                            Rect::around(Vec2::ZERO, vec2(262.0, 74.0)),
                            Colour::PAPER.faded(0.6),
                        );
                        painter.draw(
                            painter
                                .sprite("ui/stamp")
                                .scaled(1.45)
                                .tinted(Colour::BRICK),
                        );
                        painter.say(
                            Vec2::ZERO,
                            "rush",
                            Text::new(32.0, Colour::BRICK)
                                .bold()
                                .centred()
                                .within(230.0),
                        );
                    },
                );
            },
        );
    }
}
