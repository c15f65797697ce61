//! The paper that menus are written on.

use super::Context;
use super::board;
use crate::geometry::Rect;
use crate::run::Mode;
use crate::scene::Colour;
use crate::text::grouped;
use crate::view::desk::{self, Mood};
use crate::view::layout::PAGE;
use crate::view::{Layout, Painter, Text};
use glam::{Vec2, vec2};

/// A page of the notebook under a `heading`, with the scores of one `mode` on the desk.
pub fn menu_page<'a, 'g>(
    cx: &Context,
    painter: &mut Painter<'a, 'g>,
    heading: &str,
    mode: Mode,
    contents: impl FnOnce(&mut Painter<'a, 'g>),
) {
    let page = |painter: &mut Painter<'a, 'g>, layout: &Layout| {
        desk::squared_paper(painter, layout.page);
        painter.highlighted(
            vec2(240.0, 46.0),
            &cx.strings.get(heading),
            Text::new(26.0, Colour::NAVY).bold().within(380.0),
        );
        contents(painter);
    };
    desk::notebook(painter, PAGE, Vec2::ZERO, page, |painter, layout| {
        desk_notes(cx, mode, painter, layout)
    });
}

fn desk_notes(cx: &Context, mode: Mode, painter: &mut Painter, layout: &Layout) {
    let (heading, title) = (cx.strings.get("your-best"), cx.title_of(mode));
    desk::score_card(painter, layout, &heading, &grouped(cx.best(mode)), &title);
    desk::photo(
        painter,
        layout,
        Mood::Confident,
        cx.settings.nickname.as_str(),
    );
    desk::note(
        painter,
        layout.margins()[1],
        ("desk/health-card", vec2(197.0, 180.0), 0.06),
        |painter| {
            let chase = [
                ("cast/hero", -78.0, 1.57),
                ("shot/hero", -14.0, 1.57),
                ("shot/hero", 24.0, 1.57),
                ("cast/scout", 82.0, -1.4),
            ];
            for (drawing, x, angle) in chase {
                painter.draw(painter.sprite(drawing).turned(angle).at(vec2(x, 6.0)));
            }
        },
    );
    desk::list_sheet(painter, layout, "aces", |painter| {
        let rows = cx.rows(mode);
        board::draw_rows(
            painter,
            rows,
            0..9,
            Rect::new(-110.0, -88.0, 106.0, -64.0),
            &cx.settings.nickname,
        );
    });
}

/// A loose sheet of this `height`, laid over a game. Its `contents` are drawn on the menus' page.
pub fn sheet<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    height: f32,
    arrived: f32,
    contents: impl FnOnce(&mut Painter<'a, 'g>),
) {
    const DRAWN_HEIGHT: f32 = 400.0;
    painter.on_page(PAGE, |painter, layout| {
        painter.fill(layout.visible, Colour::INK.faded(0.3 * arrived));
        painter.placed(Vec2::Y * 60.0 * (1.0 - arrived), 1.0, 0.0, |painter| {
            painter.faded(arrived, |painter| {
                painter.lengthen(
                    "ui/sheet",
                    layout.page.centre(),
                    150.0,
                    vec2(0.0, height - DRAWN_HEIGHT),
                    Colour::PLAIN,
                );
                contents(painter);
            });
        });
    });
}
