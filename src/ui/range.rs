//! `plane-war pattern`: flying against one BulletML file, unarmed and for ever.

use std::sync::Arc;
use std::time::Duration;

use winit::keyboard::KeyCode;

use super::Context;
use super::legend::{Legend, banner};
use super::request::Report;
use super::screen::{Go, Needs, Screen};
use crate::content::{ByDifficulty, StageId};
use crate::input::{self, Clicks, Intent};
use crate::replay::{Pilot, Replay};
use crate::run::{Mode, Run, Setup, Timestep};
use crate::settings::{Action, Button};
use crate::sim::Command;
use crate::sim::shooter::{PhasePlace, Route};
use crate::ticks::Ticks;
use crate::view::{Moment, Painter};

const RANK_STEP: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct RangeSetup {
    pub rank: f32,
    pub rand: Option<f32>,
    /// The game exits after this many more ticks.
    pub limit: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Control {
    Pause,
    Step,
    Restart,
    Easier,
    Harder,
    HitShapes,
}

const READING_TIME: Ticks = Ticks::seconds(2);

const KEYS: [(KeyCode, Control, &str); 6] = [
    (KeyCode::Space, Control::Pause, "action-Pause"),
    (KeyCode::Period, Control::Step, "step"),
    (KeyCode::KeyR, Control::Restart, "restart"),
    (KeyCode::Minus, Control::Easier, "rank-down"),
    (KeyCode::Equal, Control::Harder, "rank-up"),
    (KeyCode::KeyH, Control::HitShapes, "action-HitShapes"),
];

pub struct Range {
    setup: RangeSetup,
    run: Run,
    timestep: Timestep,
    paused: bool,
    hit_shapes: bool,
}

impl Range {
    pub fn new(cx: &mut Context, setup: RangeSetup) -> Self {
        Self {
            setup,
            run: start(cx, setup),
            timestep: Timestep::default(),
            paused: false,
            hit_shapes: false,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let command = cx.take_command(&self.run);
        let events = self
            .run
            .step(Command {
                bomb: false,
                carry_on: true,
                ..command
            })
            .to_vec();
        cx.announce(&self.run, &events);
        self.setup
            .limit
            .iter_mut()
            .for_each(|left| _ = left.count_down());
    }

    fn is_at_limit(&self) -> bool {
        self.setup.limit == Some(Ticks::ZERO)
    }
}

fn start(cx: &mut Context, setup: RangeSetup) -> Run {
    let mut content = cx.content.clone();
    let rules = Arc::make_mut(&mut Arc::make_mut(&mut content.rules).shooter);
    (rules.campaign.rank, rules.campaign.rand) = (ByDifficulty::always(setup.rank), setup.rand);
    rules.campaign.rest = Ticks::ZERO;
    rules.disarm();
    let place = StageId::named(&rules.cast, "range")
        .and_then(|stage| PhasePlace::all(&rules.cast, stage).next());
    cx.controls.hand_over(Clicks::AsBound);
    Run::new(
        &content,
        Setup {
            mode: Mode::Campaign(cx.sortie(place.map_or(Route::Whole, Route::From))),
            seed: 1,
            bot: None,
        },
    )
}

impl Screen for Range {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        self.paused |= *intent == Intent::Interrupted;
        let Intent::Press(press) = intent else {
            return Go::Stay;
        };
        let pauses = cx.is_on_pause_button(*press, self.run.page())
            || press.does(&cx.settings.controls, Action::Pause);
        let pressed = KEYS
            .into_iter()
            .find(|&(key, ..)| press.button == Some(Button::Key(key)))
            .map(|(_, control, _)| control);
        match pressed
            .or(pauses.then_some(Control::Pause))
            .filter(|&control| !press.repeat || control == Control::Step)
        {
            Some(Control::Pause) => self.paused ^= true,
            Some(Control::Step) => {
                self.paused = true;
                self.tick(cx);
            }
            Some(Control::HitShapes) => self.hit_shapes ^= true,
            Some(control) => {
                let steps =
                    f32::from(control == Control::Harder) - f32::from(control == Control::Easier);
                self.setup.rank = (self.setup.rank + steps * RANK_STEP).clamp(0.0, 1.0);
                self.reload(cx);
            }

            None => {}
        }
        Go::Stay
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Go {
        for _ in 0..self
            .timestep
            .advance(if self.paused { Duration::ZERO } else { elapsed })
        {
            if !self.is_at_limit() {
                self.tick(cx);
            }
        }
        if self.run.is_over() && self.run.shooter().is_some_and(|game| game.hero.health > 0) {
            self.reload(cx);
        }
        if self.is_at_limit() {
            Go::Quit
        } else {
            Go::Stay
        }
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let pending = (!self.paused).then(|| cx.peek_command(&self.run));
        let blend = if self.paused {
            1.0
        } else {
            self.timestep.blend()
        };
        let mut moment = cx.moment(blend, 0);
        moment.prompts.bomb.clear();
        self.run.draw(
            &Moment {
                pending,
                hit_shapes: self.hit_shapes,
                explain_hits: true,
                pilot: None,
                ..moment
            },
            painter,
        );

        let is_on = |control| {
            (control == Control::Pause && self.paused)
                || (control == Control::HitShapes && self.hit_shapes)
        };
        let lines = KEYS.map(|(key, control, words)| {
            (
                input::label(Button::Key(key), &cx.settings, &cx.strings),
                cx.strings.get(words),
                is_on(control),
            )
        });
        Legend {
            heading: cx
                .strings
                .with("rank", &[("rank", &format!("{:.2}", self.setup.rank))]),
            lines: &lines,
            may_cover: self.paused || self.run.now() < READING_TIME,
        }
        .draw(painter, self.run.page());
        let bullets = self
            .run
            .shooter()
            .map_or(0, |game| game.barrage.bullets().len());
        let figures = [
            ("tick", self.run.now().0 as usize),
            ("bullets", bullets),
            ("hits", self.run.status().hits_taken as usize),
        ]
        .map(|(name, count)| (name, count.to_string()));
        banner(
            painter,
            696.0,
            &cx.strings.with(
                "range-figures",
                &figures
                    .each_ref()
                    .map(|(name, count)| (*name, count.as_str())),
            ),
        );
    }

    fn needs(&self, cx: &Context) -> Needs {
        Needs {
            in_play: true,
            pointer_captured: !self.paused && cx.controls.pointer_steers(),
            runs_unwatched: !self.paused,
            ..Needs::default()
        }
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        self.run = start(cx, self.setup);
        true
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.last_replay = Some(Replay::of(&self.run, Pilot::default()));
        cx.report = Some(Report::Run(self.run.summary()));
    }
}
