//! Both languages are complete, and any text can be set.

use std::collections::BTreeSet;

use plane_war::input::label;
use plane_war::settings::{Button, Language, Settings};
use plane_war::text::{Strings, SystemFonts, Tongue, Typesetter, Weight, grouped};
use plane_war::ui::{Context, Start, Ui};

use crate::support::*;

/// Each message's id, with the variables that it uses.
fn messages(tongue: Tongue) -> BTreeSet<(&'static str, BTreeSet<&'static str>)> {
    let variables = |text: &'static str| {
        text.split("{ $")
            .skip(1)
            .map(|rest| rest.split(' ').next().unwrap())
            .collect()
    };
    tongue
        .source()
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id, variables(text)))
        .collect()
}

#[test]
fn no_language_lacks_a_message_or_a_variable() {
    assert_eq!(messages(Tongue::English), messages(Tongue::Chinese));
    for strings in [Tongue::English, Tongue::Chinese].map(Strings::new) {
        for (id, variables) in messages(strings.tongue) {
            assert!(
                strings
                    .find(
                        id,
                        &variables
                            .iter()
                            .map(|&name| (name, "1"))
                            .collect::<Vec<_>>()
                    )
                    .is_some(),
                "{id}"
            );
        }
        assert!(
            Button::all().all(|button| !label(button, &Settings::default(), &strings).is_empty())
        );
    }
}

#[test]
fn the_language_follows_the_locale_unless_it_is_chosen() {
    let auto = |locale| Tongue::choose(Language::Auto, locale);
    assert_eq!(
        ["zh-CN", "zh_SG.UTF-8", "zh", "fr-FR", ""]
            .map(auto)
            .map(|it| it == Tongue::Chinese),
        [true, true, true, false, false]
    );
    assert_eq!(Tongue::choose(Language::En, "zh-CN"), Tongue::English);
}

#[test]
fn english_and_accents_need_no_system_font() {
    let english = Tongue::English
        .source()
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .flat_map(|(_, text)| text.chars());
    for letter in english
        .chain('!'..='~')
        .chain("ëÉñçïåß".chars())
        .filter(|&letter| letter != ' ')
    {
        assert!(
            !Typesetter::default()
                .set(&CONTENT.atlas, &letter.to_string(), Weight::Regular)
                .glyphs
                .is_empty(),
            "{letter}"
        );
    }
}

#[test]
fn with_no_chinese_font_the_game_stays_in_english_and_says_what_to_install() {
    let mut context = Context::new(CONTENT.clone(), Settings::default(), "zh-CN".to_owned(), 1);
    context.has_chinese_font = Some(false);
    let mut ui = Ui::new(context);
    ui.open(Start::Title);
    assert_eq!(ui.context.strings.get("start"), "Classic");
    assert!(
        ui.context
            .notices()
            .any(|notice| notice.contains("fonts-noto-cjk"))
    );
}

#[test]
#[ignore = "needs a Chinese font"]
fn chinese_is_drawn_from_a_system_font_however_many_glyphs_pass() {
    let mut fonts = SystemFonts::load(CONTENT.atlas.glyph_page());
    assert!(fonts.has_chinese());
    let mut typesetter = Typesetter { fonts: Some(fonts) };
    for _ in 0..2 {
        assert_eq!(
            typesetter
                .set(&CONTENT.atlas, "小明 1", Weight::Regular)
                .glyphs
                .len(),
            3
        );
    }
    assert_eq!(typesetter.take_patches().len(), 2);
    assert_eq!(
        typesetter
            .set(&CONTENT.atlas, "א\u{2029}飞", Weight::Regular)
            .glyphs
            .len(),
        2
    );
    typesetter.take_patches();
    for letter in ('一'..).take(1000) {
        assert_eq!(
            typesetter
                .set(&CONTENT.atlas, &letter.to_string(), Weight::Regular)
                .glyphs
                .len(),
            1
        );
        assert!(
            typesetter.take_patches()[0].levels[0]
                .pixels()
                .any(|pixel| pixel[3] > 128)
        );
    }
}

#[test]
fn numbers_are_grouped_in_thousands() {
    assert_eq!(
        [0, 999, 1000, 1_002_003].map(grouped),
        ["0", "999", "1,000", "1,002,003"]
    );
}
