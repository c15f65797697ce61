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
        if self.hero.bombs == 0 || self.eraser.is_some() {
            return;
        }
        self.hero.bombs -= 1;
        self.eraser = Some(Eraser { age: Ticks::ZERO });
        for enemy in &mut self.enemies {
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
        let Some(eraser) = &mut self.eraser else {
            return;
        };
        let (cast, rules) = (&self.rules.cast, &self.rules.flying.bomb);
        eraser.age.advance();
        let (front, done) = (eraser.front(rules), eraser.age >= rules.sweep);

        self.enemy_bullets.retain(|_, bullet| {
            let rubbed = done || bullet.position.y >= front;
            if rubbed {
                events.push(Event::Erased {
                    at: bullet.position,
                });
            }
            !rubbed
        });
        for enemy in &mut self.enemies {
            let kind = &cast[enemy.kind];
            if !enemy.erased && enemy.is_on_page(kind) && enemy.shape(kind).max.y >= front {
                enemy.erased = true;
                enemy.hurt(kind, rules.damage, self.now);
            }
        }
        if done {
            self.eraser = None;
        }
    }
}
