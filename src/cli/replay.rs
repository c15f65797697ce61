//! `plane-war replay`, where it needs no window.

use anyhow::{Context as _, Result};
use glam::UVec2;

use super::arguments::{Common, ReplayArguments};
use crate::content::Content;
use crate::render::Offscreen;
use crate::replay::Replay;
use crate::settings::Settings;
use crate::storage;
use crate::studio::{Clip, Studio, Timedemo};

const BENCH_SIZE: UVec2 = UVec2::new(1920, 1080);

pub fn bench(
    content: Content,
    common: &Common,
    arguments: &ReplayArguments,
    replay: Replay,
) -> Result<()> {
    let size = arguments.size.map_or(BENCH_SIZE, Into::into);
    let mut studio = Studio::open(content, common.overlay(Settings::default(), None), size)?;
    let target = Offscreen::new(&studio.renderer, size)?;
    let target = arguments.render.then_some(&target);
    let times = with_progress(|progress| Timedemo::run(replay, &mut studio, target, progress))
        .with_context(|| format!("cannot play {}", arguments.file.display()))?;
    super::print_json(&times)
}

fn with_progress<T>(work: impl FnOnce(&dyn Fn(f32)) -> T) -> T {
    let bar = super::progress_bar(100);
    let done = work(&|share| bar.set_position((share * 100.0) as u64));
    bar.finish_and_clear();
    done
}

pub fn run(
    content: &Content,
    common: &Common,
    arguments: &ReplayArguments,
    replay: Replay,
) -> Result<()> {
    let run = replay
        .verify(content)
        .with_context(|| format!("cannot play {}", arguments.file.display()))?;
    if let Some(path) = &arguments.gif {
        let end = arguments
            .to
            .or(arguments
                .from
                .map(|start| (start + Clip::USUAL).min(run.now())))
            .unwrap_or(run.now());
        let clip = Clip {
            replay,
            span: arguments.from.unwrap_or(end - Clip::USUAL)..end,
            size: arguments.size.map(Into::into),
        };
        let settings = common.overlay(Settings::default(), None);
        let gif = with_progress(|progress| clip.film(content, settings, progress))?;
        storage::save(path, &gif)?;
    }
    if arguments.verify {
        super::print_json(&run.summary())
    } else {
        Ok(())
    }
}
