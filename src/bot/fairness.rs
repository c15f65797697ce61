//! Proves that a boss's phase can be dodged, by finding keys that do it with every help taken away.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use glam::{Vec2, vec2};

use super::outlook::Outlook;
use super::planner::Keys;
use super::shooter::{CAREFUL, PERCH};
use crate::content::{Cast, Difficulty, EnemyKind, FIELD, ShooterRules, StageId};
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
        unarmed.disarm();
        let mut doubled = unarmed.clone();
        doubled.cast.planes.iter_mut().for_each(|plane| {
            (plane.hit_radius, plane.hit_box) =
                (2.0 * plane.hit_radius, plane.hit_box.map(|size| 2.0 * size))
        });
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
    pub lost: Lost,
}

/// The parts that the boss has already lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    Nothing,
    Every(EnemyKind),
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Flying,
    Hit,
    Outlasted,
}

impl Trial {
    /// Each phase on each difficulty and three seeds. Where losing parts adds an attack, it is also
    /// tried with just those parts gone, and with all gone.
    pub fn all(cast: &Cast, stage: StageId) -> impl Iterator<Item = Self> {
        PhasePlace::all(cast, stage).flat_map(|place| {
            let weapons = place
                .rules(cast)
                .fire
                .iter()
                .chain(&cast[place.boss(cast).enemy].fire);
            let missed: BTreeSet<_> = weapons.filter_map(|weapon| weapon.without).collect();
            let losses = missed
                .iter()
                .map(|&kind| Lost::Every(kind))
                .chain(missed.first().map(|_| Lost::All));
            let cases: Vec<_> = SEEDS
                .map(|seed| (seed, Lost::Nothing))
                .into_iter()
                .chain(losses.map(|lost| (SEEDS[0], lost)))
                .collect();
            Difficulty::ALL.into_iter().flat_map(move |difficulty| {
                cases.clone().into_iter().map(move |(seed, lost)| Self {
                    place,
                    difficulty,
                    seed,
                    lost,
                })
            })
        })
    }

    /// Such as `headmaster/2 hard 1`.
    pub fn name(self, cast: &Cast) -> String {
        let lost = match self.lost {
            Lost::Nothing => String::new(),
            Lost::Every(kind) => format!(" without {}", kind.name(cast)),
            Lost::All => " stripped".to_owned(),
        };
        format!(
            "{} {} {}{lost}",
            self.place.name(cast),
            self.difficulty.word(),
            self.seed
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
        for part in game.enemies.iter_mut().filter(|enemy| {
            !enemy.is_whole() && [Lost::All, Lost::Every(enemy.kind)].contains(&self.lost)
        }) {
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

/// Paths by the names of their trials. As text, each is a line with a letter for each turn.
#[derive(Default)]
pub struct Proofs(pub BTreeMap<String, Vec<Keys>>);

impl Proofs {
    /// A line that is not a path is left out, since it proves nothing.
    pub fn parse(text: &str) -> Self {
        let parse = |line: &str| {
            let (name, letters) = line.rsplit_once(": ")?;
            Some((
                name.to_owned(),
                letters
                    .chars()
                    .map(Keys::from_letter)
                    .collect::<Option<_>>()?,
            ))
        };
        Self(text.lines().filter_map(parse).collect())
    }
}

impl fmt::Display for Proofs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(name, path)| {
            writeln!(
                f,
                "{name}: {}",
                path.iter().map(|keys| keys.letter()).collect::<String>()
            )
        })
    }
}
