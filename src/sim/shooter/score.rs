//! Points and the combo.

use serde::Serialize;

use crate::content::ComboRules;
use crate::ticks::Ticks;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Score {
    pub points: u64,
    /// The most that was reached before a continue.
    best_before: u64,
    pub kills: u64,
    pub grazes: u64,
    /// Kills in a row, each soon after the last.
    chain: u64,
    pub last_kill: Ticks,
    /// By a kill or a graze.
    pub kept_alive: Ticks,
}

impl Score {
    /// The length of the combo that a kill `now` would extend.
    pub fn combo(&self, rules: &ComboRules, now: Ticks) -> u64 {
        if now - self.kept_alive <= rules.window {
            self.chain
        } else {
            0
        }
    }

    /// What the run is ranked by.
    pub fn best(&self) -> u64 {
        self.points.max(self.best_before)
    }

    pub(super) fn start_again(&mut self) {
        (self.best_before, self.points, self.chain) = (self.best(), 0, 0);
    }

    pub(super) fn add_graze(&mut self, rules: &ComboRules, worth: u64, now: Ticks) {
        (self.chain, self.kept_alive) = (self.combo(rules, now), now);
        self.grazes += 1;
        self.points += worth;
    }

    /// Returns the points paid.
    pub(super) fn add_kill(&mut self, rules: &ComboRules, worth: u64, now: Ticks) -> u64 {
        self.chain = self.combo(rules, now) + 1;
        (self.last_kill, self.kept_alive) = (now, now);
        self.kills += 1;
        let bonus = if self.chain > 1 {
            (rules.bonus * self.chain).min(rules.most_bonus)
        } else {
            0
        };
        self.points += worth + bonus;
        worth + bonus
    }
}
