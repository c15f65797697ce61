//! Times all that a player waits for in a replay: loading, each frame, seeking and rewinding.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::Studio;
use crate::render::Offscreen;
use crate::replay::{Replay, Screening};
use crate::run::Timings;
use crate::scene::Patch;
use crate::sim::random::Random;
use crate::ticks::Ticks;

const SEEKS: usize = 500;

/// Half of a frame at 60 Hz. Slower ones are logged.
const SLOW_FRAME: Duration = Duration::from_millis(8);

/// The trainer goes back this far in a frame.
const REWIND_STEP: Ticks = Ticks(2);
const REWIND_FRAMES: usize = 3600;

/// What `replay --bench` prints.
#[derive(Debug, Default, Serialize)]
pub struct Timedemo {
    ticks: Ticks,
    peak_bullets: usize,
    load_ms: f32,
    scene_ms: Timings,
    #[serde(skip_serializing_if = "Timings::is_empty")]
    frame_ms: Timings,
    seek_ms: Timings,
    rewind_ms: Timings,
    adapter: String,
}

impl Timedemo {
    /// With a `target`, each frame is drawn to it. Tells `progress` the share that is played.
    pub fn run(
        replay: Replay,
        studio: &mut Studio,
        target: Option<&Offscreen>,
        mut progress: impl FnMut(f32),
    ) -> Result<Self> {
        let start = Instant::now();
        let Screening { mut run, .. } = Screening::prepare(replay, &studio.content, |_| {})?;
        let mut times = Self {
            ticks: run.tape.length(),
            load_ms: start.elapsed().as_secs_f32() * 1000.0,
            adapter: studio.renderer.gpu().name(),
            ..Self::default()
        };
        // The window does this behind its loading bar.
        for page in 0..run.content.atlas.common_pages {
            let page = Patch::atlas_page(&run.content.atlas, page)?;
            studio.renderer.load(&page)?;
        }
        studio.photograph_run(&run)?;

        while run.now() < times.ticks {
            let start = Instant::now();
            run.play_on();
            let scene = studio.paint_run(&run);
            times.scene_ms.push(start.elapsed());
            if let Some(target) = target {
                target.draw(&mut studio.renderer, &scene)?;
                times.frame_ms.push(start.elapsed());
                if start.elapsed() > SLOW_FRAME {
                    log::debug!("tick {} took {:?}", run.now().0, start.elapsed());
                }
            }
            progress(run.now().share_of(times.ticks));
        }
        times.peak_bullets = run.status().peak_bullets;

        for _ in 0..REWIND_FRAMES.min(times.ticks.periods(REWIND_STEP) as usize) {
            let start = Instant::now();
            run.seek(run.now() - REWIND_STEP);
            times.rewind_ms.push(start.elapsed());
        }
        let mut random = Random::new(1);
        for _ in 0..SEEKS {
            let start = Instant::now();
            run.seek(Ticks(random.below(times.ticks.0 as usize + 1) as u32));
            times.seek_ms.push(start.elapsed());
        }
        Ok(times)
    }
}
