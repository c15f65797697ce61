//! Settings, scores, replays and mods on disk.
//!
//! A file is changed by locking it, reading it again, and replacing it whole in one step. So two
//! games at once, a crash or a full disk never cost what was saved before.

mod clerk;
mod file;
mod json;
mod mods;
mod progress;
mod replays;
mod scores;
mod settings;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use image::RgbImage;

pub use clerk::{Clerk, Job, Reply};
pub use mods::{Workshop, locate, read_text};
pub use replays::{Drawer, Listed, read_replay};

use self::file::StoredFile;
use crate::content::Mistake;

const FOLDER: &str = "plane-war";

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("cannot read {file}: {cause}")]
    CannotRead { file: String, cause: String },
    #[error("cannot save {file}: {cause}")]
    CannotSave { file: String, cause: String },
    #[error("{file} is from a newer version of the game, and is left as it is")]
    Newer { file: String },
    #[error("{0}")]
    Damaged(Mistake),
    #[error("{mistake}. The file is kept as {kept_as}")]
    SetAside { mistake: Mistake, kept_as: String },
    #[error("{0}. That setting is ignored")]
    BadSetting(Mistake),
}

/// Writes a file that the player has named, whole or not at all.
pub fn save(path: &Path, contents: &[u8]) -> Result<(), Trouble> {
    StoredFile::new(path.to_owned()).replace(contents)
}

pub fn save_picture(path: &Path, picture: &RgbImage) -> Result<(), Trouble> {
    save(path, &png(picture)?)
}

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            config: folder.clone(),
            data: folder,
        }
    }

    pub fn in_usual_folders() -> Result<Self, etcetera::HomeDirError> {
        let system = etcetera::base_strategy::choose_native_strategy()?;
        // On macOS the folder for configuration is meant only for the system's own format.
        let config = if cfg!(target_os = "macos") {
            system.data_dir()
        } else {
            system.config_dir()
        };
        Ok(Self {
            config: config.join(FOLDER),
            data: system.data_dir().join(FOLDER),
        })
    }

    /// Saves a new file in one of the data folders, named for this moment, and returns its path.
    pub fn save_dated(
        &self,
        folder: &str,
        extension: &str,
        contents: &[u8],
    ) -> Result<String, Trouble> {
        let name = format!(
            "{}.{extension}",
            jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f")
        );
        let file = StoredFile::new(self.data.join(folder).join(name));
        file.replace(contents).map(|()| file.name)
    }

    pub fn save_screenshot(&self, picture: &RgbImage) -> Result<String, Trouble> {
        self.save_dated("screenshots", "png", &png(picture)?)
    }
}

fn png(picture: &RgbImage) -> Result<Vec<u8>, Trouble> {
    let mut png = std::io::Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map_err(|error| Trouble::CannotSave {
            file: "a picture".to_owned(),
            cause: error.to_string(),
        })?;
    Ok(png.into_inner())
}
