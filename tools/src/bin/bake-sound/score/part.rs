//! One player of a score, and their place in the mix.

use anyhow::{Context, Result, bail, ensure};

use super::Note;
use crate::library::Library;
use crate::patch::Patch;
use crate::units::{Decibels, Fraction, Pan, Semitones};

#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub patch: Patch,
    pub gain: Decibels,
    pub pan: Pan,
    /// How much of it is sent to the reverb.
    pub reverb: Fraction,
    pub shift: Semitones,
    /// How much of a note's last step is held: less is more detached.
    pub gate: Fraction,
    /// The stem that it is baked into, if not the main one.
    pub stem: Option<String>,
    pub notes: Vec<Note>,
}

impl Part {
    /// Reads `NAME PATCH OPTION=VALUE...`.
    pub fn read(text: &str, library: &Library) -> Result<Self> {
        let mut words = text.split_whitespace();
        let (name, patch) = words
            .next()
            .zip(words.next())
            .context("write `part NAME PATCH`")?;
        let mut part = Self {
            name: name.to_owned(),
            patch: library.patch(patch)?.clone(),
            gain: Decibels(0.0),
            pan: Pan(0.0),
            reverb: Fraction(0.0),
            shift: Semitones(0.0),
            gate: Fraction(0.9),
            stem: None,
            notes: Vec::new(),
        };
        words.try_for_each(|option| part.set(option))?;
        Ok(part)
    }

    fn set(&mut self, option: &str) -> Result<()> {
        match option.split_once('=') {
            Some(("gain", value)) => self.gain = value.parse()?,
            Some(("pan", value)) => self.pan = value.parse()?,
            Some(("reverb", value)) => self.reverb = value.parse()?,
            Some(("shift", value)) => self.shift = value.parse()?,
            Some(("gate", value)) => self.gate = value.parse()?,
            Some(("stem", name)) => {
                let fits_a_file = !name.is_empty() && name.chars().all(char::is_alphanumeric);
                ensure!(fits_a_file, "a stem is named with letters and digits");
                self.stem = Some(name.to_owned());
            }
            _ => bail!("`{option}` is not one of gain=, pan=, reverb=, shift=, gate= and stem="),
        }
        Ok(())
    }
}
