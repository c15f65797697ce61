//! The sine waves that each kind of source adds up to.

use std::f64::consts::PI;

use crate::patch::{Source, StringModel};
use crate::units::{Hertz, Seconds};

/// Enough to take a saw at middle C past 12 kHz.
const HARMONICS: u8 = 48;

pub struct Partial {
    /// Its frequency, as a multiple of the pitch.
    pub ratio: f64,
    pub amplitude: f64,
    /// How long it takes to die away, if it does.
    pub ring: Option<Seconds>,
}

/// The partials of a source at a pitch, or `None` for noise.
pub fn of(source: &Source, pitch: Hertz) -> Option<Vec<Partial>> {
    let harmonics = (1..=HARMONICS).map(f64::from);
    let steady = |ratio, amplitude| Partial {
        ratio,
        amplitude,
        ring: None,
    };
    Some(match source {
        Source::Noise => return None,
        Source::Saw => harmonics
            .map(|number| steady(number, 1.0 / number))
            .collect(),
        Source::Harmonics(levels) => (1..)
            .zip(levels)
            .map(|(number, level)| steady(f64::from(number), level.amplitude()))
            .collect(),
        Source::Modes(modes) => modes
            .iter()
            .map(|&(ratio, level, ring)| Partial {
                ratio: ratio.0,
                amplitude: level.amplitude(),
                ring: Some(ring),
            })
            .collect(),
        Source::String(string) => harmonics
            .map(|number| string_partial(string, pitch, number))
            .collect(),
    })
}

fn string_partial(string: &StringModel, pitch: Hertz, number: f64) -> Partial {
    let stretch = |number: f64| (1.0 + string.stiffness.0 * number * number).sqrt();
    let ratio = number * stretch(number) / stretch(1.0);
    let loss = 1.0 + (ratio * pitch.0 / string.damping.0).powi(2);
    Partial {
        ratio,
        // Striking a string cannot excite a partial that has a node at that point.
        amplitude: (PI * number * string.strike.0).sin() / number,
        ring: Some(Seconds(string.ring.0 / loss)),
    }
}
