//! `plane-war sim`.

use anyhow::{Result, ensure};
use glam::{UVec2, uvec2};
use image::{RgbImage, imageops};

use super::arguments::{Common, SimArguments, bad_usage};
use super::timeline::Timeline;
use crate::content::Content;
use crate::replay::{Pilot, Replay};
use crate::run::{Mode, Run, explain};
use crate::settings::Settings;
use crate::sim::Command;
use crate::storage;
use crate::studio::Studio;
use crate::ticks::Ticks;

const DEFAULT_SEED: u64 = 1;

const THUMBNAIL: UVec2 = uvec2(240, 360);
const THUMBNAILS_ACROSS: u32 = 8;
const MOST_THUMBNAILS: usize = 400;

/// Neither reads nor writes the player's files, so its picture is the same for everyone.
pub fn run(content: &Content, common: &Common, arguments: &SimArguments) -> Result<()> {
    let setup = arguments.run.setup(&content.rules.shooter, DEFAULT_SEED)?;
    if arguments.run.untimed && arguments.run.ticks.is_none() {
        return Err(
            bad_usage("an untimed round never ends, so `sim` needs --ticks with it").into(),
        );
    }
    if (arguments.continues || arguments.timeline) && !matches!(setup.mode, Mode::Campaign(_)) {
        return Err(bad_usage("--continues and --timeline apply only to Campaign").into());
    }
    let settings = common.overlay(Settings::default(), arguments.run.name.clone());
    let open_studio = |size| Studio::open(content.clone(), settings.clone(), size);
    let mut contact = arguments
        .sheet
        .as_ref()
        .map(|_| open_studio(THUMBNAIL))
        .transpose()?;
    let mut run = if contact.is_some() || arguments.screenshot.is_some() {
        Run::new(content, setup)
    } else {
        Run::unseen(content, setup)
    };
    let (mut thumbnails, mut timeline) = (Vec::new(), arguments.timeline.then(Timeline::default));

    let limit = Ticks(arguments.run.ticks.unwrap_or(u32::MAX));
    loop {
        let carry_on =
            arguments.continues && run.shooter().is_some_and(|game| game.hero.health == 0);
        if (run.is_over() && !carry_on) || run.now() >= limit {
            break;
        }
        let events = run
            .step(Command {
                carry_on,
                ..Command::default()
            })
            .to_vec();
        if let Some(game) = run.shooter() {
            if let Some(&runaway) = game.runaways.first() {
                return Err(explain(&content.rules, runaway).into());
            }
            timeline
                .iter_mut()
                .for_each(|timeline| timeline.note(game, &events));
        }
        if let Some(studio) = &mut contact
            && run.now().is_on(Ticks(arguments.every))
        {
            ensure!(
                thumbnails.len() < MOST_THUMBNAILS,
                "a contact sheet has at most {MOST_THUMBNAILS} pictures. Raise --every, or stop sooner with --ticks"
            );
            thumbnails.push(studio.photograph_run(&run)?);
        }
    }
    if let Some(path) = &arguments.run.record {
        let pilot = Pilot {
            name: settings.nickname.clone(),
            began: jiff::Timestamp::now(),
            ..Pilot::default()
        };
        storage::save(path, &Replay::of(&run, pilot).encode())?;
    }
    if let Some(path) = &arguments.sheet {
        storage::save_picture(path, &contact_sheet(&thumbnails))?;
    }
    if let Some(path) = &arguments.screenshot {
        storage::save_picture(
            path,
            &open_studio(arguments.size.into())?.photograph_run(&run)?,
        )?;
    }
    super::print_json(&run.summary())
}

fn contact_sheet(thumbnails: &[RgbImage]) -> RgbImage {
    let rows = (thumbnails.len() as u32).div_ceil(THUMBNAILS_ACROSS).max(1);
    let cell = THUMBNAIL + 2;
    let mut sheet = RgbImage::new(cell.x * THUMBNAILS_ACROSS, cell.y * rows);
    for (index, thumbnail) in (0..).zip(thumbnails) {
        let corner = uvec2(index % THUMBNAILS_ACROSS, index / THUMBNAILS_ACROSS) * cell + 1;
        imageops::replace(&mut sheet, thumbnail, corner.x.into(), corner.y.into());
    }
    sheet
}
