//! Parachutes, and what they bring.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Condition, Shooter};
use crate::content::FIELD;
use crate::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Supply {
    DoubleShot,
    Bomb,
    Repair,
}

impl Supply {
    pub const ALL: [Self; 3] = [Self::DoubleShot, Self::Bomb, Self::Repair];
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Parachute {
    pub supply: Supply,
    pub position: Vec2,
}

impl Shooter {
    pub(super) fn collect_supplies(&mut self, events: &mut Vec<Event>) {
        let (flying, rules) = (&self.rules.flying, &self.rules.classic.supply);
        let (hero, fall) = (&mut self.hero, vec2(0.0, rules.speed));
        let can_collect = hero.health > 0 && hero.condition != Condition::Watching;
        self.parachutes
            .retain_mut(|Parachute { supply, position }| {
                *position += fall;
                if !can_collect || !hero.met(flying.hero.hit_shape + rules.size, *position, fall) {
                    return position.y < FIELD.max.y + rules.size.y;
                }
                match supply {
                    Supply::DoubleShot => hero.double_shot = rules.double_shot,
                    Supply::Bomb => hero.bombs = (hero.bombs + 1).min(flying.bomb.most),
                    Supply::Repair => hero.health = (hero.health + 1).min(flying.hero.health),
                }
                events.push(Event::Collected {
                    supply: *supply,
                    at: *position,
                });
                false
            });
    }
}
