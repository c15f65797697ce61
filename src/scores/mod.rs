//! Leaderboards and progress, as plain data.

mod nickname;
mod progress;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

pub use nickname::{BadNickname, Nickname};
pub use progress::{Deed, Progress, Tries};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub name: Nickname,
    pub score: u64,
    /// The game speed in percent, if the run was slowed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<u8>,
}

/// A result on its way to a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: String,
    pub row: Row,
}

/// Boards by name. Each has one row a nickname, best first, and the earlier of a tie first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Vec<Row>>")]
pub struct Leaderboards(BTreeMap<String, Vec<Row>>);

impl Leaderboards {
    pub fn boards(&self) -> impl Iterator<Item = (&str, &[Row])> {
        self.0
            .iter()
            .map(|(name, rows)| (name.as_str(), rows.as_slice()))
    }

    pub fn rows(&self, board: &str) -> &[Row] {
        self.0.get(board).map_or(&[], Vec::as_slice)
    }

    /// A nickname's place, from 0, and its row.
    pub fn find(&self, board: &str, name: &Nickname) -> Option<(usize, &Row)> {
        self.rows(board)
            .iter()
            .enumerate()
            .find(|(_, row)| row.name == *name)
    }

    /// Keeps the result if it beats that nickname's best, and says whether it did.
    pub fn enter(&mut self, Entry { board, row }: &Entry) -> bool {
        if self
            .find(board, &row.name)
            .is_some_and(|(_, best)| best.score >= row.score)
        {
            return false;
        }
        let rows = self.0.entry(board.clone()).or_default();
        rows.retain(|other| other.name != row.name);
        rows.insert(
            rows.partition_point(|other| other.score >= row.score),
            row.clone(),
        );
        true
    }
}

/// Puts in order what a person may have edited or pasted together.
impl From<BTreeMap<String, Vec<Row>>> for Leaderboards {
    fn from(mut boards: BTreeMap<String, Vec<Row>>) -> Self {
        boards.retain(|_, rows| !rows.is_empty());
        for rows in boards.values_mut() {
            rows.sort_by_key(|row| Reverse(row.score));
            let mut seen = HashSet::new();
            rows.retain(|row| seen.insert(row.name.clone()));
        }
        Self(boards)
    }
}
