//! Sets a line of text as atlas frames.

use glam::{Vec2, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::system_fonts::SystemFonts;
use crate::content::{Atlas, Frame, Sheet};
use crate::scene::Patch;

/// Lines are set at this size, with the origin at the left of the baseline.
pub const CAP_HEIGHT: f32 = 10.0;

const LETTER_GAP: f32 = 2.1;
const SPACE: f32 = 3.6;
/// Digits share one width, so that a counter does not jiggle.
const DIGIT_WIDTH: f32 = 5.8;
/// How far an accent rises over a capital.
const ACCENT_LIFT: f32 = 3.7;

/// Where copies of a system glyph go to thicken it, since it has only one weight.
const AROUND: [Vec2; 8] = [
    vec2(1.0, 0.0),
    vec2(0.7, 0.7),
    vec2(0.0, 1.0),
    vec2(-0.7, 0.7),
    vec2(-1.0, 0.0),
    vec2(-0.7, -0.7),
    vec2(0.0, -1.0),
    vec2(0.7, -0.7),
];

/// In the order of each letter's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
    /// Wide enough to stand out behind either.
    Outline,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// Its bounds give its place in the line.
    pub frame: Frame,
    /// It has colours of its own, as an emoji has.
    pub coloured: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

impl Line {
    fn place(&mut self, glyph: Glyph, offset: Vec2) {
        let bounds = glyph.frame.bounds.shifted(offset + vec2(self.width, 0.0));
        self.glyphs.push(Glyph {
            frame: glyph.frame.over(bounds),
            ..glyph
        });
    }
}

/// Uses the game's own lettering, and system fonts for the scripts that it lacks.
#[derive(Default)]
pub struct Typesetter {
    /// Other scripts are left out until these have loaded.
    pub fonts: Option<SystemFonts>,
}

impl Typesetter {
    pub fn set(&mut self, atlas: &Atlas, text: &str, weight: Weight) -> Line {
        let mut line = Line::default();
        // A run in another script is shaped whole, since its letters may join or run backwards.
        let mut foreign = String::new();
        for grapheme in text.graphemes(true) {
            if grapheme == " " && foreign.is_empty() {
                line.width += SPACE;
            } else if let Some(strokes) = own_strokes(atlas, grapheme) {
                self.set_foreign(&mut line, &std::mem::take(&mut foreign), weight);
                set_own(&mut line, grapheme, &strokes, weight);
            } else {
                foreign.push_str(grapheme);
            }
        }
        self.set_foreign(&mut line, &foreign, weight);
        line.width = (line.width - LETTER_GAP).max(0.0);
        line
    }

    /// The glyphs that were first drawn since the last call. Call it once a frame.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        self.fonts
            .as_mut()
            .map(SystemFonts::take_patches)
            .unwrap_or_default()
    }

    fn set_foreign(&mut self, line: &mut Line, text: &str, weight: Weight) {
        let Some(fonts) = self.fonts.as_mut().filter(|_| !text.is_empty()) else {
            return;
        };
        let (copies, spread) = match weight {
            Weight::Regular => (&AROUND[..1], 0.0),
            Weight::Bold => (&AROUND[..], 0.2),
            Weight::Outline => (&AROUND[..], 1.3),
        };
        let run = fonts.shape(text);
        for offset in copies {
            run.glyphs
                .iter()
                .for_each(|&glyph| line.place(glyph, offset * spread));
        }
        line.width += run.width + LETTER_GAP;
    }
}

/// A letter followed by its accents, if the lettering has them all.
fn own_strokes<'a>(atlas: &'a Atlas, grapheme: &str) -> Option<Vec<&'a Sheet>> {
    let accented = grapheme.nfd().count() > 1;
    let letters = grapheme.nfd().map(|letter| {
        if accented && letter == 'i' {
            'ı'
        } else {
            letter
        }
    });
    letters
        .map(|letter| atlas.find(&format!("letter/{letter}")))
        .collect()
}

fn set_own(line: &mut Line, grapheme: &str, strokes: &[&Sheet], weight: Weight) {
    let is_digit = grapheme.starts_with(|letter: char| letter.is_ascii_digit());
    let width = if is_digit {
        DIGIT_WIDTH
    } else {
        strokes[0].advance
    };
    for (index, sheet) in strokes.iter().enumerate() {
        let frame = sheet.frame(weight as usize);
        let lifted =
            index > 0 && frame.bounds.centre().y < 0.0 && grapheme.starts_with(char::is_uppercase);
        let offset = vec2(
            (width - sheet.advance) / 2.0,
            if lifted { -ACCENT_LIFT } else { 0.0 },
        );
        line.place(
            Glyph {
                frame,
                coloured: false,
            },
            offset,
        );
    }
    line.width += width + LETTER_GAP;
}
