//! The trainer and the pattern window, as a player meets them.

use plane_war::content::Difficulty;
use plane_war::scores::Deed;
use plane_war::settings::{Button, Settings};
use plane_war::sim::Command;
use plane_war::ticks::Ticks;
use plane_war::ui::{RangeSetup, Start};
use winit::keyboard::KeyCode::{self, *};

use crate::support::*;

fn training(phase: Option<&str>) -> Player {
    let mut player = Player::at_title();
    phase.inspect(|phase| {
        player
            .ui
            .context
            .progress
            .add(Deed::Attempted((*phase).to_owned(), Difficulty::Easy))
    });
    player
        .click(320.0, 456.0)
        .click(400.0, 218.0)
        .click(240.0, 112.0);
    player
}

#[test]
fn the_trainer_has_its_own_choices_and_the_gun_of_a_good_run() {
    let mut player = Player::at_title();
    let reached = Deed::Attempted("headmaster/5".to_owned(), Difficulty::Easy);
    player.ui.context.progress.add(reached);
    player.click(320.0, 456.0);
    for y in [218.0, 420.0, 504.0] {
        player.click(400.0, y);
    }
    player.click(240.0, 112.0).ticks(5).quit();
    let header = serde_json::to_value(&player.replays()[0].header).unwrap();
    assert_eq!(
        serde_json::json!([header["plane"], header["difficulty"], header["gun"]]),
        serde_json::json!(["lance", "hard", 3])
    );
    let settings = &player.ui.context.settings;
    assert_eq!(
        (&*settings.plane, settings.difficulty),
        ("spread", Difficulty::Normal)
    );
}

#[test]
fn a_retry_never_returns_to_the_moment_of_death() {
    let mut player = training(None);
    keys(player.ticks(50), &[KeyM]);
    keys(player.ticks(20_000), &[KeyM, KeyT]);
    assert_eq!(player.quit().status.ticks, Ticks(50));

    let lost = screening(20_000, None);
    let end = lost.replay.header.ticks;
    let mut player = Player::with(Settings::default(), Start::Watch(lost));
    keys(player.ticks(end.0), &[KeyT, KeyT]);
    player.quit();
    assert_eq!(player.replays()[0].header.ticks, end - Ticks::seconds(3));
}

#[test]
fn holding_rewind_goes_back_and_practice_is_never_ranked() {
    let mut player = training(None);
    player
        .ticks(900)
        .press(Button::Key(KeyR))
        .ticks(100)
        .release(Button::Key(KeyR))
        .ticks(10);
    let status = player.quit().status;
    assert_eq!(
        (status.ticks, status.score > 0, player.saved()),
        (Ticks(710), true, vec![])
    );
    let replay = player.replays().remove(0);
    assert!(replay.entry(&replay.verify(&CONTENT).unwrap()).is_err());
}

#[test]
fn a_retry_returns_to_the_mark_and_slow_time_halves_the_pace() {
    let mut player = training(None);
    keys(player.ticks(50), &[KeyM]);
    keys(player.ticks(200), &[KeyT, KeyF]);
    assert_eq!(player.ticks(40).quit().status.ticks, Ticks(70));
}

#[test]
fn a_retry_during_an_entrance_stays_with_that_boss() {
    let stage = "[stage.s]\nname = ''\nscenery = 'countryside'\n\
        fights = [{ time = 0, boss = 'a' }, { time = 0.1, boss = 'b' }]\n\
        [boss.a]\nname = ''\nenemy = 'scout'\nphase = { name = '', health = 900, time = 0.1 }\n\
        [boss.b]\nlike = 'a'";
    let content = modded(&[("a.toml", stage)]).unwrap();
    let mut player = Player::of(content, Settings::default(), Start::Title);
    player
        .click(320.0, 456.0)
        .click(400.0, 176.0)
        .click(240.0, 112.0);
    let rules = &CONTENT.rules.shooter.campaign;
    let second_entrance = rules.entrance + rules.death;
    keys(player.ticks(second_entrance.0 + 60), &[KeyT]);
    assert_eq!(player.quit().status.ticks, second_entrance + Ticks(15));
}

#[test]
fn a_loop_starts_the_phase_again_and_each_start_is_an_attempt() {
    let mut player = training(Some("lifeguard/2"));
    keys(&mut player, &[KeyL]);
    assert!(player.ticks(4500).quit().status.ticks < Ticks(1900));
    let tries = player
        .ui
        .context
        .progress
        .tries("lifeguard/2", Difficulty::Normal)
        .unwrap();
    assert!(tries.attempts >= 3 && tries.clears == 0, "{tries:?}");
}

#[test]
fn show_me_lends_the_plane_to_the_expert_for_five_seconds() {
    let mut player = training(Some("lifeguard/2"));
    keys(&mut player, &[KeyB]);
    player.ticks(400).quit();
    let commands = player.replays().remove(0).tape.commands;
    assert_eq!(
        [&commands[..300], &commands[300..]]
            .map(|span| span.iter().any(|command| *command != Command::default())),
        [true, false]
    );
}

#[test]
fn the_pattern_window_pauses_steps_restarts_and_changes_rank() {
    let pattern = "<bulletml><action label='top'><repeat><times>$rank * 100 + 0.5</times><action><fire><bullet/></fire></action></repeat></action></bulletml>";
    let after = |codes: &[KeyCode]| {
        let files = plane_war::content::File::range(pattern.to_owned()).into();
        let content = plane_war::content::Content::with_mod(plane_war::content::Mod {
            files,
            ..Default::default()
        })
        .unwrap();
        let mut player = Player::of(
            content,
            Settings::default(),
            Start::Range(RangeSetup {
                rank: 0.5,
                rand: None,
                limit: None,
            }),
        );
        keys(player.ticks(20), codes);
        let status = player.ticks(10).quit().status;
        (status.ticks.0, status.peak_bullets)
    };
    assert_eq!(
        [
            after(&[]),
            after(&[Escape]),
            after(&[Period, Period]),
            after(&[KeyR]),
            after(&[Equal, Equal])
        ],
        [(30, 50), (20, 50), (22, 50), (10, 50), (10, 70)]
    );
}
