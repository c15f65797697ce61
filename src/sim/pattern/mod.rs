//! Runs BulletML: emitters, and bullets that may have threads of their own.
//!
//! Bullets live in the usual store. Those with a thread also have an entry in a side table, which
//! only steers, fires and removes, so a bullet without one costs no more than any other.

mod emitter;
mod ramp;
mod stack;
mod steering;
mod thread;

use glam::Vec2;
use serde::Serialize;

pub use self::emitter::{Launch, Mount};

use self::emitter::Emitter;
use self::stack::Stacks;
use self::steering::Steering;
use self::thread::{Host, Newborn};
use super::bullets::{Bullet, Bullets, Edges};
use super::random::Random;
use crate::content::PatternId;
use crate::content::bulletml::{Pattern, Variables};
use crate::geometry::Rect;
use crate::ticks::Ticks;

pub const MOST_BULLETS: usize = 200_000;

/// Each command and each operator is a step. Steps that are not taken are saved up to the most.
const MOST_STEPS: i64 = 2_000_000;
const STEPS_PER_TICK: i64 = 100_000;
const STEPS_PER_BULLET: i64 = 16;

/// No further pattern starts while emitters have this many threads.
const MOST_TOP_THREADS: usize = 10_000;

/// Why a pattern was stopped, at a line of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Runaway {
    pub pattern: PatternId,
    pub line: u32,
    pub cause: Excess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub enum Excess {
    #[error("more than {MOST_BULLETS} bullets are alive")]
    Bullets,
    #[error(
        "more than {MOST_STEPS} steps ran in one tick, or {STEPS_PER_TICK} in every tick. Is a <wait> missing?"
    )]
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

/// The dice, and the count of work that goes with asking them.
struct Meter<'a> {
    dice: &'a mut Dice,
    steps_left: i64,
}

impl Variables for Meter<'_> {
    fn rank(&self) -> f64 {
        self.dice.rank
    }

    fn work(&mut self) {
        self.steps_left -= 1;
    }

    fn rand(&mut self) -> f64 {
        match &mut self.dice.rand {
            Rand::Always(value) => *value,
            Rand::From(random) => random.unit().into(),
        }
    }
}

/// What is kept about a bullet besides its motion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tag {
    pub origin: Vec2,
    /// By the barrage's clock.
    pub born: Ticks,
    pub grazed: bool,
}

/// What patterns are run in.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub patterns: &'a [Pattern],
    /// What is aimed at.
    pub target: Vec2,
    /// Nothing is fired from outside this.
    pub page: Rect,
}

/// One side's bullets and all that fires them. A `Holder` says what an emitter is fixed to.
#[derive(Clone, Debug, Serialize)]
pub struct Barrage<Holder> {
    pub dice: Dice,
    now: Ticks,
    steps_left: i64,
    /// Of all the emitters.
    threads: usize,
    emitters: Vec<Emitter<Holder>>,
    bullets: Bullets,
    /// One for each bullet.
    tags: Vec<Tag>,
    steering: Steering,
    stacks: Stacks,
    #[serde(skip)]
    newborn: Vec<Newborn>,
    /// Indexes into the store, in order.
    #[serde(skip)]
    gone: Vec<u32>,
    #[serde(skip)]
    flashes: Vec<Vec2>,
}

impl<Holder> Barrage<Holder> {
    pub fn new(dice: Dice) -> Self {
        let (now, emitters, bullets, tags, steering, stacks, newborn, gone, flashes) =
            Default::default();
        Self {
            dice,
            steps_left: MOST_STEPS,
            threads: 0,
            now,
            emitters,
            bullets,
            tags,
            steering,
            stacks,
            newborn,
            gone,
            flashes,
        }
    }

    /// How many ticks it has run.
    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn bullets(&self) -> &Bullets {
        &self.bullets
    }

    pub fn tagged(&self) -> impl Iterator<Item = (Bullet, &Tag)> {
        self.bullets.iter().zip(&self.tags)
    }

    /// Where emitters opened fire in the last tick.
    pub fn flashes(&self) -> &[Vec2] {
        &self.flashes
    }

    /// Starts a pattern in the next tick. The emitter starts still, facing the way its mount does.
    pub fn launch(&mut self, patterns: &[Pattern], launch: Launch, holder: Holder) {
        let threads = patterns[usize::from(launch.pattern.0)].tops.len();
        if self.threads + threads <= MOST_TOP_THREADS {
            self.threads += threads;
            self.emitters.extend(Emitter::new(
                patterns,
                launch,
                holder,
                self.now,
                &mut self.stacks,
            ));
        }
    }

    /// Adds a bullet that flies straight.
    pub fn add(&mut self, bullet: Bullet) {
        self.bullets.push(bullet);
        self.tags.push(Tag {
            origin: bullet.position,
            born: self.now,
            grazed: false,
        });
    }

    /// Every body acts, those that vanished are removed, and then all move. An emitter whose holder
    /// has no `mount` stops. After an error, no bullet is left and nor is any emitter of that pattern.
    pub fn step(
        &mut self,
        world: World,
        mount: impl FnMut(&Holder) -> Option<Mount>,
    ) -> Result<(), Runaway> {
        self.now.advance();
        self.act(world, mount)
            .inspect_err(|runaway| self.abandon(runaway.pattern))?;
        self.remove_gone();

        let mut newborn = std::mem::take(&mut self.newborn);
        for Newborn { body, kind, thread } in newborn.drain(..) {
            let position = body.position.as_vec2();
            match thread {
                Some(mut thread) if !world.page.contains(position) => {
                    self.stacks.clear(&mut thread.stack)
                }
                Some(thread) => self.steering.add(self.bullets.len(), body, thread),
                None => {}
            }
            if world.page.contains(position) {
                self.add(Bullet {
                    position,
                    velocity: body.velocity(),
                    kind,
                });
            }
        }
        self.newborn = newborn;
        self.bullets.span().advance(Edges::Open);
        Ok(())
    }

    fn act(
        &mut self,
        world: World,
        mut mount: impl FnMut(&Holder) -> Option<Mount>,
    ) -> Result<(), Runaway> {
        let mut host = Host {
            patterns: world.patterns,
            meter: Meter {
                dice: &mut self.dice,
                steps_left: MOST_STEPS.min(
                    self.steps_left + STEPS_PER_TICK + STEPS_PER_BULLET * self.bullets.len() as i64,
                ),
            },
            stacks: &mut self.stacks,
            newborn: &mut self.newborn,
            now: self.now.0.cast_signed(),
            target: world.target.as_dvec2(),
            bullets_left: MOST_BULLETS.saturating_sub(self.bullets.len()),
        };
        self.flashes.clear();
        for emitter in &mut self.emitters {
            self.flashes
                .extend(emitter.act(mount(&emitter.holder), &mut host)?);
        }
        self.emitters.retain(|emitter| emitter.threads() > 0);
        self.threads = self.emitters.iter().map(Emitter::threads).sum();
        self.steering
            .act(&mut self.bullets, &mut host, &mut self.gone)?;
        self.steps_left = host.meter.steps_left;
        Ok(())
    }

    fn abandon(&mut self, pattern: PatternId) {
        self.emitters
            .iter_mut()
            .filter(|emitter| emitter.pattern == pattern)
            .for_each(|emitter| emitter.stop(&mut self.stacks));
        self.newborn
            .drain(..)
            .filter_map(|bullet| bullet.thread)
            .for_each(|mut thread| self.stacks.clear(&mut thread.stack));
        self.gone.clear();
        self.retain(|_, _| false);
        self.steps_left = MOST_STEPS;
    }

    /// Keeps the bullets that `keep` accepts, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(Bullet, &mut Tag) -> bool) {
        let bullets = self.bullets.iter().zip(&mut self.tags).zip(0..);
        self.gone.extend(
            bullets.filter_map(|((bullet, tag), index)| (!keep(bullet, tag)).then_some(index)),
        );
        self.remove_gone();
    }

    /// Removes every bullet and emitter.
    pub fn clear(&mut self) {
        *self = Self {
            now: self.now,
            ..Self::new(self.dice.clone())
        };
    }

    fn remove_gone(&mut self) {
        if self.gone.is_empty() {
            return;
        }
        let survivors = || {
            let (mut gone, mut index) = (self.gone.iter().peekable(), 0);
            move || {
                index += 1;
                gone.next_if_eq(&&(index - 1)).is_none()
            }
        };
        let (mut bullet_stays, mut tag_stays) = (survivors(), survivors());
        self.bullets.retain(|_, _| bullet_stays());
        self.tags.retain(|_| tag_stays());
        self.steering.forget(&self.gone, &mut self.stacks);
        self.gone.clear();
    }
}
