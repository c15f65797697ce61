//! Values that check their own range.

use std::fmt;
use std::str::FromStr;

use glam::UVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u8 = 0, const MOST: u8 = 100>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub const FULL: Self = Self(MOST);

    pub fn clamped(percent: i32) -> Self {
        Self(percent.clamp(LEAST.into(), MOST.into()) as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// 1 at 100%.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let valid = u8::try_from(percent)
            .ok()
            .filter(|percent| (LEAST..=MOST).contains(percent));
        valid
            .map(Self)
            .ok_or_else(|| format!("{percent} is not between {LEAST} and {MOST}"))
    }
}

impl<const LEAST: u8, const MOST: u8> fmt::Display for Percent<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// The size of a window or a picture, written as `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const LONGEST_SIDE: u32 = 8192;
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|side| (1..=Self::LONGEST_SIDE).contains(side))
        };
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = size.ok_or_else(|| {
            format!(
                "expected a size such as 1280x720, with sides from 1 to {}",
                Self::LONGEST_SIDE
            )
        })?;
        Ok(Self { width, height })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl TryFrom<String> for Size {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

impl From<Size> for UVec2 {
    fn from(size: Size) -> Self {
        Self::new(size.width, size.height)
    }
}
