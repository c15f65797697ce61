//! The viewer, ghosts and dropped replays, as a player meets them.

use plane_war::bot::Skill;
use plane_war::settings::Settings;
use plane_war::ticks::Ticks;
use plane_war::ui::{Delivery, Errand, Purpose, Request, Start};
use winit::keyboard::KeyCode::{self, *};

use crate::support::*;

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed() {
    let after = |codes: &[KeyCode]| {
        let mut player = Player::with(
            Settings::default(),
            Start::Watch(screening(1200, Some(Skill::Expert))),
        );
        keys(player.ticks(100), codes);
        player.ticks(41).quit().status.ticks.0
    };
    assert_eq!(after(&[]), 141);
    assert_eq!(after(&[Space]), 100);
    assert_eq!(after(&[Period, Period, Comma, Period]), 102);
    assert_eq!(after(&[Space, ArrowRight, ArrowRight, ArrowLeft]), 400);
    assert_eq!(after(&[Equal; 5]), 100 + 8 * 41);
    assert_eq!(after(&[Minus; 5]), 110);
}

#[test]
fn taking_over_flies_on_from_that_moment_unranked() {
    let original = screening(1200, Some(Skill::Expert));
    let commands = original.replay.tape.commands.clone();
    let mut player = Player::with(Settings::default(), Start::Watch(original));
    keys(player.ticks(700), &[KeyT]);
    player.ticks(99).press(LEFT).ticks(80).quit();
    let replay = player.replays().remove(0);
    assert_eq!(
        (
            replay.header.ticks,
            &replay.tape.commands[..700],
            player.saved()
        ),
        (Ticks(780), &commands[..700], vec![])
    );
    assert_eq!(replay.verify(&CONTENT).unwrap().status().hero.x, 20.0);
}

#[test]
fn a_clip_is_the_last_ten_seconds_or_the_marked_span() {
    for (marks, span) in [(&[][..], 300..900), (&[KeyM][..], 800..900)] {
        let mut player = Player::with(Settings::default(), Start::Watch(screening(1200, None)));
        keys(player.ticks(800), marks);
        keys(player.ticks(100), &[KeyC]);
        let Some(Request::Errand(Errand::Film(clip))) = player.ui.context.requests.pop() else {
            panic!("no clip")
        };
        assert_eq!(clip.span, Ticks(span.start)..Ticks(span.end));
    }
}

#[test]
fn a_dropped_replay_is_entered_or_else_says_why_not() {
    for (bot, notice, entered) in [
        (None, "and is on the leaderboard.", 1),
        (Some(Skill::Novice), "Bots are not ranked.", 0),
    ] {
        let mut player = Player::at_title();
        player.ui.deliver(
            Ok(Delivery::Replay(screening(900, bot), Purpose::Import)),
            false,
        );
        assert!(
            player
                .ui
                .context
                .notices()
                .next()
                .unwrap()
                .ends_with(notice)
        );
        assert_eq!(
            (player.saved().len(), player.ticks(9).quit().status.ticks),
            (entered, Ticks(9))
        );
    }
}

#[test]
fn a_race_is_on_the_ghost_s_seed_and_draws_it_beside_the_hero() {
    let mut player = Player::at_title();
    player.ui.deliver(
        Ok(Delivery::Replay(
            screening(900, Some(Skill::Expert)),
            Purpose::Race,
        )),
        false,
    );
    let level = CONTENT.atlas.sheet("cast/hero").frame(2);
    let planes = player
        .ticks(300)
        .ui
        .draw()
        .quads
        .iter()
        .filter(|quad| (quad.page, quad.texels[0]) == (level.page, level.texels.min))
        .count();
    assert_eq!((planes, player.quit().seed), (2, 4));
}
