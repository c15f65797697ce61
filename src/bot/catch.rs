//! Chases the monster.

use std::collections::VecDeque;

use glam::Vec2;

use super::{Bot, REACTION, Skill};
use crate::sim::catch::Catch;
use crate::sim::{Command, Steer};

#[derive(Clone)]
pub struct CatchBot {
    skill: Skill,
    /// The way to the monster as it has looked lately, oldest first.
    glances: VecDeque<Vec2>,
}

impl Bot<Catch> for CatchBot {
    fn new(skill: Skill, _: u64) -> Self {
        Self {
            skill,
            glances: VecDeque::new(),
        }
    }

    fn command(&mut self, game: &Catch) -> Command {
        self.glances.push_back(game.monster - game.hero);
        // The expert knows that touching a corner is enough.
        let (delay, near_enough) = match self.skill {
            Skill::Novice => (REACTION.0 as usize, game.rules.size / 2.0),
            Skill::Expert => (0, game.rules.size),
        };
        let way = if self.glances.len() > delay {
            self.glances.pop_front()
        } else {
            None
        };
        let keys = way.unwrap_or_default().map(|gap| {
            if gap.abs() > near_enough {
                gap.signum()
            } else {
                0.0
            }
        });
        Steer::towards(keys).into()
    }
}
