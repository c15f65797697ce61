//! What a shooter bot believes is about to happen.

use glam::Vec2;

use crate::content::FIELD;
use crate::sim::shooter::{Hazard, Shooter};
use crate::sim::{Command, Simulation};
use crate::ticks::Ticks;

/// A threat as it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub hazard: Hazard,
    pub velocity: Vec2,
    /// The time until it can hurt.
    pub harmless: Ticks,
}

impl Threat {
    /// Where it will be if it keeps going.
    pub fn after(self, ticks: Ticks) -> Self {
        Self {
            hazard: self.hazard.shifted(self.velocity * ticks.as_f32()),
            harmless: self.harmless - ticks,
            ..self
        }
    }
}

/// One look at the page.
#[derive(Clone, Debug, Default)]
pub struct Glance {
    pub threats: Vec<Threat>,
    /// The place and velocity of everything that can be shot.
    pub targets: Vec<(Vec2, Vec2)>,
    pub prizes: Vec<Vec2>,
}

impl Glance {
    pub fn at(game: &Shooter) -> Self {
        let cast = &game.rules().cast;
        let targets = game
            .enemies
            .iter()
            .filter(|enemy| enemy.health.is_some() && enemy.is_exposed(&cast[enemy.kind]));
        Self {
            threats: threats(game).collect(),
            targets: targets
                .map(|enemy| (enemy.shape(&cast[enemy.kind]).centre(), enemy.velocity))
                .collect(),
            prizes: game
                .pickups
                .iter()
                .map(|pickup| pickup.position)
                .filter(|&at| FIELD.contains(at))
                .collect(),
        }
    }
}

fn threats(game: &Shooter) -> impl Iterator<Item = Threat> {
    game.hazards().map(|(hazard, velocity, harmless)| Threat {
        hazard,
        velocity,
        harmless,
    })
}

/// For each coming tick, the threats that the hero could reach by then.
#[derive(Debug)]
pub struct Outlook(pub Vec<Vec<Threat>>);

impl Outlook {
    /// Further than any bot keeps from a threat.
    const SLACK: f32 = 24.0;

    fn within_reach(
        game: &Shooter,
        tick: u32,
        threats: impl Iterator<Item = Threat>,
    ) -> Vec<Threat> {
        let (hero, reach) = (
            game.hero.position,
            game.rules().flying.hero.speed * tick as f32 + Self::SLACK,
        );
        threats
            .filter(|threat| {
                threat.harmless == Ticks::ZERO && threat.hazard.clearance(hero) < reach
            })
            .collect()
    }

    /// Assumes that everything flies straight on.
    pub fn guessed(game: &Shooter, threats: &[Threat], span: Ticks) -> Self {
        Self(
            (1..=span.0)
                .map(|tick| {
                    Self::within_reach(game, tick, threats.iter().map(|it| it.after(Ticks(tick))))
                })
                .collect(),
        )
    }

    /// Runs a copy of the game on, in which the hero only watches.
    pub fn of(mut future: Shooter, span: Ticks) -> Self {
        let mut events = Vec::new();
        let next = |tick| {
            future.step(Command::default(), &mut events);
            Self::within_reach(&future, tick, threats(&future))
        };
        Self((1..=span.0).map(next).collect())
    }
}
