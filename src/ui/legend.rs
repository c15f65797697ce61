//! Words that are laid over a game: a list of keys, and a banner.

use crate::geometry::Rect;
use crate::scene::Colour;
use crate::view::layout::PAGE;
use crate::view::{Painter, Text};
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
}

impl Legend<'_> {
    /// On the desk beside a `page` if there is room, or else small and faint in its corner.
    pub fn draw(&self, painter: &mut Painter, page: Vec2) {
        const ROW: f32 = 30.0;
        let area = Rect::new(0.0, -ROW * self.lines.len() as f32 - 46.0, 290.0, 0.0);
        painter.on_page(page, |painter, layout| {
            let (place, opacity) = if layout.has_room_for_notes() {
                (
                    layout.margins()[0] * Affine2::from_translation(vec2(-378.0, 672.0)),
                    1.0,
                )
            } else {
                (
                    Affine2::from_scale_angle_translation(
                        Vec2::splat(0.42),
                        0.0,
                        vec2(6.0, page.y - 48.0),
                    ),
                    0.6,
                )
            };
            painter.transformed(place, |painter| {
                painter.faded(opacity, |painter| {
                    painter.card(area, Colour::WHITE);
                    painter.write(
                        area.min + vec2(14.0, 20.0),
                        &self.heading,
                        Text::new(13.0, Colour::BRICK).bold().within(262.0),
                    );
                    for (row, (key, words, is_on)) in self.lines.iter().enumerate() {
                        let at = area.min + vec2(44.0, 54.0 + ROW * row as f32);
                        if *is_on {
                            painter.cover(
                                "ui/highlight",
                                Rect::around(at + Vec2::X * 140.0, vec2(210.0, 26.0)),
                                Colour::GOLD,
                            );
                        }
                        painter.placed(at, 0.8, 0.0, |painter| _ = painter.keycap(Vec2::ZERO, key));
                        painter.write(
                            at + Vec2::X * 44.0,
                            words,
                            Text::new(12.0, Colour::NAVY).within(190.0),
                        );
                    }
                })
            });
        });
    }
}
