//! Measured times.

use std::time::Duration;

use serde::{Serialize, Serializer};

/// In milliseconds. They are written out as a median, a 99th percentile and the longest.
#[derive(Clone, Debug, Default)]
pub struct Timings(Vec<f32>);

impl Timings {
    /// Past this many, the older half is forgotten.
    const MOST: usize = 1 << 20;

    pub fn push(&mut self, time: Duration) {
        if self.0.len() == Self::MOST {
            self.0.drain(..Self::MOST / 2);
        }
        self.0.push(time.as_nanos() as f32 / 1e6);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn latest(&self, count: usize) -> &[f32] {
        &self.0[self.0.len().saturating_sub(count)..]
    }

    /// Of the `latest` times, the one that `percent` of them do not exceed.
    pub fn percentile(&self, latest: usize, percent: usize) -> f32 {
        let mut sorted = self.latest(latest).to_vec();
        sorted.sort_by(f32::total_cmp);
        sorted
            .get((sorted.len() * percent).div_ceil(100).saturating_sub(1))
            .copied()
            .unwrap_or(0.0)
    }
}

impl Serialize for Timings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let figures = [("median", 50), ("p99", 99), ("max", 100)];
        serializer.collect_map(
            figures.map(|(name, percent)| (name, self.percentile(usize::MAX, percent))),
        )
    }
}
