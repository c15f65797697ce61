//! The sheet that is laid over a finished run.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::Next;
use crate::audio::Effect;
use crate::geometry::Rect;
use crate::input::Intent;
use crate::replay::Unranked;
use crate::run::{Mode, Run};
use crate::scene::Colour;
use crate::sim::Outcome;
use crate::sim::random::Random;
use crate::sim::shooter::{Route, Shooter, Sortie};
use crate::text::grouped;
use crate::ui::menu::{Choice, Menu};
use crate::ui::paper::sheet;
use crate::ui::widgets::Item;
use crate::ui::{Context, board};
use crate::view::{Painter, Text, ease};

/// Seconds for which the end is left in view. Presses meant for the game are ignored meanwhile.
const LINGER: f32 = 0.7;
/// A press this soon after the last is a bomb button being hammered, and confirms nothing.
const HAMMERING: f32 = 0.5;

pub struct Results {
    menu: Menu,
    heading: &'static str,
    score: u64,
    /// How a rival did.
    remark: Option<String>,
    continues: u32,
    board: Option<String>,
    /// Such a run shows the leaderboard but has no place on it.
    unranked: Option<Unranked>,
    /// The first choice, where it is not to play again.
    onward: Option<(Next, &'static str)>,
    lost: bool,
    new_best: bool,
    /// Seconds since the run ended.
    age: f32,
    /// The age at which the player last chose to give up a ranked run that could be continued.
    asked_to_give_up: Option<f32>,
}

impl Results {
    /// A campaign is led `onwards` unless it is only practice.
    pub fn new(
        run: &Run,
        unranked: Option<Unranked>,
        new_best: bool,
        onwards: bool,
        remark: Option<String>,
    ) -> Self {
        let (status, mode) = (run.status(), run.setup.mode);
        let heading = match (mode, status.outcome) {
            (
                Mode::Campaign(Sortie {
                    route: Route::Whole,
                    ..
                }),
                Outcome::Cleared,
            ) => "campaign-cleared",
            (Mode::Campaign(_), Outcome::Cleared) => "page-cleared",
            (Mode::Classic | Mode::Daily(_) | Mode::Campaign(_), _) => "shot-down",
            (Mode::Snake(_), Outcome::Cleared) => "board-cleared",
            (Mode::Snake(_), _) => "crashed",
            (Mode::Catch { .. }, _) => "time-up",
        };
        let onward = run.shooter().filter(|_| onwards).and_then(|game| {
            let campaign = game.campaign()?;
            if status.outcome == Outcome::Lost {
                return Some((Next::Continue, "continue"));
            }
            let route = Route::Page(game.rules().campaign.page_after(campaign.stage)?);
            Some((
                Next::Page(Sortie {
                    route,
                    gun: None,
                    ..campaign.sortie
                }),
                "next-page",
            ))
        });
        Self {
            menu: Menu::default(),
            heading,
            score: run.ranked_score(),
            remark,
            continues: run
                .shooter()
                .and_then(Shooter::campaign)
                .map_or(0, |campaign| campaign.continues),
            board: mode.board(),
            unranked,
            onward,
            lost: status.outcome == Outcome::Lost || !mode.is_flown(),
            new_best,
            age: 0.0,
            asked_to_give_up: None,
        }
    }

    pub fn advance(&mut self, elapsed: Duration, cx: &mut Context) {
        let before = self.age;
        self.age += elapsed.as_secs_f32();
        if before < LINGER && self.age >= LINGER {
            log::debug!("results shown");
            cx.play(if self.new_best || !self.lost {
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
        let next = match self.menu.handle(&self.items(cx), intent, cx)? {
            Choice::Item(next, _) => next,
            Choice::Back => Next::Title,
        };
        if let (Some((Next::Continue, _)), Next::Again | Next::Title) = (self.onward, next)
            && self.board.is_some()
        {
            let asked = self.asked_to_give_up.replace(self.age)?;
            return (self.age - asked > HAMMERING).then_some(next);
        }
        Some(next)
    }

    pub fn draw(&self, cx: &Context, painter: &mut Painter) {
        sheet(
            painter,
            590.0,
            ease(LINGER - 0.15, LINGER + 0.1, self.age),
            |painter| {
                painter.say(
                    vec2(240.0, 140.0),
                    self.heading,
                    Text::new(28.0, Colour::BRICK)
                        .bold()
                        .centred()
                        .within(340.0),
                );
                let stretch = (self.continues > 0).then(|| cx.strings.get("best-stretch"));
                if let Some(remark) = stretch.as_ref().or(self.remark.as_ref()) {
                    let text = Text::new(10.5, Colour::PENCIL).centred().within(340.0);
                    painter.write(vec2(240.0, 176.0), remark, text);
                }
                painter.write(
                    vec2(240.0, 216.0),
                    &grouped(self.score),
                    Text::new(46.0, Colour::NAVY).centred().within(330.0),
                );
                painter.cover(
                    "ui/underline",
                    Rect::around(vec2(240.0, 250.0), vec2(280.0, 14.0)),
                    Colour::NAVY,
                );
                self.draw_standing(cx, painter);
                self.menu.draw(&self.items(cx), cx, painter);
                if self.asked_to_give_up.is_some() {
                    let text = Text::new(13.0, Colour::BRICK)
                        .bold()
                        .centred()
                        .within(340.0);
                    painter.fill(
                        Rect::around(vec2(240.0, 452.0), vec2(350.0, 28.0)),
                        Colour::GOLD,
                    );
                    painter.say(vec2(240.0, 452.0), "confirm-giving-up", text);
                }
                if self.new_best {
                    self.celebrate(painter);
                }
            },
        );
    }

    fn items(&self, cx: &Context) -> Vec<Item<Next>> {
        let (again, title, watch) = (
            (Next::Again, "play-again"),
            (Next::Title, "to-title"),
            (Next::Watch, "watch"),
        );
        let button =
            |(next, label), x, y, size| Item::button(next, vec2(x, y), size, cx.strings.get(label));
        let mut items = vec![button(
            self.onward.unwrap_or(again),
            240.0,
            508.0,
            vec2(310.0, 56.0),
        )];
        match self.onward {
            Some(_) => items.extend([
                button(again, 156.0, 566.0, vec2(156.0, 38.0)),
                button(title, 324.0, 566.0, vec2(156.0, 38.0)),
            ]),
            None => items.push(button(title, 240.0, 566.0, vec2(200.0, 40.0))),
        }
        items.push(button(watch, 240.0, 612.0, vec2(200.0, 34.0)));
        items
    }

    fn draw_standing(&self, cx: &Context, painter: &mut Painter) {
        let Some(name) = &self.board else {
            return painter.draw(
                painter
                    .frame("desk/pilot", if self.lost { 3 } else { 1 })
                    .at(vec2(240.0, 370.0)),
            );
        };
        let (rows, player) = (cx.scores.rows(name), &cx.settings.nickname);
        board::draw_rows(
            painter,
            rows,
            0..3,
            Rect::new(76.0, 318.0, 404.0, 354.0),
            player,
        );
        let standing = match cx
            .scores
            .find(name, player)
            .filter(|_| self.unranked.is_none())
        {
            Some((place, row)) => {
                let (rank, of, best) = (
                    grouped(place as u64 + 1),
                    grouped(rows.len() as u64),
                    grouped(row.score),
                );
                cx.strings
                    .with("own-rank", &[("rank", &rank), ("of", &of), ("best", &best)])
            }
            None => self
                .unranked
                .map_or_else(|| cx.strings.get("no-rank-yet"), |why| cx.why_unranked(why)),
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
