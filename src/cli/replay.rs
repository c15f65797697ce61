//! `plane-war replay`, where it needs no window.

use anyhow::{Context as _, Result};

use super::arguments::{Common, ReplayArguments};
use crate::content::Content;
use crate::replay::Replay;
use crate::settings::Settings;
use crate::storage;
use crate::studio::Clip;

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
        let bar = super::progress_bar(100);
        let gif = clip.film(
            content,
            common.overlay(Settings::default(), None),
            |share| bar.set_position((share * 100.0) as u64),
        );
        bar.finish_and_clear();
        storage::save(path, &gif?)?;
    }
    if arguments.verify {
        super::print_json(&run.summary())
    } else {
        Ok(())
    }
}
