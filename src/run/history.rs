//! Snapshots of a run: close together around the present, and spread over the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::Game;
use crate::ticks::Ticks;

/// Rewinding simulates at most this many ticks a frame, while it stays within [`NEAR`].
const FINE: Ticks = Ticks(20);
const NEAR: Ticks = Ticks(30 * Ticks::SECOND.0);

/// A seek simulates at most this many ticks. It doubles whenever there would be too many snapshots.
const FIRST_COARSE: Ticks = Ticks(240);
const MOST_SNAPSHOTS: usize = 640;

#[derive(Clone)]
pub struct History {
    /// The first is never dropped.
    snapshots: BTreeMap<Ticks, Arc<dyn Game>>,
    coarse: Ticks,
}

impl History {
    pub fn new(game: &dyn Game) -> Self {
        Self {
            snapshots: [(Ticks::ZERO, game.snapshot().into())].into(),
            coarse: FIRST_COARSE,
        }
    }

    pub fn note(&mut self, game: &dyn Game) {
        let now = game.status().ticks;
        if !now.is_on(FINE) || self.snapshots.contains_key(&now) {
            return;
        }
        self.snapshots.insert(now, game.snapshot().into());
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.coarse = self.coarse + self.coarse;
        }
        self.snapshots
            .retain(|tick, _| tick.is_on(self.coarse) || tick.0.abs_diff(now.0) < NEAR.0);
    }

    pub fn forget_after(&mut self, now: Ticks) {
        self.snapshots.split_off(&(now + Ticks::ONE));
    }

    pub fn latest_by(&self, tick: Ticks) -> &dyn Game {
        &**self
            .snapshots
            .range(..=tick)
            .next_back()
            .expect("there is one at tick 0")
            .1
    }
}
