//! What runs a pattern's top actions.

use glam::{DVec2, Vec2};
use serde::Serialize;

use super::Runaway;
use super::ramp::{Body, Ramps};
use super::stack::{NO_PARAMETERS, Stacks};
use super::thread::{Host, Thread};
use crate::content::bulletml::Pattern;
use crate::content::{Degrees, PatternId};
use crate::ticks::Ticks;

/// Firing after this many ticks of silence counts as opening fire again.
const FLASH_GAP: i32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Launch<'a> {
    pub pattern: PatternId,
    pub parameters: &'a [f32],
    /// Flipped from left to right.
    pub mirrored: bool,
}

/// How what an emitter is fixed to stands in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mount {
    pub position: Vec2,
    /// From straight down.
    pub facing: Degrees,
    /// The pattern keeps time, but nothing comes out.
    pub silent: bool,
}

/// Several threads share one body, so each keeps its own ramps.
#[derive(Clone, Debug, Serialize)]
pub struct Emitter<Holder> {
    pub holder: Holder,
    pub pattern: PatternId,
    body: Body,
    /// The mount's place and facing a tick ago. The body moves as they do, and as its pattern says.
    carried: (DVec2, f64),
    threads: Vec<(Thread, Ramps)>,
    next_flash: i32,
}

impl<Holder> Emitter<Holder> {
    /// Nothing if the stacks are full.
    pub fn new(
        patterns: &[Pattern],
        launch: Launch,
        holder: Holder,
        now: Ticks,
        stacks: &mut Stacks,
    ) -> Option<Self> {
        let mut parameters = NO_PARAMETERS;
        for (parameter, &given) in parameters.iter_mut().zip(launch.parameters) {
            *parameter = given.into();
        }
        let start = |&top| {
            let mut thread = Thread::new(
                launch.pattern,
                top,
                now.0.cast_signed() + 1,
                launch.mirrored,
            );
            thread
                .pass(parameters, stacks)
                .ok()
                .map(|()| (thread, Ramps::default()))
        };
        Some(Self {
            holder,
            pattern: launch.pattern,
            body: Body {
                position: DVec2::ZERO,
                direction: 180.0,
                speed: 0.0,
                drift: DVec2::ZERO,
            },
            carried: (DVec2::ZERO, 0.0),
            threads: patterns[usize::from(launch.pattern.0)]
                .tops
                .iter()
                .map(start)
                .collect::<Option<_>>()?,
            next_flash: 0,
        })
    }

    /// None once it has stopped.
    pub fn threads(&self) -> usize {
        self.threads.len()
    }

    /// Returns where it opened fire, if it did.
    pub fn act(&mut self, mount: Option<Mount>, host: &mut Host) -> Result<Option<Vec2>, Runaway> {
        let Some(mount) = mount else {
            self.stop(host.stacks);
            return Ok(None);
        };
        let carried = (mount.position.as_dvec2(), mount.facing.0.into());
        self.body.position += carried.0 - self.carried.0;
        self.body.direction += carried.1 - self.carried.1;
        self.carried = carried;

        let (before, mut vanished) = (host.newborn.len(), false);
        for (thread, ramps) in &mut self.threads {
            ramps.apply(&mut self.body, host.now);
            vanished |= thread.run(&self.body, ramps, host)?;
        }
        if mount.silent {
            let unborn = host
                .newborn
                .drain(before..)
                .filter_map(|bullet| bullet.thread);
            unborn.for_each(|mut thread| host.stacks.clear(&mut thread.stack));
        }
        let flash = (host.newborn.len() > before && host.now >= self.next_flash).then(|| {
            self.next_flash = host.now + FLASH_GAP;
            self.body.position.as_vec2()
        });
        self.body.position += self.body.velocity().as_dvec2();
        if vanished || self.threads.iter().all(|(thread, _)| thread.is_done()) {
            self.stop(host.stacks);
        }
        Ok(flash)
    }

    pub fn stop(&mut self, stacks: &mut Stacks) {
        self.threads
            .drain(..)
            .for_each(|(mut thread, _)| stacks.clear(&mut thread.stack));
    }
}
