//! Steers the snake, deciding once for each cell.

use std::collections::VecDeque;

use glam::IVec2;

use super::{Bot, REACTION, Skill};
use crate::sim::snake::{Cell, Snake};
use crate::sim::{Command, Steer};
use crate::ticks::Ticks;

#[derive(Clone)]
pub struct SnakeBot {
    skill: Skill,
    decided_at: Option<IVec2>,
    /// The novice cannot turn twice within its reaction time.
    next_turn: Ticks,
    /// Steps since it last ate.
    hunger: i32,
}

impl SnakeBot {
    /// Lower is better.
    fn rank(&self, snake: &Snake, way: IVec2) -> (bool, i32) {
        let cell = snake.head() + way;
        if self.skill == Skill::Novice {
            let distance = snake
                .food
                .iter()
                .map(|food| (food - cell).abs().element_sum())
                .min();
            return (false, distance.unwrap_or(0));
        }
        match explore(snake, cell) {
            Reach {
                escapes: true,
                food,
                ..
            } => (false, food.unwrap_or(i32::MAX)),
            Reach { room, .. } => (true, -room),
        }
    }
}

impl Bot<Snake> for SnakeBot {
    fn new(skill: Skill, _: u64) -> Self {
        Self {
            skill,
            decided_at: None,
            next_turn: Ticks::ZERO,
            hunger: 0,
        }
    }

    fn command(&mut self, snake: &Snake) -> Command {
        if self.decided_at == Some(snake.head()) || snake.now < self.next_turn {
            return Command::default();
        }
        self.decided_at = Some(snake.head());
        self.hunger = if snake.body.back() == Some(&snake.last_tail) {
            0
        } else {
            self.hunger + 1
        };
        // Chasing its tail is safe for ever, so once that is all it can do, it goes straight on.
        if self.hunger > 2 * snake.rules.grid.element_product() {
            return Command::default();
        }
        let is_open = |way: &IVec2| {
            let cell = snake.head() + way;
            matches!(snake.at(cell), Some(Cell::Free | Cell::Food))
                || snake.body.back() == Some(&cell)
        };
        let ways = [snake.heading, snake.heading.perp(), -snake.heading.perp()];
        let way = ways
            .into_iter()
            .filter(is_open)
            .min_by_key(|&way| self.rank(snake, way));
        let Some(turn) = way.filter(|&way| way != snake.heading) else {
            return Command::default();
        };
        if self.skill == Skill::Novice {
            self.next_turn = snake.now + REACTION;
        }
        Steer::towards(turn.as_vec2()).into()
    }
}

/// What can be reached from a cell.
struct Reach {
    /// Steps to the nearest food.
    food: Option<i32>,
    room: i32,
    /// A part of the body will have moved on by the time that the head gets there.
    escapes: bool,
}

fn explore(snake: &Snake, start: IVec2) -> Reach {
    // For each cell, the number of steps after which it can be entered.
    let mut free_after = vec![0; snake.rules.grid.element_product() as usize];
    for (steps, index) in (1..).zip(
        snake
            .body
            .iter()
            .rev()
            .filter_map(|&cell| snake.index(cell)),
    ) {
        free_after[index] = steps;
    }
    let mut reach = Reach {
        food: None,
        room: 0,
        escapes: false,
    };
    let mut frontier = VecDeque::from([(start, 1)]);
    while let Some((cell, steps)) = frontier.pop_front() {
        // Food on the way makes the snake longer, so allow a step to spare.
        let spare = i32::from(reach.food.is_some());
        let Some(index) = snake
            .index(cell)
            .filter(|&index| free_after[index] <= steps - spare)
        else {
            continue;
        };
        free_after[index] = i32::MAX;
        reach.room += 1;
        match snake.at(cell) {
            Some(Cell::Food) => reach.food = reach.food.or(Some(steps)),
            Some(Cell::Body) => reach.escapes = true,
            _ => {}
        }
        if reach.escapes && reach.food.is_some() {
            break;
        }
        frontier.extend(
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| (cell + way, steps + 1)),
        );
    }
    reach
}
