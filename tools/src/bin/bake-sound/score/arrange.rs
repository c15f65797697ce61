//! Lays a sheet's sections end to end, and turns their steps into timed notes.

use anyhow::{Context, Result, anyhow, ensure};

use super::sheet::{Section, Sheet, Staff};
use super::steps::{Step, Tone};
use super::{Mistake, Note, Part, Pitch, Score, Settings};
use crate::units::{Seconds, Semitones};

pub fn arrange(sheet: Sheet) -> Result<Score, Mistake> {
    let Sheet {
        settings,
        mut parts,
        sections,
        ..
    } = sheet;
    let mut first_bar = 0;
    for section in &sections {
        let longest = section
            .staves
            .values()
            .map(|staff| staff.bars.len())
            .max()
            .unwrap_or(0);
        let bars = longest.max(section.chords.bars.len());
        let passage = Passage {
            settings,
            section,
            first_bar,
            bars,
        };
        passage
            .check_fit(&section.chords)
            .map_err(on(&section.chords))?;
        for (&part, staff) in &section.staves {
            passage
                .write_notes(staff, &mut parts[part])
                .map_err(on(staff))?;
        }
        first_bar += bars;
    }
    if parts.iter().all(|part| part.notes.is_empty()) {
        return Err(Mistake {
            line: 1,
            cause: anyhow!("there are no notes to play"),
        });
    }
    Ok(Score {
        settings,
        parts,
        length: settings.time_at(first_bar as f64),
    })
}

fn on<T>(staff: &Staff<T>) -> impl Fn(anyhow::Error) -> Mistake {
    |cause| Mistake {
        line: staff.line,
        cause,
    }
}

/// A section at its place in the score.
struct Passage<'a> {
    settings: Settings,
    section: &'a Section,
    first_bar: usize,
    bars: usize,
}

/// The step numbered `index`, of the `steps` that share one of a passage's bars.
#[derive(Clone, Copy)]
struct Slot {
    bar: usize,
    index: usize,
    steps: usize,
}

impl Passage<'_> {
    /// A short staff repeats to fill its section. One that cannot has most likely lost a bar.
    fn check_fit<T>(&self, staff: &Staff<T>) -> Result<()> {
        let (written, needed) = (staff.bars.len(), self.bars);
        let fits = written == 0 || needed.is_multiple_of(written);
        ensure!(
            fits,
            "{written} bars cannot repeat to fill a section of {needed}"
        );
        Ok(())
    }

    fn write_notes(&self, staff: &Staff<Step>, part: &mut Part) -> Result<()> {
        self.check_fit(staff)?;
        let mut first_sounding = part.notes.len();
        for (bar, steps) in staff.bars.iter().cycle().take(self.bars).enumerate() {
            for (index, step) in steps.iter().enumerate() {
                let slot = Slot {
                    bar,
                    index,
                    steps: steps.len(),
                };
                if !matches!(step, Step::Hold) {
                    first_sounding = part.notes.len();
                }
                if let Step::Strike(tones, velocity) = step {
                    for &tone in tones {
                        let pitch = self.pitch(tone, slot)? + part.shift;
                        let start = self.time(slot, 0.0);
                        part.notes.push(Note {
                            start,
                            held: Seconds(0.0),
                            pitch,
                            velocity: *velocity,
                        });
                    }
                }
                for note in &mut part.notes[first_sounding..] {
                    note.held = Seconds(self.time(slot, part.gate.0).0 - note.start.0);
                }
            }
        }
        Ok(())
    }

    /// The time at some fraction of the way through a slot.
    fn time(&self, slot: Slot, fraction: f64) -> Seconds {
        let into_bar = (slot.index as f64 + fraction) / slot.steps as f64;
        self.settings
            .time_at((self.first_bar + slot.bar) as f64 + into_bar)
    }

    fn pitch(&self, tone: Tone, slot: Slot) -> Result<Pitch> {
        let written = match tone {
            Tone::Unpitched => return Ok(Pitch::MIDDLE_C),
            Tone::Named(pitch) => pitch,
            Tone::OfChord { index, octaves_up } => {
                let bar = self.section.chords.bars.iter().cycle().nth(slot.bar);
                let chords =
                    bar.context("digits pick from a chord, but there is no `chords` line")?;
                let chord = &chords[slot.index * chords.len() / slot.steps];
                let pitch = chord.get(index).with_context(|| {
                    format!(
                        "the chord in bar {} has no note {}",
                        slot.bar + 1,
                        index + 1
                    )
                })?;
                *pitch + Semitones(Semitones::OCTAVE.0 * f64::from(octaves_up))
            }
        };
        Ok(written + self.section.transposition)
    }
}
