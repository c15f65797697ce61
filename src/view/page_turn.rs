//! A page peeling away from right to left.

use glam::vec2;

use super::{Layout, Painter, ease};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};

/// The back of the page is drawn in this many strips, shaded to look rolled.
const STRIPS: usize = 14;

/// Draws what is left of the `old` page when a share of it is `turned`.
pub fn turn_page<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    layout: &Layout,
    turned: f32,
    old: impl FnOnce(&mut Painter<'a, 'g>),
) {
    let page = layout.page;
    let fold = page.max.x * (1.0 - turned);
    let unturned = Rect {
        max: vec2(fold, layout.visible.max.y),
        ..layout.visible
    };
    painter.clipped(unturned, old);

    let width = (page.max.x - fold).min(150.0) * (1.0 - ease(0.8, 1.0, turned));
    let shade = painter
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
}
