//! Classic's enemies, timers and rising pressure.

use glam::{Vec2, vec2};
use plane_war::content::{Blast, FIELD};
use plane_war::sim::shooter::{Condition, Director, Shooter};
use plane_war::sim::{Event, Steer};
use plane_war::ticks::Ticks;

use crate::support::*;

/// The tick, kind and place of each enemy as it enters, while the hero only watches.
fn entries(mut game: Shooter, ticks: u32) -> Vec<(u32, String, Vec2)> {
    game.hero.condition = Condition::Watching;
    let mut seen = Vec::new();
    for tick in 1..=ticks {
        wait(&mut game, 1);
        for enemy in std::mem::take(&mut game.enemies).iter() {
            seen.push((
                tick,
                enemy.kind.name(&game.rules().cast).to_owned(),
                enemy.pose.position - enemy.velocity,
            ));
        }
    }
    seen
}

#[test]
fn each_enemy_takes_its_shots_and_pays_its_score() {
    let cast = [
        ("scout", 5, 300, Blast::Small),
        ("fighter", 7, 500, Blast::Medium),
        ("bomber", 10, 1000, Blast::Large),
        ("helicopter", 5, 600, Blast::Medium),
    ];
    for (name, shots, points, blast) in cast {
        let (mut game, at) = (empty_page_with(|_| {}), vec2(240.0, 300.0));
        place(&mut game, name, at, Vec2::ZERO);
        let events = wait(&mut game, 100);
        assert_eq!(
            events
                .iter()
                .filter(|event| matches!(event, Event::Hit { .. }))
                .count(),
            shots,
            "{name}"
        );
        assert!(
            events.contains(&Event::EnemyDown {
                kind: kind(name),
                blast,
                at,
                points
            }),
            "{name}"
        );
        assert_eq!((game.score.points, game.score.kills), (points, 1));
    }
    assert_eq!(CONTENT.rules.shooter.cast[kind("helicopter")].health, 10);
}

#[test]
fn enemies_come_on_their_timers_from_up_to_720_above() {
    let seen = entries(
        classic_with(3, |rules| rules.classic.top_up.minimum = 0),
        1800,
    );
    for (name, every) in [
        ("scout", 45),
        ("fighter", 160),
        ("bomber", 360),
        ("helicopter", 900),
    ] {
        let ticks: Vec<_> = seen
            .iter()
            .filter(|entry| entry.1 == name)
            .map(|entry| entry.0)
            .collect();
        assert_eq!(
            ticks,
            (every..=1800).step_by(every as usize).collect::<Vec<_>>(),
            "{name}"
        );
    }
    assert!(
        seen.iter()
            .all(|(.., at)| (-720.1..0.0).contains(&at.y) && (0.0..480.0).contains(&at.x))
    );
}

#[test]
fn speeds_vary_by_up_to_a_quarter() {
    let mut game = classic_with(2, |_| {});
    game.hero.condition = Condition::Watching;
    let mut shares = Vec::new();
    for _ in 0..200 {
        wait(&mut game, 30);
        shares.extend(
            game.enemies
                .iter()
                .map(|enemy| enemy.velocity.y / game.rules().cast[enemy.kind].speed),
        );
    }
    shares.sort_by(f32::total_cmp);
    assert!((0.75..0.78).contains(&shares[0]) && (1.22..1.25).contains(shares.last().unwrap()));
}

#[test]
fn a_thin_page_is_topped_up_at_most_every_120_ticks_with_one_helicopter() {
    let top_up_only = || classic_with(1, |rules| rules.classic.timers.clear());
    assert_eq!(
        entries(top_up_only(), 400)
            .iter()
            .map(|entry| entry.0)
            .collect::<Vec<_>>(),
        [1, 121, 241, 361]
    );

    let mut game = top_up_only();
    game.hero.condition = Condition::Watching;
    place(&mut game, "helicopter", vec2(100.0, -600.0), Vec2::Y * 0.01);
    for _ in 0..1500 {
        wait(&mut game, 1);
        assert_eq!(
            game.enemies
                .iter()
                .filter(|enemy| enemy.kind == kind("helicopter"))
                .count(),
            1
        );
    }
    game.enemies = Default::default();
    (0..5).for_each(|_| place(&mut game, "scout", vec2(100.0, -600.0), Vec2::Y * 0.01));
    wait(&mut game, 300);
    assert_eq!(game.enemies.len(), 5);
}

#[test]
fn an_enemy_above_the_field_cannot_be_hit() {
    let mut game = empty_page_with(|_| {});
    place(&mut game, "scout", vec2(240.0, -25.0), Vec2::ZERO);
    wait(&mut game, 120);
    assert_eq!(game.enemies[0].health, Some(5));
}

#[test]
fn a_helicopter_turns_at_the_edge_and_aims_every_120_ticks() {
    let mut game = quiet_page();
    game.hero.condition = Condition::Watching;
    place(&mut game, "helicopter", vec2(440.0, 100.0), vec2(1.4, 0.0));
    let mut shots = Vec::new();
    for tick in 1..=300 {
        if let [Event::EnemyFired { at }] = wait(&mut game, 1)[..] {
            let aim = (game.hero.position - at).normalize() * 3.0;
            assert!(
                game.barrage
                    .bullets()
                    .iter()
                    .last()
                    .unwrap()
                    .velocity
                    .abs_diff_eq(aim, 0.001)
            );
            shots.push(tick);
        }
        assert!(
            FIELD
                .grown(vec2(-25.0, 0.0))
                .contains(game.enemies[0].pose.position)
        );
    }
    assert_eq!(shots, [30, 150, 270]);
}

#[test]
fn at_15000_points_all_but_helicopters_ramp_to_2_3_times_their_speed() {
    let mut game = quiet_page();
    place(&mut game, "scout", vec2(50.0, -5000.0), Vec2::Y);
    place(&mut game, "helicopter", vec2(50.0, -5000.0), Vec2::Y);
    let speeds = |game: &Shooter| [0, 1].map(|index| game.enemies[index].velocity.y);
    game.score.points = 14_999;
    assert_eq!(wait(&mut game, 10), []);
    game.score.points = 15_000;
    assert_eq!(wait(&mut game, 91), [Event::Rush]);
    assert_eq!(speeds(&game), [1.65, 1.0]);
    assert_eq!(wait(&mut game, 90), []);
    assert_eq!(speeds(&game), [2.3, 1.0]);
    wait(&mut game, 600);
    assert_eq!(speeds(&game), [2.3, 1.0]);
}

#[test]
fn pressure_rises_on_schedule_after_the_rush() {
    let game = classic_with(1, |_| {});
    let Director::Classic(mut director) = game.director.clone() else {
        panic!("it is Classic")
    };
    director.rush_began = Some(Ticks(100));
    let after = |seconds: u32| {
        let pressure = director.pressure(&game.rules().classic, Ticks(100 + 60 * seconds));
        (
            pressure.minimum,
            pressure.reload(Ticks(120)).0,
            pressure.special_limit,
            pressure.fan().count(),
        )
    };
    assert_eq!(
        [29, 30, 60, 120, 900].map(after),
        [
            (5, 120, 1, 1),
            (6, 114, 1, 1),
            (7, 108, 2, 1),
            (9, 96, 3, 3),
            (35, 30, 16, 15)
        ]
    );
}

#[test]
fn a_parachute_comes_every_30_seconds() {
    let mut game = classic_with(1, |_| {});
    game.hero.condition = Condition::Watching;
    let arrives = |_: &u32| {
        wait(&mut game, 1);
        game.pickups.pop().is_some()
    };
    assert_eq!(
        (1..=5400).filter(arrives).collect::<Vec<_>>(),
        [1800, 3600, 5400]
    );
}

#[test]
fn two_players_on_one_seed_meet_the_same_timed_waves() {
    let bombers = |steer: Steer| {
        let mut game = classic_with(9, |rules| rules.flying.hero.health = 1000);
        let entered = |_| {
            hold(&mut game, steer, 360);
            let bomber = game
                .enemies
                .iter()
                .rfind(|enemy| enemy.kind == kind("bomber"))
                .unwrap();
            bomber.pose.position.x
        };
        (0..8).map(entered).collect::<Vec<_>>()
    };
    assert_eq!(
        bombers(Steer::default()),
        bombers(Steer::towards(Vec2::NEG_X))
    );
}
