//! Words: translating them, and setting them in the game's lettering or a system font.

mod strings;
mod system_fonts;
mod typesetter;

pub use strings::{Strings, Tongue};
pub use system_fonts::SystemFonts;
pub use typesetter::{CAP_HEIGHT, Glyph, Line, Typesetter, Weight};

use crate::ticks::Ticks;

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Such as `3:07`.
pub fn minutes(time: Ticks) -> String {
    let seconds = time.periods(Ticks::SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
