//! Pickups, and what they bring.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Condition, Hazard, Shooter};
use crate::content::{FIELD, Supply};
use crate::geometry::Rect;
use crate::sim::Event;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pickup {
    pub supply: Supply,
    pub position: Vec2,
}

impl Shooter {
    pub(super) fn collect_pickups(&mut self, events: &mut Vec<Event>) {
        let spare_score = self
            .campaign()
            .map_or(0, |_| self.rules.campaign.spare_supply_score);
        let (flying, plane) = (&self.rules.flying, &self.rules.cast[self.hero.plane]);
        let (hero, fall) = (&mut self.hero, vec2(0.0, flying.supply.speed));
        let can_collect = hero.health > 0 && hero.condition != Condition::Watching;
        self.pickups.retain_mut(|Pickup { supply, position }| {
            *position += fall;
            let reach = Hazard::Box(Rect::around(
                *position,
                plane.hit_size() + flying.supply.size,
            ));
            if !can_collect || !reach.meets(hero.position - hero.velocity + fall, hero.position) {
                return position.y < FIELD.max.y + flying.supply.size.y;
            }
            let mut top_up = |count: &mut u32, most: u32| {
                if *count < most {
                    *count += 1
                } else {
                    self.score.points += spare_score
                }
            };
            match supply {
                Supply::DoubleShot => hero.double_shot = flying.supply.double_shot,
                Supply::Bomb => top_up(&mut hero.bombs, flying.bomb.most),
                Supply::Repair => top_up(&mut hero.health, flying.hero.health),
                Supply::Power => top_up(&mut hero.gun, plane.levels.len() as u32),
            }
            events.push(Event::Collected {
                supply: *supply,
                at: *position,
            });
            false
        });
    }
}
