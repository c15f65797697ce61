//! The shooter: a hero, its enemies and their bullets on one page.

mod bomb;
mod contact;
mod enemy;
mod hero;
mod score;
mod supply;
mod waves;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

pub use bomb::Eraser;
pub use enemy::Enemy;
pub use hero::{Condition, Hero};
pub use score::Score;
pub use supply::{Parachute, Supply};
pub use waves::Waves;

use super::bullets::{Bullets, Edges};
use super::collide::Collider;
use super::grid::Cells;
use super::{Command, Event, Outcome, Simulation, Status};
use crate::content::{FIELD, ShooterRules};
use crate::ticks::Ticks;

const CELL_WIDTH: f32 = 60.0;

/// Bullets fly on this far past the edge, so that none is seen to vanish.
const BULLET_MARGIN: Vec2 = Vec2::splat(48.0);

#[derive(Clone, Debug, Serialize)]
pub struct Shooter {
    #[serde(skip)]
    rules: Arc<ShooterRules>,
    #[serde(skip)]
    collider: Collider,
    pub now: Ticks,
    pub hero: Hero,
    pub shots: Bullets,
    pub enemies: Vec<Enemy>,
    pub enemy_bullets: Bullets,
    pub parachutes: Vec<Parachute>,
    pub eraser: Option<Eraser>,
    pub score: Score,
    pub waves: Waves,
    peak_bullets: usize,
}

impl Shooter {
    pub fn new(rules: Arc<ShooterRules>, seed: u64) -> Self {
        Self {
            collider: Collider::new(Cells::covering(FIELD, CELL_WIDTH), Edges::Open),
            now: Ticks::ZERO,
            hero: Hero::new(&rules.flying),
            shots: Bullets::default(),
            enemies: Vec::new(),
            enemy_bullets: Bullets::default(),
            parachutes: Vec::new(),
            eraser: None,
            score: Score::default(),
            waves: Waves::new(seed),
            peak_bullets: 0,
            rules,
        }
    }

    pub fn rules(&self) -> &ShooterRules {
        &self.rules
    }

    /// A copy for looking ahead, in which the hero only watches and chance falls differently.
    pub fn forecast(&self, seed: u64) -> Self {
        let mut future = self.clone();
        future.hero.condition = Condition::Watching;
        future.waves.reseed(seed);
        future
    }

    fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let rules = &*self.rules;
        let pressure = self.waves.pressure(&rules.classic, self.now);
        for enemy in &mut self.enemies {
            let kind = &rules.cast[enemy.kind];
            enemy.fly(kind, pressure.pace);
            enemy.fire(
                kind,
                &pressure,
                self.hero.position,
                &mut self.enemy_bullets,
                events,
            );
        }
        self.enemy_bullets.span().advance(Edges::Open);
        self.peak_bullets = self.peak_bullets.max(self.enemy_bullets.len());
    }

    fn clear_away(&mut self, events: &mut Vec<Event>) {
        let rules = &*self.rules;
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health == 0) {
            let kind = &rules.cast[enemy.kind];
            let points = self
                .score
                .add_kill(&rules.flying.combo, kind.score, self.now);
            events.push(Event::EnemyDown {
                kind: enemy.kind,
                blast: kind.blast,
                at: enemy.position,
                points,
            });
        }
        let near_field = FIELD.grown(BULLET_MARGIN);
        self.enemies
            .retain(|enemy| enemy.shape(&rules.cast[enemy.kind]).min.y < near_field.max.y);
        for bullets in [&mut self.shots, &mut self.enemy_bullets] {
            bullets.retain(|_, bullet| near_field.contains(bullet.position));
        }
    }
}

impl Simulation for Shooter {
    fn step(&mut self, command: Command, events: &mut Vec<Event>) {
        if self.hero.health == 0 {
            return;
        }
        self.now.advance();

        self.hero.fly(&self.rules.flying.hero, command);
        if command.bomb {
            self.drop_bomb(events);
        }
        self.hero.recover(&self.rules.flying.hero, events);
        self.hero
            .fire(&self.rules.flying.gun, self.now, &mut self.shots, events);

        self.send_waves(events);
        self.move_enemies(events);

        self.land_shots(events);
        self.sweep_eraser(events);
        self.touch_hero(events);
        self.collect_supplies(events);
        self.clear_away(events);
    }

    fn status(&self) -> Status {
        Status {
            ticks: self.now,
            outcome: if self.hero.health == 0 {
                Outcome::Lost
            } else {
                Outcome::Running
            },
            score: self.score.points,
            kills: self.score.kills,
            hits_taken: self.hero.hits_taken,
            peak_bullets: self.peak_bullets,
            hero: self.hero.position,
        }
    }
}
