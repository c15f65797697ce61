//! The card of figures in the corner of the stress show.

use glam::{Vec2, vec2};

use super::load::Load;
use crate::geometry::Rect;
use crate::run::{TICK, Timings};
use crate::scene::Colour;
use crate::sim::stress::Stress;
use crate::text::grouped;
use crate::view::{Align, Painter, Text};

/// With its tape and shadow.
const CARD: Rect = Rect::new(-12.0, -19.0, 238.0, 250.0);
const GRAPH: Rect = Rect::new(12.0, 124.0, 210.0, 172.0);

/// How many times the graph shows, and the figures are the median of.
const SAMPLES: usize = 66;

pub fn draw(painter: &mut Painter, stress: &Stress, load: &Load, adapter: &str) {
    painter.cover("ui/sheet", CARD, Colour::PLAIN);

    let bullets = stress.bullets.len();
    let median = |times: &Timings| format!("{:.2} ms", times.percentile(SAMPLES, 50));
    let figures = [
        ("bullets", grouped(bullets as u64), Colour::NAVY),
        (
            "enemies",
            grouped(stress.enemies.len() as u64),
            Colour::NAVY,
        ),
        ("hits", grouped(stress.hits), Colour::NAVY),
        ("tick-time", median(&load.ticks), Colour::BLUE),
        ("frame-time", median(&load.frames), Colour::BRICK),
    ];
    for (row, (label, figure, colour)) in figures.into_iter().enumerate() {
        let (y, text) = (19.0 + 22.0 * row as f32, Text::new(11.5, colour));
        painter.say(vec2(GRAPH.min.x, y), label, text);
        painter.write(
            vec2(GRAPH.max.x, y),
            &figure,
            text.bold().aligned(Align::Right).within(130.0),
        );
    }
    draw_graph(painter, load);

    let small = Text::new(9.0, Colour::PENCIL).within(GRAPH.size().x);
    let warning = Text::new(10.0, Colour::BRICK).bold().within(GRAPH.size().x);
    let percent = (load.speed() * 100.0).round().max(1.0);
    let speed = painter
        .strings
        .with("simulation-speed", &[("percent", &percent.to_string())]);
    painter.write(
        vec2(GRAPH.min.x, 186.0),
        &speed,
        if percent < 97.0 { warning } else { small },
    );
    let drawn = painter.strings.with(
        "bullets-drawn",
        &[("count", &grouped(load.drawable.min(bullets) as u64))],
    );
    painter.write(
        vec2(GRAPH.min.x, 203.0),
        &drawn,
        if load.drawable < bullets {
            warning
        } else {
            small
        },
    );
    painter.write(vec2(GRAPH.min.x, 220.0), adapter, small);
}

/// Bars of the latest frames and ticks, with a line at one tick's length.
fn draw_graph(painter: &mut Painter, load: &Load) {
    let budget = TICK.as_secs_f32() * 1000.0;
    let top = load.frames.percentile(SAMPLES, 100).max(2.0 * budget);
    let place = |across: f32, milliseconds: f32| {
        GRAPH.at(vec2(across, 1.0 - (milliseconds / top).min(1.0)))
    };
    painter.fill(GRAPH, Colour::PAPER);
    for (times, colour) in [
        (&load.frames, Colour::BRICK.faded(0.55)),
        (&load.ticks, Colour::BLUE),
    ] {
        for (age, &time) in times.latest(SAMPLES).iter().rev().enumerate() {
            let right = 1.0 - age as f32 / SAMPLES as f32;
            painter.fill(
                Rect {
                    min: place(right - 1.0 / SAMPLES as f32, time),
                    max: place(right, 0.0),
                },
                colour,
            );
        }
    }
    painter.fill(
        Rect::spanning(place(0.0, budget), place(1.0, budget)).grown(Vec2::splat(0.5)),
        Colour::INK,
    );
}
