//! `plane-war prove`.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::arguments::ProveArguments;
use super::setup::find_place;
use crate::bot::Keys;
use crate::bot::fairness::{Handicap, Proofs, Trial};
use crate::content::{Content, Origin, StageId};
use crate::run::rehearse;
use crate::storage;
use crate::text::minutes;
use crate::ticks::Ticks;

pub fn run(content: &Content, arguments: &ProveArguments) -> Result<()> {
    let (rules, cast) = (&*content.rules.shooter, &content.rules.shooter.cast);
    let (stage, place) = find_place(
        rules,
        arguments.stage.as_deref(),
        arguments.phase.as_deref(),
    )?;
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

    ensure!(!trials.is_empty(), "there is no boss to prove");
    if let Some(mistake) = rehearse(&content.rules, Origin::Mod).pop() {
        return Err(mistake.into());
    }

    // A saved path that still works is kept, so proving again after a small change is quick.
    let saved = arguments
        .save
        .as_deref()
        .filter(|file| file.exists())
        .map(storage::read_text)
        .transpose()?;
    let (mut proofs, mut failures) = (Proofs::parse(&saved.unwrap_or_default()), 0);
    let names: BTreeSet<_> = StageId::all(cast)
        .flat_map(|stage| Trial::all(cast, stage))
        .map(|trial| trial.name(cast))
        .collect();
    proofs.0.retain(|name, _| names.contains(name));
    let (handicap, progress) = (
        Handicap::new(rules),
        super::progress_bar(trials.len() as u64),
    );
    for trials in trials.chunk_by(|a, b| (a.place, a.difficulty) == (b.place, b.difficulty)) {
        let prove = |trial: &Trial| {
            let with_peak = |path: Vec<Keys>| Some((trial.follow(&handicap, &path)?, path));
            let kept = proofs.0.get(&trial.name(cast)).cloned().and_then(with_peak);
            kept.map_or_else(
                || with_peak(trial.search(&handicap)?).ok_or(Ticks::ZERO),
                Ok,
            )
        };
        let (found, safe_spots): (Vec<_>, _) = rayon::join(
            || trials.par_iter().map(prove).collect(),
            || trials[0].safe_spots(&handicap),
        );
        let (mut peak, mut faults) = (0, Vec::new());
        for (trial, found) in trials.iter().zip(found) {
            match found {
                Ok((bullets, path)) => {
                    peak = peak.max(bullets);
                    proofs.0.insert(trial.name(cast), path);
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
        .map(|file| storage::save(file, proofs.to_string().as_bytes()))
        .transpose()?;
    ensure!(failures == 0, "{failures} could not be shown to be fair");
    Ok(())
}
