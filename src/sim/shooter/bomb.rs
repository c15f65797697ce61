//! The bomb: an eraser that sweeps the page from the bottom to the top.

use serde::Serialize;

use super::{Condition, Shooter};
use crate::content::{BombRules, FIELD};
use crate::sim::Event;
use crate::ticks::Ticks;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Eraser {
    pub age: Ticks,
}

impl Eraser {
    /// Everything below this height has been rubbed.
    pub fn front(self, rules: &BombRules) -> f32 {
        FIELD.max.y * (1.0 - self.age.share_of(rules.sweep))
    }
}

impl Shooter {
    pub(super) fn drop_bomb(&mut self, events: &mut Vec<Event>) {
        if self.hero.bombs == 0 || self.eraser.is_some() || self.is_between_pages() {
            return;
        }
        self.hero.bombs -= 1;
        self.hero.bombs_dropped += 1;
        self.eraser = Some(Eraser { age: Ticks::ZERO });
        for enemy in self.enemies.iter_mut() {
            enemy.erased = false;
        }
        // Safe until the sweep is over. This also undoes a hit that has not counted yet.
        let cover = self.rules.flying.bomb.sweep + Ticks::ONE;
        self.hero.condition = match self.hero.condition {
            Condition::Safe(left) => Condition::Safe(left.max(cover)),
            _ => Condition::Safe(cover),
        };
        events.push(Event::Bombed);
    }

    pub(super) fn sweep_eraser(&mut self, events: &mut Vec<Event>) {
        let damage = self.campaign().map_or(self.rules.flying.bomb.damage, |_| {
            self.rules.campaign.bomb_damage
        });
        let Some(eraser) = &mut self.eraser else {
            return;
        };
        let (cast, rules) = (&self.rules.cast, &self.rules.flying.bomb);
        eraser.age.advance();
        let (front, done) = (eraser.front(rules), eraser.age >= rules.sweep);

        self.barrage.retain(|bullet, _| {
            let rubbed = done || bullet.position.y >= front;
            if rubbed && cast[bullet.kind].sprite.is_some() {
                events.push(Event::Erased {
                    at: bullet.position,
                });
            }
            !rubbed
        });
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let kind = &cast[enemy.kind];
            // A part that would only pass the damage on is left out, so that the whole takes it once.
            if !enemy.erased
                && enemy.health.is_some()
                && enemy.is_exposed(kind)
                && enemy.shape(kind).max.y >= front
            {
                enemy.erased = true;
                self.enemies.hurt(cast, index, damage, self.now);
            }
        }
        if done {
            self.eraser = None;
        }
    }
}
