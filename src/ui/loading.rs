//! The bar that fills as the atlas, the fonts and the scores load.

use glam::Vec2;

use super::Context;
use super::screen::{Go, Needs, Screen};
use crate::geometry::Rect;
use crate::input::Intent;
use crate::scene::Colour;
use crate::view::Painter;
use crate::view::layout::PAGE;

pub struct Loading;

impl Screen for Loading {
    fn handle(&mut self, _: &Intent, _: &mut Context) -> Go {
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        painter.on_page(PAGE, |painter, layout| {
            let centre = layout.page.centre();
            painter.draw(painter.sprite("ui/logo").at(centre - Vec2::Y * 90.0));
            painter.bar(
                Rect::around(centre + Vec2::Y * 90.0, Vec2::new(300.0, 20.0)),
                cx.loaded,
                Colour::BLUE,
            );
        });
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            runs_unwatched: true,
            ..Needs::default()
        }
    }
}
