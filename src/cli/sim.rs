//! `plane-war sim`.

use anyhow::Result;

use super::arguments::{Common, SimArguments, bad_usage};
use super::studio::{self, Studio};
use crate::content::Content;
use crate::input;
use crate::run::Run;
use crate::settings::{Device, Settings};
use crate::sim::Command;
use crate::ticks::Ticks;
use crate::view::Moment;

const DEFAULT_SEED: u64 = 1;

/// Neither reads nor writes the player's files, so its picture is the same for everyone.
pub fn run(common: &Common, arguments: &SimArguments) -> Result<()> {
    let setup = arguments.run.setup(DEFAULT_SEED)?;
    if arguments.run.untimed && arguments.run.ticks.is_none() {
        return Err(
            bad_usage("an untimed round never ends, so `sim` needs --ticks with it").into(),
        );
    }
    let content = Content::built_in()?;
    let mut run = Run::new(&content, setup);
    let limit = Ticks(arguments.run.ticks.unwrap_or(u32::MAX));
    while !run.is_over() && run.status().ticks < limit {
        run.step(Command::default());
    }
    if let Some(path) = &arguments.screenshot {
        let settings = common.overlay(Settings::default(), arguments.run.name.clone());
        let mut studio = Studio::open(content, settings.clone(), arguments.size.into())?;
        let prompts = input::prompts(Device::Keys, &settings, &studio.strings);
        let moment = Moment {
            blend: 1.0,
            pilot: settings.nickname.to_string(),
            prompts,
            ..Moment::default()
        };
        studio::save(
            &studio.photograph(|painter| run.draw(&moment, painter))?,
            path,
        )?;
    }
    super::print_json(&run.summary())
}
