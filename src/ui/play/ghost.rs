//! A recorded run that is played alongside the player's.

use glam::Vec2;

use crate::run::{Run, Setup};
use crate::ticks::Ticks;
use crate::view::Ghost;

pub struct Rival {
    name: String,
    run: Run,
    /// Where it was a tick ago.
    before: Vec2,
    has_ended: bool,
}

impl Rival {
    /// From the start of the tape in `recorded`.
    pub fn new(name: String, recorded: &Run) -> Self {
        let mut run = Run::unseen(
            &recorded.content,
            Setup {
                bot: None,
                ..recorded.setup
            },
        );
        run.tape = recorded.tape.clone();
        Self {
            name,
            before: run.status().hero,
            run,
            has_ended: false,
        }
    }

    pub(super) fn again(&self) -> Self {
        Self::new(self.name.clone(), &self.run)
    }

    pub(super) fn keep_pace(&mut self, now: Ticks) {
        self.before = self.run.status().hero;
        self.run.seek(now);
        self.has_ended = now > self.run.now();
    }

    pub(super) fn ghost(&self, blend: f32) -> Ghost {
        let status = self.run.status();
        Ghost {
            name: self.name.clone(),
            score: status.score,
            position: (!self.has_ended).then(|| self.before.lerp(status.hero, blend)),
            sprite: self
                .run
                .shooter()
                .map(|game| game.plane().sprite.to_string())
                .unwrap_or_default(),
        }
    }
}
