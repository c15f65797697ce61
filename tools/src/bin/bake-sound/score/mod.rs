//! Scores: text that says which patch plays which notes, and when.

mod arrange;
mod part;
mod pitch;
mod settings;
mod sheet;
mod steps;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

pub use self::part::Part;
pub use self::pitch::Pitch;
pub use self::settings::Settings;
use self::sheet::Sheet;
use crate::library::Library;
use crate::units::{Fraction, Seconds};

#[derive(Debug)]
pub struct Score {
    pub settings: Settings,
    pub parts: Vec<Part>,
    pub length: Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: Seconds,
    pub held: Seconds,
    pub pitch: Pitch,
    pub velocity: Fraction,
}

/// What is wrong with a score, and on which line.
#[derive(Debug)]
struct Mistake {
    line: usize,
    cause: anyhow::Error,
}

impl Score {
    /// Reads a whole score, or only one of its sections.
    pub fn load(path: &Path, library: &Library, section: Option<&str>) -> Result<Self> {
        let file = path.display().to_string();
        let text = fs::read_to_string(path).context(file.clone())?;
        Self::parse(&file, &text, library, section)
    }

    fn parse(file: &str, text: &str, library: &Library, section: Option<&str>) -> Result<Self> {
        let report = |Mistake { line, cause }| anyhow!("{file}:{line}: {cause}");
        let mut sheet = Sheet::read(text, library).map_err(report)?;
        if let Some(name) = section {
            sheet.sections = vec![sheet.section(name).context(file.to_owned())?.clone()];
        }
        arrange::arrange(sheet).map_err(report)
    }
}
