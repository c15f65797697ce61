//! Runs patterns for a while, to find those that run away before a player meets them.

use rayon::prelude::*;

use super::Rig;
use crate::content::{Cast, FIELD, Mistake, Origin, PatternId, Rules, plain_path};
use crate::sim::pattern::{Launch, Runaway};
use crate::sim::shooter::MARGIN;

const TICKS: u32 = 600;
const MOST_USES: usize = 16;

/// Tries the patterns from one `origin`, on each difficulty and with each list of parameters.
pub fn rehearse(rules: &Rules, origin: Origin) -> Vec<Mistake> {
    let cast = &rules.shooter.cast;
    let files = rules.files.iter().filter(|file| file.origin == origin);
    let patterns: Vec<_> = files
        .filter_map(|file| PatternId::named(cast, &plain_path(&file.path)))
        .collect();
    let of_enemies = cast
        .enemies
        .iter()
        .flat_map(|enemy| enemy.fire.iter().chain(&enemy.burst));
    let weapons: Vec<_> = of_enemies
        .chain(
            cast.bosses
                .iter()
                .flat_map(|boss| &boss.phase)
                .flat_map(|phase| &phase.fire),
        )
        .collect();
    let ranks = rules.shooter.campaign.rank.0.map(f64::from);
    let runaway = |&pattern: &PatternId| {
        let mut uses: Vec<&[f32]> = Vec::new();
        for weapon in weapons
            .iter()
            .filter(|weapon| weapon.pattern == Some(pattern))
        {
            if !uses.contains(&&weapon.params[..]) {
                uses.push(&weapon.params);
            }
        }
        uses.resize(uses.len().clamp(1, MOST_USES), &[]);
        uses.into_iter().find_map(|parameters| {
            ranks
                .into_iter()
                .chain([Rig::USUAL_RANK])
                .find_map(|rank| try_out(cast, pattern, parameters, rank).err())
        })
    };
    patterns
        .par_iter()
        .filter_map(runaway)
        .map(|runaway| explain(rules, runaway))
        .collect()
}

fn try_out(cast: &Cast, pattern: PatternId, parameters: &[f32], rank: f64) -> Result<(), Runaway> {
    let launch = Launch {
        pattern,
        parameters,
        mirrored: false,
    };
    let mut rig = Rig::new(&cast.patterns, launch, rank, None, FIELD);
    (0..TICKS).try_for_each(|_| {
        rig.barrage
            .retain(|bullet, _| FIELD.grown(MARGIN).contains(bullet.position));
        rig.step()
    })
}

/// Names the file that a `runaway` happened in.
pub fn explain(rules: &Rules, runaway: Runaway) -> Mistake {
    let name = runaway.pattern.name(&rules.shooter.cast);
    let file = rules
        .files
        .iter()
        .rfind(|file| plain_path(&file.path) == name)
        .map_or(name, |file| &file.path);
    Mistake {
        file: file.to_owned(),
        line: runaway.line as usize,
        cause: runaway.cause.to_string(),
    }
}
