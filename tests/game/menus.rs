//! The screens around a run.

use glam::vec2;
use plane_war::audio::Music;
use plane_war::bot::Skill;
use plane_war::input::DeviceEvent;
use plane_war::run::{Mode, Setup};
use plane_war::scores::{BadNickname, Leaderboards, Nickname};
use plane_war::settings::{Action, Bindings, Button, Language, PadButton, Settings, Slot};
use plane_war::sim::Outcome;
use plane_war::sim::random::Random;
use plane_war::ticks::Ticks;
use plane_war::ui::{Request, Start};
use winit::keyboard::KeyCode;

use crate::support::*;

const SOUTH: Button = Button::Pad(PadButton::South);

fn nickname(player: &Player) -> &str {
    player.ui.context.settings.nickname.as_str()
}

#[test]
fn launch_to_flying_takes_two_presses_on_any_device() {
    let space = Button::Key(KeyCode::Space);
    let ways: [&dyn Fn(&mut Player); 5] = [
        &|player| _ = player.tap(&[ENTER, ENTER]),
        &|player| _ = player.type_in(" ").tap(&[space]).type_in(" ").tap(&[space]),
        &|player| _ = player.tap(&[SOUTH, SOUTH]),
        &|player| _ = player.click(240.0, 336.0).click(240.0, 270.0),
        &|player| {
            for y in [336.0, 270.0] {
                player
                    .send(DeviceEvent::FingerDown(1, player.pixel(vec2(240.0, y))))
                    .send(DeviceEvent::FingerUp(1));
            }
        },
    ];
    for start in ways {
        let mut player = Player::at_title();
        start(&mut player);
        assert_eq!(
            (player.ui.mix().music, nickname(&player)),
            (Music::Classic, "Player")
        );
        assert_eq!(player.ticks(5).quit().status.ticks, Ticks(5));
    }
}

#[test]
fn an_input_method_is_on_only_for_the_nickname_and_its_text_is_saved() {
    let mut player = Player::at_title();
    assert!(!player.ui.needs().text_input);
    assert!(player.tap(&[ENTER]).ui.needs().text_input);
    player
        .send(DeviceEvent::Composing("xiao ming".to_owned()))
        .tap(&[ENTER]);
    player
        .send(DeviceEvent::Composing(String::new()))
        .type_in("小明")
        .tap(&[ENTER]);
    assert!(!player.ui.needs().text_input);
    assert_eq!(player.lose().saved()[0].row.name.as_str(), "小明");
}

#[test]
fn a_nickname_is_trimmed_never_blank_and_stops_at_its_limit() {
    let mut player = Player::at_title();
    player
        .tap(&[ENTER, Button::Key(KeyCode::Backspace)])
        .type_in("  ")
        .tap(&[ENTER]);
    assert_eq!(player.ui.mix().music, Music::Title);
    player.type_in("a\u{1b}bcdefghijklmno pqrs").tap(&[ENTER]);
    assert_eq!(nickname(&player), "abcdefghijklmno");
}

#[test]
fn a_pad_can_spell_a_nickname() {
    let [down, right, start] =
        [PadButton::Down, PadButton::Right, PadButton::Start].map(Button::Pad);
    let mut player = Player::at_title();
    player.tap(&[
        SOUTH,
        down,
        down,
        SOUTH,
        right,
        SOUTH,
        SOUTH,
        Button::Pad(PadButton::West),
        start,
    ]);
    assert_eq!(nickname(&player), "EF");
}

#[test]
fn odd_nicknames_are_text_or_are_refused_with_a_reason() {
    for name in ["小明", "Zoë", "\"a,b\"", "../x", "CON", "👩‍✈️", "{ $x }"] {
        assert_eq!(
            format!(" {name}\t").parse::<Nickname>().unwrap().as_str(),
            name
        );
    }
    assert_eq!("Zoe\u{308}".parse::<Nickname>(), "Zoë".parse());
    let refused = [
        ("\u{1b}[2J", BadNickname::Control),
        ("a\u{202e}b", BadNickname::Control),
        ("a\nb", BadNickname::Control),
        ("\u{3000} \u{200b}", BadNickname::Blank),
        ("seventeen letters", BadNickname::TooLong),
        // Grows past the limit only once it is normalised.
        (
            &format!("\u{958}{}", "\u{344}".repeat(19)).repeat(15),
            BadNickname::TooLong,
        ),
    ];
    for (name, cause) in refused {
        assert_eq!(name.parse::<Nickname>(), Err(cause));
    }
}

#[test]
fn pausing_or_retrying_on_the_last_tick_gives_one_result_saved_once() {
    let mut player = Player::flying();
    player
        .lose()
        .tap(&[ESCAPE, ENTER])
        .send(DeviceEvent::Focused(false))
        .send(DeviceEvent::Focused(true))
        .ticks(10);
    assert!(!player.is_paused());
    let summary = player.quit();
    assert_eq!(summary.status.outcome, Outcome::Lost);
    assert_eq!(
        player.saved(),
        [entry("classic", "Player", summary.status.score)]
    );
}

#[test]
fn retry_takes_one_press_within_a_second() {
    let mut player = Player::flying();
    let status = player.lose().ticks(45).tap(&[ENTER]).ticks(3).quit().status;
    assert_eq!(
        (status.outcome, status.ticks, player.saved().len()),
        (Outcome::Running, Ticks(3), 1)
    );
}

#[test]
fn a_run_that_is_given_up_keeps_its_score() {
    let mut player = Player::flying();
    player
        .ticks(1200)
        .tap(&[ESCAPE, DOWN, ENTER])
        .ticks(1200)
        .tap(&[ESCAPE, UP, ENTER])
        .ui
        .close();
    assert_eq!(
        (player.ui.mix().music, player.saved().len()),
        (Music::Title, 2)
    );
}

#[test]
fn a_lower_score_leaves_the_best_and_a_tie_ranks_second() {
    let mut boards = Leaderboards::default();
    let entries = [
        ("Ann", 500),
        ("Bo", 900),
        ("Ann", 300),
        ("Cy", 900),
        ("Ann", 700),
    ];
    assert_eq!(
        entries.map(|(name, score)| boards.enter(&entry("classic", name, score))),
        [true, true, false, true, true]
    );
    let rows: Vec<_> = boards
        .rows("classic")
        .iter()
        .map(|row| (row.name.as_str(), row.score))
        .collect();
    assert_eq!(rows, [("Bo", 900), ("Cy", 900), ("Ann", 700)]);
}

#[test]
fn bots_never_enter_a_leaderboard() {
    let setup = Setup {
        mode: Mode::Catch { timed: true },
        seed: 1,
        bot: Some(Skill::Expert),
    };
    let mut player = Player::with(Settings::default(), Start::Play { setup, limit: None });
    assert!(player.ticks(3700).quit().status.score > 0);
    assert_eq!(player.saved(), []);
}

#[test]
fn the_daily_run_has_the_dates_seed_and_its_own_board() {
    let mut player = Player::at_title();
    player.click(160.0, 402.0).tap(&[ENTER]).lose();
    assert_eq!(
        (player.saved()[0].board.as_str(), player.quit().seed),
        ("daily-2027-01-05", 20_270_105)
    );
}

#[test]
fn settings_change_by_keys_and_by_mouse() {
    let mut player = Player::at_title();
    player
        .click(320.0, 494.0)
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
        .click(320.0, 494.0)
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
        player.click(140.0, 678.0).ui.context.settings.controls,
        Bindings::default()
    );
}

/// Also shows that every message and drawing which the screens reach is there.
#[test]
fn random_input_never_panics_or_draws_the_question_mark() {
    let missing = CONTENT.atlas.frame("no such drawing");
    let buttons: Vec<_> = Button::all().collect();
    for seed in 0..6 {
        let (mut random, mut player) = (Random::new(seed), Player::at_title());
        for _ in 0..2500 {
            match random.below(12) {
                0..3 => player.click(random.between(0.0, 480.0), random.between(0.0, 720.0)),
                3..7 => player.tap(&[*random
                    .pick(&[UP, DOWN, LEFT, RIGHT, ENTER, ENTER, ESCAPE])
                    .unwrap()]),
                7 => player.tap(&[*random.pick(&buttons).unwrap()]),
                8 => player
                    .send(DeviceEvent::Stick(random.direction()))
                    .type_in("é"),
                9 => player
                    .resize(random.below(2000) as u32, random.below(1200) as u32)
                    .send(DeviceEvent::Focused(random.coin())),
                _ => player.ticks(random.below(30) as u32),
            };
            player.ui.context.requests.clear();
            let scene = player.ui.draw();
            assert!(
                !scene
                    .quads
                    .iter()
                    .any(|quad| quad.page == missing.page && quad.texels[0] == missing.texels.min)
            );
        }
    }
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
        Music::Title
    );
    let mut player = Player::playing(Mode::Classic, bound(Action::Pause, UP));
    assert_eq!(player.tap(&[UP, UP, ENTER]).ui.mix().music, Music::Title);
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
fn enter_on_the_nickname_page_follows_the_keys_and_not_a_resting_mouse() {
    let mut player = Player::at_title();
    player
        .tap(&[ENTER])
        .send(DeviceEvent::Composing("xiao".to_owned()))
        .send(DeviceEvent::Focused(false));
    assert!(
        !player
            .send(DeviceEvent::Focused(true))
            .tap(&[UP, ENTER])
            .ui
            .needs()
            .text_input
    );
    assert_eq!(player.ui.mix().music, Music::Title);
    assert_eq!(
        player
            .tap(&[ENTER])
            .point(240.0, 678.0)
            .tap(&[ENTER])
            .ui
            .mix()
            .music,
        Music::Classic
    );
}

#[test]
fn playing_the_daily_run_again_after_midnight_takes_the_new_date() {
    let mut player = Player::playing(
        Mode::Daily(jiff::civil::date(2027, 1, 4)),
        Settings::default(),
    );
    assert_eq!(player.tap(&[ESCAPE, DOWN, ENTER]).quit().seed, 20_270_105);
}

#[test]
fn only_window_sizes_that_fit_the_monitor_are_offered() {
    let mut player = Player::at_title();
    player.ui.context.monitor = Some("1600x900".parse().unwrap());
    player
        .click(320.0, 494.0)
        .click(185.0, 112.0)
        .tap(&[DOWN, DOWN]);
    let sizes = [(); 3].map(|()| player.tap(&[RIGHT]).ui.context.settings.window.to_string());
    assert_eq!(sizes, ["1600x900", "480x720", "1280x720"]);
}
