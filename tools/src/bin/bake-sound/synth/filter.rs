//! A filter whose cutoff follows the note's pitch, velocity and age.

use std::f64::consts::FRAC_1_SQRT_2;

use fundsp::audiounit::AudioUnit;
use fundsp::prelude64::{bandpass, highpass, lowpass};

use crate::patch::{Bend, Filter, Pass};
use crate::score::{Note, Pitch};
use crate::units::{Hertz, SAMPLE_RATE, Seconds, Semitones};

/// Safely below half the sample rate, where the filter would blow up.
const HIGHEST_CUTOFF: Hertz = Hertz(20_000.0);

pub struct SweptFilter {
    /// Takes a sample, a cutoff and a Q.
    unit: Box<dyn AudioUnit>,
    settled_cutoff: Hertz,
    bend: Option<Bend>,
    q: f32,
    gain: f32,
}

impl SweptFilter {
    pub fn new(filter: &Filter, note: &Note) -> Self {
        let q = filter.q.map_or(FRAC_1_SQRT_2, |q| q.0) as f32;
        let (mut unit, gain): (Box<dyn AudioUnit>, _) = match filter.pass {
            Pass::Low => (Box::new(lowpass()), 1.0),
            Pass::High => (Box::new(highpass()), 1.0),
            // This one's peak is Q times its input.
            Pass::Band => (Box::new(bandpass()), 1.0 / q),
        };
        unit.set_sample_rate(SAMPLE_RATE.into());
        let tracking = filter.track.0 * note.pitch.above(Pitch::MIDDLE_C).0;
        let softening = filter.touch.0 * (1.0 - note.velocity.0);
        let settled_cutoff = Hertz(filter.at.0 * Semitones(tracking - softening).frequency_ratio());
        Self {
            unit,
            settled_cutoff,
            bend: filter.bend,
            q,
            gain,
        }
    }

    pub fn apply(&mut self, block: &mut [f32], time: Seconds) {
        let bend = self
            .bend
            .map_or(1.0, |bend| bend.offset_at(time).frequency_ratio());
        let cutoff = (self.settled_cutoff.0 * bend).min(HIGHEST_CUTOFF.0) as f32;
        for sample in block {
            self.unit.tick(
                &[*sample * self.gain, cutoff, self.q],
                std::slice::from_mut(sample),
            );
        }
    }
}
