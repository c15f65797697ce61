//! The side table of bullets that have a thread.
//!
//! Such a bullet's motion is only ever its ramps, so one tight loop steers them all. A large table
//! is as slow as the memory that it is read from, so that loop reads as little as it can. Threads and
//! the ends of ramps lie in another array, and are touched only in the ticks when they are due.

use std::hint::black_box;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use glam::{DVec2, Vec2};
use serde::Serialize;

use super::Runaway;
use super::ramp::{Body, Goal, LANES, Line, Lines, Ramp, Ramps, heading, turns, wrapped};
use super::stack::Stacks;
use super::thread::{Host, Thread};
use crate::sim::bullets::Bullets;
use crate::sim::sweep::ones;

/// Batches are steered this many at a time, before the due ones among them are woken.
const BLOCK: usize = 32;

/// What is read every tick, for a batch of bullets.
#[derive(Clone, Debug, Default, Serialize)]
struct Courses {
    direction: Lines,
    speed: Lines,
    /// Indexes into the store, which rise along the table.
    bullet: [u32; LANES],
    /// The tick in which each thread next runs, or a ramp ends.
    due: [i32; LANES],
}

/// One lane of [`Courses`].
#[derive(Clone, Copy)]
struct Course {
    direction: Line,
    speed: Line,
    bullet: u32,
    due: i32,
}

impl Courses {
    #[inline(always)]
    fn get(&self, lane: usize) -> Course {
        let (direction, speed) = (self.direction.get(lane), self.speed.get(lane));
        Course {
            direction,
            speed,
            bullet: self.bullet[lane],
            due: self.due[lane],
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, course: Course) {
        self.direction.set(lane, course.direction);
        self.speed.set(lane, course.speed);
        (self.bullet[lane], self.due[lane]) = (course.bullet, course.due);
    }

    /// Levels off the ramps that have reached their `goals`.
    #[inline(always)]
    fn settle(&mut self, lane: usize, goals: &mut [Goal; 2], now: i32) {
        for (lines, goal) in [&mut self.direction, &mut self.speed]
            .into_iter()
            .zip(goals)
        {
            if let Some(level) = goal.reached(now) {
                lines.set(lane, level.line);
                *goal = level.goal;
            }
        }
    }
}

/// What is read when a bullet is due.
#[derive(Clone, Debug, Serialize)]
struct Script {
    thread: Thread,
    /// Of the direction and the speed.
    goals: [Goal; 2],
}

/// The velocity that `<accel>` adds, across and down.
#[derive(Clone, Copy, Debug, Serialize)]
struct Drift([Ramp; 2]);

impl Drift {
    fn at(self, now: i32) -> DVec2 {
        self.0.map(|ramp| ramp.at(now)).into()
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Steering {
    batches: Vec<Courses>,
    scripts: Vec<Script>,
    /// Few patterns have any, so this reaches only as far as a bullet that has drifted.
    drifts: Vec<Option<Drift>>,
}

impl Steering {
    pub fn add(&mut self, bullet: usize, body: Body, thread: Thread) {
        let (index, due) = (self.scripts.len(), thread.clock);
        let (direction, speed) = (Ramp::steady(body.direction), Ramp::steady(body.speed));
        self.scripts.push(Script {
            thread,
            goals: [direction.goal, speed.goal],
        });
        self.batches
            .resize_with(self.scripts.len().div_ceil(LANES), Courses::default);
        self.batches[index / LANES].set(
            index % LANES,
            Course {
                direction: direction.line,
                speed: speed.line,
                bullet: bullet as u32,
                due,
            },
        );
    }

    /// Sets each velocity, runs the threads that are due, and lists the bullets that vanish.
    pub fn act(
        &mut self,
        bullets: &mut Bullets,
        host: &mut Host,
        vanished: &mut Vec<u32>,
    ) -> Result<(), Runaway> {
        let level = Level::new();
        let (blocks, mut due) = (self.batches.chunks_mut(BLOCK), [0; BLOCK * LANES]);
        let blocks = blocks.zip(self.scripts.chunks_mut(BLOCK * LANES));
        for ((batches, scripts), first) in blocks.zip((0..).step_by(BLOCK * LANES)) {
            let count = dispatch!(level, simd => list_due(simd, batches, scripts.len(), host.now, &mut due));
            let due = due[..count].iter().map(|&index| usize::from(index));
            // Fetching what they all need first lets the waits for memory overlap.
            for Script { thread, goals, .. } in due.clone().map(|index| &scripts[index]) {
                black_box((goals[1].end, host.stacks.frame(thread.stack).parameters[1]));
            }
            for index in due.clone() {
                batches[index / LANES].settle(index % LANES, &mut scripts[index].goals, host.now);
            }
            let drifts = self.drifts.get(first..).unwrap_or_default();
            dispatch!(level, simd => steer(simd, batches, scripts.len(), drifts, bullets, host.now));
            for index in due {
                let mut course = batches[index / LANES].get(index % LANES);
                let position = bullets.columns().get(course.bullet as usize).position;
                let mut drift = self.drifts.get(first + index).copied().flatten();
                if wake(&mut course, &mut scripts[index], &mut drift, position, host)? {
                    vanished.push(course.bullet);
                }
                if drift.is_some() {
                    self.drifts
                        .resize(self.drifts.len().max(first + index + 1), None);
                    self.drifts[first + index] = drift;
                }
                batches[index / LANES].set(index % LANES, course);
            }
        }
        Ok(())
    }

    /// Follows the store after the bullets with these indexes, which are in order, have left it.
    pub fn forget(&mut self, gone: &[u32], stacks: &mut Stacks) {
        let (mut index, mut kept, mut gone_before) = (0, 0, 0);
        self.scripts.retain_mut(|script| {
            let course = self.batches[index / LANES].get(index % LANES);
            let drift = self.drifts.get_mut(index).and_then(Option::take);
            index += 1;
            gone_before += gone[gone_before..]
                .iter()
                .take_while(|&&bullet| bullet < course.bullet)
                .count();
            if gone.get(gone_before) == Some(&course.bullet) {
                stacks.clear(&mut script.thread.stack);
                return false;
            }
            self.batches[kept / LANES].set(
                kept % LANES,
                Course {
                    bullet: course.bullet - gone_before as u32,
                    ..course
                },
            );
            if drift.is_some() {
                self.drifts[kept] = drift;
            }
            kept += 1;
            true
        });
        self.drifts.truncate(kept);
        self.batches.truncate(kept.div_ceil(LANES));
    }
}

/// Lists the places among the first `length` of a block that are `due`, and returns how many are.
#[simd]
fn list_due<S: Simd>(
    _: S,
    batches: &[Courses],
    length: usize,
    now: i32,
    due: &mut [u16; BLOCK * LANES],
) -> usize {
    let mut count = 0;
    for (courses, first) in batches.iter().zip((0..).step_by(LANES)) {
        let lanes = (0..LANES).fold(0_u16, |lanes, lane| {
            lanes | u16::from(courses.due[lane] <= now) << lane
        });
        for place in ones(lanes.into()).map(|lane| first + lane) {
            due[count] = place as u16;
            count += usize::from(place < length);
        }
    }
    count
}

/// Sets the velocities of one block, in short loops, which read further ahead than one long one.
#[simd]
fn steer<S: Simd>(
    _: S,
    batches: &[Courses],
    length: usize,
    drifts: &[Option<Drift>],
    bullets: &mut Bullets,
    now: i32,
) {
    let (mut across, mut down) = ([[0.0; LANES]; BLOCK], [[0.0; LANES]; BLOCK]);
    let mut indexes = [[0; LANES]; BLOCK];
    for (batch, courses) in (0..BLOCK).zip(batches) {
        for lane in 0..LANES {
            across[batch][lane] = turns(courses.direction.get(lane).at(now));
            down[batch][lane] = courses.speed.get(lane).at(now) as f32;
        }
        indexes[batch] = courses.bullet;
    }
    let [across, down] = [&mut across, &mut down].map(|it| &mut it.as_flattened_mut()[..length]);
    for (turn, speed) in across.iter_mut().zip(&mut *down) {
        (*turn, *speed) = (heading(*turn) * *speed).into();
    }
    for ((across, down), drift) in across.iter_mut().zip(&mut *down).zip(drifts) {
        if let Some(drift) = drift {
            (*across, *down) = (Vec2::new(*across, *down) + drift.at(now).as_vec2()).into();
        }
    }
    bullets.steer_each(indexes.as_flattened(), across, down);
}

/// Runs a bullet's thread, and says whether it vanished.
#[inline]
fn wake(
    course: &mut Course,
    script: &mut Script,
    drift: &mut Option<Drift>,
    position: Vec2,
    host: &mut Host,
) -> Result<bool, Runaway> {
    let (now, mut started) = (host.now, Ramps::default());
    let body = Body {
        position: position.as_dvec2(),
        direction: wrapped(course.direction.at(now)),
        speed: course.speed.at(now),
        drift: drift.map_or(DVec2::ZERO, |drift| drift.at(now)),
    };
    let vanished = script.thread.clock <= now && script.thread.run(&body, &mut started, host)?;

    let [direction, speed] = &mut script.goals;
    if let Some(ramp) = started.direction {
        (course.direction, *direction) = (ramp.line, ramp.goal);
    }
    if let Some(ramp) = started.speed {
        (course.speed, *speed) = (ramp.line, ramp.goal);
    }
    course.due = script.thread.clock.min(direction.end).min(speed.end);
    for (axis, started) in started.drift.into_iter().enumerate() {
        if let Some(started) = started {
            drift.get_or_insert(Drift([Ramp::steady(0.0); 2])).0[axis] = started;
        }
    }
    Ok(vanished)
}
