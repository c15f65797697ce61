//! Watching a replay.

mod panel;

use std::time::Duration;

use glam::Vec2;
use winit::keyboard::KeyCode;

use self::panel::Control;
use super::Context;
use super::menu::{Choice, Gesture, Menu};
use super::play::Play;
use super::request::{Errand, Report};
use super::screen::{Go, Needs, Screen};
use crate::audio::Music;
use crate::input::{Intent, Press};
use crate::replay::Screening;
use crate::run::{Run, Timestep};
use crate::settings::Button;
use crate::studio::Clip;
use crate::ticks::Ticks;
use crate::view::{Moment, Painter};

const SPEEDS: [(f64, &str); 6] = [
    (0.25, "1/4"),
    (0.5, "1/2"),
    (1.0, "1"),
    (2.0, "2"),
    (4.0, "4"),
    (8.0, "8"),
];
const USUAL_SPEED: usize = 2;
const JUMP: Ticks = Ticks::seconds(5);

const SHORTCUTS: [(KeyCode, Control); 10] = [
    (KeyCode::ArrowLeft, Control::Timeline),
    (KeyCode::ArrowRight, Control::Timeline),
    (KeyCode::Space, Control::Play),
    (KeyCode::Comma, Control::StepBack),
    (KeyCode::Period, Control::Step),
    (KeyCode::Minus, Control::Slower),
    (KeyCode::Equal, Control::Faster),
    (KeyCode::KeyT, Control::TakeOver),
    (KeyCode::KeyM, Control::MarkClip),
    (KeyCode::KeyC, Control::SaveClip),
];

pub struct Viewer {
    screening: Screening,
    menu: Menu,
    timestep: Timestep,
    paused: bool,
    speed: usize,
    /// One end of the clip to be saved. With none, it is the last ten seconds.
    clip_from: Option<Ticks>,
    /// Where the timeline has been dragged to since the last frame.
    wanted: Option<Ticks>,
    /// By the context's clock.
    last_input: Duration,
}

impl Viewer {
    pub fn new(screening: Screening, cx: &Context) -> Self {
        Self {
            screening,
            menu: Menu::default(),
            timestep: Timestep::default(),
            paused: false,
            speed: USUAL_SPEED,
            clip_from: None,
            wanted: None,
            last_input: cx.clock,
        }
    }

    fn run(&self) -> &Run {
        &self.screening.run
    }

    fn now(&self) -> Ticks {
        self.wanted.unwrap_or(self.run().now())
    }

    fn length(&self) -> Ticks {
        self.run().tape.length()
    }

    fn clip_span(&self) -> std::ops::Range<Ticks> {
        let now = self.now();
        match self.clip_from.filter(|&from| from != now) {
            Some(from) => from.min(now)..from.max(now).min(from.min(now) + Clip::LONGEST),
            None if now == Ticks::ZERO => now..self.length().min(Clip::USUAL),
            None => now - Clip::USUAL..now,
        }
    }

    fn obey(&mut self, control: Control, gesture: Gesture, cx: &mut Context) -> Go {
        let (now, length) = (self.now(), self.length());
        match (control, gesture) {
            (Control::Timeline, Gesture::Slide(share)) => {
                self.wanted = Some(Ticks((share * length.as_f32()) as u32))
            }
            (Control::Timeline, Gesture::Step(step)) => {
                self.wanted = Some(if step < 0 {
                    now - JUMP
                } else {
                    length.min(now + JUMP)
                })
            }
            (Control::Play, _) if now == length => {
                (self.wanted, self.paused) = (Some(Ticks::ZERO), false)
            }
            (Control::Play, _) => self.paused ^= true,
            (Control::StepBack, _) => (self.wanted, self.paused) = (Some(now - Ticks::ONE), true),
            (Control::Step, _) => {
                (self.wanted, self.paused) = (Some(length.min(now + Ticks::ONE)), true)
            }
            (Control::Slower, _) => self.speed = self.speed.saturating_sub(1),
            (Control::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Control::MarkClip, _) => self.clip_from = self.clip_from.xor(Some(now)),
            (Control::SaveClip, _) => cx.send_for(Errand::Film(Box::new(Clip {
                replay: self.screening.replay.clone(),
                span: self.clip_span(),
                size: None,
            }))),
            (Control::TakeOver, _) => {
                self.screening.run.seek(now);
                self.paused = true;
                return Go::Open(Box::new(Play::training(cx, self.run().fork()).held()));
            }
            (Control::Back, _) => return Go::Back,
        }
        Go::Stay
    }
}

fn shortcut(press: &Press) -> Option<(KeyCode, Control)> {
    SHORTCUTS
        .into_iter()
        .find(|&(key, _)| press.button == Some(Button::Key(key)))
}

/// Stepping does not, as the panel would hide the moment that is being studied.
fn calls_up_panel(intent: &Intent) -> bool {
    match intent {
        Intent::Press(press) => !matches!(
            shortcut(press),
            Some((_, Control::Step | Control::StepBack))
        ),
        Intent::Hover(_) | Intent::Drag { .. } => true,
        _ => false,
    }
}

impl Screen for Viewer {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let was_hidden = self.panel_opacity(cx) == 0.0;
        if calls_up_panel(intent) {
            self.last_input = cx.clock;
        }
        if let Intent::Press(press) = intent {
            match shortcut(press) {
                _ if cx.is_on_pause_button(*press, self.page()) => {
                    return self.obey(Control::Play, Gesture::Step(1), cx);
                }
                Some((key, control))
                    if !press.repeat
                        || matches!(
                            control,
                            Control::Step | Control::StepBack | Control::Timeline
                        ) =>
                {
                    let step = if key == KeyCode::ArrowLeft { -1 } else { 1 };
                    return self.obey(control, Gesture::Step(step), cx);
                }
                // A tap on a hidden panel only brings it back.
                _ if was_hidden && press.at.is_some() => return Go::Stay,
                _ => {}
            }
        }
        match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(control, gesture)) => self.obey(control, gesture, cx),
            Some(Choice::Back) => Go::Back,
            None => Go::Stay,
        }
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        let (run, speed) = (&mut self.screening.run, SPEEDS[self.speed].0);
        if let Some(tick) = self.wanted.take() {
            run.seek(tick);
        } else if !self.paused {
            // The timestep drops a long frame's time, so speed is made of several short ones.
            let turns = speed.ceil() as u32;
            for _ in 0..(0..turns)
                .map(|_| self.timestep.advance(elapsed.mul_f64(speed.min(1.0))))
                .sum::<u32>()
            {
                let events = run.play_on().to_vec();
                if speed <= 2.0 {
                    cx.announce(run, &events);
                }
            }
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let (run, header) = (self.run(), &self.screening.replay.header);
        let still = self.paused || (run.now() == self.length() && !run.is_over());
        // The panel lies where the photograph would.
        let pilot = (!self.is_on_desk(cx)).then(|| cx.pilot_of(header));
        run.draw(
            &Moment {
                pilot,
                ..cx.moment(
                    if still { 1.0 } else { self.timestep.blend() },
                    cx.best(run.setup.mode),
                )
            },
            painter,
        );
        self.draw_panel(cx, painter);
    }

    fn page(&self) -> Vec2 {
        self.run().page()
    }

    fn music(&self) -> Option<(Music, bool)> {
        Some((
            Music::of(self.run()),
            self.paused || self.now() == self.length(),
        ))
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            runs_unwatched: !self.paused && self.now() < self.length(),
            ..Needs::default()
        }
    }

    /// It plays by its own rules.
    fn reload(&mut self, _: &mut Context) -> bool {
        true
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.report
            .get_or_insert_with(|| Report::Run(self.run().summary()));
        cx.last_replay
            .get_or_insert_with(|| self.screening.replay.clone());
    }
}
