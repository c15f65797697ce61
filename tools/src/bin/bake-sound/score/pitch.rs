//! Note names.

use std::ops::Add;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

use crate::units::{Hertz, Semitones};

/// A MIDI note number, in equal temperament.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(f64);

impl Pitch {
    pub const MIDDLE_C: Self = Self(60.0);
    const CONCERT_A: Self = Self(69.0);

    pub fn frequency(self) -> Hertz {
        Hertz(440.0 * self.above(Self::CONCERT_A).frequency_ratio())
    }

    pub fn above(self, other: Self) -> Semitones {
        Semitones(self.0 - other.0)
    }

    fn from_name(name: &str) -> Option<Self> {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0.0, octave),
            [letter, b'#', octave] => (letter, 1.0, octave),
            [letter, b'b', octave] => (letter, -1.0, octave),
            _ => return None,
        };
        let keyboard = b"c d ef g a b";
        let key = keyboard
            .iter()
            .position(|&key| key == letter && key != b' ')?;
        let octave = f64::from(char::from(octave).to_digit(10)?);
        Some(Self(
            (octave + 1.0) * Semitones::OCTAVE.0 + key as f64 + accidental,
        ))
    }
}

impl Add<Semitones> for Pitch {
    type Output = Self;

    fn add(self, interval: Semitones) -> Self {
        Self(self.0 + interval.0)
    }
}

impl FromStr for Pitch {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::from_name(name)
            .with_context(|| format!("`{name}` is not a note such as c4, f#5 or bb2"))
    }
}
