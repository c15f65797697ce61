//! What goes wrong between a player's hands and the hero.

use std::time::Duration;

use glam::{Vec2, vec2};
use plane_war::audio::{Cue, Effect};
use plane_war::bot::Skill;
use plane_war::content::SnakePreset;
use plane_war::input::{DeviceEvent, label, prompts};
use plane_war::run::{Mode, Setup, TICK};
use plane_war::settings::{Button, Device, MouseButton, PadButton, Percent, Rotation, Settings};
use plane_war::sim::{Simulation, Steer};
use plane_war::ticks::Ticks;
use plane_war::ui::{Request, Start};
use plane_war::view::layout::PAGE;
use winit::keyboard::KeyCode;

use crate::support::*;

const START: Vec2 = vec2(240.0, 660.0);

fn has_bombed(player: &Player) -> bool {
    player
        .ui
        .context
        .requests
        .contains(&Request::Play(Cue::centred(Effect::Bomb)))
}

#[test]
fn any_refresh_rate_gives_the_same_speed_and_checksum_and_smooth_motion() {
    let mut expected = classic_with(1, |_| {});
    hold(&mut expected, Steer::towards(Vec2::NEG_X), 120);
    for rate in [30, 60, 144, 240] {
        let mut player = Player::flying();
        let mut last = player.press(LEFT).hero_pixel();
        for frame in 1..=2 * rate {
            let now = player
                .frame(Duration::from_nanos(1_000_000_000_u64.div_ceil(rate)))
                .hero_pixel();
            assert!(
                frame > rate / 2 || (last.x - now.x - 360.0 / rate as f32).abs() < 0.01,
                "{rate} Hz: {last} to {now}"
            );
            last = now;
        }
        assert_eq!(player.quit().checksum, expected.checksum(), "{rate} Hz");
    }
}

#[test]
fn letting_go_between_ticks_never_draws_the_hero_backwards() {
    let mut player = Player::flying();
    let mut last = player.press(LEFT).frame(TICK * 7 / 4).hero_pixel();
    player.release(LEFT);
    for _ in 0..12 {
        let now = player.frame(TICK / 5).hero_pixel();
        assert!(now.x <= last.x + 0.001);
        last = now;
    }
}

#[test]
fn switching_windows_pauses_and_a_key_released_there_does_not_stick() {
    let mut player = Player::flying();
    player
        .press(LEFT)
        .ticks(10)
        .send(DeviceEvent::Focused(false));
    assert!(player.is_paused() && player.ui.is_idle());
    player.ticks(50).send(DeviceEvent::Focused(true)).ticks(50);
    assert!(player.is_paused());
    let status = player.tap(&[ENTER]).ticks(20).quit().status;
    assert_eq!((status.ticks, status.hero), (Ticks(30), vec2(180.0, 660.0)));
}

#[test]
fn losing_the_focus_does_not_stop_a_bot() {
    let setup = Setup {
        mode: Mode::Classic,
        seed: 1,
        bot: Some(Skill::Novice),
    };
    let mut player = Player::with(Settings::default(), Start::Play { setup, limit: None });
    assert!(!player.send(DeviceEvent::Focused(false)).ui.is_idle());
    assert_eq!(player.ticks(20).quit().status.ticks, Ticks(20));
}

#[test]
fn a_tap_between_two_ticks_counts() {
    let mut player = Player::flying();
    player
        .ticks(1)
        .tap(&[RIGHT, Button::Key(KeyCode::Space)])
        .frame(TICK / 4)
        .ticks(5);
    assert!(has_bombed(&player));
    assert_eq!(player.quit().status.hero, vec2(246.0, 660.0));
}

#[test]
fn the_later_of_two_opposite_keys_wins() {
    assert_eq!(
        Player::flying()
            .press(LEFT)
            .press(RIGHT)
            .ticks(2)
            .quit()
            .status
            .hero,
        vec2(252.0, 660.0)
    );
}

#[test]
fn the_hero_is_under_the_pointer_at_any_scale_shape_and_rotation() {
    for (width, height) in [
        (480, 720),
        (720, 1080),
        (960, 1440),
        (1280, 720),
        (500, 1300),
        (3840, 2160),
    ] {
        for rotation in [Rotation::None, Rotation::Left, Rotation::Right] {
            let mut player = Player::playing(
                Mode::Classic,
                Settings {
                    rotation,
                    ..Settings::default()
                },
            );
            let window = vec2(width as f32, height as f32);
            let corners =
                [Vec2::ZERO, PAGE].map(|corner| player.resize(width, height).pixel(corner));
            assert!(
                corners
                    .iter()
                    .all(|it| it.cmpge(Vec2::NEG_ONE).all() && it.cmple(window + 1.0).all())
            );

            player
                .send(DeviceEvent::PointerMoved(window / 2.0))
                .ticks(30);
            let aim = window / 2.0 + vec2(37.0, -61.0);
            // No tick passes: the picture follows the newest input.
            assert!(
                player
                    .send(DeviceEvent::PointerMoved(aim))
                    .hero_pixel()
                    .abs_diff_eq(aim, 0.3),
                "{window} {rotation:?}"
            );
        }
    }
}

#[test]
fn the_hero_keeps_up_with_a_fast_mouse_and_stays_on_the_page() {
    let mut player = Player::flying();
    player
        .point(240.0, 650.0)
        .ticks(3)
        .point(30.0, 90.0)
        .ticks(1);
    assert!(
        player
            .hero_pixel()
            .abs_diff_eq(player.pixel(vec2(30.0, 90.0)), 0.1)
    );
    assert_eq!(
        player
            .send(DeviceEvent::PointerMoved(vec2(1e6, -1e6)))
            .ticks(1)
            .quit()
            .status
            .hero,
        vec2(460.0, 30.0)
    );
}

#[test]
fn a_resting_pointer_does_not_steer_and_the_click_that_resumes_does_not_bomb() {
    let mut player = Player::flying();
    player
        .tap(&[Button::Mouse(MouseButton::Right)])
        .click(240.0, 316.0)
        .ticks(30);
    assert!(!player.is_paused() && !has_bombed(&player));
    player.click(456.0, 24.0).tap(&[ESCAPE]).ticks(5);
    assert!(!has_bombed(&player));
    assert!(has_bombed(player.click(240.0, 660.0).ticks(1)));
    assert_eq!(player.quit().status.hero, START);
}

#[test]
fn a_finger_drags_the_hero_from_where_it_is_and_a_second_one_bombs() {
    let mut player = Player::flying();
    player
        .resize(960, 1440)
        .send(DeviceEvent::FingerDown(7, vec2(100.0, 900.0)));
    for step in 1..=100 {
        player
            .send(DeviceEvent::FingerMoved(
                7,
                vec2(100.0 + 0.1 * step as f32, 900.0 - step as f32),
            ))
            .ticks(1);
    }
    assert!(!has_bombed(&player));
    assert!(has_bombed(
        player
            .send(DeviceEvent::FingerDown(8, vec2(500.0, 500.0)))
            .ticks(1)
    ));
    assert!(
        player
            .quit()
            .status
            .hero
            .abs_diff_eq(START + vec2(5.0, -50.0), 0.13)
    );
}

#[test]
fn any_window_size_can_be_drawn() {
    let mut player = Player::flying();
    for (width, height) in [(1, 1), (0, 0), (8192, 1), (1, 8192), (3, 2)] {
        let scene = player
            .resize(width, height)
            .point(10.0, 10.0)
            .ticks(1)
            .ui
            .draw();
        assert!(scene.quads.len() < 3000 && scene.quads.iter().all(|quad| quad.corner.is_finite()));
    }
}

#[test]
fn a_stick_resting_off_centre_stops_the_hero_and_unplugging_the_pad_pauses() {
    let mut player = Player::flying();
    player
        .send(DeviceEvent::Stick(vec2(1.0, 0.0)))
        .ticks(10)
        .send(DeviceEvent::Stick(vec2(0.15, -0.12)))
        .ticks(20);
    player
        .send(DeviceEvent::Stick(vec2(-1.0, 0.0)))
        .send(DeviceEvent::PadLost);
    assert!(player.is_paused());
    assert_eq!(
        player.tap(&[ENTER]).ticks(10).quit().status.hero,
        vec2(300.0, 660.0)
    );
}

#[test]
fn a_stick_is_analog_and_a_bomb_rumbles() {
    let mut player = Player::flying();
    player
        .send(DeviceEvent::Stick(vec2(0.575, 0.0)))
        .tap(&[Button::Pad(PadButton::South)])
        .ticks(10);
    assert!(player.ui.context.requests.contains(&Request::Rumble(0.7)));
    assert!(
        player
            .quit()
            .status
            .hero
            .abs_diff_eq(vec2(270.0, 660.0), 0.3)
    );
}

#[test]
fn on_a_french_keyboard_the_same_places_steer_and_keys_take_their_real_labels() {
    let (mut player, key) = (Player::flying(), Button::Key(KeyCode::KeyW));
    player
        .send(DeviceEvent::Labelled(key, "Z".to_owned()))
        .type_in("z")
        .press(key)
        .ticks(5);
    let context = &player.ui.context;
    assert_eq!(label(key, &context.settings, &context.strings), "Z");
    assert_eq!(
        prompts(Device::Keys, &context.settings, &context.strings).steer,
        ["↑", "←", "↓", "→"]
    );
    assert_eq!(
        prompts(Device::Pad, &context.settings, &context.strings).bomb,
        "A"
    );
    assert_eq!(player.quit().status.hero, vec2(240.0, 630.0));
}

#[test]
fn half_speed_runs_half_the_ticks_and_is_marked_on_the_leaderboard() {
    let mut player = Player::playing(
        Mode::Classic,
        Settings {
            game_speed: Percent::clamped(50),
            ..Settings::default()
        },
    );
    assert_eq!(player.ticks(2401).quit().status.ticks, Ticks(1200));
    assert_eq!(player.saved()[0].row.speed, Some(50));
}

#[test]
fn in_snake_a_click_turns_without_a_move_and_space_does_not() {
    let head_after = |button| {
        let mut player = Player::playing(Mode::Snake(SnakePreset::Quick), Settings::default());
        player
            .point(240.0, 600.0)
            .tap(&[ESCAPE, ESCAPE])
            .ticks(1)
            .tap(&[button])
            .ticks(11)
            .quit()
            .status
            .hero
    };
    assert_eq!(
        [CLICK, Button::Key(KeyCode::Space)].map(head_after),
        [vec2(8.0, 13.0), vec2(9.0, 12.0)]
    );
}

#[test]
fn a_window_that_moves_under_a_resting_pointer_leaves_the_keys_in_charge() {
    let mut player = Player::flying();
    player
        .send(DeviceEvent::WindowMoved)
        .point(50.0, 50.0)
        .ticks(30);
    assert!(player.hero_pixel().abs_diff_eq(player.pixel(START), 0.01));
    assert_eq!(
        player.point(200.0, 660.0).ticks(9).quit().status.hero,
        vec2(200.0, 660.0)
    );
}
