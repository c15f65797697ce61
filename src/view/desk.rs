//! The desk, the notebook on it, and the things lying about.

use glam::{Affine2, Vec2, vec2};

use super::{Layout, Painter, Text};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};

/// The desk is drawn this far past the window, so that a shake shows no gap.
const OVERHANG: Vec2 = Vec2::splat(16.0);

/// The notebook hides the desk at least this far around its page.
const HIDDEN: Vec2 = Vec2::splat(8.0);

/// A sliver of a window would need planks without end, so past this the desk is a flat colour.
const FURTHEST: Vec2 = Vec2::splat(2400.0);

/// Draws the desk and the notebook, with `contents` on its page, all moved by `shake`.
pub fn notebook<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    page: Vec2,
    shake: Vec2,
    contents: impl FnOnce(&mut Painter<'a, 'g>, &Layout),
    notes: impl FnOnce(&mut Painter<'a, 'g>, &Layout),
) {
    painter.scene.background = Colour::DESK;
    painter.on_page(page, |painter, layout| {
        painter.transformed(Affine2::from_translation(shake), |painter| {
            wood(painter, layout);
            edges(painter, layout);
            painter.clipped(layout.page, |painter| contents(painter, layout));
            if layout.has_room_for_notes() {
                notes(painter, layout);
            }
            stationery(painter, layout);
        });
    });
}

pub fn squared_paper(painter: &mut Painter, page: Rect) {
    paper(painter, "scenery/paper", page, 0.0);
}

/// An empty page, scrolled down by `scroll`.
pub fn paper(painter: &mut Painter, tile: &str, page: Rect, scroll: f32) {
    let tile = painter.atlas.frame(tile);
    painter.tile(tile, page, vec2(0.0, scroll % tile.bounds.size().y));
}

fn wood(painter: &mut Painter, layout: &Layout) {
    let desk = layout
        .visible
        .grown(OVERHANG)
        .intersection(layout.page.grown(FURTHEST));
    let book = layout.page.grown(HIDDEN);
    let plank = painter.atlas.frame("desk/wood");
    let around_book = [
        Rect {
            max: vec2(book.min.x, desk.max.y),
            ..desk
        },
        Rect {
            min: vec2(book.max.x, desk.min.y),
            ..desk
        },
        Rect::new(book.min.x, desk.min.y, book.max.x, book.min.y),
        Rect::new(book.min.x, book.max.y, book.max.x, desk.max.y),
    ];
    let height = plank.bounds.size().y;
    let row_of = |y: f32| ((y + 60.0) / height).floor() as i32;
    for area in around_book.into_iter().filter(|area| !area.is_empty()) {
        for row in row_of(area.min.y)..=row_of(area.max.y) {
            let origin = vec2(row as f32 * 187.0, row as f32 * height - 60.0);
            let strip = Rect::new(area.min.x, origin.y, area.max.x, origin.y + height);
            painter.tile(plank, strip.intersection(area), origin);
        }
    }
}

fn edges(painter: &mut Painter, layout: &Layout) {
    let page = layout.page;
    let cover = painter.atlas.frame("desk/cover");
    let strip = Rect::new(
        -26.0,
        cover.bounds.min.y,
        page.max.x + 16.0,
        cover.bounds.max.y,
    );
    for (y, flip) in [(page.max.y, 1.0), (0.0, -1.0)] {
        let place = Affine2::from_scale_angle_translation(vec2(1.0, flip), 0.0, vec2(0.0, y));
        painter.transformed(place, |painter| painter.tile(cover, strip, Vec2::ZERO));
    }
    for (name, x) in [("desk/binding", 0.0), ("desk/edge", page.max.x)] {
        let side = painter.atlas.frame(name);
        let strip = Rect::new(
            x + side.bounds.min.x,
            -HIDDEN.y,
            x + side.bounds.max.x,
            page.max.y + HIDDEN.y,
        );
        painter.tile(side, strip, vec2(x, 0.0));
    }
}

fn stationery(painter: &mut Painter, layout: &Layout) {
    let [left, right] = layout.margins();
    let things = [
        (left, "desk/pencil", vec2(-98.0, 560.0), 0.2),
        (left, "desk/eraser", vec2(-325.0, 305.0), 0.0),
        (left, "desk/mug-ring", vec2(-490.0, 170.0), 0.0),
        (right, "desk/red-pencil", vec2(165.0, 688.0), 0.07),
        (right, "desk/paper-plane", vec2(340.0, 620.0), 0.0),
        (right, "desk/clip", vec2(338.0, 430.0), 0.6),
    ];
    for (margin, name, at, angle) in things {
        painter.transformed(margin, |painter| {
            painter.draw(painter.sprite(name).turned(angle).at(at))
        });
    }
}

/// A scrap of paper in a margin, with `writing` around its centre.
pub fn note<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    margin: Affine2,
    (paper, at, tilt): (&str, Vec2, f32),
    writing: impl FnOnce(&mut Painter<'a, 'g>),
) {
    painter.transformed(
        margin * Affine2::from_angle_translation(tilt, at),
        |painter| {
            painter.draw(painter.sprite(paper));
            writing(painter);
        },
    );
}

/// In the order of the pilot's frames.
#[derive(Clone, Copy, Debug)]
pub enum Mood {
    Confident,
    Cheering,
    Wincing,
    KnockedOut,
}

/// The pilot's photograph, with a name under it.
pub fn photo(painter: &mut Painter, layout: &Layout, mood: Mood, name: &str) {
    note(
        painter,
        layout.margins()[0],
        ("desk/photo", vec2(-255.0, 535.0), -0.12),
        |painter| {
            painter.draw(
                painter
                    .frame("desk/pilot", mood as usize)
                    .at(vec2(0.0, -20.0)),
            );
            painter.write(
                vec2(0.0, 88.0),
                name,
                Text::new(16.0, Colour::NAVY).centred().within(160.0),
            );
        },
    );
}

const SCORE_CARD: (&str, Vec2, f32) = ("desk/score-card", vec2(-217.0, 108.0), -0.043);

/// Adds `writing` to a score card that is already drawn.
pub fn on_score_card<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    layout: &Layout,
    writing: impl FnOnce(&mut Painter<'a, 'g>),
) {
    painter.transformed(
        layout.margins()[0] * Affine2::from_angle_translation(SCORE_CARD.2, SCORE_CARD.1),
        writing,
    );
}

/// The index card with the score on it.
pub fn score_card(
    painter: &mut Painter,
    layout: &Layout,
    heading: &str,
    score: &str,
    footnote: &str,
) {
    note(painter, layout.margins()[0], SCORE_CARD, |painter| {
        let text = Text::new(17.0, Colour::NAVY);
        let width = painter.width(heading, text);
        painter.highlighted(vec2(width / 2.0 - 120.0, -50.0), heading, text);
        painter.write(
            vec2(-122.0, 6.0),
            score,
            Text::new(42.0, Colour::NAVY).within(244.0),
        );
        painter.draw(
            painter
                .sprite("ui/underline")
                .stretched(vec2(1.2, 1.0))
                .at(vec2(-4.0, 37.0))
                .tinted(Colour::NAVY),
        );
        painter.write(
            vec2(-120.0, 56.0),
            footnote,
            Text::new(13.0, Colour::PENCIL).within(240.0),
        );
    });
}

/// The ruled sheet with a red heading.
pub fn list_sheet<'a, 'g>(
    painter: &mut Painter<'a, 'g>,
    layout: &Layout,
    heading: &str,
    lines: impl FnOnce(&mut Painter<'a, 'g>),
) {
    note(
        painter,
        layout.margins()[1],
        ("desk/list-sheet", vec2(168.0, 512.0), 0.035),
        |painter| {
            painter.say(
                vec2(12.0, -106.0),
                heading,
                Text::new(22.0, Colour::BRICK)
                    .bold()
                    .centred()
                    .within(180.0),
            );
            lines(painter);
        },
    );
}

/// The shadow of one variant of a drawing, if it casts any.
pub fn shadow_of(painter: &Painter, name: &str, variant: usize) -> Option<Sprite> {
    let shadows = &painter.atlas.sheet(name).shadows;
    shadows
        .get(variant % shadows.len().max(1))
        .map(|&frame| frame.into())
}
