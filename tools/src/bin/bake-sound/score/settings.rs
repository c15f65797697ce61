//! What holds for a whole score.

use anyhow::{Result, bail};

use crate::units::{Decibels, Seconds, number};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    beats_per_minute: f64,
    beats_per_bar: f64,
    /// How much of a beat its first half takes.
    swing: f64,
    /// How late a player may be. Velocities vary too, unless this is zero.
    pub looseness: Seconds,
    /// How long the reverb rings.
    pub room: Seconds,
    /// How loud the main stem is at its loudest.
    pub level: Decibels,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            beats_per_minute: 120.0,
            beats_per_bar: 4.0,
            swing: 0.5,
            looseness: Seconds(0.0),
            room: Seconds(0.4),
            level: Decibels(-18.0),
        }
    }
}

impl Settings {
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "tempo" => self.beats_per_minute = number(value, 20.0..=1000.0, " beats a minute")?,
            "beats" => self.beats_per_bar = number(value, 1.0..=32.0, " beats")?,
            "swing" => self.swing = number(value, 0.5..=0.75, "")?,
            "loose" => self.looseness = value.parse()?,
            "room" => self.room = Seconds(number(value, 0.1..=10.0, " seconds")?),
            "level" => self.level = value.parse()?,
            _ => bail!("`{name}` is neither a keyword nor a part"),
        }
        Ok(())
    }

    /// The time at which this many bars have been played.
    pub fn time_at(&self, bars: f64) -> Seconds {
        let beats = bars * self.beats_per_bar;
        let halves = 2.0 * beats.fract();
        let swung = halves.min(1.0) * self.swing + (halves - 1.0).max(0.0) * (1.0 - self.swing);
        Seconds((beats.floor() + swung) * 60.0 / self.beats_per_minute)
    }
}
