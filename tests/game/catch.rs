//! Catch's rules.

use glam::{Vec2, vec2};
use plane_war::geometry::Rect;
use plane_war::sim::catch::Catch;
use plane_war::sim::{Event, Outcome, Simulation, Spot, Steer};
use plane_war::ticks::Ticks;
use proptest::prelude::*;

use crate::support::*;

const CENTRE: Vec2 = vec2(256.0, 240.0);

fn out_of_the_way() -> Catch {
    let mut game = Catch::new(CONTENT.rules.catch, true, 1);
    game.monster = vec2(48.0, 432.0);
    game
}

#[test]
fn every_device_runs_at_256_a_second_in_every_direction() {
    for way in [Vec2::X, Vec2::NEG_Y, vec2(1.0, -1.0)] {
        for steer in [
            Steer::towards(way),
            Steer::Point(Spot::nearest(CENTRE + way * 200.0)),
            Steer::Drag(Spot::nearest(way * 9.0)),
        ] {
            let mut game = out_of_the_way();
            hold(&mut game, steer, 15);
            assert!(
                game.hero.abs_diff_eq(CENTRE + way.normalize() * 64.0, 0.01),
                "{steer:?}"
            );
        }
    }
}

#[test]
fn the_hero_stays_inside_the_512_by_480_field() {
    for (way, corner) in [
        (Vec2::ONE, vec2(496.0, 464.0)),
        (Vec2::NEG_ONE, vec2(16.0, 16.0)),
    ] {
        let mut game = out_of_the_way();
        hold(&mut game, Steer::towards(way), 200);
        assert_eq!(game.hero, corner);
    }
}

#[test]
fn a_touch_counts_one_and_returns_the_hero_to_the_centre() {
    let (mut game, at) = (out_of_the_way(), CENTRE + Vec2::X * 40.0);
    game.monster = at;
    assert_eq!(hold(&mut game, Steer::towards(Vec2::X), 1), []);
    assert_eq!(
        hold(&mut game, Steer::towards(Vec2::X), 1),
        [Event::Caught { at }]
    );
    assert_eq!((game.caught, game.hero), (1, CENTRE));
    assert_ne!(game.monster, at);
}

#[test]
fn a_round_lasts_60_seconds_unless_it_is_untimed() {
    for (timed, ticks, outcome) in [
        (true, 3600, Outcome::Cleared),
        (false, 5000, Outcome::Running),
    ] {
        let mut game = Catch::new(CONTENT.rules.catch, timed, 1);
        wait(&mut game, 5000);
        assert_eq!((game.now, game.status().outcome), (Ticks(ticks), outcome));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn the_monster_waits_32_from_every_edge_and_never_on_the_hero(seed: u64) {
        let mut game = Catch::new(CONTENT.rules.catch, false, seed);
        for _ in 0..100 {
            let monster = Rect::around(game.monster, Vec2::splat(32.0));
            prop_assert_eq!(monster.intersection(Rect::new(32.0, 32.0, 480.0, 448.0)), monster);
            prop_assert!(!monster.overlaps(Rect::around(game.hero, Vec2::splat(32.0))));
            game.hero = game.monster;
            wait(&mut game, 1);
        }
        prop_assert_eq!(game.caught, 100);
    }
}
