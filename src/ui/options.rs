//! The settings screen. Every change is applied at once.

use glam::{Vec2, vec2};

use super::Context;
use super::menu::{Choice, Gesture, Menu, step_round};
use super::paper::menu_page;
use super::rebinding::Rebinding;
use super::screen::{Go, Screen};
use super::widgets::{Item, Look};
use crate::content::Ink;
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::Mode;
use crate::scene::Sprite;
use crate::settings::{Language, Palette, Percent, Rotation, Settings, Size};
use crate::text::Strings;
use crate::view::Painter;

/// The id of a setting's label, and the way to its value.
type Row = (&'static str, fn(&mut Settings) -> &mut dyn Setting);

const TABS: [(&str, &[Row]); 3] = [
    (
        "tab-game",
        &[
            ("language", |it| &mut it.language),
            ("music-volume", |it| &mut it.music_volume),
            ("effect-volume", |it| &mut it.effect_volume),
            ("rumble", |it| &mut it.rumble),
            ("dead-zone", |it| &mut it.dead_zone),
            ("teach", |it| &mut it.teach),
        ],
    ),
    (
        "tab-display",
        &[
            ("fullscreen", |it| &mut it.fullscreen),
            ("window-size", |it| &mut it.window),
            ("vsync", |it| &mut it.vsync),
            ("frame-counter", |it| &mut it.frame_counter),
            ("rotation", |it| &mut it.rotation),
        ],
    ),
    (
        "tab-comfort",
        &[
            ("game-speed", |it| &mut it.game_speed),
            ("shake", |it| &mut it.shake),
            ("flash", |it| &mut it.flash),
            ("scenery-dimming", |it| &mut it.scenery_dimming),
            ("shot-opacity", |it| &mut it.shot_opacity),
            ("show-hit-shape", |it| &mut it.show_hit_shape),
            ("palette", |it| &mut it.palette),
        ],
    ),
];

/// Something pencilled in each tab's spare room.
const DOODLES: [(&str, Vec2); 3] = [
    ("scenery/fair", vec2(240.0, 565.0)),
    ("scenery/castle", vec2(240.0, 540.0)),
    ("scenery/cat", vec2(110.0, 590.0)),
];

const WINDOW_SIZES: [(u32, u32); 7] = [
    (480, 720),
    (1280, 720),
    (720, 1080),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3840, 2160),
];

/// A value that a row can show and change.
trait Setting {
    fn look(&self, strings: &Strings) -> Look;
    fn change(&mut self, gesture: Gesture);
}

impl Setting for bool {
    fn look(&self, _: &Strings) -> Look {
        Look::Switch(*self)
    }

    fn change(&mut self, _: Gesture) {
        *self ^= true;
    }
}

impl<const LEAST: u8, const MOST: u8> Setting for Percent<LEAST, MOST> {
    fn look(&self, _: &Strings) -> Look {
        Look::Slider {
            share: f32::from(self.get() - LEAST) / f32::from(MOST - LEAST),
            value: self.to_string(),
        }
    }

    fn change(&mut self, gesture: Gesture) {
        const STEP: i32 = 5;
        *self = Self::clamped(match gesture {
            Gesture::Step(steps) => i32::from(self.get()) + steps * STEP,
            Gesture::Slide(share) => {
                i32::from(LEAST)
                    + (share * f32::from(MOST - LEAST) / STEP as f32).round() as i32 * STEP
            }
        });
    }
}

impl Setting for Size {
    fn look(&self, _: &Strings) -> Look {
        Look::Choice(format!("{} × {}", self.width, self.height))
    }

    fn change(&mut self, gesture: Gesture) {
        let Gesture::Step(step) = gesture else { return };
        // The window may have been dragged to a size that is not listed.
        let distance = |&index: &usize| {
            WINDOW_SIZES[index].0.abs_diff(self.width) + WINDOW_SIZES[index].1.abs_diff(self.height)
        };
        let nearest = (0..WINDOW_SIZES.len())
            .min_by_key(distance)
            .unwrap_or_default();
        (self.width, self.height) = WINDOW_SIZES[step_round(nearest, step, WINDOW_SIZES.len())];
    }
}

/// One of a few values, each with the id of its name.
trait Named: Copy + PartialEq + 'static {
    const ALL: &[(Self, &'static str)];

    fn place(self) -> usize {
        Self::ALL
            .iter()
            .position(|(value, _)| *value == self)
            .unwrap_or_default()
    }
}

impl Named for Language {
    const ALL: &[(Self, &'static str)] = &[
        (Self::Auto, "language-auto"),
        (Self::En, "language-en"),
        (Self::Zh, "language-zh"),
    ];
}

impl Named for Rotation {
    const ALL: &[(Self, &'static str)] = &[
        (Self::None, "rotation-none"),
        (Self::Left, "rotation-left"),
        (Self::Right, "rotation-right"),
    ];
}

impl Named for Palette {
    const ALL: &[(Self, &'static str)] = &[
        (Self::Standard, "palette-standard"),
        (Self::Protanopia, "palette-protanopia"),
        (Self::Deuteranopia, "palette-deuteranopia"),
        (Self::Tritanopia, "palette-tritanopia"),
    ];
}

impl<T: Named> Setting for T {
    fn look(&self, strings: &Strings) -> Look {
        Look::Choice(strings.get(Self::ALL[self.place()].1))
    }

    fn change(&mut self, gesture: Gesture) {
        if let Gesture::Step(step) = gesture {
            *self = Self::ALL[step_round(self.place(), step, Self::ALL.len())].0;
        }
    }
}

#[derive(Clone, Copy)]
enum Control {
    Tab(usize),
    Controls,
    Row(Row),
    Back,
}

#[derive(Default)]
pub struct Options {
    menu: Menu,
    tab: usize,
}

impl Options {
    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let tabs = TABS
            .iter()
            .enumerate()
            .map(|(index, (name, _))| (Control::Tab(index), *name));
        let tabs = tabs
            .chain([(Control::Controls, "controls")])
            .enumerate()
            .map(|(index, (id, name))| Item {
                id,
                area: Rect::around(vec2(76.5 + 109.0 * index as f32, 112.0), vec2(106.0, 40.0)),
                label: cx.strings.get(name),
                look: Look::Tab {
                    open: index == self.tab,
                },
            });
        let mut settings = cx.settings.clone();
        let rows = TABS[self.tab]
            .1
            .iter()
            .enumerate()
            .map(|(index, &(label, value))| {
                let look = value(&mut settings).look(&cx.strings);
                Item::row(
                    Control::Row((label, value)),
                    186.0 + 54.0 * index as f32,
                    48.0,
                    cx.strings.get(label),
                    look,
                )
            });
        tabs.chain(rows)
            .chain([Item::back(Control::Back, cx)])
            .collect()
    }
}

/// Passes over the window sizes that the monitor cannot hold.
fn change((_, value): Row, gesture: Gesture, cx: &mut Context) {
    let before = cx.settings.window;
    for _ in WINDOW_SIZES {
        value(&mut cx.settings).change(gesture);
        let size = cx.settings.window;
        if size == before
            || cx
                .monitor
                .is_none_or(|it| size.width <= it.width && size.height <= it.height)
        {
            return;
        }
    }
    cx.settings.window = before;
}

impl Screen for Options {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(Control::Tab(tab), _)) => self.tab = tab,
            Some(Choice::Item(Control::Row(row), gesture)) => change(row, gesture, cx),
            Some(Choice::Item(Control::Controls, _)) => {
                return Go::Open(Box::new(Rebinding::default()));
            }
            Some(Choice::Item(Control::Back, _) | Choice::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        menu_page(cx, painter, "settings", Mode::Classic, |painter| {
            let (doodle, at) = DOODLES[self.tab];
            painter.draw(painter.sprite(doodle).scaled(1.2).at(at));
            let items = self.items(cx);
            self.menu.draw(&items, cx, painter);
            if items
                .iter()
                .any(|item| matches!(item.id, Control::Row(("palette", _))))
            {
                for (index, bullet) in cx.content.stress.bullet_sprites.iter().enumerate() {
                    let sample = Sprite::from(painter.atlas.sheet(bullet).inked(
                        Ink::ALL[index % Ink::ALL.len()],
                        cx.settings.palette as usize,
                    ))
                    .scaled(1.3);
                    painter.draw(sample.at(vec2(265.0 + 33.0 * index as f32, 560.0)));
                }
            }
        });
    }
}
