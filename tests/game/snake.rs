//! Snake's rules.

use std::collections::HashSet;

use glam::{IVec2, Vec2, ivec2, vec2};
use plane_war::bot::{Bot, Skill, SnakeBot};
use plane_war::content::{SnakePreset, SnakeRules};
use plane_war::sim::snake::Snake;
use plane_war::sim::{Command, Event, Outcome, Simulation, Spot, Steer};
use plane_war::ticks::Ticks;
use proptest::prelude::*;

use crate::support::*;

fn original() -> SnakeRules {
    CONTENT.rules.snake(SnakePreset::Original)
}

/// Steps every 30 ticks, and serves no food.
fn fasting(rules: SnakeRules) -> Snake {
    Snake::new(
        SnakeRules {
            food_every: Ticks(u32::MAX),
            ..rules
        },
        1,
    )
}

fn turn(snake: &mut Snake, ways: &[Vec2]) {
    ways.iter()
        .for_each(|&way| _ = hold(snake, Steer::towards(way), 1));
}

fn crawl(snake: &mut Snake) -> IVec2 {
    let from = snake.head();
    while snake.head() == from && snake.status().outcome == Outcome::Running {
        wait(snake, 1);
    }
    snake.head()
}

#[test]
fn original_steps_at_tick_30_and_meets_the_wall_at_tick_2100() {
    let mut snake = fasting(original());
    assert_eq!((snake.rules.grid, snake.body.len()), (ivec2(80, 60), 5));
    wait(&mut snake, 29);
    assert_eq!(snake.head(), ivec2(10, 10));
    wait(&mut snake, 1);
    assert_eq!(snake.head(), ivec2(11, 10));
    assert_eq!(
        wait(&mut snake, 3000),
        [Event::Crashed {
            cell: ivec2(80, 10)
        }]
    );
    let status = snake.status();
    assert_eq!(
        (status.ticks, status.outcome, status.hero),
        (Ticks(2100), Outcome::Lost, vec2(79.0, 10.0))
    );
}

#[test]
fn quick_steps_every_180_ms_without_drift() {
    let mut snake = fasting(SnakeRules {
        grid: ivec2(2000, 24),
        ..CONTENT.rules.snake(SnakePreset::Quick)
    });
    wait(&mut snake, 10_799);
    assert_eq!(snake.head(), ivec2(8 + 999, 12));
    wait(&mut snake, 1);
    assert_eq!(snake.head(), ivec2(8 + 1000, 12));
}

#[test]
fn eating_grows_it_and_shortens_the_step_down_to_a_floor() {
    for (preset, first, cut, floor) in [
        (SnakePreset::Original, 500, 10, 20),
        (SnakePreset::Quick, 180, 4, 60),
    ] {
        let mut snake = fasting(SnakeRules {
            grid: ivec2(100, 24),
            ..CONTENT.rules.snake(preset)
        });
        for eaten in 0..60 {
            assert_eq!(
                snake.step_milliseconds(),
                floor.max(first - (cut * eaten).min(first))
            );
            assert_eq!(
                (snake.body.len(), snake.status().score),
                (5 + eaten as usize, eaten.into())
            );
            snake.serve(snake.head() + IVec2::X);
            crawl(&mut snake);
        }
    }
}

#[test]
fn two_quick_turns_both_count_and_it_cannot_reverse() {
    let mut snake = fasting(original());
    turn(&mut snake, &[Vec2::NEG_X]);
    assert_eq!(crawl(&mut snake), ivec2(11, 10));
    turn(&mut snake, &[Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X]);
    assert_eq!(
        [crawl(&mut snake), crawl(&mut snake)],
        [ivec2(11, 9), ivec2(10, 9)]
    );

    // Both keys in one tick.
    turn(&mut snake, &[vec2(1.0, -1.0)]);
    assert_eq!(
        [crawl(&mut snake), crawl(&mut snake)],
        [ivec2(10, 8), ivec2(11, 8)]
    );
}

#[test]
fn swipes_and_clicks_turn_it() {
    let mut snake = fasting(original());
    hold(&mut snake, Steer::Drag(Spot::nearest(vec2(0.25, 1.0))), 3);
    assert_eq!(crawl(&mut snake), ivec2(10, 11));
    let left = Steer::Point(Spot::nearest(vec2(3.0, 30.0)));
    hold(&mut snake, left, 1);
    assert_eq!(crawl(&mut snake), ivec2(10, 12));
    hold(
        &mut snake,
        Command {
            bomb: true,
            ..left.into()
        },
        1,
    );
    assert_eq!(crawl(&mut snake), ivec2(9, 12));
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_safe_and_the_rest_is_not() {
    for (length, outcome) in [(4, Outcome::Running), (5, Outcome::Lost)] {
        let mut snake = fasting(SnakeRules {
            length,
            ..original()
        });
        turn(&mut snake, &[Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y]);
        wait(&mut snake, 90);
        assert_eq!(snake.status().outcome, outcome);
    }
}

#[test]
fn food_comes_every_two_seconds_and_stays() {
    let mut snake = Snake::new(original(), 1);
    assert_eq!(
        [119, 1, 119, 1].map(|ticks| (wait(&mut snake, ticks), snake.food.len()).1),
        [0, 1, 1, 2]
    );
}

#[test]
fn food_skips_a_full_board_and_filling_the_board_clears_it() {
    let rules = SnakeRules {
        grid: ivec2(8, 1),
        head: ivec2(4, 0),
        food_every: Ticks(1),
        ..original()
    };
    let mut snake = Snake::new(rules, 1);
    wait(&mut snake, 20);
    assert_eq!(snake.food.len(), 3);
    wait(&mut snake, 200);
    assert_eq!(
        (snake.status().outcome, snake.status().score),
        (Outcome::Cleared, 3)
    );
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn food_never_lands_on_the_snake_or_on_food(seed: u64) {
        let rules = SnakeRules { grid: ivec2(8, 6), head: ivec2(4, 2), first_step: 50, food_every: Ticks(2), ..original() };
        let (mut snake, mut bot) = (Snake::new(rules, seed), SnakeBot::new(Skill::Expert, 1));
        while snake.status().outcome == Outcome::Running {
            let command = bot.command(&snake);
            hold(&mut snake, command, 1);
            let cells: HashSet<_> = snake.body.iter().chain(&snake.food).collect();
            prop_assert_eq!(cells.len(), snake.body.len() + snake.food.len());
        }
    }
}
