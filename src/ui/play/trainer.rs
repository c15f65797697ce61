//! The aids that a run in the trainer has: rewinding, slow time, loops, marks and a bot to copy.

use std::time::Duration;

use crate::audio::Effect;
use crate::bot::Skill;
use crate::input::{self, Intent};
use crate::run::{Run, Timestep};
use crate::scene::Colour;
use crate::settings::Action;
use crate::sim::Event;
use crate::ticks::Ticks;
use crate::ui::Context;
use crate::ui::legend::{Legend, banner};
use crate::view::Painter;

pub const AIDS: [Action; 7] = [
    Action::Rewind,
    Action::SlowTime,
    Action::ShowMe,
    Action::Mark,
    Action::Retry,
    Action::Loop,
    Action::HitShapes,
];

const REWIND_SPEED: u32 = 2;
/// How far the pause menu rewinds, where no key can be held.
const REWIND_JUMP: Ticks = Ticks::seconds(3);
const SLOW_PACE: f64 = 0.5;
const SHOWING: Ticks = Ticks::seconds(5);

/// These stay as they are from one run to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Switches {
    slow: bool,
    looping: bool,
    pub hit_shapes: bool,
}

pub struct Trainer {
    pub switches: Switches,
    /// Where a retry goes back to, if it is still in the past.
    mark: Option<Ticks>,
    first_tick: Ticks,
    /// Where each boss has entered, and just before each phase that has begun.
    phase_starts: Vec<Ticks>,
    /// The bot flies until then.
    showing_until: Option<Ticks>,
    rewinding: Option<Timestep>,
    /// Since the phase began.
    helped: bool,
}

impl Trainer {
    pub fn new(run: &Run) -> Self {
        let (first_tick, switches) = (run.now(), Switches::default());
        let in_phase = run
            .shooter()
            .and_then(|game| game.fight())
            .map(|fight| fight.phase_began.ticks - Ticks::ONE);
        Self {
            switches,
            mark: None,
            first_tick,
            phase_starts: in_phase.into_iter().collect(),
            showing_until: None,
            rewinding: None,
            helped: first_tick > Ticks::ZERO,
        }
    }

    pub fn pace(&self) -> f64 {
        if self.switches.slow { SLOW_PACE } else { 1.0 }
    }

    pub fn has_helped(&self) -> bool {
        self.helped
    }

    pub fn lets_person_steer(&self) -> bool {
        self.rewinding.is_none() && self.showing_until.is_none()
    }

    /// Nothing for an aid that is not a switch.
    pub fn is_on(&self, aid: Action) -> Option<bool> {
        match aid {
            Action::SlowTime => Some(self.switches.slow),
            Action::Loop => Some(self.switches.looping),
            Action::HitShapes => Some(self.switches.hit_shapes),
            _ => None,
        }
    }

    pub fn handle(&mut self, intent: &Intent, run: &mut Run, cx: &mut Context) {
        let Intent::Press(press) = intent else { return };
        if let Some(&aid) = AIDS
            .iter()
            .find(|&&aid| aid != Action::Rewind && press.does(&cx.settings.controls, aid))
        {
            cx.play(Effect::MenuConfirm);
            self.use_aid(aid, run, cx);
        }
    }

    /// Says whether it calls for play to go on.
    pub fn use_aid(&mut self, aid: Action, run: &mut Run, cx: &mut Context) -> bool {
        match aid {
            Action::SlowTime => self.switches.slow ^= true,
            Action::Loop => self.switches.looping ^= true,
            Action::HitShapes => self.switches.hit_shapes ^= true,
            Action::Mark if run.is_over() => {}
            Action::Mark => {
                self.mark = Some(run.now());
                cx.notify("marked", &[]);
            }
            Action::Retry => {
                let to = self
                    .mark
                    .or(self.phase_start(run))
                    .unwrap_or(self.first_tick);
                // A replay can be taken over at its very end.
                let to = if run.is_over() && to == run.now() {
                    to - REWIND_JUMP
                } else {
                    to
                };
                self.go_back(run, to);
                cx.controls.let_go();
            }
            Action::ShowMe => self.show(run, self.showing_until.is_none()),
            _ => self.go_back(run, run.now() - REWIND_JUMP),
        }
        matches!(aid, Action::Retry | Action::ShowMe)
    }

    /// Nothing outside a fight.
    fn phase_start(&self, run: &Run) -> Option<Ticks> {
        run.shooter()?.fight()?;
        self.phase_starts.last().copied()
    }

    fn show(&mut self, run: &mut Run, on: bool) {
        self.showing_until = on.then(|| run.now() + SHOWING);
        run.hand_to(on.then_some(Skill::Expert));
    }

    fn go_back(&mut self, run: &mut Run, to: Ticks) {
        self.show(run, false);
        run.seek(to);
        self.helped = true;
        self.first_tick = self.first_tick.min(to);
        self.mark.take_if(|mark| *mark > to);
        self.phase_starts.retain(|&start| start <= to);
    }

    pub fn stop_rewinding(&mut self) {
        self.rewinding = None;
    }

    /// Runs time backwards while its button is held, and says whether it is.
    pub fn rewind(&mut self, run: &mut Run, elapsed: Duration, cx: &mut Context) -> bool {
        if !cx.controls.is_doing(&cx.settings.controls, Action::Rewind) {
            self.rewinding.take().inspect(|_| cx.controls.let_go());
            return false;
        }
        if self.rewinding.is_none() {
            cx.play(Effect::Rewind);
        }
        let ticks = self.rewinding.get_or_insert_default().advance(elapsed) * REWIND_SPEED;
        self.go_back(run, run.now() - Ticks(ticks));
        true
    }

    /// After each tick.
    pub fn observe(&mut self, run: &mut Run, events: &[Event]) {
        if self
            .showing_until
            .is_some_and(|until| run.now() >= until || run.is_over())
        {
            self.show(run, false);
        }
        for event in events {
            match event {
                Event::BossArrived => self.phase_starts.push(run.now()),
                Event::PhaseBegan(_) => {
                    self.phase_starts.push(run.now() - Ticks::ONE);
                    self.helped = false;
                }
                Event::PhaseEnded { .. } | Event::Hurt { health: 0, .. }
                    if self.switches.looping
                        && let Some(start) = self.phase_start(run) =>
                {
                    return self.go_back(run, start);
                }
                _ => {}
            }
        }
        self.helped |= self.switches.slow || self.showing_until.is_some();
    }

    pub fn draw(&self, run: &Run, cx: &Context, painter: &mut Painter) {
        let key = |aid| input::prompt(aid, cx.controls.device, &cx.settings, &cx.strings);
        let lines = AIDS.map(|aid| (key(aid), cx.action_name(aid), self.is_on(aid) == Some(true)));
        Legend {
            heading: self
                .tries(run, cx)
                .unwrap_or_else(|| cx.strings.get("trainer")),
            lines: &lines,
            may_cover: false,
        }
        .draw(painter, run.page());
        if self.rewinding.is_some() {
            painter.on_page(run.page(), |painter, layout| {
                painter.cover("ui/vignette", layout.page, Colour::BLUE.faded(0.4))
            });
            banner(painter, 150.0, &cx.strings.get("rewinding"));
        } else if self.showing_until.is_some() {
            banner(painter, 150.0, &cx.strings.get("demo-pilot"));
        } else if run.is_over() {
            banner(
                painter,
                360.0,
                &cx.strings.with(
                    "rewind-hint",
                    &[
                        ("rewind", &key(Action::Rewind)),
                        ("retry", &key(Action::Retry)),
                    ],
                ),
            );
        }
    }

    fn tries(&self, run: &Run, cx: &Context) -> Option<String> {
        let game = run.shooter()?;
        Some(cx.tries(
            &game.fight()?.place.name(&game.rules().cast),
            game.campaign()?.sortie.difficulty,
        ))
    }
}
