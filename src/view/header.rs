//! The writing on the pages of Snake and Catch.

use glam::{Vec2, vec2};

use super::{Align, Layout, Moment, Painter, Text, ease};
use crate::scene::Colour;

/// A count with its picture.
pub struct Tally {
    pub icon: &'static str,
    pub score: u64,
    pub scale: f32,
}

/// The game's name, the count, the best and the pause button.
pub fn draw_header(
    painter: &mut Painter,
    layout: &Layout,
    name: &str,
    tally: Tally,
    moment: &Moment,
) {
    let (width, y) = (layout.page.max.x, 27.0);
    painter.highlighted(
        vec2(86.0, y),
        &painter.strings.get(name),
        Text::new(20.0, Colour::NAVY).within(110.0),
    );
    painter.placed(vec2(width / 2.0 - 24.0, y), tally.scale, 0.0, |painter| {
        let icon = painter.sprite(tally.icon);
        painter.draw(icon.scaled(40.0 / icon.frame.bounds.size().max_element()));
        painter.write(
            vec2(26.0, 0.0),
            &format!("×{}", tally.score),
            Text::new(24.0, Colour::NAVY).bold(),
        );
    });
    let best = moment.footnote(painter.strings, tally.score);
    painter.write(
        vec2(width - 58.0, y),
        &best,
        Text::new(14.0, Colour::PENCIL)
            .aligned(Align::Right)
            .within(width / 2.0 - 130.0),
    );
    painter.draw(
        painter
            .sprite("ui/pause")
            .at(layout.pause_button().centre()),
    );
}

/// Says how to play, for the first few seconds.
pub fn draw_hint(painter: &mut Painter, layout: &Layout, id: &str, ticks: f32) {
    painter.faded(1.0 - ease(200.0, 240.0, ticks), |painter| {
        let text = Text::new(17.0, Colour::NAVY)
            .outlined(Colour::WHITE)
            .centred()
            .within(layout.page.max.x - 140.0);
        painter.say(layout.page.at(vec2(0.5, 0.8)), id, text);
    });
}

/// A rival's place, as a pencilled `drawing` of this `size`.
pub fn draw_ghost(
    painter: &mut Painter,
    moment: &Moment,
    drawing: &str,
    size: f32,
    to_page: impl Fn(Vec2) -> Vec2,
) {
    if let Some(ghost) = &moment.ghost
        && let Some(at) = ghost.position
    {
        let sprite = painter.sprite(drawing);
        let scale = size / sprite.frame.bounds.size().max_element();
        ghost.draw(painter, sprite.scaled(scale), to_page(at));
    }
}
