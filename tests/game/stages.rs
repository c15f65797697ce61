//! The rules of a stage, each in a scene of its own.

use glam::{Vec2, vec2};
use plane_war::content::{Blast, Difficulty, Ink, StageId, Supply};
use plane_war::sim::pattern::Excess;
use plane_war::sim::shooter::{Act, Condition, Route, Shooter, Stance};
use plane_war::sim::{Command, Event, Outcome, Simulation, Steer};

use crate::support::*;

const AIMED: &str = "<bulletml><action label='top'><fire><speed>2</speed><bullet label='orb'/></fire></action></bulletml>";
const ASKEW: &str = "<bulletml><action label='top'><fire><direction type='absolute'>$1</direction><bullet label='Seed_GREEN'/></fire></action></bulletml>";
const FLOOD: &str = "<bulletml><action label='top'>\n<repeat><times>1000000000</times><action><fire><bullet/></fire></action></repeat></action></bulletml>";

/// The stage `s` with these keys, flown unarmed on Normal. A `post` stands still.
fn scene(stage: &str, rest: &str) -> Shooter {
    scene_on(Difficulty::Normal, stage, rest)
}

fn scene_on(difficulty: Difficulty, stage: &str, rest: &str) -> Shooter {
    let text = format!(
        "[stage.s]\nname = 'S'\nscenery = 'countryside'\nscroll = 1\n{stage}\n[enemy.post]\nsize = [20, 20]\nhealth = 10\nscore = 5\n{rest}"
    );
    let content = modded(&[
        ("s.toml", &text),
        ("aimed.xml", AIMED),
        ("askew.xml", ASKEW),
        ("flood.xml", FLOOD),
    ])
    .unwrap();
    let mut rules = (*content.rules.shooter).clone();
    disarm(&mut rules);
    let route = Route::Page(StageId::named(&rules.cast, "s").unwrap());
    Shooter::sortie(rules.into(), sortie(difficulty, route), 1)
}

fn places(game: &Shooter) -> Vec<Vec2> {
    game.enemies
        .iter()
        .map(|enemy| enemy.pose.position.round())
        .collect()
}

fn velocities(game: &Shooter) -> Vec<Vec2> {
    game.barrage
        .bullets()
        .iter()
        .map(|bullet| (bullet.velocity * 100.0).round() / 100.0)
        .collect()
}

/// The ticks, from now, on which an event that `is_it` happens.
fn ticks_of(game: &mut Shooter, ticks: u32, is_it: impl Fn(&Event) -> bool) -> Vec<u32> {
    (1..=ticks)
        .filter(|_| wait(game, 1).iter().any(&is_it))
        .collect()
}

const BOSS: &str = "[enemy.arm]\nlike = 'post'\n[enemy.body]\nsize = [40, 40]\nscore = 1000\nparts = { enemy = 'arm', at = [50, 0], twin = true }\n[boss.b]\nname = 'B'\nenemy = 'body'\n";

/// At the first tick of a boss's first phase.
fn fight(phases: &str) -> Shooter {
    let mut game = scene(
        "fights = { time = 0, boss = 'b' }",
        &format!("{BOSS}phase = [{phases}]"),
    );
    while game
        .fight()
        .is_none_or(|fight| fight.stance != Stance::Attacking)
    {
        wait(&mut game, 1);
    }
    game
}

#[test]
fn a_wave_enters_by_its_count_gap_step_formation_and_mirror() {
    let wave = "waves = { enemy = 'post', at = [100, 50], count = [1, 2, 2, 3], gap = 0.5, step = [10, 0], formation = [[0, 0], [0, 30]], mirror = 'alternate', drop = 'bomb' }";
    let mut game = scene(wave, "");
    wait(&mut game, 30);
    assert_eq!(places(&game), [vec2(100.0, 50.0), vec2(100.0, 80.0)]);
    wait(&mut game, 100);
    assert_eq!(places(&game)[2..], [vec2(370.0, 50.0), vec2(370.0, 80.0)]);
    assert_eq!(
        game.enemies
            .iter()
            .map(|enemy| enemy.drop)
            .collect::<Vec<_>>(),
        [None, None, Some(Supply::Bomb), None]
    );

    let mut insane = scene_on(Difficulty::Insane, wave, "");
    wait(&mut insane, 130);
    assert_eq!(insane.enemies.len(), 6);
}

#[test]
fn a_path_keeps_its_times_waits_and_then_flies_on() {
    let path = "[path.p]\nlegs = [{ to = [0, 120], time = 1, ease = 'out' }, { time = 1 }, { via = [[30, 150]], to = [60, 120], time = 1 }, { to = [60, 180], speed = 2 }]";
    let mut game = scene(
        "waves = { enemy = 'post', path = 'p', at = [100, 0], mirror = 'both' }",
        path,
    );
    let mut after = |ticks| (wait(&mut game, ticks), places(&game)).1;
    assert_eq!(after(30), [vec2(100.0, 90.0), vec2(380.0, 90.0)]);
    assert_eq!(after(90)[0], vec2(100.0, 120.0));
    assert_eq!(after(30), [vec2(130.0, 150.0), vec2(350.0, 150.0)]);
    assert_eq!(after(70)[0], vec2(160.0, 200.0));
}

#[test]
fn the_ground_carries_what_stands_on_it_and_is_flown_over() {
    let mut game = scene(
        "waves = { enemy = 'hut', at = [240, 600] }",
        "[enemy.hut]\nlike = 'post'\nground = true",
    );
    assert_eq!(wait(&mut game, 100)[1..], []);
    assert_eq!(places(&game), [vec2(240.0, 700.0)]);
}

#[test]
fn parts_turn_with_their_holder_and_a_tail_follows_its_track() {
    let rest = "[enemy.wheel]\nspin = 90\nparts = { enemy = 'post', at = [0, 40] }\n[enemy.worm]\nparts = { enemy = 'post', behind = 40, count = 2 }\n[path.corner]\nlegs = [{ to = [0, 100], speed = 2 }, { to = [60, 100], speed = 2 }, { time = 9 }]";
    let mut game = scene(
        "waves = [{ enemy = 'wheel', at = [300, 100] }, { enemy = 'worm', path = 'corner', at = [100, 100] }]",
        rest,
    );
    wait(&mut game, 120);
    assert_eq!(places(&game)[1], vec2(300.0, 60.0));
    let wanted = [vec2(160.0, 200.0), vec2(120.0, 200.0), vec2(100.0, 180.0)];
    assert!(
        places(&game)[2..]
            .iter()
            .zip(wanted)
            .all(|(at, wanted)| at.distance(wanted) < 3.0),
        "{:?}",
        places(&game)
    );
}

#[test]
fn a_mirrored_enemy_mirrors_its_pattern_and_a_label_chooses_the_look() {
    let mut game = scene(
        "waves = { enemy = 'gun', at = [100, 100], mirror = 'both' }",
        "[enemy.gun]\nlike = 'post'\nfire = { pattern = 'askew.xml', params = 90 }",
    );
    wait(&mut game, 5);
    assert_eq!(velocities(&game), [Vec2::X, Vec2::NEG_X]);
    let kind = game.barrage.bullets().iter().next().unwrap().kind;
    assert_eq!(
        (kind.shape().name(&game.rules().cast), kind.ink()),
        ("seed", Ink::Green)
    );
}

#[test]
fn nothing_fires_from_off_the_page_and_a_small_enemy_holds_its_fire_within_80() {
    for (at, size, fires) in [
        ("[240, -5]", 20, false),
        ("[240, 581]", 20, false),
        ("[240, 579]", 20, true),
        ("[240, 581]", 111, true),
    ] {
        let mut game = scene(
            &format!("waves = {{ enemy = 'gun', at = {at} }}"),
            &format!("[enemy.gun]\nsize = [{size}, 2]\nfire = {{ pattern = 'aimed.xml' }}"),
        );
        wait(&mut game, 3);
        assert_eq!(
            game.barrage.bullets().len(),
            usize::from(fires),
            "{at} {size}"
        );
    }
}

#[test]
fn a_new_bullet_is_harmless_for_ten_ticks() {
    let rest = "[enemy.gun]\nsize = [200, 2]\nground = true\nfire = { pattern = 'askew.xml', params = 180 }";
    let mut game = scene("waves = { enemy = 'gun', at = [240, 650] }", rest);
    assert_eq!(
        ticks_of(&mut game, 20, |event| matches!(event, Event::Struck { .. })),
        [11]
    );
}

#[test]
fn the_hit_circle_has_radius_three_and_a_graze_scores_once() {
    // A seed's radius is 3.2.
    for (x, hits, score) in [(246.1, 1, 0), (246.3, 0, 20), (270.0, 0, 0)] {
        let mut game = scene(
            &format!("waves = {{ enemy = 'gun', at = [{x}, 540] }}"),
            "[enemy.gun]\nfire = { pattern = 'askew.xml', params = 180 }",
        );
        wait(&mut game, 170);
        assert_eq!(
            (game.hero.hits_taken, game.score.points),
            (hits, score),
            "{x}"
        );
    }
}

#[test]
fn a_beam_warns_for_45_ticks_and_cannot_be_jumped() {
    let beam = |x| {
        scene(
            &format!("waves = {{ enemy = 'gun', at = [{x}, 100] }}"),
            "[enemy.gun]\nfire = { beam = { width = 2 } }",
        )
    };
    assert_eq!(
        ticks_of(&mut beam(240), 50, |event| matches!(
            event,
            Event::Struck { .. }
        )),
        [46]
    );

    let mut game = beam(200);
    wait(&mut game, 50);
    let flick = Steer::Drag(plane_war::sim::Spot::nearest(vec2(-150.0, 0.0)));
    assert_eq!(
        hold(&mut game, flick, 1),
        [Event::Struck {
            at: vec2(90.0, 660.0)
        }]
    );
}

#[test]
fn a_searchlight_fires_only_at_what_it_sees() {
    for (x, shots) in [(240, 1), (60, 0)] {
        let mut game = scene(
            &format!("waves = {{ enemy = 'lamp', at = [{x}, 200] }}"),
            "[enemy.lamp]\nlight = {}\nfire = { pattern = 'aimed.xml', lit = true }",
        );
        wait(&mut game, 5);
        assert_eq!(game.barrage.bullets().len(), shots);
    }
}

#[test]
fn a_kill_drops_bursts_and_splits() {
    let rest = "[enemy.drip]\nlike = 'post'\nspeed = 2\n[enemy.blot]\nlike = 'post'\ndrop = 'power'\nburst = { pattern = 'aimed.xml' }\nsplits = { enemy = 'drip', spread = 180 }";
    let mut game = scene("waves = { enemy = 'blot', at = [240, 100] }", rest);
    wait(&mut game, 1);
    game.enemies[0].health = Some(0);
    wait(&mut game, 11);
    assert_eq!(
        (places(&game), velocities(&game)),
        (
            vec![vec2(260.0, 100.0), vec2(220.0, 100.0)],
            vec![Vec2::Y * 2.0]
        )
    );
    wait(&mut game, 300);
    assert_eq!(game.hero.gun, 2);
}

#[test]
fn shooting_off_its_parts_changes_a_boss_s_attack() {
    let mut game = fight(
        "{ name = '', health = 9, fire = [{ pattern = 'askew.xml', params = 90, from = 'arm', every = 1 }, { pattern = 'askew.xml', params = 180, without = 'arm', every = 1 }] }",
    );
    let volley = |game: &mut Shooter| {
        game.barrage.retain(|_, _| false);
        wait(game, 60);
        velocities(game)
    };
    assert_eq!(volley(&mut game), [Vec2::X, Vec2::NEG_X]);
    game.enemies[1].health = Some(0);
    volley(&mut game);
    assert_eq!(volley(&mut game), [Vec2::NEG_X]);
    game.enemies[1].health = Some(0);
    volley(&mut game);
    assert_eq!(volley(&mut game), [Vec2::Y]);
}

fn phase_end(events: &[Event]) -> Option<(bool, u64)> {
    events.iter().find_map(|event| match *event {
        Event::PhaseEnded { beaten, bonus, .. } => Some((beaten, bonus)),
        _ => None,
    })
}

#[test]
fn a_phase_with_no_bonus_can_still_be_cleared_cleanly() {
    let mut game = fight("{ name = '', health = 900, bonus = 0 }");
    game.enemies[0].health = Some(0);
    let is_clean = |event: &Event| {
        matches!(
            event,
            Event::PhaseEnded {
                clean: true,
                bonus: 0,
                ..
            }
        )
    };
    assert!(wait(&mut game, 1).iter().any(is_clean));
}

#[test]
fn only_a_clean_clear_pays_the_bonus() {
    let ending = |spoil: fn(&mut Shooter)| {
        let mut game = fight("{ name = '', health = 900, time = 2, bonus = 77 }");
        spoil(&mut game);
        phase_end(&wait(&mut game, 130))
    };
    assert_eq!(
        ending(|game| game.enemies[0].health = Some(0)),
        Some((true, 77))
    );
    assert_eq!(ending(|_| {}), Some((false, 0)));
    let bombed = |game: &mut Shooter| {
        hold(
            game,
            Command {
                bomb: true,
                ..Command::default()
            },
            1,
        );
        game.enemies[0].health = Some(0);
    };
    assert_eq!(ending(bombed), Some((true, 0)));
}

#[test]
fn a_boss_killed_as_its_timer_ends_was_beaten_and_a_hero_who_dies_then_has_lost() {
    for fatal in [false, true] {
        let mut game = fight("{ name = '', health = 9, time = 1, bonus = 77 }");
        assert_eq!(phase_end(&wait(&mut game, 59)), None);
        game.enemies[0].health = Some(0);
        if fatal {
            (game.hero.health, game.hero.condition) =
                (1, Condition::Struck(plane_war::ticks::Ticks(1)));
        }
        assert_eq!(
            phase_end(&wait(&mut game, 1)),
            Some((true, if fatal { 0 } else { 77 }))
        );
        wait(&mut game, 1000);
        assert_eq!(
            game.status().outcome,
            if fatal {
                Outcome::Lost
            } else {
                Outcome::Cleared
            }
        );
    }
}

#[test]
fn a_boss_dies_slowly_and_the_card_pays_for_each_medal() {
    let mut game = fight("{ name = '', health = 9, bonus = 0 }");
    game.enemies[0].health = Some(0);
    let events = wait(&mut game, 160);
    assert!(
        events
            .iter()
            .filter(|event| matches!(event, Event::Wrecked { .. }))
            .count()
            > 12
    );
    assert!(events.iter().any(|event| matches!(
        event,
        Event::EnemyDown {
            points: 1000,
            blast: Blast::Large,
            ..
        }
    )));
    assert!(matches!(game.campaign().unwrap().act, Act::Card(_)));
    assert_eq!(game.score.points, 1000 + 3 * 20_000);
}

#[test]
fn a_continue_starts_the_score_again_and_the_best_stretch_is_ranked() {
    let mut game = fight("{ name = '', health = 9 }");
    let carry_on = Command {
        carry_on: true,
        ..Command::default()
    };
    game.score.points = 500;
    assert_eq!(hold(&mut game, carry_on, 1), []);
    game.hero.health = 0;
    assert_eq!(
        (wait(&mut game, 5), hold(&mut game, carry_on, 1)),
        (vec![], vec![Event::Continued])
    );
    assert_eq!(
        (game.hero.health, game.score.points, game.score.best()),
        (5, 0, 500)
    );
}

#[test]
fn the_next_page_restores_health_and_keeps_the_gun() {
    let pages = "[campaign]\nlike = 'campaign'\npages = ['s', 's']\n[stage.s]\nname = ''\nscenery = 'countryside'";
    let mut game = Shooter::sortie(
        modded(&[("a.toml", pages)]).unwrap().rules.shooter.clone(),
        sortie(Difficulty::Easy, Route::Whole),
        1,
    );
    (game.hero.health, game.hero.gun, game.hero.bombs) = (1, 4, 0);
    assert_eq!(
        ticks_of(&mut game, 400, |event| matches!(event, Event::PageBegan(_))),
        [1, 333]
    );
    assert_eq!(
        (game.hero.health, game.hero.gun, game.hero.bombs),
        (5, 4, 2)
    );
}

#[test]
fn an_empty_page_hurries_to_its_next_wave() {
    let mut game = scene("waves = { time = 8, enemy = 'post', at = [50, 50] }", "");
    wait(&mut game, 120);
    assert_eq!(game.enemies.len(), 1);
}

#[test]
fn a_runaway_pattern_is_stopped_once_and_the_page_plays_on() {
    let mut game = scene(
        "waves = { enemy = 'gun', at = [50, 50] }",
        "[enemy.gun]\nfire = { pattern = 'flood.xml', every = 0.1 }",
    );
    let stopped: Vec<_> = wait(&mut game, 60)
        .into_iter()
        .filter_map(|event| {
            if let Event::Stopped(it) = event {
                Some((it.line, it.cause))
            } else {
                None
            }
        })
        .collect();
    assert_eq!(
        (stopped, game.barrage.bullets().len(), game.now.0),
        (vec![(2, Excess::Bullets)], 0, 60)
    );
}

#[test]
fn a_runaway_stops_no_other_pattern() {
    let mut game = scene(
        "waves = { enemy = 'gun', at = [50, 50] }",
        "[enemy.gun]\nfire = [{ pattern = 'campaign/coast/detention.xml' }, { pattern = 'flood.xml', delay = 0.5 }]",
    );
    wait(&mut game, 200);
    assert_eq!(
        (game.runaways.len(), game.barrage.bullets().is_empty()),
        (1, false)
    );
}

#[test]
fn a_fast_beam_cannot_sweep_past_a_hero_who_stands_still() {
    let mut game = scene(
        "waves = { enemy = 'gun', at = [240, 60] }",
        "[enemy.gun]\nfire = { beam = { angle = -42, sweep = 240 } }",
    );
    assert_eq!(
        ticks_of(&mut game, 100, |event| matches!(
            event,
            Event::Struck { .. }
        )),
        [56]
    );
}

#[test]
fn a_part_fires_only_from_its_own_parts_and_a_wide_orbit_keeps_its_holder() {
    let rest = "[enemy.arm]\nparts = { enemy = 'post' }\nfire = { pattern = 'aimed.xml', from = 'post' }\n[enemy.hub]\nspeed = 5\nparts = { enemy = 'arm', count = 4, orbit = { radius = [100, 400], speed = 0 } }";
    let mut game = scene("waves = { enemy = 'hub', at = [240, 405] }", rest);
    wait(&mut game, 3);
    assert_eq!(game.barrage.bullets().len(), 3);
    wait(&mut game, 130);
    assert_eq!(game.enemies.len(), 9);
}

#[test]
fn shots_cannot_finish_an_enemy_as_it_enters_even_through_a_part() {
    let text = "[stage.s]\nname = ''\nscenery = 'countryside'\nwaves = { enemy = 'edge', at = [240, -5] }\n[enemy.shield]\nsize = [90, 20]\n[enemy.edge]\nsize = [20, 20]\nhealth = 1\nparts = { enemy = 'shield', at = [0, 300] }";
    let rules = modded(&[("s.toml", text)]).unwrap().rules.shooter.clone();
    let route = Route::Page(StageId::named(&rules.cast, "s").unwrap());
    let mut game = Shooter::sortie(rules, sortie(Difficulty::Easy, route), 1);
    let down = ticks_of(&mut game, 200, |event| {
        matches!(event, Event::EnemyDown { .. })
    });
    assert!(matches!(down[..], [69..75]), "{down:?}");
}
