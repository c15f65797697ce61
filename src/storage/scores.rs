//! `scores.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::StoredFile;
use super::json::MOST_BYTES;
use super::{Store, Trouble};
use crate::scores::{Entry, Leaderboards};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct ScoreFile<Boards> {
    version: u64,
    boards: Boards,
}

impl Store {
    fn scores_file(&self) -> StoredFile {
        StoredFile::new(self.data.join("scores.json"))
    }

    /// Changes nothing on disk.
    pub fn read_scores(&self) -> Result<Leaderboards, Trouble> {
        let file: Option<ScoreFile<_>> = self.scores_file().read_json(VERSION)?;
        Ok(file.map(|file| file.boards).unwrap_or_default())
    }

    /// Adds `entries` to what is on disk now, and returns the result.
    pub fn add_scores(
        &self,
        entries: &[Entry],
        troubles: &mut Vec<Trouble>,
    ) -> Result<Leaderboards, Trouble> {
        let file = self.scores_file();
        let _lock = file.lock()?;
        let read = self.read_scores();
        let salvaged = if matches!(read, Err(Trouble::Damaged(_))) {
            salvage(&file)
        } else {
            None
        };
        let mut changed = salvaged.is_some();
        let mut boards = file
            .or_set_aside(read, troubles)?
            .or(salvaged)
            .unwrap_or_default();
        for entry in entries {
            changed |= boards.enter(entry);
        }
        if changed {
            file.write_json(&ScoreFile {
                version: VERSION,
                boards: &boards,
            })?;
        }
        Ok(boards)
    }

    /// The scores for a game that is starting. A damaged file is set aside.
    pub fn load_scores(&self, troubles: &mut Vec<Trouble>) -> Leaderboards {
        let boards = match self.read_scores() {
            Err(Trouble::Damaged(_)) => self.add_scores(&[], troubles),
            other => other,
        };
        boards
            .map_err(|trouble| troubles.push(trouble))
            .unwrap_or_default()
    }
}

/// The rows that are sound, in a file that is still JSON.
fn salvage(file: &StoredFile) -> Option<Leaderboards> {
    let parsed: ScoreFile<BTreeMap<String, Vec<Value>>> =
        serde_json::from_str(&file.read(MOST_BYTES).ok()?).ok()?;
    let sound = |rows: Vec<Value>| {
        rows.into_iter()
            .filter_map(|row| serde_json::from_value(row).ok())
            .collect()
    };
    Some(
        parsed
            .boards
            .into_iter()
            .map(|(name, rows)| (name, sound(rows)))
            .collect::<BTreeMap<_, _>>()
            .into(),
    )
}
