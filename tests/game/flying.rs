//! How the hero moves, fires, is hit and bombs.

use glam::{Vec2, vec2};
use plane_war::content::{Blast, FIELD, Supply};
use plane_war::sim::bullets::Bullet;
use plane_war::sim::shooter::{Condition, Pickup, Shooter};
use plane_war::sim::{Command, Event, Outcome, Simulation, Spot, Steer};
use plane_war::ticks::Ticks;
use proptest::prelude::*;

use crate::support::*;

const START: Vec2 = vec2(240.0, 660.0);

fn bomb() -> Command {
    Command {
        bomb: true,
        ..Command::default()
    }
}

fn point(x: f32, y: f32) -> Steer {
    Steer::Point(Spot::nearest(vec2(x, y)))
}

fn dart(game: &mut Shooter, position: Vec2, velocity: Vec2) {
    let kind = game.rules().cast[kind("helicopter")]
        .gun
        .as_ref()
        .unwrap()
        .bullet;
    game.barrage.add(Bullet {
        position,
        velocity,
        kind: game.rules().cast.usual(kind),
    });
}

#[test]
fn keys_move_six_a_tick_and_diagonals_are_no_faster() {
    for (way, focus, distance) in [
        (Vec2::NEG_X, false, 60.0),
        (vec2(1.0, -1.0), false, 60.0),
        (Vec2::X, true, 25.0),
    ] {
        let mut game = quiet_page();
        hold(
            &mut game,
            Command {
                steer: Steer::towards(way),
                focus,
                ..Command::default()
            },
            10,
        );
        assert!(
            game.hero
                .position
                .abs_diff_eq(START + way.normalize() * distance, 0.001)
        );
    }
}

#[test]
fn the_hero_flies_to_a_new_pointer_at_twelve_and_then_follows_one_to_one() {
    let mut game = quiet_page();
    hold(&mut game, point(240.0, 600.0), 4);
    assert_eq!(game.hero.position, vec2(240.0, 612.0));
    hold(&mut game, point(240.0, 600.0), 1);
    hold(&mut game, point(30.5, 100.0), 1);
    assert_eq!(game.hero.position, vec2(30.5, 100.0));

    wait(&mut game, 1);
    hold(&mut game, point(400.0, 100.0), 1);
    assert_eq!(game.hero.position, vec2(42.5, 100.0));
}

#[test]
fn a_flick_cannot_jump_through_a_threat() {
    let mut game = quiet_page();
    hold(&mut game, point(240.0, 660.0), 1);
    dart(&mut game, vec2(240.0, 400.0), Vec2::Y);
    assert_eq!(
        hold(&mut game, point(240.0, 100.0), 1),
        [Event::Struck {
            at: vec2(240.0, 100.0)
        }]
    );
}

#[test]
fn the_hero_fires_every_five_ticks_at_speed_27() {
    let mut game = empty_page_with(|_| {});
    let fired: Vec<_> = (1..=16)
        .filter(|_| {
            wait(&mut game, 1)
                == [Event::Fired {
                    at: vec2(240.0, 630.0),
                }]
        })
        .collect();
    assert_eq!(fired, [5, 10, 15]);
    assert!(
        game.shots
            .iter()
            .all(|shot| shot.velocity == vec2(0.0, -27.0))
    );
}

#[test]
fn a_shot_at_any_speed_hits_only_the_first_enemy_on_its_path() {
    for speed in [27.0, 300.0, 5000.0] {
        let mut game = empty_page_with(|rules| rules.cast.planes[0].levels[0][0].speed = speed);
        place(&mut game, "bomber", vec2(240.0, 200.0), Vec2::ZERO);
        place(&mut game, "scout", vec2(240.0, 280.0), Vec2::ZERO);
        while game.enemies.iter().all(|enemy| enemy.last_hurt.is_none()) {
            wait(&mut game, 1);
        }
        assert_eq!(
            game.enemies
                .iter()
                .map(|enemy| enemy.health.unwrap())
                .collect::<Vec<_>>(),
            [10, 4]
        );
    }
}

#[test]
fn the_hit_shape_is_24_by_40() {
    // A dart's radius is 4.
    for (offset, hits) in [
        (vec2(16.0, 0.0), true),
        (vec2(16.5, 0.0), false),
        (vec2(0.0, -24.0), true),
        (vec2(0.0, -24.5), false),
    ] {
        let mut game = quiet_page();
        dart(&mut game, START + offset, Vec2::ZERO);
        assert_eq!(!wait(&mut game, 1).is_empty(), hits, "{offset}");
    }
}

#[test]
fn a_near_miss_is_one_graze() {
    let mut game = quiet_page();
    dart(&mut game, START + vec2(25.0, -60.0), Vec2::Y * 10.0);
    assert_eq!(
        wait(&mut game, 30),
        [Event::Grazed {
            at: START + vec2(25.0, 40.0)
        }]
    );
}

#[test]
fn a_hit_counts_after_twelve_ticks_and_gives_two_seconds_of_safety() {
    let mut game = quiet_page();
    dart(&mut game, START, Vec2::ZERO);
    assert_eq!(wait(&mut game, 12), [Event::Struck { at: START }]);
    assert_eq!(
        wait(&mut game, 1),
        [Event::Hurt {
            at: START,
            health: 4
        }]
    );
    dart(&mut game, START, Vec2::ZERO);
    assert_eq!(wait(&mut game, 119), []);
    assert_eq!(wait(&mut game, 1), [Event::Struck { at: START }]);
}

#[test]
fn the_fifth_hit_ends_the_run_and_then_nothing_changes() {
    let mut game = quiet_page();
    for health in (1..=5).rev() {
        assert_eq!(
            (game.hero.health, game.status().outcome),
            (health, Outcome::Running)
        );
        dart(&mut game, START, Vec2::ZERO);
        wait(&mut game, 140);
    }
    assert_eq!(
        (game.status().outcome, game.status().hits_taken),
        (Outcome::Lost, 5)
    );
    let end = game.checksum();
    assert_eq!(hold(&mut game, bomb(), 10), []);
    assert_eq!(game.checksum(), end);
}

#[test]
fn a_bomb_on_the_twelfth_tick_undoes_even_a_fatal_hit() {
    let mut game = quiet_page();
    game.hero.health = 1;
    dart(&mut game, START, Vec2::ZERO);
    wait(&mut game, 12);
    assert_eq!(hold(&mut game, bomb(), 1), [Event::Bombed]);
    assert_eq!(wait(&mut game, 200), []);
    assert_eq!(
        (game.hero.health, game.hero.bombs, game.hero.condition),
        (1, 0, Condition::Exposed)
    );
    assert_eq!(hold(&mut game, bomb(), 1), []);
}

#[test]
fn a_bomb_rubs_out_every_bullet_and_takes_ten_from_each_enemy_on_the_page() {
    let mut game = quiet_page();
    dart(&mut game, vec2(50.0, 500.0), Vec2::ZERO);
    dart(&mut game, vec2(50.0, -10.0), Vec2::ZERO);
    place(&mut game, "bomber", vec2(300.0, 300.0), Vec2::ZERO);
    place(&mut game, "bomber", vec2(300.0, 100.0), Vec2::ZERO);
    place(&mut game, "scout", vec2(100.0, -200.0), Vec2::Y * 0.01);
    game.enemies[1].health = Some(25);
    let events = [hold(&mut game, bomb(), 1), wait(&mut game, 60)].concat();
    assert_eq!(
        events,
        [
            Event::Bombed,
            Event::Erased {
                at: vec2(50.0, 500.0)
            },
            Event::EnemyDown {
                kind: kind("bomber"),
                blast: Blast::Large,
                at: vec2(300.0, 300.0),
                points: 1000
            },
            Event::Erased {
                at: vec2(50.0, -10.0)
            },
        ]
    );
    assert_eq!(
        game.enemies
            .iter()
            .map(|enemy| enemy.health.unwrap())
            .collect::<Vec<_>>(),
        [15, 5]
    );
}

#[test]
fn a_ram_takes_five_and_reaches_80_percent_of_the_sprite() {
    let reach = 12.0 + 166.0 * 0.8 / 2.0;
    for (gap, health) in [(reach - 0.1, 5), (reach + 0.1, 10)] {
        let mut game = quiet_page();
        place(&mut game, "bomber", START + Vec2::X * gap, Vec2::ZERO);
        wait(&mut game, 60);
        assert_eq!(game.enemies[0].health, Some(health));
    }
}

#[test]
fn kills_within_a_second_pay_ten_times_the_combo_up_to_100() {
    let mut game = quiet_page();
    let mut kill_after = |ticks: u32| {
        wait(&mut game, ticks - 1);
        place(&mut game, "scout", vec2(50.0, 50.0), Vec2::ZERO);
        game.enemies[0].health = Some(0);
        let [Event::EnemyDown { points, .. }] = wait(&mut game, 1)[..] else {
            panic!("one kill")
        };
        points - 300
    };
    let bonuses: Vec<_> = (0..12).map(|_| kill_after(60)).collect();
    assert_eq!(bonuses, [0, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100]);
    assert_eq!(kill_after(61), 0);
}

#[test]
fn supplies_stop_at_their_limits_and_a_double_shot_lasts_18_seconds() {
    let mut game = empty_page_with(|_| {});
    game.hero.health = 4;
    for supply in [
        [Supply::Bomb; 4],
        [Supply::Repair; 4],
        [Supply::DoubleShot; 4],
    ]
    .concat()
    {
        game.pickups.push(Pickup {
            supply,
            position: START,
        });
    }
    wait(&mut game, 1);
    assert_eq!(
        (game.hero.bombs, game.hero.health, game.hero.double_shot),
        (3, 5, Ticks(1080))
    );
    assert_eq!(wait(&mut game, 1080).len(), 2 * 1080 / 5);
    assert_eq!(wait(&mut game, 50).len(), 10);
}

fn any_steer() -> impl Strategy<Value = Steer> {
    (0..3, -9000.0_f32..9000.0, -9000.0_f32..9000.0).prop_map(|(kind, x, y)| match kind {
        0 => Steer::towards(vec2(x, y)),
        1 => point(x, y),
        _ => Steer::Drag(Spot::nearest(vec2(x, y))),
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_hero_never_leaves_the_field(moves in prop::collection::vec((any_steer(), 1..90_u32), 1..12)) {
        let mut game = quiet_page();
        for (steer, ticks) in moves {
            hold(&mut game, steer, ticks);
            prop_assert!(FIELD.grown(vec2(-12.0, -20.0)).contains(game.hero.position));
        }
    }
}
