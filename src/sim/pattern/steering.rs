//! The side table of bullets that have a thread.
//!
//! Such a bullet's motion is only ever its ramps, so one tight loop steers them all. Threads sleep
//! in another array, and are touched only in the ticks when they are due.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use glam::{DVec2, Vec2};
use serde::Serialize;

use super::Runaway;
use super::ramp::{Body, LANES, Ramp, RampLanes, Ramps, heading, turns, wrapped};
use super::stack::Stacks;
use super::thread::{Host, Thread};
use crate::sim::bullets::Bullets;
use crate::sim::sweep::ones;

/// What is read every tick, for a batch of bullets.
#[derive(Clone, Debug, Default, Serialize)]
struct Courses {
    direction: RampLanes,
    speed: RampLanes,
    /// Indexes into the store, which rise along the table.
    bullet: [u32; LANES],
    /// The tick in which each thread next runs.
    due: [i32; LANES],
    drifts: [bool; LANES],
}

/// One lane of [`Courses`].
#[derive(Clone, Copy)]
struct Course {
    direction: Ramp,
    speed: Ramp,
    bullet: u32,
    due: i32,
    drifts: bool,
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
            drifts: self.drifts[lane],
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, course: Course) {
        self.direction.set(lane, course.direction);
        self.speed.set(lane, course.speed);
        (self.bullet[lane], self.due[lane], self.drifts[lane]) =
            (course.bullet, course.due, course.drifts);
    }
}

/// What is read when a bullet is due, or while it drifts.
#[derive(Clone, Debug, Serialize)]
struct Script {
    thread: Thread,
    drift: [Ramp; 2],
}

impl Script {
    fn drift(&self, now: i32) -> DVec2 {
        self.drift.map(|ramp| ramp.at(now)).into()
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Steering {
    batches: Vec<Courses>,
    scripts: Vec<Script>,
}

impl Steering {
    pub fn add(&mut self, bullet: usize, body: Body, thread: Thread) {
        let (index, due) = (self.scripts.len(), thread.clock);
        self.scripts.push(Script {
            thread,
            drift: [Ramp::steady(0.0); 2],
        });
        self.batches
            .resize_with(self.scripts.len().div_ceil(LANES), Courses::default);
        let (direction, speed) = (Ramp::steady(body.direction), Ramp::steady(body.speed));
        self.batches[index / LANES].set(
            index % LANES,
            Course {
                direction,
                speed,
                bullet: bullet as u32,
                due,
                drifts: false,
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
        for (courses, scripts) in self.batches.iter_mut().zip(self.scripts.chunks_mut(LANES)) {
            let due = dispatch!(level, simd => steer(simd, courses, scripts, bullets, host.now));
            for lane in ones(due) {
                let (mut course, script) = (courses.get(lane), &mut scripts[lane]);
                let position = bullets.columns().get(course.bullet as usize).position;
                if wake(&mut course, script, position, host)? {
                    vanished.push(course.bullet);
                }
                courses.set(lane, course);
            }
        }

        Ok(())
    }

    /// Follows the store after the bullets with these indexes, which are in order, have left it.
    pub fn forget(&mut self, gone: &[u32], stacks: &mut Stacks) {
        let (mut index, mut kept, mut gone_before) = (0, 0, 0);
        self.scripts.retain_mut(|script| {
            let course = self.batches[index / LANES].get(index % LANES);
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
            kept += 1;
            true
        });
        self.batches.truncate(kept.div_ceil(LANES));
    }
}

/// Sets the velocities of one batch, and returns a bit for each thread that is due.
#[simd]
fn steer<S: Simd>(
    _: S,
    courses: &Courses,
    scripts: &[Script],
    bullets: &mut Bullets,
    now: i32,
) -> u64 {
    let (mut across, mut down, mut due) = ([0.0; LANES], [0.0; LANES], 0_u32);
    for lane in 0..LANES {
        let course = courses.get(lane);
        (across[lane], down[lane]) =
            (heading(turns(course.direction.at(now))) * course.speed.at(now) as f32).into();
        due |= u32::from(course.due <= now) << lane;
    }
    for (lane, script) in (0..LANES).zip(scripts) {
        let mut velocity = Vec2::new(across[lane], down[lane]);
        if courses.drifts[lane] {
            velocity += script.drift(now).as_vec2();
        }
        bullets.steer(courses.bullet[lane] as usize, velocity);
    }
    u64::from(due) & ((1 << scripts.len()) - 1)
}

/// Runs a bullet's thread, and says whether it vanished.
#[inline]
fn wake(
    course: &mut Course,
    script: &mut Script,
    position: Vec2,
    host: &mut Host,
) -> Result<bool, Runaway> {
    let (now, mut started) = (host.now, Ramps::default());
    let drift = if course.drifts {
        script.drift(now)
    } else {
        DVec2::ZERO
    };
    let body = Body {
        position: position.as_dvec2(),
        direction: wrapped(course.direction.at(now)),
        speed: course.speed.at(now),
        drift,
    };
    let vanished = script.thread.run(&body, &mut started, host)?;

    course.due = script.thread.clock;
    course.direction = started.direction.unwrap_or(course.direction);
    course.speed = started.speed.unwrap_or(course.speed);
    for (ramp, started) in script.drift.iter_mut().zip(started.drift) {
        if let Some(started) = started {
            (*ramp, course.drifts) = (started, true);
        }
    }
    Ok(vanished)
}
