//! `scores.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::StoredFile;
use super::{Store, Trouble};
use crate::content::Mistake;
use crate::scores::{Entry, Leaderboards};

const VERSION: u64 = 1;

/// About a million rows.
const MOST_BYTES: u64 = 128 << 20;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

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
        let file = self.scores_file();
        let text = file.read(MOST_BYTES)?;
        if text.is_empty() {
            return Ok(Leaderboards::default());
        }
        let damaged = |error: serde_json::Error| {
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause)
                .to_owned();
            Trouble::Damaged(Mistake {
                file: file.name.clone(),
                line: error.line(),
                cause,
            })
        };
        if serde_json::from_str::<Header>(&text)
            .map_err(damaged)?
            .version
            > VERSION
        {
            return Err(Trouble::Newer { file: file.name });
        }
        serde_json::from_str(&text)
            .map(|file: ScoreFile<_>| file.boards)
            .map_err(damaged)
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
            let text = serde_json::to_vec_pretty(&ScoreFile {
                version: VERSION,
                boards: &boards,
            });
            file.replace(&text.map_err(|error| file.cannot_save(error))?)?;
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
