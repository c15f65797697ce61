//! The old screen's page peels away from right to left.

use std::time::Duration;

use glam::vec2;

use super::Context;
use super::screen::Screen;
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::view::{Painter, ease};

const SECONDS: f32 = 0.36;

/// The back of the page is drawn in this many strips, shaded to look rolled.
const STRIPS: usize = 14;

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
            let (page, turned) = (layout.page, ease(0.0, SECONDS, self.age));
            let fold = page.max.x * (1.0 - turned);
            let unturned = Rect {
                max: vec2(fold, layout.visible.max.y),
                ..layout.visible
            };
            painter.clipped(unturned, |painter| old.draw(cx, painter));

            let width = (page.max.x - fold).min(150.0) * (1.0 - ease(0.8, 1.0, turned));
            let shade =
                painter
                    .atlas
                    .frame("ui/shade")
                    .over(Rect::new(0.0, 0.0, width * 0.6, page.max.y));
            for (x, way, depth) in [(fold, 1.0, 0.45), (fold - width, -0.4, 0.3)] {
                painter.draw(
                    Sprite::from(shade)
                        .stretched(vec2(way, 1.0))
                        .at(vec2(x, 0.0))
                        .faded(depth),
                );
            }
            for strip in 0..STRIPS {
                let [from, to] = [strip, strip + 1].map(|edge| edge as f32 / STRIPS as f32);
                let area = Rect::new(fold - width * to, 0.0, fold - width * from, page.max.y);
                painter.fill(area, Colour::WHITE);
                painter.fill(
                    area,
                    Colour::PENCIL.faded(0.5 * (1.0 - 1.6 * from).powi(2).min(1.0) * 0.7),
                );
            }
            painter.fill(
                Rect::new(fold - width - 0.5, 0.0, fold - width + 0.5, page.max.y),
                Colour::PENCIL,
            );
        });
    }
}
