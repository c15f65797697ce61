//! A run in the window: playing, paused, and over.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::context::{Context, Report, Request};
use super::menu::{Choice, Menu};
use super::options::Options;
use super::results::Results;
use super::screen::{Go, Needs, Screen};
use super::widgets::{Item, sheet};
use crate::audio::{Cue, Effect, Music};
use crate::content::Tune;
use crate::input::{Clicks, Intent};
use crate::run::{Mode, Run, Setup, Timestep};
use crate::scene::Colour;
use crate::scores::{Entry, Row};
use crate::settings::{Action, Device, Percent};
use crate::sim::Event;
use crate::ticks::Ticks;
use crate::view::{Moment, Painter, Text};

/// A first run that lasts this long has shown all of its lesson.
const LESSON: Ticks = Ticks(600);

enum Phase {
    Playing,
    Paused(Menu),
    Over(Results),
}

#[derive(Clone, Copy, Debug)]
pub enum Next {
    Resume,
    Again,
    Settings,
    Title,
}

pub struct Play {
    run: Run,
    phase: Phase,
    timestep: Timestep,
    limit: Option<Ticks>,
    best: u64,
    slowest: Percent<50>,
    rushing: bool,
}

impl Play {
    pub fn new(cx: &mut Context, setup: Setup, limit: Option<Ticks>) -> Self {
        cx.controls.hand_over(clicks(setup.mode));
        Self {
            run: Run::new(&cx.content, setup),
            phase: Phase::Playing,
            timestep: Timestep::default(),
            limit,
            best: cx.best(setup.mode),
            slowest: Percent::FULL,
            rushing: false,
        }
    }

    fn is_person(&self) -> bool {
        self.run.setup.bot.is_none()
    }

    fn tick(&mut self, cx: &mut Context) {
        let command = cx.controls.take(
            &cx.settings.controls,
            self.run.pixels_to_field(cx.viewport()),
        );
        let feels = cx.settings.rumble && cx.controls.device == Device::Pad && self.is_person();
        for &event in self.run.step(command) {
            self.rushing |= event == Event::Rush;
            cx.requests.extend(Cue::of(event).map(Request::Play));
            cx.requests
                .extend(rumble(event).filter(|_| feels).map(Request::Rumble));
        }
        if matches!(self.phase, Phase::Playing) {
            self.slowest = self.slowest.min(cx.settings.game_speed);
            if self.run.is_over() {
                let new_best = self.keep_score(cx);
                self.phase = Phase::Over(Results::new(&self.run, new_best));
            }
        }
    }

    /// Enters a person's score, and says whether it is their best yet.
    fn keep_score(&self, cx: &mut Context) -> bool {
        let (status, mode) = (self.run.status(), self.run.setup.mode);
        if self.is_person() && mode.is_flown() && status.ticks >= LESSON {
            cx.settings.teach = false;
        }
        let Some(board) = mode
            .board()
            .filter(|_| self.is_person() && status.score > 0)
        else {
            return false;
        };
        let speed = (self.slowest != Percent::FULL).then(|| self.slowest.get());
        let entry = Entry {
            board,
            row: Row {
                name: cx.settings.nickname.clone(),
                score: status.score,
                speed,
            },
        };
        let new_best = cx.scores.enter(&entry);
        cx.requests.push(Request::SaveScore(entry));
        new_best
    }

    fn is_at_limit(&self) -> bool {
        self.limit
            .is_some_and(|limit| self.run.status().ticks >= limit || self.run.is_over())
    }

    fn asks_to_pause(&self, intent: &Intent, cx: &Context) -> bool {
        let layout = cx.viewport().layout(self.run.page());
        match intent {
            Intent::Interrupted => self.is_person(),
            Intent::Press(press) => {
                let on_button = press
                    .at
                    .is_some_and(|pixel| layout.pause_button().contains(layout.to_page(pixel)));
                on_button || press.does(&cx.settings.controls, Action::Pause)
            }
            _ => false,
        }
    }

    fn go_on(&mut self, next: Next, cx: &mut Context) -> Go {
        match next {
            Next::Resume => {
                cx.controls.hand_over(clicks(self.run.setup.mode));
                self.phase = Phase::Playing;
                Go::Stay
            }
            Next::Again => {
                let mode = match self.run.setup.mode {
                    Mode::Daily(_) => Mode::Daily(cx.today),
                    mode => mode,
                };
                let setup = Setup {
                    bot: self.run.setup.bot,
                    ..cx.new_setup(mode)
                };
                let mut again = Self::new(cx, setup, self.limit);
                // A run that is given up here is entered only as it leaves.
                again.best = again.best.max(if self.is_person() {
                    self.run.status().score
                } else {
                    0
                });
                Go::Replace(Box::new(again))
            }
            Next::Settings => Go::Open(Box::new(Options::default())),
            Next::Title => Go::Back,
        }
    }
}

fn clicks(mode: Mode) -> Clicks {
    if matches!(mode, Mode::Snake(_)) {
        Clicks::Steer
    } else {
        Clicks::AsBound
    }
}

fn rumble(event: Event) -> Option<f32> {
    match event {
        Event::Hurt { .. } | Event::Crashed { .. } => Some(1.0),
        Event::Bombed => Some(0.7),
        Event::Struck { .. } | Event::Caught { .. } => Some(0.4),
        _ => None,
    }
}

fn pause_items(cx: &Context) -> Vec<Item<Next>> {
    let labels = [
        (Next::Resume, "resume"),
        (Next::Again, "restart"),
        (Next::Settings, "settings"),
        (Next::Title, "to-title"),
    ];
    let button = |(row, (next, label)): (usize, (Next, &str))| {
        Item::button(
            next,
            vec2(240.0, 316.0 + 56.0 * row as f32),
            vec2(250.0, 46.0),
            cx.strings.get(label),
        )
    };
    labels.into_iter().enumerate().map(button).collect()
}

impl Screen for Play {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let pause = self.asks_to_pause(intent, cx);
        let next = match &mut self.phase {
            Phase::Playing => {
                if pause {
                    self.phase = Phase::Paused(Menu::default());
                    cx.play(Effect::MenuBack);
                    log::debug!("paused");
                }
                None
            }
            // The menu goes first, since any button can be bound to Pause.
            Phase::Paused(menu) => match (menu.handle(&pause_items(cx), intent, cx), intent) {
                (Some(Choice::Item(next, _)), _) => Some(next),
                (Some(Choice::Back), _) => Some(Next::Resume),
                (None, Intent::Press(press)) if pause && press.menu.is_none() => Some(Next::Resume),
                (None, _) => None,
            },
            Phase::Over(results) => results.handle(intent, cx),
        };
        next.map_or(Go::Stay, |next| self.go_on(next, cx))
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        match &mut self.phase {
            Phase::Paused(_) => return Go::Stay,
            Phase::Over(results) => results.advance(elapsed, cx),
            Phase::Playing => {}
        }
        for _ in 0..self
            .timestep
            .advance(elapsed * cx.settings.game_speed.get().into() / 100)
        {
            if !self.is_at_limit() {
                self.tick(cx);
            }
        }
        if self.is_at_limit() {
            Go::Quit
        } else {
            Go::Stay
        }
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let steering = self.is_person() && matches!(self.phase, Phase::Playing);
        let pending = steering.then(|| {
            cx.controls.peek(
                &cx.settings.controls,
                self.run.pixels_to_field(cx.viewport()),
            )
        });
        let teach = cx.settings.teach && self.is_person();
        self.run.draw(
            &Moment {
                pending,
                teach,
                ..cx.moment(self.timestep.blend(), self.best)
            },
            painter,
        );
        match &self.phase {
            Phase::Playing => {}
            Phase::Paused(menu) => sheet(painter, 350.0, 1.0, |painter| {
                painter.highlighted(
                    vec2(240.0, 246.0),
                    &cx.strings.get("paused"),
                    Text::new(28.0, Colour::NAVY).bold(),
                );
                menu.draw(&pause_items(cx), cx, painter);
            }),
            Phase::Over(results) => results.draw(cx, painter),
        }
    }

    fn page(&self) -> Vec2 {
        self.run.page()
    }

    fn music(&self) -> Option<(Music, bool)> {
        let music = match self.run.setup.mode {
            _ if self.run.is_over() => Music::Silence,
            Mode::Classic | Mode::Daily(_) if self.rushing => Music::ClassicRush,
            Mode::Classic | Mode::Daily(_) => Music::Tune(Tune::Classic),
            Mode::Campaign(_) => Music::Silence,
            Mode::Snake(_) => Music::Tune(Tune::Snake),
            Mode::Catch { .. } => Music::Tune(Tune::Catch),
        };
        Some((music, matches!(self.phase, Phase::Paused(_))))
    }

    fn needs(&self, cx: &Context) -> Needs {
        let playing = matches!(self.phase, Phase::Playing);
        let flying = playing && self.is_person() && self.run.setup.mode.is_flown();
        Needs {
            in_play: playing,
            pointer_captured: flying && cx.controls.pointer_steers(),
            runs_unwatched: playing && !self.is_person(),
            ..Needs::default()
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Over(_)) {
            self.keep_score(cx);
        }
        cx.report = Some(Report::Run(self.run.summary()));
    }
}
