//! The raw sound of a layer. Tones are sums of sine waves, and any that would pass the limit of
//! hearing is faded out, so nothing can alias however high or fast the pitch bends.

use std::f64::consts::TAU;

use fundsp::math::delerp;
use num_complex::Complex64;
use rand::{Rng, RngExt};

use super::partials::{self, Partial};
use crate::patch::Layer;
use crate::units::{Hertz, SAMPLE_RATE, Seconds};

const FADE_STARTS: Hertz = Hertz(15_000.0);
const FADE_ENDS: Hertz = Hertz(19_000.0);
/// A partial this quiet, at -100 dB, is no longer worth computing.
const INAUDIBLE: f64 = 1e-5;

pub enum Oscillator {
    Noise,
    Tone {
        sines: Vec<Sine>,
        tuned_to: Option<Hertz>,
    },
}

impl Oscillator {
    pub fn new(layer: &Layer, pitch: Hertz, random: &mut impl Rng) -> Self {
        let Some(partials) = partials::of(&layer.source, pitch) else {
            return Self::Noise;
        };
        // Players who all began in phase would sweep like a flanger on every note.
        let phase = if layer.unison.is_some() {
            random.random_range(0.0..TAU)
        } else {
            0.0
        };
        let sines = partials
            .iter()
            .map(|partial| Sine::new(partial, phase))
            .collect();
        Self::Tone {
            sines,
            tuned_to: None,
        }
    }

    pub fn fill(&mut self, block: &mut [f32], pitch: Hertz, random: &mut impl Rng) {
        match self {
            Self::Noise => block.fill_with(|| random.random_range(-1.0..1.0)),
            Self::Tone { sines, tuned_to } => {
                sines.retain(|sine| sine.phasor.l1_norm() > INAUDIBLE);
                if tuned_to.replace(pitch) != Some(pitch) {
                    sines.iter_mut().for_each(|sine| sine.tune(pitch));
                }
                block.fill_with(|| sines.iter_mut().map(Sine::advance).sum::<f64>() as f32);
            }
        }
    }
}

/// A point that spirals inwards: one complex multiplication a sample both turns and decays it.
pub struct Sine {
    phasor: Complex64,
    step: Complex64,
    ratio: f64,
    decay_per_frame: f64,
    audibility: f64,
}

impl Sine {
    fn new(partial: &Partial, fundamental_phase: f64) -> Self {
        let one_frame = Seconds::of_frames(1);
        Self {
            phasor: Complex64::from_polar(partial.amplitude, fundamental_phase * partial.ratio),
            step: Complex64::ONE,
            ratio: partial.ratio,
            decay_per_frame: partial
                .ring
                .map_or(1.0, |ring| ring.remainder_at(one_frame)),
            audibility: 0.0,
        }
    }

    fn tune(&mut self, pitch: Hertz) {
        let frequency = pitch.0 * self.ratio;
        let turn = TAU * frequency / f64::from(SAMPLE_RATE);
        self.step = Complex64::from_polar(self.decay_per_frame, turn);
        self.audibility = delerp(FADE_ENDS.0, FADE_STARTS.0, frequency).clamp(0.0, 1.0);
    }

    fn advance(&mut self) -> f64 {
        self.phasor *= self.step;
        self.phasor.im * self.audibility
    }
}
