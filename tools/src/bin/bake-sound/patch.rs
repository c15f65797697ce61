//! What an instrument is made of, as written in `assets/sound/patches/`.

use serde::Deserialize;

use crate::units::{Decibels, Fraction, Hertz, Ratio, Seconds, Semitones};

/// An instrument: layers that all sound for each note.
pub type Patch = Vec<Layer>;

/// One source of sound, and all that shapes it. Every fall is timed to -60 dB.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub source: Source,
    /// A fixed pitch, in place of the note's.
    pub pitch: Option<Hertz>,
    #[serde(default)]
    pub gain: Decibels,
    #[serde(default)]
    pub delay: Seconds,
    #[serde(default)]
    pub attack: Seconds,
    /// The fall from the peak to `sustain`. Without it the layer stays at its peak.
    pub decay: Option<Seconds>,
    #[serde(default)]
    pub sustain: Fraction,
    /// The fall once the note ends. Without it the layer rings on, as a drum does.
    pub release: Option<Seconds>,
    pub bend: Option<Bend>,
    pub vibrato: Option<Vibrato>,
    pub grain: Option<Grain>,
    pub unison: Option<Unison>,
    #[serde(default)]
    pub filters: Vec<Filter>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum Source {
    Noise,
    Saw,
    /// A steady tone: the level of each harmonic, from the first.
    Harmonics(Vec<Decibels>),
    /// A struck bar, bell or skin: each mode's multiple of the pitch, level and time to die away.
    Modes(Vec<(Ratio, Decibels, Seconds)>),
    String(StringModel),
}

/// A plucked or hammered string.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StringModel {
    /// How far along its length it is struck. Nearer the end is brighter.
    pub strike: Fraction,
    /// How sharp its overtones run: about 0.0004 in a piano.
    pub stiffness: Fraction,
    /// How long its lowest partials take to die away.
    pub ring: Seconds,
    /// The frequency at which partials die twice as fast.
    pub damping: Hertz,
}

/// A slide that starts `from` away from the pitch and settles on it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    pub from: Semitones,
    pub time: Seconds,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    pub rate: Hertz,
    pub depth: Semitones,
    /// How long it takes to reach its depth, so that short notes stay straight.
    #[serde(default)]
    pub onset: Seconds,
}

/// Random flicker in level: unsteady breath when slow, the crackle of paper when fast.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grain {
    pub rate: Hertz,
    pub depth: Decibels,
}

/// Several players on each note, fanned out in pitch and from left to right.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unison {
    pub players: std::num::NonZeroU8,
    #[serde(default)]
    pub detune: Semitones,
    pub width: Fraction,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    pub pass: Pass,
    pub at: Hertz,
    pub q: Option<Ratio>,
    /// Slides the cutoff as a layer's `bend` slides its pitch.
    pub bend: Option<Bend>,
    /// How closely the cutoff follows the note away from middle C.
    #[serde(default)]
    pub track: Fraction,
    /// How far the cutoff drops for the softest note.
    #[serde(default)]
    pub touch: Semitones,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pass {
    Low,
    Band,
    High,
}

impl Bend {
    pub fn offset_at(self, time: Seconds) -> Semitones {
        Semitones(self.from.0 * self.time.remainder_at(time))
    }
}

impl Layer {
    /// How long the layer sounds for a note held this long, or `None` if it would never end.
    pub fn length(&self, held: Seconds) -> Option<Seconds> {
        let released = self.release.map(|release| held.0 + release.0);
        let decayed = self
            .decay
            .filter(|_| self.sustain.0 == 0.0)
            .map(|decay| self.attack.0 + decay.0);
        let rung_out = match &self.source {
            Source::Modes(modes) => modes.iter().map(|(_, _, ring)| ring.0).reduce(f64::max),
            Source::String(string) => Some(string.ring.0),
            Source::Noise | Source::Saw | Source::Harmonics(_) => None,
        };
        [released, decayed, rung_out]
            .into_iter()
            .flatten()
            .reduce(f64::min)
            .map(Seconds)
    }
}
