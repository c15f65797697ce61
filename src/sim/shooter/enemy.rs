//! One enemy on the page. What it does comes from its kind's rules.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::waves::Pressure;
use crate::content::{EnemyKind, EnemyRules, FIELD};
use crate::geometry::Rect;
use crate::sim::Event;
use crate::sim::bullets::{Bullet, Bullets};
use crate::ticks::Ticks;

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub position: Vec2,
    /// How far the last tick moved it.
    pub velocity: Vec2,
    /// Its own velocity, before the rush.
    cruise: Vec2,
    pub health: u32,
    /// The time until its next shot.
    pub reload: Ticks,
    pub last_hurt: Option<Ticks>,
    /// The bomb that is sweeping the page has been over it.
    pub(super) erased: bool,
}

impl Enemy {
    pub fn new(kind: EnemyKind, rules: &EnemyRules, position: Vec2, cruise: Vec2) -> Self {
        Self {
            kind,
            position,
            velocity: Vec2::ZERO,
            cruise,
            health: rules.health,
            reload: rules.gun.as_ref().map_or(Ticks::ZERO, |gun| gun.first),
            last_hurt: None,
            erased: false,
        }
    }

    pub fn shape(&self, rules: &EnemyRules) -> Rect {
        Rect::around(self.position, rules.size)
    }

    pub fn is_on_page(&self, rules: &EnemyRules) -> bool {
        self.shape(rules).overlaps(FIELD)
    }

    pub(super) fn fly(&mut self, rules: &EnemyRules, pace: f32) {
        let shape = self.shape(rules);
        if shape.min.x <= FIELD.min.x {
            self.cruise.x = self.cruise.x.abs();
        } else if shape.max.x >= FIELD.max.x {
            self.cruise.x = -self.cruise.x.abs();
        }
        self.velocity = if rules.steady {
            self.cruise
        } else {
            self.cruise * pace
        };
        self.position += self.velocity;
    }

    pub(super) fn fire(
        &mut self,
        rules: &EnemyRules,
        pressure: &Pressure,
        hero: Vec2,
        bullets: &mut Bullets,
        events: &mut Vec<Event>,
    ) {
        let Some(gun) = &rules.gun else { return };
        let position = self.position + vec2(0.0, rules.size.y / 3.0);
        if !FIELD.contains(position)
            || !self.reload.count_down()
            || position.distance(hero) < gun.hold_within
        {
            return;
        }
        self.reload = pressure.reload(gun.every);
        let aim = (hero - position).normalize_or(Vec2::Y) * gun.speed;
        for angle in pressure.fan() {
            bullets.push(Bullet {
                position,
                velocity: Vec2::from_angle(angle).rotate(aim),
                kind: gun.bullet,
            });
        }
        events.push(Event::EnemyFired { at: position });
    }

    pub(super) fn hurt(&mut self, rules: &EnemyRules, damage: u32, now: Ticks) {
        self.health = self.health.saturating_sub(damage * rules.damage_taken);
        self.last_hurt = Some(now);
    }
}
