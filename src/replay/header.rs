//! What a list of replays shows, which can be read without the rest.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::bot::Skill;
use crate::content::{Difficulty, PlaneId, ShooterRules, SnakePreset, StageId};
use crate::run::Mode;
use crate::scores::Nickname;
use crate::sim::Outcome;
use crate::sim::shooter::{PhasePlace, Route, Sortie};
use crate::ticks::Ticks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    #[serde(flatten)]
    pub played: Played,
    pub seed: u64,
    pub bot: Option<Skill>,
    #[serde(flatten)]
    pub pilot: Pilot,
    /// This and the next three are only claims, until the replay is verified.
    pub board: Option<String>,
    pub ticks: Ticks,
    pub score: u64,
    pub outcome: Outcome,
    /// After the last tick.
    pub digest: u32,
}

/// Who played, and how.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pilot {
    pub name: Nickname,
    pub began: Timestamp,
    /// Time was rewound or slowed, or could have been.
    pub trainer: bool,
    /// The game speed in percent, if the run was slowed.
    pub speed: Option<u8>,
}

/// A [`Mode`] by names, which mean the same whatever else the rules hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum Played {
    Classic {
        daily: Option<Date>,
    },
    Campaign {
        difficulty: Difficulty,
        plane: String,
        /// With none, it is the whole campaign.
        stage: Option<String>,
        /// The fight and its phase, from 0.
        from: Option<[usize; 2]>,
        gun: Option<u32>,
    },
    Snake {
        preset: SnakePreset,
    },
    Catch {
        timed: bool,
    },
}

impl Played {
    pub fn of(mode: Mode, rules: &ShooterRules) -> Self {
        match mode {
            Mode::Classic => Self::Classic { daily: None },
            Mode::Daily(date) => Self::Classic { daily: Some(date) },
            Mode::Campaign(Sortie {
                difficulty,
                plane,
                route,
                gun,
            }) => Self::Campaign {
                difficulty,
                plane: plane.name(&rules.cast).to_owned(),
                stage: (route != Route::Whole)
                    .then(|| route.first_page(rules).name(&rules.cast).to_owned()),
                from: if let Route::From(place) = route {
                    Some([place.fight, place.phase])
                } else {
                    None
                },
                gun,
            },
            Mode::Snake(preset) => Self::Snake { preset },
            Mode::Catch { timed } => Self::Catch { timed },
        }
    }

    /// Nothing if these `rules` lack something that it names.
    pub fn mode(&self, rules: &ShooterRules) -> Option<Mode> {
        let cast = &rules.cast;
        Some(match *self {
            Self::Classic { daily } => daily.map_or(Mode::Classic, Mode::Daily),
            Self::Campaign {
                difficulty,
                ref plane,
                ref stage,
                from,
                gun,
            } => {
                let route = match (stage, from) {
                    (None, _) => rules.campaign.pages.first().map(|_| Route::Whole)?,
                    (Some(name), None) => Route::Page(StageId::named(cast, name)?),
                    (Some(name), Some(from)) => Route::From(
                        PhasePlace::all(cast, StageId::named(cast, name)?)
                            .find(|place| [place.fight, place.phase] == from)?,
                    ),
                };
                Mode::Campaign(Sortie {
                    difficulty,
                    plane: PlaneId::named(cast, plane)
                        .filter(|plane| rules.campaign.planes.contains(plane))?,
                    route,
                    gun,
                })
            }
            Self::Snake { preset } => Mode::Snake(preset),
            Self::Catch { timed } => Mode::Catch { timed },
        })
    }
}
