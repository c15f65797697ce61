//! The player's plane: how it moves and takes a hit.

use glam::Vec2;
use serde::Serialize;

use crate::content::{FIELD, FlyingRules, HeroRules, PlaneId, ShooterRules};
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
    pub plane: PlaneId,
    pub position: Vec2,
    /// How far the last tick moved it.
    pub velocity: Vec2,
    pub health: u32,
    pub bombs: u32,
    /// Its level, from 1.
    pub gun: u32,
    pub hits_taken: u32,
    pub bombs_dropped: u32,
    pub condition: Condition,
    /// The time left of the double shot.
    pub double_shot: Ticks,
    /// It has caught up with the pointer, and now follows one to one.
    locked_on: bool,
}

impl HeroRules {
    /// How fast keys or a stick move the hero.
    pub fn velocity(&self, command: Command) -> Vec2 {
        let Steer::Stick(stick) = command.steer else {
            return Vec2::ZERO;
        };
        stick.push()
            * if command.focus {
                self.focus_speed
            } else {
                self.speed
            }
    }
}

impl Hero {
    pub(super) fn new(rules: &FlyingRules, plane: PlaneId) -> Self {
        Self {
            plane,
            gun: 1,
            bombs_dropped: 0,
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
            Steer::Stick(_) => self.position + rules.velocity(command) * share,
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

    /// For a new page, or a continue.
    pub(super) fn restock(&mut self, rules: &ShooterRules) {
        self.health = rules.flying.hero.health;
        self.bombs = self.bombs.max(rules.campaign.bombs);
        self.condition = Condition::Safe(rules.flying.hero.safety);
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
