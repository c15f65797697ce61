//! The quantities that patches and scores are written in.

use std::fmt;
use std::ops::{Add, RangeInclusive, Sub};
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use serde::Deserialize;

/// Frames a second: the rate of most sound devices, so that the game seldom resamples.
pub const SAMPLE_RATE: u32 = 48_000;

/// Declares a number that a source file may only give within a range.
macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident in $range:expr, $unit:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
        #[serde(try_from = "f64")]
        pub struct $name(pub f64);

        impl TryFrom<f64> for $name {
            type Error = Error;

            fn try_from(value: f64) -> Result<Self> {
                within(value, $range, $unit).map(Self)
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(word: &str) -> Result<Self> {
                number(word, $range, $unit).map(Self)
            }
        }
    };
}

quantity!(Seconds in 0.0..=60.0, " seconds");
quantity!(Hertz in 0.1..=20_000.0, " Hz");
quantity!(Decibels in -90.0..=40.0, " dB");
quantity!(Semitones in -96.0..=96.0, " semitones");
quantity!(Fraction in 0.0..=1.0, "");
quantity!(
    /// A multiple of something else.
    Ratio in 0.01..=100.0, ""
);
quantity!(
    /// From -1, hard left, to 1, hard right.
    Pan in -1.0..=1.0, ""
);

/// Reads a number that must lie in `range`.
pub fn number(word: &str, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
    let value = word
        .parse()
        .ok()
        .with_context(|| format!("`{word}` is not a number"))?;
    within(value, range, unit)
}

fn within(value: f64, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
    let (least, most) = (range.start(), range.end());
    ensure!(
        range.contains(&value),
        "{value} is not between {least} and {most}{unit}"
    );
    Ok(value)
}

impl Seconds {
    pub fn of_frames(frames: usize) -> Self {
        Self(frames as f64 / f64::from(SAMPLE_RATE))
    }

    pub fn frames(self) -> usize {
        (self.0 * f64::from(SAMPLE_RATE)).round() as usize
    }

    /// What is left at `time` of something that takes this long to fall by 60 dB.
    pub fn remainder_at(self, time: Seconds) -> f64 {
        if self.0 > 0.0 {
            1000_f64.powf(-time.0 / self.0)
        } else {
            0.0
        }
    }
}

impl Decibels {
    pub fn of_power(power: f64) -> Self {
        Self(10.0 * power.log10())
    }

    pub fn amplitude(self) -> f64 {
        10_f64.powf(self.0 / 20.0)
    }
}

impl Add for Decibels {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Decibels {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Decibels {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:5.1} dB", self.0)
    }
}

impl Semitones {
    pub const OCTAVE: Self = Self(12.0);

    pub fn frequency_ratio(self) -> f64 {
        (self.0 / Self::OCTAVE.0).exp2()
    }
}

impl Pan {
    /// Left and right gains of constant power, which are both 1 at the centre.
    pub fn gains(self) -> [f64; 2] {
        [(1.0 - self.0).sqrt(), (1.0 + self.0).sqrt()]
    }
}
