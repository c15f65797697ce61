//! A run in the window: playing, paused, and over.

mod ghost;
mod logbook;
mod pause;
mod restart;
mod results;
mod trainer;

use std::time::Duration;

pub use self::ghost::Rival;

use self::logbook::Logbook;
use self::results::Results;
use self::trainer::Trainer;
use super::Context;
use super::legend::banner;
use super::menu::{Choice, Menu};
use super::options::Options;
use super::request::{Errand, Report, Request};
use super::screen::{Go, Needs, Screen};
use super::story::Story;
use crate::audio::{Effect, Music};
use crate::input::{Clicks, Intent};
use crate::run::{Mode, Run, Setup, Timestep};
use crate::settings::{Action, Device};
use crate::sim::shooter::{Shooter, Sortie};
use crate::sim::{Command, Event, Outcome};
use crate::ticks::Ticks;
use crate::view::{Moment, Painter};

enum Phase {
    Playing,
    /// Held still and in full view, until something is pressed.
    Ready,
    Paused(Menu),
    Over(Results),
}

#[derive(Clone, Copy, Debug)]
pub enum Next {
    Resume,
    Continue,
    Again,
    Page(Sortie),
    Watch,
    Aid(Action),
    Settings,
    Title,
}

pub struct Play {
    run: Run,
    phase: Phase,
    timestep: Timestep,
    limit: Option<Ticks>,
    best: u64,
    logbook: Logbook,
    rival: Option<Rival>,
    trainer: Option<Trainer>,
}

impl Play {
    pub fn new(cx: &mut Context, setup: Setup, limit: Option<Ticks>) -> Self {
        Self {
            limit,
            ..Self::of(Run::new(&cx.content, setup), cx)
        }
    }

    fn of(run: Run, cx: &mut Context) -> Self {
        cx.controls.hand_over(clicks(run.setup.mode));
        let (best, logbook) = (cx.best(run.setup.mode), Logbook::open(cx));
        Self {
            run,
            phase: Phase::Playing,
            timestep: Timestep::default(),
            limit: None,
            best,
            logbook,
            rival: None,
            trainer: None,
        }
    }

    pub fn racing(cx: &mut Context, setup: Setup, rival: Rival) -> Self {
        Self {
            rival: Some(rival),
            ..Self::new(cx, setup, None)
        }
    }

    /// Goes on from wherever the `run`, which keeps its history, now stands.
    pub fn training(cx: &mut Context, mut run: Run) -> Self {
        run.setup.bot = None;
        run.cut_tape();
        let mut play = Self {
            trainer: Some(Trainer::new(&run)),
            ..Self::of(run, cx)
        };
        play.logbook.pilot.trainer = true;
        play
    }

    /// Waits for the player, who has been watching.
    pub fn held(self) -> Self {
        Self {
            phase: Phase::Ready,
            ..self
        }
    }

    fn is_person(&self) -> bool {
        self.run.setup.bot.is_none()
    }

    fn tick(&mut self, cx: &mut Context, carry_on: bool) {
        let command = cx.take_command(&self.run);
        let events = self
            .run
            .step(Command {
                carry_on,
                ..command
            })
            .to_vec();
        cx.announce(&self.run, &events);
        if cx.settings.rumble && cx.controls.device == Device::Pad && self.is_person() {
            cx.requests
                .extend(events.iter().filter_map(rumble).map(Request::Rumble));
        }
        if !matches!(self.phase, Phase::Playing) {
            return;
        }
        self.logbook.note(
            &self.run,
            &events,
            self.trainer.as_ref().is_some_and(Trainer::has_helped),
            cx,
        );
        self.rival
            .iter_mut()
            .for_each(|rival| rival.keep_pace(self.run.now()));
        self.trainer
            .iter_mut()
            .for_each(|trainer| trainer.observe(&mut self.run, &events));
        // The trainer waits for a rewind instead.
        if self.run.is_over()
            && (self.trainer.is_none() || self.run.status().outcome == Outcome::Cleared)
        {
            let new_best = self.logbook.close(&self.run, cx);
            cx.report = Some(Report::Run(self.run.summary()));
            self.phase = Phase::Over(Results::new(
                &self.run,
                self.logbook.unranked(&self.run),
                new_best,
                self.trainer.is_none(),
                self.rival
                    .as_ref()
                    .map(|rival| rival.verdict(self.run.ranked_score(), cx)),
            ));
        }
    }

    fn is_at_limit(&self) -> bool {
        self.limit
            .is_some_and(|limit| self.run.now() >= limit || self.run.is_over())
    }

    fn asks_to_pause(&self, intent: &Intent, cx: &Context) -> bool {
        match intent {
            Intent::Interrupted => self.is_person(),
            Intent::Press(press) => {
                cx.is_on_pause_button(*press, self.run.page())
                    || press.does(&cx.settings.controls, Action::Pause)
            }
            _ => false,
        }
    }

    fn go_on(&mut self, next: Next, cx: &mut Context) -> Go {
        match next {
            Next::Resume | Next::Continue => {
                cx.controls.hand_over(clicks(self.run.setup.mode));
                self.phase = Phase::Playing;
                if matches!(next, Next::Continue) {
                    self.best = cx.best(self.run.setup.mode);
                    self.tick(cx, true);
                }
                Go::Stay
            }
            Next::Again => Go::Replace(Box::new(self.again(cx))),
            Next::Page(sortie) => {
                let setup = Setup {
                    bot: self.run.setup.bot,
                    ..cx.new_setup(Mode::Campaign(sortie))
                };
                Go::Replace(Box::new(
                    self.another(Run::new(&self.run.content, setup), cx),
                ))
            }
            Next::Watch => {
                cx.send_for(Errand::Watch(Box::new(self.logbook.replay(&self.run))));
                Go::Stay
            }
            Next::Aid(action) => {
                let resumes = self
                    .trainer
                    .as_mut()
                    .is_some_and(|trainer| trainer.use_aid(action, &mut self.run, cx));
                if resumes {
                    return self.go_on(Next::Resume, cx);
                }
                if action == Action::Rewind {
                    self.phase = Phase::Ready;
                }
                Go::Stay
            }
            Next::Settings => Go::Open(Box::new(Options::default())),
            Next::Title => Go::Back,
        }
    }

    /// The last page has just been cleared in earnest.
    fn has_won(&self) -> bool {
        self.run.status().outcome == Outcome::Cleared
            && self.trainer.is_none()
            && self.run.shooter().is_some_and(Shooter::is_on_last_page)
    }
}

fn clicks(mode: Mode) -> Clicks {
    if matches!(mode, Mode::Snake(_)) {
        Clicks::Steer
    } else {
        Clicks::AsBound
    }
}

fn rumble(event: &Event) -> Option<f32> {
    match event {
        Event::Hurt { .. } | Event::Crashed { .. } | Event::BossDown { .. } => Some(1.0),
        Event::Bombed => Some(0.7),
        Event::Struck { .. } | Event::Caught { .. } => Some(0.4),
        _ => None,
    }
}

impl Screen for Play {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let pause = self.asks_to_pause(intent, cx);
        let next = match &mut self.phase {
            Phase::Playing | Phase::Ready if pause => {
                self.phase = Phase::Paused(Menu::default());
                self.trainer.iter_mut().for_each(Trainer::stop_rewinding);
                cx.play(Effect::MenuBack);
                log::debug!("paused");
                None
            }
            Phase::Playing => {
                self.trainer
                    .iter_mut()
                    .for_each(|trainer| trainer.handle(intent, &mut self.run, cx));
                None
            }
            Phase::Ready => match intent {
                Intent::Press(press) if !press.repeat => {
                    self.go_on(Next::Resume, cx);
                    return self.handle(intent, cx);
                }
                _ => None,
            },
            // The menu goes first, since any button can be bound to Pause.
            Phase::Paused(menu) => match (
                menu.handle(&pause::items(cx, self.trainer.as_ref()), intent, cx),
                intent,
            ) {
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
        let was_playing = match &mut self.phase {
            Phase::Ready | Phase::Paused(_) => return Go::Stay,
            Phase::Over(results) => {
                results.advance(elapsed, cx);
                false
            }
            Phase::Playing => true,
        };
        let rewinding = was_playing
            && self
                .trainer
                .as_mut()
                .is_some_and(|trainer| trainer.rewind(&mut self.run, elapsed, cx));
        let pace = self.trainer.as_ref().map_or(1.0, Trainer::pace)
            * cx.settings.game_speed.get() as f64
            / 100.0;
        for _ in 0..self.timestep.advance(if rewinding {
            Duration::ZERO
        } else {
            elapsed.mul_f64(pace)
        }) {
            if !self.is_at_limit() {
                self.tick(cx, false);
            }
        }
        if self.is_at_limit() {
            Go::Quit
        } else if was_playing && self.has_won() {
            Go::Open(Box::new(Story::ending()))
        } else {
            Go::Stay
        }
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let (playing, blend) = (matches!(self.phase, Phase::Playing), self.timestep.blend());
        let steering = self.is_person()
            && playing
            && !self.run.is_over()
            && self.trainer.as_ref().is_none_or(Trainer::lets_person_steer);
        let mut moment = Moment {
            pending: steering.then(|| cx.peek_command(&self.run)),
            teach: cx.settings.teach && self.is_person() && self.trainer.is_none(),
            hit_shapes: self
                .trainer
                .as_ref()
                .is_some_and(|trainer| trainer.switches.hit_shapes),
            explain_hits: self.trainer.is_some(),
            ghost: self.rival.as_ref().map(|rival| rival.ghost(blend)),
            ..cx.moment(blend, self.best)
        };
        // The trainer's legend lies where the photograph would.
        moment.pilot.take_if(|_| self.trainer.is_some());
        self.run.draw(&moment, painter);
        self.trainer
            .iter()
            .for_each(|trainer| trainer.draw(&self.run, cx, painter));
        match &self.phase {
            Phase::Playing => {}
            Phase::Ready => banner(painter, 150.0, &cx.strings.get("ready")),
            Phase::Paused(menu) => pause::draw(menu, self.trainer.as_ref(), cx, painter),
            Phase::Over(results) => results.draw(cx, painter),
        }
    }

    fn page(&self) -> glam::Vec2 {
        self.run.page()
    }

    fn music(&self) -> Option<(Music, bool)> {
        let music = if matches!(self.phase, Phase::Over(_)) {
            Music::Silence
        } else {
            Music::of(&self.run)
        };
        Some((music, matches!(self.phase, Phase::Ready | Phase::Paused(_))))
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

    fn reload(&mut self, cx: &mut Context) -> bool {
        self.restart_with_new_content(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Over(_)) {
            self.logbook.close(&self.run, cx);
        }
        cx.report = Some(Report::Run(self.run.summary()));
    }
}
