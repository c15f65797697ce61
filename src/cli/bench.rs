//! `plane-war bench`.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget};

use super::arguments::BenchArguments;
use crate::content::Content;
use crate::render::Offscreen;
use crate::run::{StressRun, StressSummary, Timings};
use crate::settings::Settings;
use crate::sim::stress::Placement;
use crate::storage;
use crate::studio::Studio;
use crate::ticks::Ticks;

const WARM_UP: u32 = 30;

/// A benchmark that takes longer than this shows its progress.
const SLOW: Duration = Duration::from_millis(500);

pub fn run(arguments: &BenchArguments) -> Result<()> {
    super::share_work_between(arguments.threads)?;
    let (content, size) = (Content::built_in()?, arguments.size.into());
    let mut run = StressRun::new(
        &content,
        arguments.bullets,
        if arguments.corner {
            Placement::Corner
        } else {
            Placement::Scattered
        },
    );
    if arguments.baseline {
        run.simulation.force_baseline();
    }
    let draws = arguments.render || arguments.screenshot.is_some();
    let mut studio = draws
        .then(|| Studio::open(content, Settings::default(), size))
        .transpose()?;
    let target = studio
        .as_ref()
        .map(|studio| Offscreen::new(&studio.renderer, size))
        .transpose()?;
    let mut stage = studio
        .as_mut()
        .zip(target.as_ref())
        .filter(|_| arguments.render);

    let progress = ProgressBar::with_draw_target(
        Some((WARM_UP + arguments.ticks).into()),
        ProgressDrawTarget::hidden(),
    );
    let (mut tick_ms, mut frame_ms, mut warm_up_hits) = (Timings::default(), Timings::default(), 0);
    for tick in 0..WARM_UP + arguments.ticks {
        let start = Instant::now();
        let tick_time = run.step();
        if let Some((studio, target)) = &mut stage {
            let scene = studio.paint(|painter| run.view.draw_bench(&run.simulation, painter));
            target.draw(&mut studio.renderer, &scene)?;
        }
        if tick < WARM_UP {
            warm_up_hits = run.simulation.hits;
        } else {
            tick_ms.push(tick_time);
            if arguments.render {
                frame_ms.push(start.elapsed());
            }
        }
        if progress.is_hidden() && progress.elapsed() > SLOW {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.inc(1);
    }
    progress.finish_and_clear();

    let adapter = stage.map(|(studio, _)| studio.renderer.gpu().name());
    if let Some((studio, path)) = studio.as_mut().zip(arguments.screenshot.as_ref()) {
        storage::save_picture(
            path,
            &studio.photograph(|painter| run.view.draw_bench(&run.simulation, painter))?,
        )?;
    }
    let summary = run.summary(tick_ms, frame_ms, adapter);
    super::print_json(&StressSummary {
        ticks: Ticks(arguments.ticks),
        hits: summary.hits - warm_up_hits,
        ..summary
    })
}
