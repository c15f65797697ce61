//! The simulation's unit of time.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A span of fixed steps, or a moment counted from the start of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(60);

    pub const fn seconds(count: u32) -> Self {
        Self(count * Self::SECOND.0)
    }

    pub fn as_seconds(self) -> f32 {
        self.as_f32() / Self::SECOND.as_f32()
    }

    pub fn advance(&mut self) {
        *self = *self + Self::ONE;
    }

    /// Takes one tick off a timer, and says whether it has run out.
    pub fn count_down(&mut self) -> bool {
        *self = *self - Self::ONE;
        *self == Self::ZERO
    }

    /// Whether something that repeats every `period` happens at this moment.
    pub fn is_on(self, period: Self) -> bool {
        self.0.is_multiple_of(period.0)
    }

    /// How many whole periods fit. A period of zero never comes round.
    pub fn periods(self, period: Self) -> u32 {
        self.0.checked_div(period.0).unwrap_or(0)
    }

    /// This span as a share of `whole`, at most 1.
    pub fn share_of(self, whole: Self) -> f32 {
        (self.as_f32() / whole.as_f32()).min(1.0)
    }

    pub fn as_f32(self) -> f32 {
        self.0 as f32
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
