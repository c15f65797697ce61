//! The notation inside a bar, whose steps share its time equally.

use anyhow::{Result, ensure};

use super::Pitch;
use crate::units::Fraction;

const SOFT: Fraction = Fraction(0.55);
const PLAIN: Fraction = Fraction(0.8);
const ACCENTED: Fraction = Fraction(1.0);

#[derive(Clone, Debug)]
pub enum Step {
    Rest,
    /// Lengthens whatever the step before it struck.
    Hold,
    Strike(Vec<Tone>, Fraction),
}

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Named(Pitch),
    /// One of the notes of the current chord, counted from 0.
    OfChord {
        index: usize,
        octaves_up: u8,
    },
    /// A drum stroke, which no transposition moves.
    Unpitched,
}

/// Splits a line at its `|` signs and reads each bar, appending to `bars`. `%` repeats a bar.
pub fn read_bars<T: Clone>(
    text: &str,
    bars: &mut Vec<Vec<T>>,
    read_word: impl Fn(&str) -> Result<Vec<T>>,
) -> Result<()> {
    for bar in text.split('|').map(str::trim) {
        ensure!(
            !bar.is_empty(),
            "a bar is empty; write `.` for a silent one"
        );
        if bar == "%" {
            ensure!(!bars.is_empty(), "`%` has no bar before it to repeat");
            bars.extend_from_within(bars.len() - 1..);
        } else {
            let words: Result<Vec<_>> = bar.split_whitespace().map(&read_word).collect();
            bars.push(words?.concat());
        }
    }
    Ok(())
}

/// Reads one word: a single step, or a run of drum steps such as `X..ox.x.`.
pub fn read_steps(word: &str) -> Result<Vec<Step>> {
    if let Some(run) = word.chars().map(sign).collect() {
        return Ok(run);
    }
    let (tones, velocity) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
        (Some(tones), _) => (tones, ACCENTED),
        (_, Some(tones)) => (tones, SOFT),
        _ => (word, PLAIN),
    };
    let tones: Result<Vec<_>> = tones.split('+').map(read_tones).collect();
    Ok(vec![Step::Strike(tones?.concat(), velocity)])
}

fn sign(character: char) -> Option<Step> {
    let stroke = |velocity| Some(Step::Strike(vec![Tone::Unpitched], velocity));
    match character {
        '.' => Some(Step::Rest),
        '-' => Some(Step::Hold),
        'o' => stroke(SOFT),
        'x' => stroke(PLAIN),
        'X' => stroke(ACCENTED),
        _ => None,
    }
}

/// Reads a note's name, or digits that pick from the chord, each raised an octave by a `'`.
fn read_tones(word: &str) -> Result<Vec<Tone>> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(vec![Tone::Named(word.parse()?)]);
    }
    let mut tones = Vec::new();
    for character in word.bytes() {
        if let (b'\'', Some(Tone::OfChord { octaves_up, .. })) = (character, tones.last_mut()) {
            *octaves_up = octaves_up.saturating_add(1);
        } else {
            ensure!(
                matches!(character, b'1'..=b'9'),
                "`{word}` is not chord notes such as 345"
            );
            tones.push(Tone::OfChord {
                index: usize::from(character - b'1'),
                octaves_up: 0,
            });
        }
    }
    Ok(tones)
}
