//! A run of stress mode, timed. The window and the benchmark both step this.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};

use crate::content::Content;
use crate::sim::stress::{Placement, Stress};
use crate::sim::{Checksum, Command, Event, Simulation};
use crate::ticks::Ticks;
use crate::view::stress::StressView;

pub struct StressRun {
    pub simulation: Stress,
    pub view: StressView,
    events: Vec<Event>,
}

/// What `bench` and `stress --json` both print.
#[derive(Clone, Debug, Serialize)]
pub struct StressSummary {
    pub bullets: usize,
    pub enemies: usize,
    pub threads: usize,
    pub ticks: Ticks,
    pub hits: u64,
    pub checksum: Checksum,
    pub tick_ms: Timings,
    #[serde(skip_serializing_if = "Timings::is_empty")]
    pub frame_ms: Timings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adapter: Option<String>,
}

impl StressRun {
    const SEED: u64 = 1;
    pub const USUAL_BULLETS: usize = 10_000;

    pub fn new(content: &Content, bullets: usize, placement: Placement) -> Self {
        let simulation = Stress::new(Arc::clone(&content.stress), bullets, placement, Self::SEED);
        let events = Vec::with_capacity(simulation.enemies.len());
        Self {
            simulation,
            view: StressView::default(),
            events,
        }
    }

    /// Runs one tick, and returns how long the simulation took.
    pub fn step(&mut self) -> Duration {
        self.events.clear();
        let start = Instant::now();
        self.simulation.step(Command::default(), &mut self.events);
        let took = start.elapsed();
        self.view.observe(&self.events);
        took
    }

    pub fn summary(
        &self,
        tick_ms: Timings,
        frame_ms: Timings,
        adapter: Option<String>,
    ) -> StressSummary {
        let stress = &self.simulation;
        StressSummary {
            bullets: stress.bullets.len(),
            enemies: stress.enemies.len(),
            threads: rayon::current_num_threads(),
            ticks: stress.now,
            hits: stress.hits,
            checksum: stress.checksum(),
            tick_ms,
            frame_ms,
            adapter,
        }
    }
}

/// Measured times, in milliseconds. They are written out as a median and a 99th percentile.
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
        let figures = [("median", 50), ("p99", 99)];
        serializer.collect_map(
            figures.map(|(name, percent)| (name, self.percentile(usize::MAX, percent))),
        )
    }
}
