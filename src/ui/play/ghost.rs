//! A recorded run that is played alongside the player's.

use glam::Vec2;

use crate::run::{Run, Setup};
use crate::text::grouped;
use crate::ticks::Ticks;
use crate::ui::Context;
use crate::view::Ghost;

pub struct Rival {
    name: String,
    final_score: u64,
    run: Run,
    /// Where it was a tick ago.
    before: Vec2,
    has_ended: bool,
}

impl Rival {
    /// From the start of the tape in `recorded`.
    pub fn new(name: String, final_score: u64, recorded: &Run) -> Self {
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
            final_score,
            before: run.status().hero,
            run,
            has_ended: false,
        }
    }

    pub(super) fn again(&self) -> Self {
        Self::new(self.name.clone(), self.final_score, &self.run)
    }

    /// Whether a final `score` beats this one's, in words.
    pub(super) fn verdict(&self, score: u64, cx: &Context) -> String {
        let values = [("name", &*self.name), ("score", &grouped(self.final_score))];
        let id = if score > self.final_score {
            "ghost-beaten"
        } else {
            "ghost-unbeaten"
        };
        cx.strings.with(id, &values)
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
