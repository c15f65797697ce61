//! Performs a score: every note of every part, placed in a room and gathered into stems.

use std::collections::{BTreeMap, BTreeSet};

use fundsp::prelude64::{highpass_hz, lowpole_hz, reverb3_stereo};
use rand::rngs::Xoshiro256PlusPlus as Generator;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::loudness::loudest_moment;
use crate::score::{Note, Part, Score};
use crate::synth;
use crate::tape::{Ends, Tape};
use crate::units::{Decibels, Fraction, Seconds};

/// How many notes are synthesised in parallel, and so held in memory, at once.
const BATCH: usize = 32;
const LOOSE_VELOCITY: std::ops::Range<f64> = 0.92..1.0;
/// Bass in a reverb is only mud.
const REVERB_LOW_CUT_HZ: f32 = 250.0;
const REVERB_DAMPING_HZ: f32 = 7000.0;
const REVERB_DIFFUSION: f32 = 0.6;

/// Tapes that play together. The game fades layers in over the main one.
pub struct Stems {
    pub main: Tape,
    pub layers: BTreeMap<String, Tape>,
}

pub struct Mix {
    pub stems: Stems,
    /// How loud each of the score's parts is at its loudest.
    pub part_levels: Vec<Decibels>,
}

pub fn mix(score: &Score, ends: Ends) -> Mix {
    let mut part_levels = vec![Decibels::default(); score.parts.len()];
    let mut mix_stem = |stem: Option<&String>| {
        let [mut dry, mut sent] = [(); 2].map(|()| Tape::blank(score.length, ends));
        for (part, level) in score.parts.iter().zip(&mut part_levels) {
            if part.stem.as_ref() == stem {
                let tape = perform(score, part, ends);
                *level = loudest_moment(&tape);
                dry.add(&tape.frames, 0, [1.0; 2]);
                sent.add(&tape.frames, 0, [part.reverb.0; 2]);
            }
        }
        reverberate(&mut sent, score.settings.room);
        dry.add(&sent.frames, 0, [1.0; 2]);
        dry
    };
    let main = mix_stem(None);
    let names: BTreeSet<_> = score
        .parts
        .iter()
        .filter_map(|part| part.stem.as_ref())
        .collect();
    let layers = names
        .into_iter()
        .map(|name| (name.clone(), mix_stem(Some(name))))
        .collect();
    Mix {
        stems: Stems { main, layers },
        part_levels,
    }
}

fn perform(score: &Score, part: &Part, ends: Ends) -> Tape {
    let play = |note: &Note| {
        // Seeded by the note alone, so that neither threads nor edits elsewhere change its sound.
        let identity = note.start.0.to_bits() ^ note.pitch.frequency().0.to_bits();
        let seed = xxh3_64_with_seed(part.name.as_bytes(), identity);
        let mut random = Generator::seed_from_u64(seed);
        let note = loosen(*note, score.settings.looseness, &mut random);
        (note.start, synth::play(&part.patch, &note, &mut random))
    };
    let gains = part.pan.gains().map(|side| side * part.gain.amplitude());
    let mut tape = Tape::blank(score.length, ends);
    for batch in part.notes.chunks(BATCH) {
        // Added in the score's order, because the order of a floating-point sum changes it.
        for (start, sound) in batch.par_iter().map(play).collect::<Vec<_>>() {
            tape.add(&sound, start.frames(), gains);
        }
    }
    tape
}

/// Plays a note a little late and a little soft, as a person would.
fn loosen(note: Note, looseness: Seconds, random: &mut Generator) -> Note {
    if looseness.0 == 0.0 {
        return note;
    }
    Note {
        start: Seconds(note.start.0 + random.random_range(0.0..looseness.0)),
        velocity: Fraction(note.velocity.0 * random.random_range(LOOSE_VELOCITY)),
        ..note
    }
}

fn reverberate(tape: &mut Tape, room: Seconds) {
    let low_cut = || highpass_hz(REVERB_LOW_CUT_HZ, std::f32::consts::FRAC_1_SQRT_2);
    let reverb = reverb3_stereo(
        room.0 as f32,
        REVERB_DIFFUSION,
        lowpole_hz(REVERB_DAMPING_HZ),
    );
    tape.pass_through(
        (low_cut() | low_cut()) >> reverb,
        Seconds(2.0 * room.0 + 1.0),
    );
}
