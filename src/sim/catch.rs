//! Catch: run to the monster as often as you can.

use glam::Vec2;
use serde::Serialize;

use super::random::Random;
use super::{Command, Event, Outcome, Simulation, Status, Steer};
use crate::content::CatchRules;
use crate::geometry::Rect;
use crate::ticks::Ticks;

/// Positions are centres.
#[derive(Clone, Debug, Serialize)]
pub struct Catch {
    #[serde(skip)]
    pub rules: CatchRules,
    random: Random,
    pub now: Ticks,
    /// When the round ends, unless it is untimed.
    pub limit: Option<Ticks>,
    pub hero: Vec2,
    /// How far the last tick's running moved the hero.
    pub velocity: Vec2,
    pub monster: Vec2,
    pub caught: u64,
    pub last_catch: Ticks,
    /// How far a finger has dragged beyond where the hero has got to.
    dragged: Vec2,
}

impl Catch {
    pub fn new(rules: CatchRules, timed: bool, seed: u64) -> Self {
        let mut game = Self {
            rules,
            random: Random::new(seed),
            now: Ticks::ZERO,
            limit: timed.then_some(rules.round),
            hero: Vec2::ZERO,
            velocity: Vec2::ZERO,
            monster: Vec2::ZERO,
            caught: 0,
            last_catch: Ticks::ZERO,
            dragged: Vec2::ZERO,
        };
        game.take_places();
        game
    }

    /// Where `command` has taken the hero after a `share` of the next tick.
    pub fn heading_for(&self, command: Command, share: f32) -> Vec2 {
        let stride = self.rules.speed / Ticks::SECOND.as_f32() * share;
        let room = self.room(0.0);
        room.clamp(match command.steer {
            Steer::Stick(stick) => self.hero + stick.push() * stride,
            Steer::Point(spot) => self.hero.move_towards(room.clamp(spot.units()), stride),
            Steer::Drag(distance) => {
                self.hero + (self.dragged + distance.units()).clamp_length_max(stride)
            }
        })
    }

    /// Where a centre can be with the whole figure `margin` from every edge.
    fn room(&self, margin: f32) -> Rect {
        Rect::sized(self.rules.field).grown(Vec2::splat(-margin - self.rules.size / 2.0))
    }

    fn touching(&self) -> bool {
        (self.hero - self.monster).abs().max_element() <= self.rules.size
    }

    fn take_places(&mut self) {
        self.hero = self.rules.field / 2.0;
        self.dragged = Vec2::ZERO;
        self.monster = self.hero;
        while self.touching() {
            self.monster = self.random.within(self.room(self.rules.monster_margin));
        }
    }
}

impl Simulation for Catch {
    fn step(&mut self, command: Command, events: &mut Vec<Event>) {
        if self.status().outcome != Outcome::Running {
            return;
        }
        self.now.advance();
        let next = self.heading_for(command, 1.0);
        self.dragged = match command.steer {
            Steer::Drag(distance) => {
                self.room(0.0)
                    .clamp(self.hero + self.dragged + distance.units())
                    - next
            }
            _ => Vec2::ZERO,
        };
        self.velocity = next - self.hero;
        self.hero = next;
        if self.touching() {
            self.caught += 1;
            self.last_catch = self.now;
            events.push(Event::Caught { at: self.monster });
            self.take_places();
        }
    }

    fn vitals(&self) -> (u32, &Random) {
        (0, &self.random)
    }

    fn status(&self) -> Status {
        let over = self.limit.is_some_and(|limit| self.now >= limit);
        Status {
            ticks: self.now,
            outcome: if over {
                Outcome::Cleared
            } else {
                Outcome::Running
            },
            score: self.caught,
            hero: self.hero,
            ..Status::default()
        }
    }
}
