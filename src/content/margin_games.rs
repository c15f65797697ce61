//! The rules of Snake and Catch.

use glam::{IVec2, Vec2};

use super::read::{Table, keywords, record};
use crate::ticks::Ticks;

keywords! {
    pub enum SnakePreset {
        Quick = "quick",
        Original = "original",
    }
}

record! {
    pub(super) struct SnakePresets {
        original: SnakeRules,
        quick: SnakeRules,
    }
}

record! {
    /// Step times are milliseconds.
    #[derive(Copy)]
    pub struct SnakeRules {
        grid: IVec2,
        head: IVec2,
        length: i32 => 2..=100,
        first_step: u32 => 1..=10_000,
        step_cut: u32 => 0..=1000,
        shortest_step: u32 => 1..=10_000,
        food_every: Ticks,
    }
    then SnakeRules::check;
}

impl SnakeRules {
    fn check(self, table: &Table) -> Self {
        table.require(
            self.grid.min_element() >= 4 && self.grid.max_element() <= 200,
            "grid",
            "a grid has from 4 to 200 cells a side",
        );
        table.require(
            self.grid.x.saturating_mul(3) == self.grid.y.saturating_mul(4),
            "grid",
            "a grid is four cells across for every three down, to fill its board",
        );
        let fits =
            self.head.cmplt(self.grid).all() && self.head.y >= 0 && self.head.x >= self.length - 1;
        table.require(fits, "head", "the snake starts inside the grid");
        self
    }
}

record! {
    #[derive(Copy)]
    pub struct CatchRules {
        field: Vec2,
        /// Units a second.
        speed: f32 => 1.0..=2000.0,
        size: f32 => 1.0..=48.0,
        monster_margin: f32 => 0.0..=48.0,
        round: Ticks,
    }
    then CatchRules::check;
}

impl CatchRules {
    fn check(self, table: &Table) -> Self {
        table.require(
            self.field.min_element() >= 320.0 && self.field.max_element() <= 2000.0,
            "field",
            "the field is from 320 to 2000 units a side",
        );
        self
    }
}
