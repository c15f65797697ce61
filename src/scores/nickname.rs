//! A player's name: any script, and never anything but text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Trimmed, and composed so that a name is the same however its accents were typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Nickname(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNickname {
    #[error("a nickname cannot be blank")]
    Blank,
    #[error("a nickname has at most {} characters", Nickname::LONGEST)]
    TooLong,
    #[error("a nickname cannot hold control characters")]
    Control,
}

impl Nickname {
    /// In characters as a reader counts them.
    pub const LONGEST: usize = 16;

    /// Room for a name made of the longest emoji, but not for endless stacked accents.
    const MOST_BYTES: usize = 40 * Self::LONGEST;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Steers a terminal, breaks the line, or reorders the text around it.
fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, joiners and fillers.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}')
        || matches!(
            letter,
            '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        )
}

impl FromStr for Nickname {
    type Err = BadNickname;

    fn from_str(text: &str) -> Result<Self, BadNickname> {
        let text: String = text.trim().nfc().collect();
        if text.len() > Self::MOST_BYTES || text.graphemes(true).count() > Self::LONGEST {
            Err(BadNickname::TooLong)
        } else if text.chars().any(is_control) {
            Err(BadNickname::Control)
        } else if text.chars().all(is_invisible) {
            Err(BadNickname::Blank)
        } else {
            Ok(Self(text))
        }
    }
}

impl TryFrom<String> for Nickname {
    type Error = BadNickname;

    fn try_from(text: String) -> Result<Self, BadNickname> {
        text.parse()
    }
}

impl Default for Nickname {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
