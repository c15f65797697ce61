//! What touches what: shots against enemies, and threats against the hero.

use glam::Vec2;

use super::{Condition, Hero, Shooter};
use crate::content::FIELD;
use crate::geometry::Rect;
use crate::sim::Event;

impl Hero {
    /// Whether something that has just moved to `position` came within a box of `size` around the
    /// hero on the way. Both paths count, so nothing can be jumped through.
    pub(super) fn met(&self, size: Vec2, position: Vec2, velocity: Vec2) -> bool {
        let from = position - (velocity - self.velocity);
        Rect::around(self.position, size)
            .first_touch(from, position)
            .is_some()
    }
}

impl Shooter {
    pub(super) fn land_shots(&mut self, events: &mut Vec<Event>) {
        let (cast, gun) = (&self.rules.cast, &self.rules.flying.gun);
        let on_page = |enemy: &&mut super::Enemy| enemy.is_on_page(&cast[enemy.kind]);
        let mut targets: Vec<_> = self.enemies.iter_mut().filter(on_page).collect();
        let shapes = targets.iter().map(|enemy| {
            enemy
                .shape(&cast[enemy.kind])
                .intersection(FIELD)
                .grown(Vec2::splat(gun.radius))
        });
        self.collider.advance(&mut self.shots, shapes, |_, _| {});

        let mut hits = self.collider.hits().peekable();
        self.shots.retain(|index, shot| {
            let Some(hit) = hits.next_if(|hit| hit.bullet as usize == index) else {
                return true;
            };
            let enemy = &mut *targets[hit.target as usize];
            enemy.hurt(&cast[enemy.kind], gun.damage, self.now);
            events.push(Event::Hit {
                at: enemy.shape(&cast[enemy.kind]).clamp(shot.previous()),
            });
            false
        });
    }

    pub(super) fn touch_hero(&mut self, events: &mut Vec<Event>) {
        let (cast, rules) = (&self.rules.cast, &self.rules.flying.hero);
        let hero = &mut self.hero;
        if hero.condition != Condition::Exposed {
            return;
        }
        let mut struck = false;
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.health > 0) {
            let kind = &cast[enemy.kind];
            if hero.met(
                rules.hit_shape + kind.size * rules.ram_share,
                enemy.position,
                enemy.velocity,
            ) {
                enemy.hurt(kind, rules.ram_damage, self.now);
                struck = true;
            }
        }
        self.enemy_bullets.retain(|_, bullet| {
            let size = rules.hit_shape + 2.0 * cast[bullet.kind].radius;
            let lands = hero.met(size, bullet.position, bullet.velocity);
            let is_near = |at: Vec2, hero: Vec2| {
                Rect::around(hero, size + 2.0 * rules.graze_reach).contains(at)
            };
            let was_near = is_near(bullet.previous(), hero.position - hero.velocity);
            if !lands && was_near && !is_near(bullet.position, hero.position) {
                events.push(Event::Grazed {
                    at: bullet.position,
                });
            }
            struck |= lands;
            !lands
        });
        if struck {
            hero.strike(rules, events);
        }
    }
}
