//! One thread of a pattern: its place in the commands, and what each command does.

use glam::DVec2;
use serde::Serialize;

use super::ramp::{Body, NEVER, Ramp, Ramps, wrapped};
use super::stack::{NO_PARAMETERS, Stacks, Top};
use super::{Excess, Meter, Runaway};
use crate::content::bulletml::{
    Address, Basis, Change, Closing, Command, Expression, Parameters, Pattern, Quantity, Reference,
};

use crate::content::{BulletKind, PatternId};

/// Far beyond any use, and small enough that no sum of such values overflows.
pub const LARGEST_VALUE: f64 = 1e12;

/// What threads share during one tick.
pub struct Host<'a> {
    pub patterns: &'a [Pattern],
    pub(super) meter: Meter<'a>,
    pub stacks: &'a mut Stacks,
    pub newborn: &'a mut Vec<Newborn>,
    pub now: i32,
    pub target: DVec2,
    pub bullets_left: usize,
}

#[derive(Clone, Debug)]
pub struct Newborn {
    pub body: Body,
    pub kind: BulletKind,
    pub thread: Option<Thread>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Thread {
    pattern: PatternId,
    /// Every turn goes the other way.
    mirrored: bool,
    next: Address,
    pub stack: Top,
    /// It runs while this is not in the future. It is `NEVER` once no command is left.
    pub clock: i32,
    last_direction: Option<f64>,
    last_speed: Option<f64>,
}

impl Thread {
    pub fn new(pattern: PatternId, start: Address, first_tick: i32, mirrored: bool) -> Self {
        Self {
            pattern,
            mirrored,
            next: start,
            stack: Top::default(),
            clock: first_tick,
            last_direction: None,
            last_speed: None,
        }
    }

    /// Gives a new thread its parameters.
    pub fn pass(&mut self, parameters: Parameters, stacks: &mut Stacks) -> Result<(), Excess> {
        if parameters == NO_PARAMETERS {
            Ok(())
        } else {
            stacks.push(&mut self.stack, 0, parameters)
        }
    }

    pub fn is_done(&self) -> bool {
        self.clock == NEVER
    }

    /// Runs until it must wait, and says whether the body vanished. Changes of motion are put in
    /// `ramps`, and show from the next tick.
    #[inline]
    pub fn run(
        &mut self,
        body: &Body,
        ramps: &mut Ramps,
        host: &mut Host,
    ) -> Result<bool, Runaway> {
        let pattern = &host.patterns[usize::from(self.pattern.0)];
        let mut turn = Turn {
            pattern,
            thread: self,
            body,
            ramps,
            host,
            vanished: false,
        };
        match turn.run() {
            Ok(()) => Ok(turn.vanished),
            Err(cause) => Err(Runaway {
                pattern: self.pattern,
                line: pattern.lines[self.next as usize - 1],
                cause,
            }),
        }
    }
}

/// One thread's part of one tick.
struct Turn<'a, 'h> {
    pattern: &'h Pattern,
    thread: &'a mut Thread,
    body: &'a Body,
    ramps: &'a mut Ramps,
    host: &'a mut Host<'h>,
    vanished: bool,
}

impl Turn<'_, '_> {
    fn run(&mut self) -> Result<(), Excess> {
        let commands = &self.pattern.commands;
        loop {
            let command = &commands[self.thread.next as usize];
            if self.thread.clock > self.host.now && !matches!(command, Command::Close(_)) {
                return Ok(());
            }
            self.thread.next += 1;
            self.host.meter.steps_left -= 1;
            if self.host.meter.steps_left < 0 {
                return Err(Excess::Commands);
            }
            match command {
                Command::Wait(ticks) => {
                    let ticks = self.value(ticks)? as i32;
                    self.thread.clock = self.thread.clock.saturating_add(ticks.max(0));
                }
                Command::Repeat(times) => {
                    let (times, parameters) = (self.value(times)? as u32, self.parameters());
                    self.host.stacks.push(
                        &mut self.thread.stack,
                        times.saturating_sub(1),
                        parameters,
                    )?;
                }
                Command::Call(action) => self.call(action)?,
                Command::Fire(fire) => self.fire(fire)?,
                Command::ChangeDirection(change) => self.change_direction(change)?,
                Command::ChangeSpeed(change) => {
                    self.ramps.speed = Some(self.ramp(
                        self.body.speed,
                        change,
                        1.0,
                        |turn, basis, value| turn.speed(basis, value),
                    )?);
                }
                Command::Accelerate(changes) => self.accelerate(changes)?,
                Command::Vanish => self.vanished = true,
                Command::Pass => {}
                Command::Close(Closing::Repeat(body)) => {
                    match &mut self.host.stacks.frame(self.thread.stack).after {
                        0 => self.host.stacks.pop(&mut self.thread.stack),
                        left => (*left, self.thread.next) = (*left - 1, *body),
                    }
                }
                Command::Close(Closing::Call) => {
                    self.thread.next = self.host.stacks.frame(self.thread.stack).after;
                    self.host.stacks.pop(&mut self.thread.stack);
                }
                Command::Close(Closing::Root) => return Ok(()),
                Command::Close(Closing::Thread) => {
                    (self.thread.next, self.thread.clock) = (self.thread.next - 1, NEVER);
                    return Ok(());
                }
            }
        }
    }

    fn parameters(&mut self) -> Parameters {
        self.host.stacks.frame(self.thread.stack).parameters
    }

    #[inline(always)]
    fn value(&mut self, expression: &Expression) -> Result<f64, Excess> {
        evaluate(
            expression,
            &self.host.stacks.frame(self.thread.stack).parameters,
            &mut self.host.meter,
        )
    }

    /// The parameters in force inside what is referred to.
    fn enter(&mut self, reference: &Reference, outside: Parameters) -> Result<Parameters, Excess> {
        let Some(passed) = &reference.parameters else {
            return Ok(outside);
        };
        let mut inside = NO_PARAMETERS;
        for (parameter, expression) in inside.iter_mut().zip(passed) {
            *parameter = evaluate(expression, &outside, &mut self.host.meter)?;
        }
        Ok(inside)
    }

    fn call(&mut self, action: &Reference) -> Result<(), Excess> {
        let (pattern, outside) = (self.pattern, self.parameters());
        let inside = self.enter(action, outside)?;
        // An action that ends by calling another hands its frame on, so it can loop for ever.
        if let Command::Close(Closing::Call) = pattern.commands[self.thread.next as usize] {
            self.host.stacks.frame(self.thread.stack).parameters = inside;
        } else {
            self.host
                .stacks
                .push(&mut self.thread.stack, self.thread.next, inside)?;
        }
        self.thread.next = pattern.actions[action.index];
        Ok(())
    }

    fn fire(&mut self, reference: &Reference) -> Result<(), Excess> {
        self.host.bullets_left = self
            .host
            .bullets_left
            .checked_sub(1)
            .ok_or(Excess::Bullets)?;
        let pattern = self.pattern;
        let fire = &pattern.fires[reference.index];
        let shot = &pattern.bullets[fire.bullet.index];

        let (mut parameters, mut speed, mut direction) = (self.parameters(), None, None);
        for (reference, launch) in [(reference, &fire.launch), (&fire.bullet, &shot.launch)] {
            parameters = self.enter(reference, parameters)?;
            if let Some(Quantity { basis, value }) = &launch.speed {
                let value = evaluate(value, &parameters, &mut self.host.meter)?;
                speed = Some(self.speed(*basis, value));
            }
            if let Some(Quantity { basis, value }) = &launch.direction {
                let value = evaluate(value, &parameters, &mut self.host.meter)?;
                direction = Some(self.direction(*basis, value));
            }
        }
        let speed = speed.unwrap_or_else(|| self.speed(Basis::Absolute, 1.0));
        let direction = wrapped(direction.unwrap_or_else(|| self.direction(Basis::Aim, 0.0)));

        let mut thread = shot.start.map(|start| {
            Thread::new(
                self.thread.pattern,
                start,
                self.host.now + 1,
                self.thread.mirrored,
            )
        });
        if let Some(thread) = &mut thread {
            thread.pass(parameters, self.host.stacks)?;
        }
        self.host.newborn.push(Newborn {
            body: Body {
                position: self.body.position,
                direction,
                speed,
                drift: DVec2::ZERO,
            },
            kind: shot.kind,
            thread,
        });
        Ok(())
    }

    /// What anything that goes left or right is multiplied by.
    fn handedness(&self) -> f64 {
        if self.thread.mirrored { -1.0 } else { 1.0 }
    }

    /// A `sequence` change gives a rate, which takes the `sign`. Any other gives a goal, which
    /// `resolve` works out.
    #[inline(always)]
    fn ramp(
        &mut self,
        from: f64,
        change: &Change,
        sign: f64,
        resolve: impl FnOnce(&mut Self, Basis, f64) -> f64,
    ) -> Result<Ramp, Excess> {
        let (term, value) = (
            self.value(&change.term)? as i32,
            self.value(&change.to.value)?,
        );
        let to = match change.to.basis {
            Basis::Sequence => from + sign * value * f64::from(term),
            basis => resolve(self, basis, value),
        };
        Ok(Ramp::new(from, to, self.thread.clock, term))
    }

    fn change_direction(&mut self, change: &Change) -> Result<(), Excess> {
        let from = self.body.direction;
        let the_short_way = |turn: &mut Self, basis, value| {
            let angle = turn.direction(basis, value) - from;
            from + if angle.abs() >= 180.0 {
                angle - 360_f64.copysign(angle)
            } else {
                angle
            }
        };
        self.ramps.direction = Some(self.ramp(from, change, self.handedness(), the_short_way)?);
        Ok(())
    }

    fn accelerate(&mut self, changes: &[Option<Change>; 2]) -> Result<(), Excess> {
        for (axis, change) in changes
            .iter()
            .enumerate()
            .filter_map(|(axis, change)| Some((axis, change.as_ref()?)))
        {
            let (from, sign) = (self.body.drift[axis], [self.handedness(), 1.0][axis]);
            let goal = |_: &mut Self, basis, value| {
                if basis == Basis::Relative {
                    from + sign * value
                } else {
                    sign * value
                }
            };
            self.ramps.drift[axis] = Some(self.ramp(from, change, sign, goal)?);
        }
        Ok(())
    }

    /// Also remembers the result, for the next `sequence`.
    fn speed(&mut self, basis: Basis, value: f64) -> f64 {
        *self.thread.last_speed.insert(match basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => self.body.speed + value,
            Basis::Sequence => self.thread.last_speed.map_or(1.0, |last| last + value),
        })
    }

    /// From 0 to 360, both included. Also remembers the result, for the next `sequence`.
    fn direction(&mut self, basis: Basis, value: f64) -> f64 {
        let aim = || {
            let way = self.host.target - self.body.position;
            wrapped(DVec2::new(-way.y, way.x).to_angle().to_degrees())
        };
        let upright = if basis == Basis::Absolute && self.pattern.horizontal {
            value - 90.0
        } else {
            value
        };
        let value = upright * self.handedness();
        let direction = match basis {
            Basis::Aim => aim() + value,

            Basis::Absolute => value,
            Basis::Relative => self.body.direction + value,
            Basis::Sequence => self
                .thread
                .last_direction
                .map_or_else(aim, |last| last + value),
        };
        let inside = wrapped(direction);
        *self
            .thread
            .last_direction
            .insert(if inside == 0.0 && direction > 0.0 {
                360.0
            } else {
                inside
            })
    }
}

#[inline(always)]
fn evaluate(
    expression: &Expression,
    parameters: &Parameters,
    meter: &mut Meter,
) -> Result<f64, Excess> {
    Some(expression.evaluate(parameters, meter))
        .filter(|value| value.abs() <= LARGEST_VALUE)
        .ok_or(Excess::Value)
}
