//! Snake: eat, grow, and keep off the walls and yourself.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use serde::Serialize;

use super::random::Random;
use super::{Command, Event, Outcome, Simulation, Status, Steer};
use crate::content::SnakeRules;
use crate::ticks::Ticks;

/// The clock counts sixtieths of a millisecond, so that ticks and steps are both whole numbers.
const TIME_PER_TICK: u32 = 1000;
const TIME_PER_MILLISECOND: u32 = Ticks::SECOND.0;

const MOST_QUEUED_TURNS: usize = 3;

/// How far a stick must be pushed along an axis to count.
const PUSHED: f32 = 0.5;

/// A swipe is a drag across this share of the board's width.
const SWIPE: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cell {
    Free,
    Food,
    Body,
}

/// Pointers and drags are measured in cells.
#[derive(Clone, Debug, Serialize)]
pub struct Snake {
    #[serde(skip)]
    pub rules: SnakeRules,
    random: Random,
    pub now: Ticks,
    outcome: Outcome,
    board: Vec<Cell>,
    /// Head first.
    pub body: VecDeque<IVec2>,
    /// Where the tail was before the last step.
    pub last_tail: IVec2,
    pub food: Vec<IVec2>,
    pub heading: IVec2,
    pub turns: VecDeque<IVec2>,
    pub eaten: u32,
    since_step: u32,
    /// The stick's last push. Only a new push turns.
    pushed: IVec2,
    swiped: Vec2,
}

impl Snake {
    pub fn new(rules: SnakeRules, seed: u64) -> Self {
        let mut snake = Self {
            rules,
            random: Random::new(seed),
            now: Ticks::ZERO,
            outcome: Outcome::Running,
            board: vec![Cell::Free; rules.grid.element_product() as usize],
            body: VecDeque::new(),
            last_tail: rules.head - IVec2::X * rules.length,
            food: Vec::new(),
            heading: IVec2::X,
            turns: VecDeque::new(),
            eaten: 0,
            since_step: 0,
            pushed: IVec2::ZERO,
            swiped: Vec2::ZERO,
        };
        for cell in (0..rules.length).map(|back| rules.head - IVec2::X * back) {
            snake.body.push_back(cell);
            snake.mark(cell, Cell::Body);
        }
        snake
    }

    pub fn head(&self) -> IVec2 {
        self.body[0]
    }

    /// A cell's place in a list of the board, row by row, or nothing for a wall.
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.rules.grid).all();
        inside.then(|| (cell.y * self.rules.grid.x + cell.x) as usize)
    }

    pub fn at(&self, cell: IVec2) -> Option<Cell> {
        self.index(cell).map(|index| self.board[index])
    }

    pub fn step_milliseconds(&self) -> u32 {
        let rules = &self.rules;
        rules
            .first_step
            .saturating_sub(self.eaten * rules.step_cut)
            .max(rules.shortest_step)
    }

    /// How far along the current step is, from 0 to 1, a `share` of a tick from now.
    pub fn stride(&self, share: f32) -> f32 {
        let time = self.since_step as f32 + share * TIME_PER_TICK as f32;
        (time / (self.step_milliseconds() * TIME_PER_MILLISECOND) as f32).min(1.0)
    }

    /// Puts food on `cell` if it is free.
    pub fn serve(&mut self, cell: IVec2) {
        if self.at(cell) == Some(Cell::Free) {
            self.mark(cell, Cell::Food);
            self.food.push(cell);
        }
    }

    fn mark(&mut self, cell: IVec2, holds: Cell) {
        if let Some(index) = self.index(cell) {
            self.board[index] = holds;
        }
    }

    /// The way it will be heading after the queued turns.
    fn final_heading(&self) -> IVec2 {
        *self.turns.back().unwrap_or(&self.heading)
    }

    fn queue_turn(&mut self, towards: IVec2) {
        let is_turn = towards != IVec2::ZERO && towards.dot(self.final_heading()) == 0;
        if is_turn && self.turns.len() < MOST_QUEUED_TURNS {
            self.turns.push_back(towards);
        }
    }

    fn steer(&mut self, command: Command) {
        let across = self.final_heading().perp().abs();
        let along = self.final_heading().abs();
        let sign = |way: Vec2, least: f32| (way / least).trunc().as_ivec2().signum();
        let was_pushed = std::mem::take(&mut self.pushed);
        match command.steer {
            Steer::Stick(stick) => {
                let pushed = sign(stick.push(), PUSHED);
                let fresh = IVec2::select(pushed.cmpne(was_pushed), pushed, IVec2::ZERO);
                self.pushed = pushed;
                self.swiped = Vec2::ZERO;
                // Two keys in one tick make a U-turn, which must start sideways.
                self.queue_turn(fresh * across);
                self.queue_turn(fresh * along);
            }
            // A click turns to the side that the pointer is on.
            Steer::Point(spot) if command.bomb => {
                self.queue_turn(sign(spot.units() - (self.head().as_vec2() + 0.5), 0.5) * across);
            }
            Steer::Point(_) => {}
            Steer::Drag(distance) => {
                self.swiped += distance.units();
                let longest = self.swiped.abs().max_element();
                if longest >= SWIPE * self.rules.grid.x as f32 {
                    self.queue_turn(sign(self.swiped, longest) * across);
                    self.swiped = Vec2::ZERO;
                }
            }
        }
    }

    fn crawl(&mut self, events: &mut Vec<Event>) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let (cell, tail) = (self.head() + self.heading, self.body[self.body.len() - 1]);
        match self.at(cell) {
            Some(Cell::Food) => {
                self.food.retain(|&food| food != cell);
                self.eaten += 1;
                events.push(Event::Ate { cell });
            }
            Some(holds) if holds == Cell::Free || cell == tail => {
                self.body.pop_back();
                self.mark(tail, Cell::Free);
            }
            _ => {
                self.outcome = Outcome::Lost;
                return events.push(Event::Crashed { cell });
            }
        }
        self.last_tail = tail;
        self.body.push_front(cell);
        self.mark(cell, Cell::Body);
        if self.body.len() == self.board.len() {
            self.outcome = Outcome::Cleared;
        }
    }

    fn serve_at_random(&mut self) {
        let free = self.board.len() - self.body.len() - self.food.len();
        let mut free_cells = (0..)
            .zip(&self.board)
            .filter(|(_, cell)| **cell == Cell::Free);
        if let Some((index, _)) = free_cells.nth(self.random.below(free)) {
            self.serve(IVec2::new(
                index % self.rules.grid.x,
                index / self.rules.grid.x,
            ));
        }
    }
}

impl Simulation for Snake {
    fn step(&mut self, command: Command, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        self.now.advance();
        self.steer(command);
        self.since_step += TIME_PER_TICK;
        if let Some(over) = self
            .since_step
            .checked_sub(self.step_milliseconds() * TIME_PER_MILLISECOND)
        {
            self.since_step = over;
            self.crawl(events);
        }
        if self.now.is_on(self.rules.food_every) {
            self.serve_at_random();
        }
    }

    fn vitals(&self) -> (u32, &Random) {
        (0, &self.random)
    }

    fn status(&self) -> Status {
        Status {
            ticks: self.now,
            outcome: self.outcome,
            score: self.eaten.into(),
            hero: self.head().as_vec2(),
            ..Status::default()
        }
    }
}
