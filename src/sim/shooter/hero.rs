//! The player's plane: how it moves, fires and takes a hit.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::content::{FIELD, FlyingRules, GunRules, HeroRules};
use crate::sim::bullets::{Bullet, Bullets};
use crate::sim::{Command, Event, Steer};
use crate::ticks::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Condition {
    Exposed,
    /// Hit, with this long left to undo it with a bomb.
    Struck(Ticks),
    /// Untouchable for this long.
    Safe(Ticks),
    /// Takes no part, in a forecast.
    Watching,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    pub position: Vec2,
    /// How far the last tick moved it.
    pub velocity: Vec2,
    pub health: u32,
    pub bombs: u32,
    pub hits_taken: u32,
    pub condition: Condition,
    /// The time left of the double shot.
    pub double_shot: Ticks,
    /// It has caught up with the pointer, and now follows one to one.
    locked_on: bool,
}

impl Hero {
    pub(super) fn new(rules: &FlyingRules) -> Self {
        Self {
            position: rules.hero.start,
            velocity: Vec2::ZERO,
            health: rules.hero.health,
            bombs: rules.bomb.at_start,
            hits_taken: 0,
            condition: Condition::Exposed,
            double_shot: Ticks::ZERO,
            locked_on: false,
        }
    }

    /// Where `command` has taken it after a `share` of the next tick.
    pub fn heading_for(&self, rules: &HeroRules, command: Command, share: f32) -> Vec2 {
        let room = FIELD.grown(-rules.edge_margin);
        room.clamp(match command.steer {
            Steer::Stick(stick) => {
                let speed = if command.focus {
                    rules.focus_speed
                } else {
                    rules.speed
                };
                self.position + stick.push() * speed * share
            }
            Steer::Point(spot) if self.locked_on => spot.units(),
            Steer::Point(spot) => self
                .position
                .move_towards(room.clamp(spot.units()), rules.pointer_speed * share),
            Steer::Drag(distance) => self.position + distance.units(),
        })
    }

    pub(super) fn fly(&mut self, rules: &HeroRules, command: Command) {
        let next = self.heading_for(rules, command, 1.0);
        let room = FIELD.grown(-rules.edge_margin);
        self.locked_on =
            matches!(command.steer, Steer::Point(spot) if room.clamp(spot.units()) == next);
        self.velocity = next - self.position;
        self.position = next;
    }

    /// Where its shots start, from its centre.
    pub fn muzzles(&self, gun: &GunRules) -> impl Iterator<Item = Vec2> {
        let barrels: &[f32] = if self.double_shot == Ticks::ZERO {
            &[0.0]
        } else {
            &[-0.5, 0.5]
        };
        barrels
            .iter()
            .map(|barrel| gun.muzzle + vec2(barrel * gun.double_gap, 0.0))
    }

    pub(super) fn fire(
        &mut self,
        gun: &GunRules,
        now: Ticks,
        shots: &mut Bullets,
        events: &mut Vec<Event>,
    ) {
        let kind = if self.double_shot.count_down() {
            gun.bullet
        } else {
            gun.double_bullet
        };
        if !now.is_on(gun.every) || self.condition == Condition::Watching {
            return;
        }
        for position in self.muzzles(gun).map(|muzzle| self.position + muzzle) {
            shots.push(Bullet {
                position,
                velocity: vec2(0.0, -gun.speed),
                kind,
            });
            events.push(Event::Fired { at: position });
        }
    }

    pub(super) fn strike(&mut self, rules: &HeroRules, events: &mut Vec<Event>) {
        self.condition = Condition::Struck(rules.grace);
        events.push(Event::Struck { at: self.position });
    }

    /// Runs down the condition's timer. A hit that no bomb undid counts here.
    pub(super) fn recover(&mut self, rules: &HeroRules, events: &mut Vec<Event>) {
        match &mut self.condition {
            Condition::Struck(left) => {
                if left.count_down() {
                    self.health -= 1;
                    self.hits_taken += 1;
                    self.condition = Condition::Safe(rules.safety);
                    events.push(Event::Hurt {
                        at: self.position,
                        health: self.health,
                    });
                }
            }
            Condition::Safe(left) => {
                if left.count_down() {
                    self.condition = Condition::Exposed;
                }
            }
            Condition::Exposed | Condition::Watching => {}
        }
    }
}
