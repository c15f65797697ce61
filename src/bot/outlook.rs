//! What a shooter bot believes is about to happen.

use glam::Vec2;

use crate::content::FIELD;
use crate::geometry::Rect;
use crate::sim::shooter::Shooter;
use crate::sim::{Command, Simulation};

/// Something that is drawn on the page.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The hero's centre touches it within a box of this size.
    pub reach: Vec2,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Enemy,
    Bullet,
    Prize,
}

impl Sighting {
    /// Where it will be if it keeps going.
    pub fn after(self, ticks: f32) -> Self {
        Self {
            position: self.position + self.velocity * ticks,
            ..self
        }
    }

    fn danger(self) -> Option<Rect> {
        (self.role != Role::Prize).then(|| Rect::around(self.position, self.reach))
    }
}

/// Everything on the page.
pub fn look(game: &Shooter) -> impl Iterator<Item = Sighting> {
    let (cast, hero, supply) = (
        &game.rules().cast,
        &game.rules().flying.hero,
        &game.rules().classic.supply,
    );
    let enemies = game
        .enemies
        .iter()
        .filter(|enemy| enemy.is_on_page(&cast[enemy.kind]))
        .map(|enemy| Sighting {
            position: enemy.position,
            velocity: enemy.velocity,
            reach: hero.hit_shape + cast[enemy.kind].size * hero.ram_share,
            role: Role::Enemy,
        });
    let bullets = game.enemy_bullets.iter().map(|bullet| Sighting {
        position: bullet.position,
        velocity: bullet.velocity,
        reach: hero.hit_shape + 2.0 * cast[bullet.kind].radius,
        role: Role::Bullet,
    });
    let prizes = game
        .parachutes
        .iter()
        .filter(|it| FIELD.contains(it.position))
        .map(|parachute| Sighting {
            position: parachute.position,
            velocity: Vec2::Y * supply.speed,
            reach: supply.size,
            role: Role::Prize,
        });
    enemies.chain(bullets).chain(prizes)
}

#[derive(Debug)]
pub struct Outlook {
    /// What is on the page now.
    pub sightings: Vec<Sighting>,
    /// For each coming tick, where the hero's centre must not be.
    pub dangers: Vec<Vec<Rect>>,
}

impl Outlook {
    /// Assumes that everything flies straight on.
    pub fn guessed(sightings: Vec<Sighting>, ticks: usize) -> Self {
        let at = |tick| {
            sightings
                .iter()
                .filter_map(|seen| seen.after(tick as f32).danger())
                .collect()
        };
        Self {
            dangers: (1..=ticks).map(at).collect(),
            sightings,
        }
    }

    /// Runs a copy of the game on, with other luck.
    pub fn forecast(game: &Shooter, ticks: usize, seed: u64) -> Self {
        let (mut future, mut events) = (game.forecast(seed), Vec::new());
        let next = |_| {
            future.step(Command::default(), &mut events);
            look(&future).filter_map(Sighting::danger).collect()
        };
        Self {
            dangers: (0..ticks).map(next).collect(),
            sightings: look(game).collect(),
        }
    }
}
