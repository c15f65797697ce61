//! Plays one note on a patch.

mod envelope;
mod filter;
mod oscillator;
mod partials;
#[cfg(test)]
mod tests;

use std::f64::consts::TAU;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Generator;

use self::envelope::Envelope;
use self::filter::SweptFilter;
use self::oscillator::Oscillator;
use crate::patch::{Layer, Patch};
use crate::score::Note;
use crate::tape::{Ends, Frame, Tape};
use crate::units::{Hertz, Pan, Seconds, Semitones};

/// Frames between updates of pitch and cutoff: a third of a millisecond.
const BLOCK: usize = 16;

pub fn play(patch: &Patch, note: &Note, random: &mut Generator) -> Vec<Frame> {
    let mut tape = Tape::blank(Seconds(0.0), Ends::Open);
    for layer in patch {
        let players = players(layer);
        // Squared, because the ear hears equal steps of velocity that way.
        let level = layer.gain.amplitude() * note.velocity.0.powi(2);
        let level = level / (players.len() as f64).sqrt();
        for player in players {
            let sound = play_layer(layer, note, player, random);
            tape.add(
                &sound,
                layer.delay.frames(),
                player.pan.gains().map(|side| side * level),
            );
        }
    }
    tape.frames
}

/// One member of a layer's unison.
#[derive(Clone, Copy, Default)]
struct Player {
    detune: Semitones,
    pan: Pan,
}

fn players(layer: &Layer) -> Vec<Player> {
    let Some(unison) = layer.unison.filter(|unison| unison.players.get() > 1) else {
        return vec![Player::default()];
    };
    let last = unison.players.get() - 1;
    (0..=last)
        .map(|index| 2.0 * f64::from(index) / f64::from(last) - 1.0)
        .map(|seat| Player {
            detune: Semitones(seat * unison.detune.0),
            pan: Pan(seat * unison.width.0),
        })
        .collect()
}

fn play_layer(layer: &Layer, note: &Note, player: Player, random: &mut Generator) -> Vec<Frame> {
    let length = layer
        .length(note.held)
        .expect("the library refuses endless layers");
    let pitch = layer.pitch.unwrap_or(note.pitch.frequency());
    let pitch = Hertz(pitch.0 * player.detune.frequency_ratio());
    let vibrato_phase = random.random_range(0.0..TAU);
    let mut oscillator = Oscillator::new(layer, pitch, random);
    let mut filters: Vec<_> = layer
        .filters
        .iter()
        .map(|filter| SweptFilter::new(filter, note))
        .collect();

    let mut samples = vec![0.0; length.frames()];
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let time = Seconds::of_frames(index * BLOCK);
        let offset = pitch_offset(layer, time, vibrato_phase);
        oscillator.fill(block, Hertz(pitch.0 * offset.frequency_ratio()), random);
        for filter in &mut filters {
            filter.apply(block, time);
        }
    }
    Envelope::new(layer, note.held, length, random).apply(&mut samples);
    samples.into_iter().map(|sample| [sample; 2]).collect()
}

fn pitch_offset(layer: &Layer, time: Seconds, vibrato_phase: f64) -> Semitones {
    let bend = layer.bend.map_or(0.0, |bend| bend.offset_at(time).0);
    let vibrato = layer.vibrato.map_or(0.0, |vibrato| {
        let depth = vibrato.depth.0 * envelope::rise(time, vibrato.onset);
        depth * (TAU * vibrato.rate.0 * time.0 + vibrato_phase).sin()
    });
    Semitones(bend + vibrato)
}
