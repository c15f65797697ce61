//! How far the player has come in the campaign.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::Difficulty;

/// Stages and phases go by their names, such as `coast` and `headmaster/2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub reached: BTreeSet<String>,
    /// No hit, no bomb and all kills, for each page that was cleared.
    medals: BTreeMap<String, BTreeMap<Difficulty, [bool; 3]>>,
    phases: BTreeMap<String, BTreeMap<Difficulty, Tries>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub attempts: u32,
    /// Beaten with no hit, no bomb and no help.
    pub clears: u32,
}

/// Something to be added to the progress. Two games at once can both add theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Reached(String),
    Won(String, Difficulty, [bool; 3]),
    Attempted(String, Difficulty),
    Cleared(String, Difficulty),
}

impl Progress {
    pub fn add(&mut self, deed: Deed) {
        let is_clear = matches!(deed, Deed::Cleared(..));
        match deed {
            Deed::Reached(stage) => _ = self.reached.insert(stage),
            Deed::Won(stage, difficulty, won) => {
                let medals = self
                    .medals
                    .entry(stage)
                    .or_default()
                    .entry(difficulty)
                    .or_default();
                *medals = std::array::from_fn(|index| medals[index] || won[index]);
            }
            Deed::Attempted(phase, difficulty) | Deed::Cleared(phase, difficulty) => {
                let tries = self
                    .phases
                    .entry(phase)
                    .or_default()
                    .entry(difficulty)
                    .or_default();
                let count = if is_clear {
                    &mut tries.clears
                } else {
                    &mut tries.attempts
                };
                *count = count.saturating_add(1);
            }
        }
    }

    /// Nothing if the page has not been cleared on this difficulty.
    pub fn medals(&self, stage: &str, difficulty: Difficulty) -> Option<[bool; 3]> {
        self.medals.get(stage)?.get(&difficulty).copied()
    }

    /// Nothing if the phase has not been reached on any difficulty.
    pub fn tries(&self, phase: &str, difficulty: Difficulty) -> Option<Tries> {
        Some(
            self.phases
                .get(phase)?
                .get(&difficulty)
                .copied()
                .unwrap_or_default(),
        )
    }
}
