//! `plane-war prove`.

use std::io::Write;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::arguments::{ProveArguments, find_phase, find_stage};
use crate::bot::Keys;
use crate::bot::fairness::{Handicap, Trial};
use crate::content::{Content, StageId};
use crate::storage;
use crate::text::minutes;

pub fn run(content: &Content, arguments: &ProveArguments) -> Result<()> {
    let (rules, cast) = (&*content.rules.shooter, &content.rules.shooter.cast);
    let stage = arguments
        .stage
        .as_deref()
        .map(|name| find_stage(rules, name))
        .transpose()?;
    let place = arguments
        .phase
        .as_deref()
        .map(|name| find_phase(rules, stage, name))
        .transpose()?;
    let trials: Vec<_> = StageId::all(cast)
        .filter(|&it| stage.is_none_or(|stage| stage == it))
        .flat_map(|stage| Trial::all(cast, stage))
        .filter(|it| {
            place.is_none_or(|place| place == it.place)
                && arguments
                    .difficulty
                    .is_none_or(|wanted| wanted == it.difficulty)
        })
        .collect();

    let (handicap, progress) = (
        Handicap::new(rules),
        super::progress_bar(trials.len() as u64),
    );
    let (mut paths, mut failures) = (String::new(), 0);
    for trials in trials.chunk_by(|a, b| (a.place, a.difficulty) == (b.place, b.difficulty)) {
        let (found, safe_spots): (Vec<_>, _) = rayon::join(
            || {
                trials
                    .par_iter()
                    .map(|trial| trial.search(&handicap))
                    .collect()
            },
            || trials[0].safe_spots(&handicap),
        );
        let (mut peak, mut faults) = (0, Vec::new());
        for (trial, found) in trials.iter().zip(found) {
            match found {
                Ok(path) => {
                    peak = trial.follow(&handicap, &path).unwrap_or(0).max(peak);
                    paths += &format!(
                        "{}: {}\n",
                        trial.name(cast),
                        path.into_iter().map(Keys::letter).collect::<String>()
                    );
                }
                Err(lasted) => faults.push(format!(
                    "no way found past {} in `{}`",
                    minutes(lasted),
                    trial.name(cast)
                )),
            }
        }
        if !safe_spots.is_empty() {
            faults.push(format!(
                "standing still is safe at {}",
                safe_spots
                    .iter()
                    .map(|spot| spot.round().to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            ));
        }
        failures += usize::from(!faults.is_empty());
        let verdict = if faults.is_empty() {
            "fair".to_owned()
        } else {
            faults.join("; ")
        };
        let line = format!(
            "{} {}: {verdict}; up to {peak} bullets",
            trials[0].place.name(cast),
            trials[0].difficulty.word()
        );
        progress.suspend(|| writeln!(std::io::stdout(), "{}", super::inert(line)))?;
        progress.inc(trials.len() as u64);
    }
    progress.finish_and_clear();
    arguments
        .save
        .as_deref()
        .map(|file| storage::save(file, paths.as_bytes()))
        .transpose()?;
    ensure!(failures == 0, "{failures} could not be shown to be fair");
    Ok(())
}
