//! Asks who is playing, with a keyboard on the page for those who have none.

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;
use winit::keyboard::KeyCode;

use super::Context;
use super::menu::{Choice, Menu};
use super::paper::menu_page;
use super::play::Play;
use super::screen::{Go, Needs, Screen};
use super::story::Story;
use super::widgets::{Item, Look};
use crate::content::SnakePreset;
use crate::geometry::Rect;
use crate::input::{Intent, MenuAction};
use crate::run::Mode;
use crate::scene::Colour;
use crate::scores::{BadNickname, Nickname};
use crate::settings::{Button, PadButton};
use crate::sim::shooter::{Route, Sortie};
use crate::view::{Painter, Text};

const KEY_ROWS: [&str; 4] = ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-.!?"];

/// Where the name is written, on the menus' page.
pub const FIELD: Rect = Rect::new(50.0, 124.0, 430.0, 184.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Start,
    Letter(char),
    Shift,
    Erase,
    Variant,
    Back,
}

pub struct NicknameEntry {
    mode: Mode,
    menu: Menu,
    text: String,
    /// The offered name is replaced by the first thing typed.
    untouched: bool,
    composing: String,
    capitals: bool,
    marked_by_keys: bool,
    refusal: Option<BadNickname>,
}

impl NicknameEntry {
    pub fn new(cx: &Context, mode: Mode) -> Self {
        let text = cx.settings.nickname.to_string();
        Self {
            mode,
            menu: Menu::default(),
            text,
            untouched: true,
            composing: String::new(),
            capitals: true,
            marked_by_keys: false,
            refusal: None,
        }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Key>> {
        let key = |id, centre, width, label| Item {
            id,
            area: Rect::around(centre, vec2(width, 42.0)),
            label,
            look: Look::Key { clashes: false },
        };
        let mut items = vec![Item::button(
            Key::Start,
            vec2(240.0, 270.0),
            vec2(260.0, 58.0),
            cx.strings.get("go"),
        )];
        if other_variant(self.mode).is_some() {
            items.push(Item::row(
                Key::Variant,
                336.0,
                36.0,
                String::new(),
                Look::Choice(cx.title_of(self.mode)),
            ));
        }
        for (row, letters) in KEY_ROWS.into_iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let letter = if self.capitals {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                };
                let centre = vec2(51.0 + 42.0 * column as f32, 408.0 + 45.0 * row as f32);
                items.push(key(Key::Letter(letter), centre, 42.0, letter.to_string()));
            }
        }
        items.push(key(
            Key::Shift,
            vec2(93.0, 588.0),
            126.0,
            "A / a".to_owned(),
        ));
        items.push(key(
            Key::Letter(' '),
            vec2(240.0, 588.0),
            168.0,
            cx.strings.get("button-Space"),
        ));
        items.push(key(
            Key::Erase,
            vec2(387.0, 588.0),
            126.0,
            cx.strings.get("erase"),
        ));
        items.push(Item::back(Key::Back, cx));
        items
    }

    fn append(&mut self, more: &str) {
        let longer = if self.untouched {
            more.to_owned()
        } else {
            format!("{}{more}", self.text)
        };
        // A blank may yet become a name, but spaces must not pile up unseen.
        self.refusal = longer
            .parse::<Nickname>()
            .err()
            .filter(|&cause| cause != BadNickname::Blank);
        if self.refusal.is_none() && longer.graphemes(true).count() <= Nickname::LONGEST {
            (self.text, self.untouched) = (longer.trim_start().to_owned(), false);
        }
    }

    fn erase(&mut self) {
        let last = self
            .text
            .grapheme_indices(true)
            .next_back()
            .map_or(0, |(start, _)| start);
        self.text.truncate(if self.untouched { 0 } else { last });
        (self.untouched, self.refusal) = (false, None);
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        match self.text.parse() {
            Ok(nickname) => {
                cx.settings.nickname = nickname;
                let setup = cx.new_setup(self.mode);
                match self.mode {
                    Mode::Campaign(Sortie {
                        route: Route::Whole,
                        ..
                    }) => Go::Replace(Box::new(Story::opening(setup))),
                    _ => Go::Replace(Box::new(Play::new(cx, setup, None))),
                }
            }
            Err(cause) => {
                self.refusal = Some(cause);
                Go::Stay
            }
        }
    }

    fn choose(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        self.marked_by_keys = matches!(intent, Intent::Press(press) if press.at.is_none());
        let key = match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(key, _)) => key,
            Some(Choice::Back) => Key::Back,
            None => return Go::Stay,
        };
        match key {
            Key::Start => return self.start(cx),
            Key::Back => return Go::Back,
            Key::Letter(letter) => self.append(&letter.to_string()),
            Key::Shift => self.capitals ^= true,
            Key::Erase => self.erase(),
            Key::Variant => self.mode = other_variant(self.mode).unwrap_or(self.mode),
        }
        Go::Stay
    }

    fn draw_field(&self, cx: &Context, painter: &mut Painter) {
        let (text, shown) = (
            Text::new(28.0, Colour::NAVY).centred().within(350.0),
            format!("{}{}", self.text, self.composing),
        );
        let written = Rect::around(
            FIELD.centre(),
            vec2(painter.width(&shown, text) + 12.0, 44.0),
        );
        painter.fill(FIELD, Colour::WHITE.faded(0.8));
        if self.untouched {
            painter.cover(
                "ui/highlight",
                written.grown(vec2(10.0, 4.0)),
                Colour::GRID.faded(0.4),
            );
        }
        painter.write(FIELD.centre(), &shown, text);
        if cx.time() % 1.0 < 0.6 {
            painter.fill(
                Rect {
                    min: written.max - vec2(2.0, 44.0),
                    ..written
                },
                Colour::BRICK,
            );
        }
        painter.cover(
            "ui/underline",
            Rect::around(FIELD.at(vec2(0.5, 1.0)), vec2(400.0, 14.0)),
            Colour::NAVY,
        );

        let (id, colour) = match self.refusal {
            None => ("nickname-hint", Colour::PENCIL),
            Some(BadNickname::Blank) => ("nickname-blank", Colour::BRICK),
            Some(BadNickname::TooLong) => ("nickname-too-long", Colour::BRICK),
            Some(BadNickname::Control) => ("nickname-control", Colour::BRICK),
        };
        let hint = cx
            .strings
            .with(id, &[("most", &Nickname::LONGEST.to_string())]);
        painter.write(
            FIELD.at(vec2(0.5, 1.0)) + Vec2::Y * 24.0,
            &hint,
            Text::new(11.5, colour).centred().within(420.0),
        );
    }
}

fn other_variant(mode: Mode) -> Option<Mode> {
    match mode {
        Mode::Snake(SnakePreset::Quick) => Some(Mode::Snake(SnakePreset::Original)),
        Mode::Snake(SnakePreset::Original) => Some(Mode::Snake(SnakePreset::Quick)),
        Mode::Catch { timed } => Some(Mode::Catch { timed: !timed }),
        Mode::Classic | Mode::Daily(_) | Mode::Campaign(_) => None,
    }
}

impl Screen for NicknameEntry {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        match intent {
            Intent::Composing(text) => self.composing.clone_from(text),
            Intent::Interrupted => self.composing.clear(),
            // Until something is typed, Space accepts the offered name.
            Intent::Typed(text) if self.untouched && text == " " => {}
            Intent::Typed(text) => {
                self.marked_by_keys = false;
                text.graphemes(true).for_each(|letter| self.append(letter));
            }
            Intent::Press(_) if !self.composing.is_empty() => {}
            Intent::Press(press) => match press.button {
                Some(Button::Key(KeyCode::Backspace) | Button::Pad(PadButton::West)) => {
                    self.erase()
                }
                Some(Button::Key(KeyCode::Space)) if !self.untouched => {}
                Some(Button::Pad(PadButton::Start)) => return self.start(cx),
                // Unless the mark was put there with keys, it is only where the mouse happens to lie.
                Some(Button::Key(_))
                    if press.menu == Some(MenuAction::Confirm) && !self.marked_by_keys =>
                {
                    return self.start(cx);
                }
                Some(button) if button.us_label().is_some() => {}
                _ => return self.choose(intent, cx),
            },
            _ => return self.choose(intent, cx),
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        cx.prepare_for(self.mode, painter);
        menu_page(cx, painter, "who-is-playing", self.mode, |painter| {
            self.draw_field(cx, painter);
            self.menu.draw(&self.items(cx), cx, painter);
        });
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            text_input: true,
            ..Needs::default()
        }
    }
}
