//! Where the stress arena's new bullets and enemies come from.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Drone, arena};
use crate::content::{BulletKind, StressRules};
use crate::geometry::Rect;
use crate::sim::bullets::{Bullet, Bullets};
use crate::sim::random::Random;
use crate::ticks::Ticks;

/// A sine and a cosine for every spent bullet would take a fifth of the tick.
const HEADINGS: usize = 2048;

/// More would only cover each other, so they widen the outline instead.
const BULLETS_PER_OUTLINE: usize = 300;

/// The share of the arena's side that [`Placement::Corner`] uses.
const CORNER: f32 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Evenly at random, as benchmarks do.
    Scattered,
    /// Everything in one corner: the worst case for a grid.
    Corner,
    /// From turning emitters, to be worth watching.
    Spirals,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Emitter {
    pub position: Vec2,
    /// Radians a tick.
    pub spin: f32,
    petals: u32,
    kind: BulletKind,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Supply {
    area: Rect,
    emitters: Vec<Emitter>,
    #[serde(skip)]
    headings: Box<[Vec2; HEADINGS]>,
}

impl Supply {
    pub fn new(rules: &StressRules, bullets: usize, placement: Placement) -> Self {
        let (area, emitters) = match placement {
            Placement::Scattered => (arena(rules), Vec::new()),
            Placement::Corner => (Rect::sized(arena(rules).size() * CORNER), Vec::new()),
            Placement::Spirals => (arena(rules), emitters(rules, bullets)),
        };
        let heading = |index| Vec2::from_angle(index as f32 * TAU / HEADINGS as f32);
        Self {
            area,
            emitters,
            headings: Box::new(std::array::from_fn(heading)),
        }
    }

    pub fn emitters(&self) -> &[Emitter] {
        &self.emitters
    }

    pub fn enemy(&self, rules: &StressRules, random: &mut Random) -> Drone {
        let ([narrow, wide], [slow, fast]) = (rules.enemy_width, rules.enemy_speed);
        Drone {
            position: random.within(self.area),
            velocity: random.direction() * random.between(slow, fast),
            width: random.between(narrow, wide),
            health: rules.enemy_health,
        }
    }

    /// A show starts with its enemies worn, so that the first explosion is not minutes away.
    pub fn first_enemy(&self, rules: &StressRules, random: &mut Random) -> Drone {
        let mut enemy = self.enemy(rules, random);
        if !self.emitters.is_empty() {
            enemy.health = 1 + (enemy.health as f32 * random.unit() * random.unit()) as u32;
        }
        enemy
    }

    /// What takes the place of the spent bullet with this `index`.
    #[inline]
    pub fn replacement(
        &self,
        rules: &StressRules,
        index: usize,
        now: Ticks,
        random: &mut Random,
    ) -> Bullet {
        if self.emitters.is_empty() {
            let [slow, fast] = rules.bullet_speed;
            let velocity = self.headings[random.below(HEADINGS)] * random.between(slow, fast);
            return Bullet {
                position: random.within(self.area),
                velocity,
                kind: BulletKind(0),
            };
        }
        // From the tip of a petal, which traces a spiral as the emitter turns.
        let emitter = self.emitters[index % self.emitters.len()];
        let tip = random.below(emitter.petals as usize) as f32 / emitter.petals as f32;
        self.fired(
            rules,
            emitter,
            tip + random.spread(0.03),
            random.unit(),
            now.as_f32(),
        )
    }

    /// A bullet of the flower that leaves at `time`: a `share` of the way round it, and a `depth`
    /// from 0 to 1 into the width of its outline.
    fn fired(
        &self,
        rules: &StressRules,
        emitter: Emitter,
        share: f32,
        depth: f32,
        time: f32,
    ) -> Bullet {
        let heading = |turns: f32| {
            self.headings[((turns - turns.floor()) * HEADINGS as f32) as usize % HEADINGS]
        };
        let [slow, fast] = rules.bullet_speed;
        let petal = heading(share * emitter.petals as f32 / 2.0).x.abs();
        let speed = slow + (fast - slow) * (0.22 + 0.22 * petal + 0.04 * depth);
        let velocity = heading(share + time * emitter.spin / TAU) * speed;
        Bullet {
            position: emitter.position,
            velocity,
            kind: emitter.kind,
        }
    }

    /// The bullets that leave together at `time`, with the places in the store that they take.
    fn volley(
        &self,
        rules: &StressRules,
        count: usize,
        number: usize,
        time: f32,
    ) -> impl Iterator<Item = (usize, Bullet)> {
        let (volleys, emitters) = (rules.emitters.volleys, self.emitters.len());
        let turn = number % volleys;
        let places = count * turn / volleys..count * (turn + 1) / volleys;
        let each = places.len().div_ceil(emitters);
        let layers = each.div_ceil(BULLETS_PER_OUTLINE);
        places.enumerate().map(move |(place, index)| {
            let (share, layer) = (
                (place / emitters) as f32 / each as f32,
                place / emitters % layers,
            );
            (
                index,
                self.fired(
                    rules,
                    self.emitters[index % emitters],
                    share,
                    layer as f32 / layers as f32,
                    time,
                ),
            )
        })
    }

    /// Emitters start as if they had been firing for a long time.
    pub fn first_bullets(&self, rules: &StressRules, count: usize, random: &mut Random) -> Bullets {
        let mut bullets = Bullets::with_room(count, rules.bullet_speed[1]);
        if self.emitters.is_empty() {
            (0..count).for_each(|index| {
                bullets.push(self.replacement(rules, index, Ticks::ZERO, random))
            });
            return bullets;
        }
        for number in 0..rules.emitters.volleys {
            let age = (rules.emitters.volleys - 1 - number) as f32 * rules.emitters.every.as_f32();
            for (_, bullet) in self.volley(rules, count, number, -age) {
                let position =
                    (bullet.position + bullet.velocity * age).rem_euclid(arena(rules).size());
                bullets.push(Bullet { position, ..bullet });
            }
        }
        bullets
    }

    /// Fires the oldest bullets again when a volley is due, so that the pattern never dissolves.
    pub fn fire_volley(&self, rules: &StressRules, bullets: &mut Bullets, now: Ticks) {
        if self.emitters.is_empty() || !now.is_on(rules.emitters.every) {
            return;
        }
        let (count, number) = (
            bullets.len(),
            now.periods(rules.emitters.every) as usize - 1,
        );
        let mut span = bullets.span();
        self.volley(rules, count, number, now.as_f32())
            .for_each(|(index, bullet)| span.set(index, bullet));
    }
}

fn emitters(rules: &StressRules, bullets: usize) -> Vec<Emitter> {
    let show = &rules.emitters;
    let across = (bullets / show.bullets_each)
        .isqrt()
        .clamp(1, show.most_across);
    let emitter = |index: usize| Emitter {
        position: (vec2((index % across) as f32, (index / across) as f32) + 0.5) * rules.arena
            / across as f32,
        spin: show.spin[index % show.spin.len()],
        petals: show.petals[index % show.petals.len()],
        kind: BulletKind((index % rules.bullet_sprites.len()) as u16),
    };
    (0..across * across).map(emitter).collect()
}
