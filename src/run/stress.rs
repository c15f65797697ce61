//! A run of stress mode, timed. The window and the benchmark both step this.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::Timings;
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
