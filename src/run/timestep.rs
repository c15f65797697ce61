//! Turns frames of any length into whole ticks.

use std::time::Duration;

use crate::ticks::Ticks;

/// Rounded up, so that a frame of this length always holds a tick.
pub const TICK: Duration = Duration::from_nanos(NANOS_PER_SECOND.div_ceil(Ticks::SECOND.0 as u64));

/// Time beyond this many ticks in one frame is dropped, so a stall never fast-forwards.
const MOST_TICKS_PER_FRAME: u128 = 6;

const NANOS_PER_SECOND: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Timestep {
    /// Time not yet simulated, in billionths of a tick, so that nothing is lost to rounding.
    owed: u64,
}

impl Timestep {
    /// Returns how many ticks to run now that `elapsed` has passed.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let owed = u128::from(self.owed) + elapsed.as_nanos() * u128::from(Ticks::SECOND.0);
        self.owed = (owed % u128::from(NANOS_PER_SECOND)) as u64;
        (owed / u128::from(NANOS_PER_SECOND)).min(MOST_TICKS_PER_FRAME) as u32
    }

    /// The share of a tick that has passed since the last one.
    pub fn blend(self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_runs_six_ticks_and_drops_the_rest() {
        let mut timestep = Timestep::default();
        assert_eq!(timestep.advance(Duration::from_secs(5)), 6);
        assert_eq!(timestep.advance(Duration::ZERO), 0);
        assert_eq!(timestep.advance(TICK), 1);
    }

    #[test]
    fn an_hour_of_short_frames_does_not_drift() {
        let mut timestep = Timestep::default();
        let ticks: u32 = (0..3_600_000)
            .map(|_| timestep.advance(Duration::from_millis(1)))
            .sum();
        assert_eq!(ticks, 60 * 3600);
    }
}
