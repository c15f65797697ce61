//! A score as it is written, read line by line.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::steps::{Step, read_bars, read_steps};
use super::{Mistake, Part, Pitch, Settings};
use crate::library::Library;
use crate::units::Semitones;

pub type Chord = Vec<Pitch>;

#[derive(Default)]
pub struct Sheet {
    pub settings: Settings,
    pub parts: Vec<Part>,
    pub sections: Vec<Section>,
    chords: BTreeMap<String, Chord>,
}

#[derive(Clone, Default)]
pub struct Section {
    name: String,
    /// The line of its heading. Staves from before that line are inherited.
    line: usize,
    pub transposition: Semitones,
    pub chords: Staff<Chord>,
    /// By index of part.
    pub staves: BTreeMap<usize, Staff<Step>>,
}

/// The bars of one part, or of the chords, through one section.
#[derive(Clone)]
pub struct Staff<T> {
    /// The line on which it begins.
    pub line: usize,
    pub bars: Vec<Vec<T>>,
}

impl<T> Default for Staff<T> {
    fn default() -> Self {
        Self {
            line: 0,
            bars: Vec::new(),
        }
    }
}

impl<T> Staff<T> {
    /// The bars to which `line` adds. A section's first line replaces any that it inherited.
    fn continued(&mut self, line: usize, section_line: usize) -> &mut Vec<Vec<T>> {
        if self.line <= section_line {
            *self = Self {
                line,
                bars: Vec::new(),
            };
        }
        &mut self.bars
    }
}

impl Sheet {
    pub fn read(text: &str, library: &Library) -> Result<Self, Mistake> {
        // Bars before any heading go in a nameless section, which is all that an effect needs.
        let mut sheet = Self {
            sections: vec![Section::default()],
            ..Self::default()
        };
        for (line, text) in (1..).zip(text.lines()) {
            // A `#` starts a comment unless it is a sharp, which never starts a word.
            let words: Vec<_> = text
                .split_whitespace()
                .take_while(|word| !word.starts_with('#'))
                .collect();
            if let Some((keyword, rest)) = words.split_first() {
                let read = sheet.read_line(line, keyword, &rest.join(" "), library);
                read.map_err(|cause| Mistake { line, cause })?;
            }
        }
        Ok(sheet)
    }

    pub fn section(&self, name: &str) -> Result<&Section> {
        let section = self.sections.iter().find(|section| section.name == name);
        section.with_context(|| format!("there is no section called `{name}`"))
    }

    fn read_line(&mut self, line: usize, first: &str, rest: &str, library: &Library) -> Result<()> {
        let section = self
            .sections
            .last_mut()
            .expect("a sheet starts with a section");
        match first {
            "part" => self.add_part(Part::read(rest, library)?),
            "chord" => self.add_chord(rest),
            "section" => self.add_section(line, rest),
            "transpose" => rest
                .parse()
                .map(|interval| section.transposition = interval),
            "chords" => read_bars(rest, section.chords.continued(line, section.line), |name| {
                let chord = self.chords.get(name);
                Ok(vec![
                    chord
                        .with_context(|| format!("there is no chord `{name}`"))?
                        .clone(),
                ])
            }),
            _ if let Some(part) = self.parts.iter().position(|part| part.name == first) => {
                let staff = section.staves.entry(part).or_default();
                read_bars(rest, staff.continued(line, section.line), read_steps)
            }
            _ => self.settings.set(first, rest),
        }
    }

    fn add_part(&mut self, part: Part) -> Result<()> {
        let name = &part.name;
        ensure!(
            self.parts.iter().all(|other| other.name != *name),
            "`{name}` is defined twice"
        );
        self.parts.push(part);
        Ok(())
    }

    fn add_chord(&mut self, text: &str) -> Result<()> {
        let (name, notes) = text.split_once(' ').context("write `chord NAME NOTE...`")?;
        let chord = notes.split(' ').map(str::parse).collect::<Result<_>>()?;
        ensure!(
            self.chords.insert(name.to_owned(), chord).is_none(),
            "`{name}` is defined twice"
        );
        Ok(())
    }

    fn add_section(&mut self, line: usize, text: &str) -> Result<()> {
        let (name, model) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [name] => (name, Section::default()),
            [name, "like", model] => (name, self.section(model)?.clone()),
            _ => bail!("write `section NAME` or `section NAME like OTHER`"),
        };
        ensure!(self.section(name).is_err(), "`{name}` is defined twice");
        self.sections.push(Section {
            name: name.to_owned(),
            line,
            ..model
        });
        Ok(())
    }
}
