//! How a layer's level changes through a note.

use fundsp::math::{lerp, smooth3, spline_noise};
use rand::{Rng, RngExt};

use super::BLOCK;
use crate::patch::Layer;
use crate::units::{Decibels, Seconds};

/// Even a layer that is cut short fades for this long, so that it cannot click.
const FINAL_FADE: Seconds = Seconds(0.003);

/// A smooth climb from 0 to 1 that lasts `duration`.
pub fn rise(time: Seconds, duration: Seconds) -> f64 {
    if time.0 >= duration.0 {
        1.0
    } else {
        smooth3(time.0.max(0.0) / duration.0)
    }
}

pub struct Envelope<'a> {
    layer: &'a Layer,
    held: Seconds,
    length: Seconds,
    grain_seed: u64,
}

impl<'a> Envelope<'a> {
    pub fn new(layer: &'a Layer, held: Seconds, length: Seconds, random: &mut impl Rng) -> Self {
        Self {
            layer,
            held,
            length,
            grain_seed: random.random(),
        }
    }

    pub fn apply(&self, samples: &mut [f32]) {
        let mut from = 0.0;
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            let to = self.level_at(Seconds::of_frames((index + 1) * BLOCK)) as f32;
            for (step, sample) in block.iter_mut().enumerate() {
                *sample *= lerp(from, to, step as f32 / BLOCK as f32);
            }
            from = to;
        }
    }

    fn level_at(&self, time: Seconds) -> f64 {
        let layer = self.layer;
        let since = |moment: Seconds| Seconds((time.0 - moment.0).max(0.0));
        let decay = layer
            .decay
            .map_or(1.0, |decay| decay.remainder_at(since(layer.attack)));
        let release = match layer.release {
            Some(release) if time.0 > self.held.0 => release.remainder_at(since(self.held)),
            _ => 1.0,
        };
        let grain = layer.grain.map_or(1.0, |grain| {
            let flicker: f64 = spline_noise(self.grain_seed, time.0 * grain.rate.0);
            Decibels(grain.depth.0 * flicker).amplitude()
        });
        let edges = rise(time, layer.attack) * rise(Seconds(self.length.0 - time.0), FINAL_FADE);
        edges * lerp(layer.sustain.0, 1.0, decay) * release * grain
    }
}
