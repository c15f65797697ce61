//! The frame clock, and a limit on the frame rate for when vsync sets none.

use std::time::{Duration, Instant};

/// Assumed when the display does not say, as a virtual one does not.
const USUAL_RATE: f64 = 60.0;

/// The limit is this far above the display's rate, so that it never fights a vsync that works.
const HEADROOM: f64 = 1.1;

const RATE_WITHOUT_VSYNC: f64 = 1000.0;

pub struct Pacer {
    /// Nothing after a rest, whose length is no part of any frame.
    last_frame: Option<Instant>,
    next_frame: Instant,
    just_woken: bool,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self {
            last_frame: None,
            next_frame: now,
            just_woken: true,
        }
    }

    /// Returns the time since the frame before.
    pub fn begin_frame(
        &mut self,
        now: Instant,
        refresh_rate: Option<f64>,
        vsync: bool,
    ) -> Duration {
        let rate = if vsync {
            refresh_rate.map_or(USUAL_RATE, |rate| rate * HEADROOM)
        } else {
            RATE_WITHOUT_VSYNC
        };
        let interval = Duration::from_secs_f64(rate.recip());
        // Counting from the deadline keeps the rate exact, though each wake-up is a little late.
        self.next_frame = (self.next_frame + interval).clamp(now, now + interval);
        self.just_woken = self.last_frame.is_none();
        self.last_frame
            .replace(now)
            .map_or(Duration::ZERO, |last| now - last)
    }

    pub fn next_frame(&self) -> Instant {
        self.next_frame
    }

    pub fn rest(&mut self) {
        self.last_frame = None;
    }

    /// Whether this is the first frame after a rest.
    pub fn has_just_woken(&self) -> bool {
        self.just_woken
    }
}
