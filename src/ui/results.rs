//! The sheet that is laid over a finished run.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::menu::{Choice, Menu};
use super::play::Next;
use super::widgets::{Item, sheet};
use super::{Context, board};
use crate::audio::Effect;
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::{Mode, Run};
use crate::scene::Colour;
use crate::sim::Outcome;
use crate::sim::random::Random;
use crate::text::grouped;
use crate::view::{Painter, Text, ease};

/// Seconds for which the end is left in view. Presses meant for the game are ignored meanwhile.
const LINGER: f32 = 0.7;

pub struct Results {
    menu: Menu,
    heading: &'static str,
    score: u64,
    board: Option<String>,
    /// A bot's run shows the leaderboard but has no place on it.
    ranked: bool,
    new_best: bool,
    /// Seconds since the run ended.
    age: f32,
}

impl Results {
    pub fn new(run: &Run, new_best: bool) -> Self {
        let (status, mode) = (run.status(), run.setup.mode);
        let heading = match (mode, status.outcome) {
            (Mode::Classic | Mode::Daily(_) | Mode::Campaign(_), _) => "shot-down",
            (Mode::Snake(_), Outcome::Cleared) => "board-cleared",
            (Mode::Snake(_), _) => "crashed",
            (Mode::Catch { .. }, _) => "time-up",
        };
        let (board, ranked) = (mode.board(), run.setup.bot.is_none());
        Self {
            menu: Menu::default(),
            heading,
            score: status.score,
            board,
            ranked,
            new_best,
            age: 0.0,
        }
    }

    pub fn advance(&mut self, elapsed: Duration, cx: &mut Context) {
        let before = self.age;
        self.age += elapsed.as_secs_f32();
        if before < LINGER && self.age >= LINGER {
            log::debug!("results shown");
            cx.play(if self.new_best {
                Effect::NewBest
            } else {
                Effect::GameOver
            });
        }
    }

    pub fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Option<Next> {
        if self.age < LINGER {
            return None;
        }
        self.menu
            .handle(&items(cx), intent, cx)
            .map(|choice| match choice {
                Choice::Item(next, _) => next,
                Choice::Back => Next::Title,
            })
    }

    pub fn draw(&self, cx: &Context, painter: &mut Painter) {
        sheet(
            painter,
            540.0,
            ease(LINGER - 0.15, LINGER + 0.1, self.age),
            |painter| {
                painter.say(
                    vec2(240.0, 146.0),
                    self.heading,
                    Text::new(28.0, Colour::BRICK)
                        .bold()
                        .centred()
                        .within(340.0),
                );
                painter.write(
                    vec2(240.0, 214.0),
                    &grouped(self.score),
                    Text::new(46.0, Colour::NAVY).centred().within(330.0),
                );
                painter.cover(
                    "ui/underline",
                    Rect::around(vec2(240.0, 250.0), vec2(280.0, 14.0)),
                    Colour::NAVY,
                );
                self.draw_standing(cx, painter);
                self.menu.draw(&items(cx), cx, painter);
                if self.new_best {
                    self.celebrate(painter);
                }
            },
        );
    }

    fn draw_standing(&self, cx: &Context, painter: &mut Painter) {
        let Some(name) = &self.board else { return };
        let (rows, player) = (cx.scores.rows(name), &cx.settings.nickname);
        board::draw_rows(
            painter,
            rows,
            0..3,
            Rect::new(76.0, 318.0, 404.0, 354.0),
            player,
        );
        let standing = match cx.scores.find(name, player).filter(|_| self.ranked) {
            Some((place, row)) => {
                let (rank, of, best) = (
                    grouped(place as u64 + 1),
                    grouped(rows.len() as u64),
                    grouped(row.score),
                );
                cx.strings
                    .with("own-rank", &[("rank", &rank), ("of", &of), ("best", &best)])
            }
            None => cx.strings.get(if self.ranked {
                "no-rank-yet"
            } else {
                "bot-unranked"
            }),
        };
        painter.write(
            vec2(240.0, 452.0),
            &standing,
            Text::new(13.0, Colour::PENCIL).centred().within(340.0),
        );
    }

    /// A rubber stamp, and a fountain of stars.
    fn celebrate(&self, painter: &mut Painter) {
        let time = self.age - LINGER;
        let stamp = vec2(240.0, 286.0);
        painter.placed(
            stamp,
            0.72 * (2.5 - 1.5 * ease(0.05, 0.25, time)),
            -0.06,
            |painter| {
                painter.draw(painter.sprite("ui/stamp").tinted(Colour::BRICK));
                painter.say(
                    Vec2::ZERO,
                    "new-best",
                    Text::new(22.0, Colour::BRICK)
                        .bold()
                        .centred()
                        .within(160.0),
                );
            },
        );
        let mut random = Random::new(self.score);
        let flown = (time - 0.2).max(0.0);
        for _ in 0..28 {
            let thrown = vec2(random.spread(260.0), random.between(-520.0, -160.0));
            let star = painter
                .sprite("ui/star")
                .scaled(random.between(0.4, 0.9))
                .turned(flown * random.spread(6.0));
            let at = stamp + thrown * flown + Vec2::Y * 420.0 * flown * flown;
            painter.draw(
                star.at(at)
                    .faded(ease(0.0, 0.05, flown) - ease(1.2, 1.7, flown)),
            );
        }
    }
}

fn items(cx: &Context) -> [Item<Next>; 2] {
    [
        Item::button(
            Next::Again,
            vec2(240.0, 514.0),
            vec2(270.0, 56.0),
            cx.strings.get("play-again"),
        ),
        Item::button(
            Next::Title,
            vec2(240.0, 576.0),
            vec2(200.0, 40.0),
            cx.strings.get("to-title"),
        ),
    ]
}
