//! Entering a nickname, and what one may be.

use glam::vec2;
use plane_war::audio::Music;
use plane_war::content::Tune;
use plane_war::input::DeviceEvent;
use plane_war::scores::{BadNickname, Nickname};
use plane_war::settings::{Button, PadButton};
use plane_war::ticks::Ticks;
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
            (Music::Tune(Tune::Classic), "Player")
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
    assert_eq!(player.ui.mix().music, Music::Tune(Tune::Title));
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
    assert_eq!(player.ui.mix().music, Music::Tune(Tune::Title));
    assert_eq!(
        player
            .tap(&[ENTER])
            .point(240.0, 678.0)
            .tap(&[ENTER])
            .ui
            .mix()
            .music,
        Music::Tune(Tune::Classic)
    );
}
