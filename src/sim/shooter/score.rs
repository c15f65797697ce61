//! Points and the combo.

use serde::Serialize;

use crate::content::ComboRules;
use crate::ticks::Ticks;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Score {
    pub points: u64,
    pub kills: u64,
    /// Kills in a row, each soon after the last.
    chain: u64,
    pub last_kill: Ticks,
}

impl Score {
    /// The length of the combo that a kill `now` would extend.
    pub fn combo(&self, rules: &ComboRules, now: Ticks) -> u64 {
        if now - self.last_kill <= rules.window {
            self.chain
        } else {
            0
        }
    }

    /// Returns the points paid.
    pub(super) fn add_kill(&mut self, rules: &ComboRules, worth: u64, now: Ticks) -> u64 {
        self.chain = self.combo(rules, now) + 1;
        self.last_kill = now;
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
