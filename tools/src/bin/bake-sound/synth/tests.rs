use num_complex::Complex64;
use rand::SeedableRng;

use super::*;
use crate::library::Library;
use crate::units::{Fraction, SAMPLE_RATE};

fn sound(library: &Library, patch: &str, pitch: &str, velocity: f64) -> Vec<Frame> {
    let note = Note {
        start: Seconds(0.0),
        held: Seconds(1.0),
        pitch: pitch.parse().unwrap(),
        velocity: Fraction(velocity),
    };
    play(
        library.patch(patch).unwrap(),
        &note,
        &mut Generator::seed_from_u64(0),
    )
}

/// One bin of a Fourier transform, under a Hann window.
fn strength_at(frequency: f64, sound: &[Frame]) -> f64 {
    let terms = sound.iter().enumerate().map(|(index, [left, right])| {
        let window = 1.0 - (TAU * index as f64 / sound.len() as f64).cos();
        let angle = TAU * frequency * Seconds::of_frames(index).0;
        Complex64::from_polar(window * f64::from(left + right), angle)
    });
    terms.sum::<Complex64>().norm()
}

#[test]
fn the_band_plays_in_tune() {
    let library = Library::load().unwrap();
    let band = "bass guitar pizzicato piano marimba glockenspiel recorder whistle clarinet \
                trumpet horns pad";
    for patch in band.split(' ') {
        let sound = sound(&library, patch, "a4", 0.8);
        let strength = |cents: &i32| {
            let frequency = 440.0 * Semitones(f64::from(*cents) / 100.0).frequency_ratio();
            strength_at(frequency, &sound[..Seconds(0.3).frames()]) as u64
        };
        let error = (-60..=60).step_by(3).max_by_key(strength).unwrap();
        assert!(error.abs() <= 9, "{patch} is out by {error} cents");
    }
}

#[test]
fn a_high_saw_does_not_alias() {
    let mut library = Library::default();
    library
        .add("saw.toml", "[[saw]]\nsource = 'saw'\nrelease = 0.1")
        .unwrap();
    let sound = sound(&library, "saw", "a7", 1.0);
    let pitch = 3520.0;
    for harmonic in 7..=13 {
        let alias = f64::from(SAMPLE_RATE) - pitch * f64::from(harmonic);
        assert!(strength_at(alias, &sound) < strength_at(pitch, &sound) * 1e-5);
    }
}

#[test]
fn a_harder_note_is_louder_and_brighter() {
    let library = Library::load().unwrap();
    let [soft, hard] = [0.4, 1.0].map(|velocity| sound(&library, "trumpet", "a4", velocity));
    let growth = |frequency| strength_at(frequency, &hard) / strength_at(frequency, &soft);
    assert!(growth(440.0) > 2.0);
    assert!(growth(3520.0) > 1.5 * growth(440.0));
}
