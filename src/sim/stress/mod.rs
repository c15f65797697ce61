//! Stress mode: a fixed number of bullets against drifting enemies, in an arena that wraps.

mod supply;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

pub use supply::{Emitter, Placement};

use self::supply::Supply;
use super::bullets::{Bullets, Edges};
use super::collide::Collider;
use super::grid::{Cells, Grid};
use super::random::Random;
use super::{Command, Event, Simulation, Status};
use crate::content::StressRules;
use crate::geometry::Rect;
use crate::ticks::Ticks;

pub const MOST_BULLETS: usize = 10_000_000;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Drone {
    pub position: Vec2,
    pub velocity: Vec2,
    pub width: f32,
    pub health: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stress {
    #[serde(skip)]
    rules: Arc<StressRules>,
    #[serde(skip)]
    collider: Collider,
    supply: Supply,
    random: Random,
    pub now: Ticks,
    pub bullets: Bullets,
    pub enemies: Vec<Drone>,
    pub hits: u64,
    pub kills: u64,
}

impl Stress {
    pub fn new(rules: Arc<StressRules>, count: usize, placement: Placement, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let supply = Supply::new(&rules, count, placement);
        let bullets = supply.first_bullets(&rules, count, &mut random);
        let enemy_count = (count / rules.bullets_per_enemy).max(rules.fewest_enemies);
        let enemies = (0..enemy_count)
            .map(|_| supply.first_enemy(&rules, &mut random))
            .collect();
        let cells = Cells::covering(arena(&rules), cell_width(count));
        let collider = Collider::new(cells, Edges::Wrap(rules.arena));
        let now = Ticks::ZERO;
        Self {
            rules,
            collider,
            supply,
            random,
            now,
            bullets,
            enemies,
            hits: 0,
            kills: 0,
        }
    }

    pub fn rules(&self) -> &StressRules {
        &self.rules
    }

    pub fn arena(&self) -> Rect {
        arena(&self.rules)
    }

    pub fn grid(&self) -> &Grid {
        self.collider.grid()
    }

    pub fn emitters(&self) -> &[Emitter] {
        self.supply.emitters()
    }

    /// See [`Collider::force_baseline`].
    pub fn force_baseline(&mut self) {
        self.collider.force_baseline();
    }

    fn move_and_replace_bullets(&mut self) {
        let (rules, supply, now) = (&*self.rules, &self.supply, self.now);
        let shapes = self.enemies.iter().map(|enemy| {
            Rect::around(
                enemy.position,
                Vec2::splat(enemy.width + 2.0 * rules.bullet_radius),
            )
        });
        let seed = self.random.bits();
        self.collider
            .advance(&mut self.bullets, shapes, |block, hits| {
                // A generator for each block keeps the result the same on any number of threads.
                let mut random = Random::new(seed ^ block.first() as u64);
                for hit in hits {
                    let index = hit.bullet as usize;
                    block.set(index, supply.replacement(rules, index, now, &mut random));
                }
            });
        supply.fire_volley(rules, &mut self.bullets, now);
    }
}

impl Simulation for Stress {
    fn step(&mut self, _: Command, events: &mut Vec<Event>) {
        self.now.advance();
        let edges = Edges::Wrap(self.rules.arena);
        for enemy in &mut self.enemies {
            enemy.position = (enemy.position + enemy.velocity).map(|along| edges.apply(along));
        }
        self.move_and_replace_bullets();
        self.collider.hits().for_each(|hit| {
            let enemy = &mut self.enemies[hit.target as usize];
            enemy.health = enemy.health.saturating_sub(1);
            self.hits += 1;
        });
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.health == 0) {
            events.push(Event::Burst {
                at: enemy.position,
                width: enemy.width,
            });
            *enemy = self.supply.enemy(&self.rules, &mut self.random);
            self.kills += 1;
        }
    }

    fn vitals(&self) -> (u32, &Random) {
        (0, &self.random)
    }

    fn status(&self) -> Status {
        let peak_bullets = self.bullets.len();
        Status {
            ticks: self.now,
            kills: self.kills,
            peak_bullets,
            ..Status::default()
        }
    }
}

fn arena(rules: &StressRules) -> Rect {
    Rect::sized(Vec2::splat(rules.arena))
}

/// Smaller cells dismiss more bullets but take longer to fill. The size changes no result.
fn cell_width(bullets: usize) -> f32 {
    if bullets < 50_000 { 64.0 } else { 16.0 }
}
