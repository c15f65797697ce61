//! A JSON file with a format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Trouble;
use super::file::StoredFile;
use crate::content::Mistake;

/// About a million rows of scores.
pub const MOST_BYTES: u64 = 128 << 20;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl StoredFile {
    /// Nothing if there is no such file.
    pub fn read_json<T: DeserializeOwned>(&self, version: u64) -> Result<Option<T>, Trouble> {
        let text = self.read(MOST_BYTES)?;
        if text.is_empty() {
            return Ok(None);
        }
        let damaged = |error: serde_json::Error| {
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause)
                .to_owned();
            Trouble::Damaged(Mistake {
                file: self.name.clone(),
                line: error.line(),
                cause,
            })
        };
        if serde_json::from_str::<Header>(&text)
            .map_err(damaged)?
            .version
            > version
        {
            return Err(Trouble::Newer {
                file: self.name.clone(),
            });
        }
        serde_json::from_str(&text).map(Some).map_err(damaged)
    }

    pub fn write_json(&self, value: &impl Serialize) -> Result<(), Trouble> {
        self.replace(&serde_json::to_vec_pretty(value).map_err(|error| self.cannot_save(error))?)
    }
}
