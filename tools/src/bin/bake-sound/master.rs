//! Brings a mix to its level, and makes it safe to encode.

use std::f32::consts::FRAC_1_SQRT_2;

use anyhow::{Result, ensure};
use fundsp::prelude64::{highpass_hz, limiter_stereo};

use crate::loudness::loudest_moment;
use crate::mix::{Mix, Stems};
use crate::tape::{Ends, Tape};
use crate::units::{Decibels, Seconds};

/// Leaves room for the overshoot of a lossy codec.
const CEILING: Decibels = Decibels(-2.0);
const RUMBLE_HZ: f32 = 30.0;
const LIMITER_LOOK_AHEAD: Seconds = Seconds(0.002);
const LIMITER_RELEASE: Seconds = Seconds(0.08);
const LIMITER_MEMORY: Seconds = Seconds(1.0);
/// The game holds effects decoded, so each ends once it has fallen this far below its peak.
const TAIL_FLOOR: Decibels = Decibels(-48.0);
const TAIL_FADE: Seconds = Seconds(0.02);

pub struct Mastered {
    pub stems: Stems,
    /// What it took to reach the level.
    pub gain: Decibels,
}

/// Every stem gets the gain that brings the main one to `level`, which keeps their balance.
pub fn master(Mix { mut stems, .. }: Mix, level: Decibels) -> Result<Mastered> {
    let gain = level - loudest_moment(&stems.main);
    ensure!(gain.0.is_finite(), "the main stem is silent");
    for tape in stems.layers.values_mut().chain([&mut stems.main]) {
        limit(tape, gain);
        if tape.ends == Ends::Open {
            trim_tail(tape);
        }
    }
    Ok(Mastered { stems, gain })
}

fn limit(tape: &mut Tape, gain: Decibels) {
    let rumble_cut = || highpass_hz(RUMBLE_HZ, FRAC_1_SQRT_2);
    let limiter = limiter_stereo(LIMITER_LOOK_AHEAD.0 as f32, LIMITER_RELEASE.0 as f32);
    // The limiter's own ceiling is fixed at full scale.
    tape.amplify((gain - CEILING).amplitude());
    tape.pass_through((rumble_cut() | rumble_cut()) >> limiter, LIMITER_MEMORY);
    tape.amplify(CEILING.amplitude());
}

fn trim_tail(tape: &mut Tape) {
    let size = |[left, right]: &[f32; 2]| left.abs().max(right.abs());
    let floor = tape.frames.iter().map(size).fold(0.0, f32::max) * TAIL_FLOOR.amplitude() as f32;
    let last_heard = tape
        .frames
        .iter()
        .rposition(|frame| size(frame) > floor)
        .unwrap_or(0);
    let fade = TAIL_FADE.frames();
    tape.frames.truncate(last_heard + fade);
    for (from_end, frame) in tape.frames.iter_mut().rev().take(fade).enumerate() {
        *frame = frame.map(|sample| sample * from_end as f32 / fade as f32);
    }
}
