//! Rows of a leaderboard, as they are written on any paper.

use std::ops::Range;

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::geometry::Rect;
use crate::scene::Colour;
use crate::scores::{Nickname, Row};
use crate::text::grouped;
use crate::view::{Align, Painter, Text};

const MEDALS: usize = 3;

/// Writes the rows at these `places`, the first in `line` and each next one below it.
pub fn draw_rows(
    painter: &mut Painter,
    rows: &[Row],
    places: Range<usize>,
    mut line: Rect,
    player: &Nickname,
) {
    let size = line.size();
    for place in places.take_while(|&place| place < rows.len().max(MEDALS)) {
        let along = |share| line.at(vec2(share, 0.5));
        let text = Text::new(size.y * 0.41, Colour::NAVY);
        let row = rows.get(place);
        if row.is_some_and(|row| row.name == *player) {
            painter.cover(
                "ui/highlight",
                line.grown(vec2(8.0, -1.0)),
                Colour::GOLD.faded(0.6),
            );
        }
        if place < MEDALS {
            painter.draw(
                painter
                    .frame("ui/medal", place)
                    .scaled(size.y / 35.0)
                    .at(along(0.06)),
            );
        } else {
            painter.write(
                along(0.06),
                &(place + 1).to_string(),
                text.centred().within(size.x * 0.12),
            );
        }
        if let Some(row) = row {
            let room = size.x * if row.speed.is_some() { 0.42 } else { 0.53 };
            let name = shortened(painter, row.name.as_str(), text, room);
            painter.write(along(0.15), &name, text.within(room));
            if let Some(speed) = row.speed {
                let mark = Text::new(size.y * 0.27, Colour::BRICK).centred();
                painter.write(along(0.635), &format!("{speed}%"), mark);
            }
            painter.write(
                along(0.98),
                &grouped(row.score),
                text.aligned(Align::Right).within(size.x * 0.28),
            );
        } else {
            painter.write(
                along(0.15),
                ". . . . . . . . . .",
                Text::new(size.y * 0.41, Colour::GRAPHITE),
            );
        }
        line = line.shifted(Vec2::Y * size.y);
    }
}

/// Cuts a name short where fitting all of it would make it too small to read.
pub fn shortened(painter: &mut Painter, name: &str, text: Text, room: f32) -> String {
    const SMALLEST_SCALE: f32 = 0.65;
    let cuts = name
        .grapheme_indices(true)
        .rev()
        .map(|(end, _)| format!("{}…", &name[..end]));
    let mut forms = std::iter::once(name.to_owned()).chain(cuts);
    forms
        .find(|form| painter.width(form, text) * SMALLEST_SCALE <= room)
        .unwrap_or_default()
}
