//! The games that can be played, and the leaderboard of each.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::content::SnakePreset;
use crate::sim::shooter::{Route, Sortie};

/// The UTC date, which names the daily run.
pub fn day_of(moment: Timestamp) -> Date {
    jiff::tz::Offset::UTC.to_datetime(moment).date()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// Classic, with the same seed for everyone on one UTC date.
    Daily(Date),
    Campaign(Sortie),
    Snake(SnakePreset),
    Catch {
        timed: bool,
    },
}

impl Mode {
    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic | Self::Daily(_) => "classic",
            Self::Campaign(_) => "campaign",
            Self::Snake(_) => "snake",
            Self::Catch { .. } => "catch",
        }
    }

    /// Whether it is the shooter.
    pub fn is_flown(self) -> bool {
        matches!(self, Self::Classic | Self::Daily(_) | Self::Campaign(_))
    }

    /// Nothing for a game that is not ranked.
    pub fn board(self) -> Option<String> {
        match self {
            Self::Classic | Self::Catch { timed: true } => Some(self.name().to_owned()),
            Self::Daily(date) => Some(format!("daily-{date}")),
            Self::Campaign(Sortie {
                route: Route::Whole,
                gun: None,
                difficulty,
                ..
            }) => Some(format!("campaign-{}", difficulty.word())),
            Self::Snake(preset) => Some(format!("snake-{}", preset.word())),
            Self::Campaign(_) | Self::Catch { timed: false } => None,
        }
    }

    /// The seed that the mode prescribes: 20270105 on 5 January 2027.
    pub fn fixed_seed(self) -> Option<u64> {
        let Self::Daily(date) = self else { return None };
        Some(
            u64::from(date.year().unsigned_abs()) * 10_000
                + date.month() as u64 * 100
                + date.day() as u64,
        )
    }
}
