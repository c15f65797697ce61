//! The hero's shots: firing them, steering them and landing them.

use glam::{Vec2, vec2};

use super::{Condition, Motion, Shooter};
use crate::content::{Barrel, FIELD};
use crate::sim::Event;
use crate::sim::bullets::Bullet;
use crate::ticks::Ticks;

impl Shooter {
    /// Counts from 1.
    pub fn gun_level(&self) -> u32 {
        let boost = u32::from(self.hero.double_shot > Ticks::ZERO);
        (self.hero.gun + boost).min(self.plane().levels.len() as u32)
    }

    /// Each barrel that is firing, with 1 for the right side or -1 for the left.
    pub fn barrels(&self) -> impl Iterator<Item = (&Barrel, f32)> {
        let resting = self.hero.condition == Condition::Watching || self.is_between_pages();
        let barrels = self.plane().levels[self.gun_level() as usize - 1]
            .iter()
            .filter(move |_| !resting);
        barrels.flat_map(|barrel| barrel.sides().iter().map(move |&side| (barrel, side)))
    }

    pub(super) fn fire_guns(&mut self, events: &mut Vec<Event>) {
        self.hero.double_shot.count_down();
        let mut shots = std::mem::take(&mut self.shots);
        for (barrel, side) in self
            .barrels()
            .filter(|(barrel, _)| self.now.is_on(barrel.every))
        {
            let position = self.hero.position + barrel.at * vec2(side, 1.0);
            let velocity = barrel.angle.turn().rotate(Vec2::NEG_Y * barrel.speed) * vec2(side, 1.0);
            shots.push(Bullet {
                position,
                velocity,
                kind: self.rules.cast.usual(barrel.bullet),
            });
            events.push(Event::Fired { at: position });
        }
        self.shots = shots;
    }

    pub(super) fn land_shots(&mut self, events: &mut Vec<Event>) {
        let (cast, cover) = (
            &self.rules.cast,
            self.campaign()
                .map_or(Ticks::ZERO, |_| self.rules.campaign.cover),
        );
        let exposed = self
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_exposed(&cast[enemy.kind]));
        let targets: Vec<_> = exposed
            .map(|(index, enemy)| (index, enemy.shape(&cast[enemy.kind]).intersection(FIELD)))
            .collect();

        // A plane's shots all have the same radius.
        let mut radius = 0.0;
        for index in 0..self.shots.len() {
            let shot = self.shots.columns().get(index);
            let rules = &cast[shot.kind];
            radius = rules.radius;
            // It passes over what is behind it, so that it never circles.
            let ways = targets
                .iter()
                .map(|(_, shape)| shape.centre() - shot.position)
                .filter(|way| way.dot(shot.velocity) > 0.0);
            if rules.homing.0 > 0.0
                && let Some(way) =
                    ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
            {
                self.shots.steer(
                    index,
                    shot.velocity
                        .rotate_towards(way, rules.homing.after(1.0).0.to_radians()),
                );
            }
        }
        self.collider.advance(
            &mut self.shots,
            targets
                .iter()
                .map(|(_, shape)| shape.grown(Vec2::splat(radius))),
            |_, _| {},
        );

        let mut hits = self.collider.hits().peekable();
        self.shots.retain(|index, shot| {
            let Some(hit) = hits.next_if(|hit| hit.bullet as usize == index) else {
                return true;
            };
            let (enemy, shape) = targets[hit.target as usize];
            let enemy = self
                .enemies
                .hurt(cast, enemy, cast[shot.kind].damage, self.now);
            if enemy.seen_for < cover
                && !matches!(enemy.motion, Motion::Sent(_))
                && enemy.health == Some(0)
            {
                enemy.health = Some(1);
            }
            events.push(Event::Hit {
                at: shape.clamp(shot.previous()),
            });
            false
        });
    }
}
