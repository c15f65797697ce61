//! Runs a BulletML pattern: one emitter, and bullets that may have threads of their own.
//!
//! Bullets live in the usual store. Those with a thread also have an entry in a side table, which
//! only steers, fires and removes, so a bullet without one costs no more than any other.

mod ramp;
mod stack;
mod steering;
mod thread;

use std::sync::Arc;

use glam::{DVec2, Vec2};
use serde::Serialize;

use self::ramp::{Body, Ramps};
use self::stack::Stacks;
use self::steering::Steering;
use self::thread::{Host, Newborn, Thread};
use super::bullets::{Bullet, Bullets, Edges};
use super::random::Random;
use crate::content::BulletKind;
use crate::content::bulletml::{Pattern, Variables};

pub const MOST_BULLETS: usize = 200_000;
const MOST_COMMANDS_PER_TICK: u32 = 2_000_000;

/// Why a pattern was stopped, at a line of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Runaway {
    pub line: u32,
    pub cause: Excess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Excess {
    #[error("more than {MOST_BULLETS} bullets are alive")]
    Bullets,
    #[error("more than {MOST_COMMANDS_PER_TICK} commands ran in one tick. Is a <wait> missing?")]
    Commands,
    #[error(
        "references and repeats nest more than {} deep, or {} in all",
        stack::DEEPEST,
        stack::MOST_FRAMES
    )]
    Nesting,
    #[error(
        "a value is undefined or beyond {}, as after a division by zero",
        thread::LARGEST_VALUE
    )]
    Value,
}

/// `$rank` and `$rand`.
#[derive(Clone, Debug, Serialize)]
pub struct Dice {
    pub rank: f64,
    pub rand: Rand,
}

#[derive(Clone, Debug, Serialize)]
pub enum Rand {
    Always(f64),
    From(Random),
}

impl Variables for Dice {
    fn rank(&self) -> f64 {
        self.rank
    }

    fn rand(&mut self) -> f64 {
        match &mut self.rand {
            Rand::Always(value) => *value,
            Rand::From(random) => random.unit().into(),
        }
    }
}

/// Several threads share one body, so each keeps its own ramps.
#[derive(Clone, Debug, Serialize)]
struct Emitter {
    body: Body,
    threads: Vec<(Thread, Ramps)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Barrage {
    #[serde(skip)]
    pattern: Arc<Pattern>,
    dice: Dice,
    now: i32,
    /// Nothing once it has vanished.
    emitter: Option<Emitter>,
    pub bullets: Bullets,
    steering: Steering,
    stacks: Stacks,
    #[serde(skip)]
    newborn: Vec<Newborn>,
}

impl Barrage {
    /// The emitter starts still, facing down.
    pub fn new(pattern: Arc<Pattern>, position: Vec2, dice: Dice) -> Self {
        let body = Body {
            position: position.as_dvec2(),
            direction: 180.0,
            speed: 0.0,
            drift: DVec2::ZERO,
        };
        let threads = pattern
            .tops
            .iter()
            .map(|&start| (Thread::new(start, 1), Ramps::default()))
            .collect();
        let (bullets, steering, stacks, newborn) = Default::default();
        Self {
            pattern,
            dice,
            now: 0,
            emitter: Some(Emitter { body, threads }),
            bullets,
            steering,
            stacks,
            newborn,
        }
    }

    /// Every body acts, those that vanished are removed, and then all move. After an error the
    /// barrage is part of the way through a tick, and is not to be stepped again.
    pub fn step(&mut self, target: Vec2) -> Result<(), Runaway> {
        self.now += 1;
        let mut host = Host {
            pattern: &self.pattern,
            dice: &mut self.dice,
            stacks: &mut self.stacks,
            newborn: &mut self.newborn,
            now: self.now,
            target: target.as_dvec2(),
            bullets_left: MOST_BULLETS - self.bullets.len(),
            commands_left: MOST_COMMANDS_PER_TICK,
        };
        if let Some(emitter) = &mut self.emitter
            && emitter.act(&mut host)?
        {
            self.emitter = None;
        }
        self.steering.act(&mut self.bullets, &mut host)?;

        for Newborn { body, thread } in self.newborn.drain(..) {
            if let Some(thread) = thread {
                self.steering.add(self.bullets.len(), body, thread);
            }
            self.bullets.push(Bullet {
                position: body.position.as_vec2(),
                velocity: body.velocity(),
                kind: BulletKind::default(),
            });
        }
        self.bullets.span().advance(Edges::Open);
        Ok(())
    }
}

impl Emitter {
    /// Says whether it vanished.
    fn act(&mut self, host: &mut Host) -> Result<bool, Runaway> {
        let mut vanished = false;
        for (thread, ramps) in &mut self.threads {
            ramps.apply(&mut self.body, host.now);
            vanished |= thread.run(&self.body, ramps, host)?;
        }
        self.body.position += self.body.velocity().as_dvec2();
        Ok(vanished)
    }
}
