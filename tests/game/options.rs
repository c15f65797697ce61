//! Changing settings and controls.

use plane_war::audio::Music;
use plane_war::content::Tune;
use plane_war::run::Mode;
use plane_war::settings::{Action, Bindings, Button, Language, Settings, Slot};
use plane_war::ui::{Request, Start};
use winit::keyboard::KeyCode;

use crate::support::*;

#[test]
fn settings_change_by_keys_and_by_mouse() {
    let mut player = Player::at_title();
    player
        .click(320.0, 588.0)
        .tap(&[DOWN, LEFT, DOWN, LEFT, LEFT]);
    let settings = &player.ui.context.settings;
    assert_eq!(
        (settings.language, settings.music_volume.get()),
        (Language::Zh, 60)
    );
    assert_eq!(player.ui.context.strings.get("back"), "返回");

    player
        .point(300.0, 294.0)
        .press(CLICK)
        .point(0.0, 500.0)
        .release(CLICK);
    assert_eq!(player.ui.mix().effect_volume, 0.0);
}

#[test]
fn f11_and_alt_enter_switch_fullscreen_and_f12_asks_for_a_screenshot() {
    let mut player = Player::at_title();
    assert!(
        player
            .tap(&[Button::Key(KeyCode::F11)])
            .ui
            .context
            .settings
            .fullscreen
    );
    player
        .press(Button::Key(KeyCode::AltLeft))
        .tap(&[ENTER, Button::Key(KeyCode::F12)]);
    assert!(!player.ui.context.settings.fullscreen && !player.ui.needs().text_input);
    assert_eq!(player.ui.context.requests, [Request::Screenshot]);
}

#[test]
fn an_action_is_rebound_clashes_and_goes_back_to_the_defaults() {
    let (mut player, x) = (Player::at_title(), Button::Key(KeyCode::KeyX));
    player
        .click(320.0, 588.0)
        .click(403.0, 112.0)
        .tap(&[ENTER, x]);
    let controls = &player.ui.context.settings.controls;
    assert_eq!(
        controls.actions_of(x).collect::<Vec<_>>(),
        [Action::Up, Action::Bomb]
    );
    assert!(!controls.does(UP, Action::Up));
    assert!(
        player
            .tap(&[ENTER, ESCAPE])
            .ui
            .context
            .settings
            .controls
            .does(x, Action::Up)
    );
    assert!(
        !player
            .tap(&[ENTER, x])
            .ui
            .context
            .settings
            .controls
            .does(x, Action::Up)
    );
    assert_eq!(
        player.click(96.0, 678.0).ui.context.settings.controls,
        Bindings::default()
    );
}

fn bound(action: Action, button: Button) -> Settings {
    let mut settings = Settings::default();
    settings.controls.set(
        action,
        Slot {
            device: button.device(),
            place: 0,
        },
        Some(button),
    );
    settings
}

#[test]
fn no_binding_for_pause_takes_the_pause_menu_away() {
    let mut player = Player::playing(Mode::Classic, bound(Action::Pause, CLICK));
    assert_eq!(
        player
            .click(240.0, 484.0)
            .click(240.0, 484.0)
            .ui
            .mix()
            .music,
        Music::Tune(Tune::Title)
    );
    let mut player = Player::playing(Mode::Classic, bound(Action::Pause, UP));
    assert_eq!(
        player.tap(&[UP, UP, ENTER]).ui.mix().music,
        Music::Tune(Tune::Title)
    );
}

#[test]
fn shortcuts_give_way_to_typing_and_menus_but_work_in_flight() {
    let letter = Button::Key(KeyCode::KeyF);
    let mut player = Player::with(bound(Action::Fullscreen, letter), Start::Title);
    assert!(!player.tap(&[ENTER, letter]).ui.context.settings.fullscreen);
    let mut player = Player::with(bound(Action::Fullscreen, ENTER), Start::Title);
    assert!(!player.tap(&[ENTER, ENTER]).ui.context.settings.fullscreen);
    assert!(player.tap(&[ENTER]).ui.context.settings.fullscreen);
}

#[test]
fn only_window_sizes_that_fit_the_monitor_are_offered() {
    let mut player = Player::at_title();
    player.ui.context.monitor = Some("1600x900".parse().unwrap());
    player
        .click(320.0, 588.0)
        .click(185.0, 112.0)
        .tap(&[DOWN, DOWN]);
    let sizes = [(); 3].map(|()| player.tap(&[RIGHT]).ui.context.settings.window.to_string());
    assert_eq!(sizes, ["1600x900", "480x720", "1280x720"]);
}
