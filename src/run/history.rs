//! Snapshots of a run: close together around the present, and spread over the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::Game;
use crate::ticks::Ticks;

/// Rewinding simulates at most this many ticks in a frame.
const FINE: Ticks = Ticks(20);

/// Each spacing, with how many seconds from the present it is kept for.
const NEAR: [(Ticks, u32); 2] = [(FINE, 20), (Ticks(80), 120)];

/// A seek simulates at most this many ticks. It doubles whenever there would be too many snapshots.
const FIRST_COARSE: Ticks = Ticks(240);
const MOST_SNAPSHOTS: usize = 720;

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
        let is_near = |tick: &Ticks| {
            NEAR.iter().any(|&(spacing, seconds)| {
                tick.is_on(spacing) && tick.0.abs_diff(now.0) < seconds * Ticks::SECOND.0
            })
        };
        self.snapshots
            .retain(|tick, _| tick.is_on(self.coarse) || is_near(tick));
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
