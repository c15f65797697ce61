//! Measures how loud a sound seems.

use std::f32::consts::FRAC_1_SQRT_2;

use fundsp::prelude64::{highpass_hz, highshelf_hz};

use crate::tape::Tape;
use crate::units::{Decibels, SAMPLE_RATE, Seconds};

/// About as long as the ear sums over, so that a tap and a held note compare fairly.
const WINDOW: Seconds = Seconds(0.1);
/// Windows start every tenth of their length.
const HOPS: usize = 10;

/// The power of the loudest tenth of a second, weighted much as for LUFS.
pub fn loudest_moment(tape: &Tape) -> Decibels {
    let presence = Decibels(4.0).amplitude() as f32;
    let ear = || highpass_hz(38.0, 0.5) >> highshelf_hz(1500.0, FRAC_1_SQRT_2, presence);
    let mut ears = ear() | ear();
    ears.set_sample_rate(SAMPLE_RATE.into());
    let mut energy = |&[left, right]: &[f32; 2]| {
        let (left, right) = ears.filter_stereo(left, right);
        f64::from(left * left + right * right)
    };
    let hops = tape.frames.chunks(WINDOW.frames() / HOPS);
    let mut energies: Vec<f64> = hops.map(|hop| hop.iter().map(&mut energy).sum()).collect();
    energies.extend([0.0; HOPS]);
    let loudest = energies
        .array_windows::<HOPS>()
        .map(|hops| hops.iter().sum())
        .fold(0.0, f64::max);
    Decibels::of_power(loudest / WINDOW.frames() as f64)
}
