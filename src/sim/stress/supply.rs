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
    arms: u32,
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

    /// The bullet that takes the place with this `index` at a `time` in ticks.
    #[inline]
    pub fn bullet(
        &self,
        rules: &StressRules,
        index: usize,
        time: f32,
        random: &mut Random,
    ) -> Bullet {
        let [slow, fast] = rules.bullet_speed;
        if self.emitters.is_empty() {
            let velocity = self.headings[random.below(HEADINGS)] * random.between(slow, fast);
            return Bullet {
                position: random.within(self.area),
                velocity,
                kind: BulletKind(0),
            };
        }
        let (turn, emitter) = (
            index / self.emitters.len(),
            self.emitters[index % self.emitters.len()],
        );
        let arm = (turn as u32 % emitter.arms) as f32 / emitter.arms as f32;
        let angle = time * emitter.spin / TAU + arm;
        let heading =
            self.headings[((angle - angle.floor()) * HEADINGS as f32) as usize % HEADINGS];
        // Speed swells and sinks with time, which folds each arm into petals.
        let swell = self.headings[(time.abs() * 24.0) as usize % HEADINGS].x;
        let velocity = heading * (slow + (fast - slow) * (0.5 + 0.2 * swell));
        Bullet {
            position: emitter.position,
            velocity,
            kind: emitter.kind,
        }
    }

    /// Starts as if the emitters had been turning for a lifetime already.
    pub fn first_bullets(&self, rules: &StressRules, count: usize, random: &mut Random) -> Bullets {
        let mut bullets = Bullets::with_room(count, rules.bullet_speed[1]);
        let lifetime = rules.emitters.lifetime.as_f32();
        for index in 0..count {
            let fired = lifetime * index as f32 / count as f32;
            let mut bullet = self.bullet(rules, index, fired - lifetime, random);
            if !self.emitters.is_empty() {
                let flown = bullet.position + bullet.velocity * (lifetime - fired);
                bullet.position = flown.rem_euclid(arena(rules).size());
            }
            bullets.push(bullet);
        }
        bullets
    }

    /// Fires this tick's share of the bullets again, so that the spirals never dissolve.
    pub fn fire_oldest(
        &self,
        rules: &StressRules,
        bullets: &mut Bullets,
        now: Ticks,
        random: &mut Random,
    ) {
        if self.emitters.is_empty() {
            return;
        }
        let (count, lifetime) = (bullets.len() as u64, u64::from(rules.emitters.lifetime.0));
        let turn = u64::from(now.0 - 1) % lifetime;
        let share = (count * turn / lifetime) as usize..(count * (turn + 1) / lifetime) as usize;
        let mut span = bullets.span();
        for index in share.clone() {
            // Spread over the tick, many bullets make a line where they would make a dot.
            let age = (share.end - index) as f32 / share.len() as f32;
            let bullet = self.bullet(rules, index, now.as_f32() - age, random);
            span.set(
                index,
                Bullet {
                    position: bullet.position + bullet.velocity * age,
                    ..bullet
                },
            );
        }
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
        arms: show.arms[index % show.arms.len()],
        kind: BulletKind((index % rules.bullet_sprites.len()) as u16),
    };
    (0..across * across).map(emitter).collect()
}
