//! The old screen's page peels away from right to left.

use std::time::Duration;

use super::Context;
use super::screen::Screen;
use crate::view::{Painter, ease, turn_page};

const SECONDS: f32 = 0.36;

pub struct PageTurn {
    /// With none, the old screen is still on the stack, under the new one.
    gone: Option<Box<dyn Screen>>,
    age: f32,
}

impl PageTurn {
    pub fn away_from(gone: Option<Box<dyn Screen>>) -> Self {
        Self { gone, age: 0.0 }
    }

    pub fn leave(&mut self, cx: &mut Context) {
        if let Some(screen) = &mut self.gone {
            screen.leave(cx);
        }
    }

    /// Says whether it is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.age += elapsed.as_secs_f32();
        self.age >= SECONDS
    }

    /// Draws over the `new` screen.
    pub fn draw<'g>(
        &'g self,
        new: &dyn Screen,
        below: Option<&'g dyn Screen>,
        cx: &Context,
        painter: &mut Painter<'_, 'g>,
    ) {
        let Some(old) = self.gone.as_deref().or(below) else {
            return;
        };
        painter.on_page(old.page().max(new.page()), |painter, layout| {
            turn_page(painter, layout, ease(0.0, SECONDS, self.age), |painter| {
                old.draw(cx, painter)
            });
        });
    }
}
