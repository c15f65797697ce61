//! `progress.json`.

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use super::{Store, Trouble};
use crate::scores::{Deed, Progress};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    version: u64,
    campaign: Progress,
}

impl Store {
    fn progress_file(&self) -> StoredFile {
        StoredFile::new(self.data.join("progress.json"))
    }

    fn read_progress(&self) -> Result<Progress, Trouble> {
        let file: Option<ProgressFile> = self.progress_file().read_json(VERSION)?;
        Ok(file.map(|file| file.campaign).unwrap_or_default())
    }

    /// Adds `deeds` to what is on disk now. A damaged file is set aside.
    pub fn add_deeds(&self, deeds: &[Deed], troubles: &mut Vec<Trouble>) -> Result<(), Trouble> {
        let file = self.progress_file();
        let _lock = file.lock()?;
        let mut campaign = file
            .or_set_aside(self.read_progress(), troubles)?
            .unwrap_or_default();
        deeds.iter().cloned().for_each(|deed| campaign.add(deed));
        file.write_json(&ProgressFile {
            version: VERSION,
            campaign,
        })
    }

    pub fn load_progress(&self, troubles: &mut Vec<Trouble>) -> Progress {
        self.read_progress()
            .map_err(|trouble| troubles.push(trouble))
            .unwrap_or_default()
    }
}
