//! Words that are laid over a game: a list of keys, and a banner.

use crate::geometry::Rect;
use crate::scene::Colour;
use crate::view::layout::PAGE;
use crate::view::{Painter, Text, desk};
use glam::{Affine2, Vec2, vec2};

/// A line of words across the menus' page, over a game.
pub fn banner(painter: &mut Painter, y: f32, words: &str) {
    painter.on_page(PAGE, |painter, _| {
        let (at, text) = (
            vec2(240.0, y),
            Text::new(14.0, Colour::NAVY).bold().centred().within(430.0),
        );
        let size = vec2(painter.width(words, text) + 24.0, 30.0);
        painter.card(Rect::around(at, size), Colour::WHITE.faded(0.9));
        painter.write(at, words, text);
    });
}

/// A list of keys and what they do.
pub struct Legend<'a> {
    pub heading: String,
    /// Each key's label, its use, and whether that is on.
    pub lines: &'a [(String, String, bool)],
    /// Nothing is lost if it lies over the game.
    pub may_cover: bool,
}

impl Legend<'_> {
    /// On the desk beside a `page`, in place of the photograph. With no room there, it is in the
    /// page's corner if it may be, and otherwise only the heading shows.
    pub fn draw(&self, painter: &mut Painter, page: Vec2) {
        painter.on_page(page, |painter, layout| {
            let (origin, centre) = if layout.has_room_for_notes() {
                (layout.margins()[0], vec2(-255.0, 545.0))
            } else if self.may_cover {
                (Affine2::from_scale(Vec2::splat(0.75)), vec2(128.0, 740.0))
            } else {
                let text = Text::new(11.0, Colour::BRICK)
                    .bold()
                    .outlined(Colour::WHITE);
                painter.write(
                    vec2(250.0, page.y - 44.0),
                    &self.heading,
                    text.centred().within(250.0),
                );
                return;
            };
            desk::note(
                painter,
                origin,
                ("desk/list-sheet", centre, -0.04),
                |painter| self.write(painter),
            );
        });
    }

    fn write(&self, painter: &mut Painter) {
        let heading = Text::new(15.0, Colour::BRICK)
            .bold()
            .centred()
            .within(190.0);
        painter.write(vec2(12.0, -108.0), &self.heading, heading);
        for (row, (key, words, is_on)) in self.lines.iter().enumerate() {
            let at = vec2(-62.0, -72.0 + 29.0 * row as f32);
            if *is_on {
                let line = Rect::around(at + Vec2::X * 98.0, vec2(160.0, 26.0));
                painter.cover("ui/highlight", line, Colour::GOLD);
            }
            painter.placed(at, 0.8, 0.0, |painter| _ = painter.keycap(Vec2::ZERO, key));
            painter.write(
                at + Vec2::X * 32.0,
                words,
                Text::new(12.0, Colour::NAVY).within(138.0),
            );
        }
    }
}
