//! A bomb, which is an eraser.

use super::Shot;
use crate::content::FIELD;
use crate::scene::Colour;
use crate::sim::shooter::Eraser;
use crate::view::{Painter, desk, ease};
use glam::{Vec2, vec2};

/// Radians a tick of the eraser's side-to-side stroke.
const SCRUB: f32 = 0.62;

/// Where the eraser is, `age` ticks into a sweep. It starts and ends off the page.
pub fn eraser_place(age: f32, sweep: f32) -> Vec2 {
    let height = (FIELD.max.y + 120.0) * (1.0 - age / sweep) - 60.0;
    vec2(FIELD.centre().x + (age * SCRUB).sin() * 165.0, height)
}

impl Shot<'_, '_> {
    pub(super) fn draw_eraser(&self, painter: &mut Painter, eraser: Eraser) {
        let age = eraser.age.as_f32() - self.lag;
        let sweep = self.game.rules().flying.bomb.sweep.as_f32();
        let glare = 0.5 * (1.0 - ease(0.0, 14.0, age)) * painter.settings.flash.share();
        painter.fill(FIELD, Colour::WHITE.faded(glare));
        let (at, tilt) = (eraser_place(age, sweep), (age * SCRUB).cos() * 0.3);
        if let Some(shadow) = desk::shadow_of(painter, "fx/eraser", 0) {
            painter.draw(shadow.scaled(1.35).turned(tilt).at(at + vec2(12.0, 16.0)));
        }
        painter.draw(painter.sprite("fx/eraser").scaled(1.35).turned(tilt).at(at));
    }
}
