//! Proves that a boss's phase can be dodged, by finding keys that do it with every help taken away.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::outlook::Outlook;
use super::planner::Keys;
use super::shooter::{CAREFUL, PERCH};
use crate::content::{Cast, Difficulty, FIELD, ShooterRules, StageId};
use crate::sim::shooter::{Condition, PhasePlace, Route, Shooter, Sortie};
use crate::sim::{Command, Event, Simulation};
use crate::ticks::Ticks;

/// Keys change at most this often.
pub const TURN: Ticks = CAREFUL.turn;

/// The search starts narrow, and starts again wider whenever it finds no way.
const WIDTHS: [usize; 4] = [1, 4, 16, 48];
const MOVES_TRIED: usize = 4;

const SEEDS: [u64; 3] = [1, 2, 3];

/// The rules with no guns, no bombs and a hit circle of twice the size.
#[derive(Clone)]
pub struct Handicap {
    doubled: Arc<ShooterRules>,
    /// With the usual hit circle, for which standing still is hardest to punish.
    unarmed: Arc<ShooterRules>,
}

impl Handicap {
    pub fn new(rules: &ShooterRules) -> Self {
        let mut unarmed = rules.clone();
        unarmed.campaign.bombs = 0;
        unarmed
            .cast
            .planes
            .iter_mut()
            .for_each(|plane| plane.levels = vec![Vec::new()]);
        let mut doubled = unarmed.clone();
        doubled
            .cast
            .planes
            .iter_mut()
            .for_each(|plane| plane.hit_radius *= 2.0);
        Self {
            doubled: doubled.into(),
            unarmed: unarmed.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub place: PhasePlace,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// The boss has already lost every part that can be shot off.
    pub stripped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Flying,
    Hit,
    Outlasted,
}

impl Trial {
    /// Each phase on each difficulty and three seeds, and once more stripped if that adds an attack.
    pub fn all(cast: &Cast, stage: StageId) -> impl Iterator<Item = Self> {
        PhasePlace::all(cast, stage).flat_map(|place| {
            let changes = place
                .rules(cast)
                .fire
                .iter()
                .any(|weapon| weapon.without.is_some());
            let kinds = SEEDS
                .map(|seed| (seed, false))
                .into_iter()
                .chain(changes.then_some((SEEDS[0], true)));
            Difficulty::ALL.into_iter().flat_map(move |difficulty| {
                kinds.clone().map(move |(seed, stripped)| Self {
                    place,
                    difficulty,
                    seed,
                    stripped,
                })
            })
        })
    }

    /// Such as `headmaster/2 hard 1`.
    pub fn name(self, cast: &Cast) -> String {
        format!(
            "{} {} {}{}",
            self.place.name(cast),
            self.difficulty.word(),
            self.seed,
            if self.stripped { " stripped" } else { "" }
        )
    }

    fn begin(self, rules: &Arc<ShooterRules>) -> Shooter {
        let sortie = Sortie {
            difficulty: self.difficulty,
            plane: rules.campaign.planes[0],
            route: Route::From(self.place),
            gun: None,
        };
        let mut game = Shooter::sortie(Arc::clone(rules), sortie, self.seed);
        for part in game
            .enemies
            .iter_mut()
            .filter(|enemy| self.stripped && !enemy.is_whole())
        {
            part.health = part.health.and(Some(0));
        }
        game
    }

    /// Keys for each turn, or else how long the search's best attempt lasted.
    pub fn search(self, handicap: &Handicap) -> Result<Vec<Keys>, Ticks> {
        let mut longest = Ticks::ZERO;
        let attempt = |width| {
            self.beam_search(handicap, width)
                .map_err(|lasted| longest = longest.max(lasted))
                .ok()
        };
        WIDTHS.into_iter().find_map(attempt).ok_or(longest)
    }

    fn beam_search(self, handicap: &Handicap, width: usize) -> Result<Vec<Keys>, Ticks> {
        let goal = vec2(FIELD.centre().x, PERCH - 40.0);
        let mut beam = vec![(self.begin(&handicap.doubled), Vec::new())];
        loop {
            let mut options = Vec::new();
            for (index, (game, _)) in beam.iter().enumerate() {
                let mut future = game.clone();
                future.hero.condition = Condition::Watching;
                let plans = CAREFUL.plans(game, &Outlook::of(future, CAREFUL.span()), goal);
                options.extend(
                    plans
                        .into_iter()
                        .take(MOVES_TRIED)
                        .map(|plan| (index, plan)),
                );
            }
            options.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));

            let mut next: Vec<(Shooter, Vec<Keys>)> = Vec::new();
            for (index, plan) in options {
                if next.len() == width {
                    break;
                }
                let (mut game, mut path) = beam[index].clone();
                path.push(plan.first);
                match hold(&mut game, plan.first.command()) {
                    Progress::Outlasted => return Ok(path),
                    // Paths that keep apart are less likely to meet the same dead end.
                    Progress::Flying
                        if next.iter().all(|(other, _)| {
                            other.hero.position.distance(game.hero.position) > 10.0
                        }) =>
                    {
                        next.push((game, path))
                    }
                    Progress::Flying | Progress::Hit => {}
                }
            }
            if next.is_empty() {
                return Err(beam[0].0.now);
            }
            beam = next;
        }
    }

    /// Flies a `path`. If it outlasts the phase, returns the most bullets that were alive.
    pub fn follow(self, handicap: &Handicap, path: &[Keys]) -> Option<usize> {
        let mut game = self.begin(&handicap.doubled);
        let end = path
            .iter()
            .map(|keys| hold(&mut game, keys.command()))
            .find(|&progress| progress != Progress::Flying);
        (end == Some(Progress::Outlasted)).then(|| game.status().peak_bullets)
    }

    /// Places, from a grid that includes the corners, at which doing nothing outlasts the phase.
    pub fn safe_spots(self, handicap: &Handicap) -> Vec<Vec2> {
        let room = FIELD.grown(-handicap.unarmed.flying.hero.edge_margin);
        let spots = (0..7).flat_map(|row| {
            (0..7).map(move |column| room.at(vec2(column as f32, row as f32) / 6.0))
        });
        let is_safe = |spot: &Vec2| {
            let mut game = self.begin(&handicap.unarmed);
            game.hero.position = *spot;
            std::iter::repeat_with(|| hold(&mut game, Command::default()))
                .find(|&progress| progress != Progress::Flying)
                == Some(Progress::Outlasted)
        };
        spots.filter(is_safe).collect()
    }
}

fn hold(game: &mut Shooter, command: Command) -> Progress {
    let mut events = Vec::new();
    (0..TURN.0).for_each(|_| game.step(command, &mut events));
    let end = events.iter().find_map(|event| match event {
        Event::Struck { .. } | Event::Stopped(_) => Some(Progress::Hit),
        Event::PhaseEnded { .. } => Some(Progress::Outlasted),
        _ => None,
    });
    end.unwrap_or(Progress::Flying)
}
