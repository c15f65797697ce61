//! The text that rules are made from: the game's own files, and a mod's on top of them.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Source;

/// A later origin replaces what an earlier one defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// All that Classic, Snake and Catch need.
    Core,
    Campaign,
    Mod,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct File {
    pub origin: Origin,
    /// Inside `assets` or the mod's folder, with `/` between its parts.
    pub path: String,
    pub text: Cow<'static, str>,
}

impl File {
    pub const MOST_BYTES: u64 = 1 << 20;
    /// For all the text of one mod.
    pub const MOST_BYTES_IN_ALL: u64 = 8 << 20;

    pub const RANGE_PATTERN: &str = "range.xml";

    /// Line ends are made the same, so that a file means and compares the same on every system.
    pub fn new(origin: Origin, path: String, text: impl Into<Cow<'static, str>>) -> Self {
        let text = text.into();
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").into()
        } else {
            text
        };
        Self { origin, path, text }
    }

    pub fn built_in() -> Vec<Self> {
        static CORE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");
        static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/campaign");
        let mut files = Vec::new();
        for (origin, root, folder) in [
            (Origin::Core, "rules", &CORE),
            (Origin::Campaign, "campaign", &CAMPAIGN),
        ] {
            let mut folders = vec![folder];
            while let Some(folder) = folders.pop() {
                folders.extend(folder.dirs());
                files.extend(folder.files().filter_map(|file| {
                    let path = format!("{root}/{}", file.path().display());
                    Some(Self::new(origin, path, file.contents_utf8()?))
                }));
            }
        }
        files.sort();
        files
    }

    /// A stage that is named `range` and fires one `pattern`.
    pub fn range(pattern: String) -> [Self; 2] {
        [
            Self::new(
                Origin::Mod,
                "range.toml".to_owned(),
                include_str!("../../assets/range.toml"),
            ),
            Self::new(Origin::Mod, Self::RANGE_PATTERN.to_owned(), pattern),
        ]
    }

    pub fn source(&self) -> Source<'_> {
        Source {
            file: &self.path,
            text: &self.text,
        }
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.path
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
    }

    /// With its closing `/`, or empty.
    pub(super) fn folder(&self) -> &str {
        &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)]
    }
}

/// One spelling for all the ways in which systems and people write the same path.
pub fn plain_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
    {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    parts.join("/").to_lowercase().nfc().collect()
}
