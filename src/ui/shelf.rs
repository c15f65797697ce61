//! The list of replays.

use glam::{Vec2, vec2};

use super::menu::{Choice, Gesture, Menu, step_round};
use super::paper::{menu_page, sheet};
use super::request::{Errand, Purpose};
use super::screen::{Go, Screen};
use super::widgets::{Item, Look};
use super::{Context, board};
use crate::input::Intent;
use crate::replay::Header;
use crate::run::Mode;
use crate::scene::Colour;
use crate::storage::{Job, Listed};
use crate::text::{grouped, minutes};
use crate::view::{Align, Painter, Text};

const ROWS_PER_PAGE: usize = 10;
const PUSHPIN: usize = 6;

#[derive(Clone, Copy, Debug)]
enum Control {
    /// By its place in the list.
    Row(usize),
    Page,
    Open(Purpose),
    Pin,
    Back,
}

pub struct Shelf {
    menu: Menu,
    page: usize,
    /// The replay whose choices are showing.
    chosen: Option<(Listed, Menu)>,
}

fn pages(cx: &Context) -> usize {
    cx.replays.len().div_ceil(ROWS_PER_PAGE).max(1)
}

fn choices(listed: &Listed, cx: &Context) -> Vec<Item<Control>> {
    let labels = [
        (Control::Open(Purpose::Watch), "watch"),
        (Control::Open(Purpose::Race), "race"),
        (Control::Pin, if listed.pinned { "unpin" } else { "pin" }),
        (Control::Back, "back"),
    ];
    let button = |(row, (id, label)): (usize, (Control, &str))| {
        Item::button(
            id,
            vec2(240.0, 330.0 + 54.0 * row as f32),
            vec2(270.0, 44.0),
            cx.strings.get(label),
        )
    };
    labels.into_iter().enumerate().map(button).collect()
}

impl Shelf {
    pub fn new(cx: &mut Context) -> Self {
        cx.store(Job::ListReplays);
        Self {
            menu: Menu::default(),
            page: 0,
            chosen: None,
        }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let page = self.page.min(pages(cx) - 1);
        let rows = (page * ROWS_PER_PAGE..cx.replays.len())
            .take(ROWS_PER_PAGE)
            .enumerate();
        let rows = rows.map(|(row, index)| {
            Item::row(
                Control::Row(index),
                110.0 + 48.0 * row as f32,
                46.0,
                String::new(),
                Look::Card,
            )
        });
        let turn = Item::row(
            Control::Page,
            626.0,
            34.0,
            String::new(),
            Look::Choice(format!("{} / {}", page + 1, pages(cx))),
        );
        rows.chain([turn, Item::back(Control::Back, cx)]).collect()
    }
}

impl Screen for Shelf {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        if let Some((listed, menu)) = &mut self.chosen {
            match menu.handle(&choices(listed, cx), intent, cx) {
                Some(Choice::Item(Control::Open(purpose), _)) => {
                    cx.send_for(Errand::Open(listed.path.clone(), purpose))
                }
                Some(Choice::Item(Control::Pin, _)) => {
                    cx.store(Job::Pin(listed.path.clone(), !listed.pinned))
                }
                Some(_) => {}
                None => return Go::Stay,
            }
            self.chosen = None;
            return Go::Stay;
        }
        match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(Control::Row(index), _)) => {
                self.chosen = Some((cx.replays[index].clone(), Menu::default()))
            }
            Some(Choice::Item(Control::Page, Gesture::Step(step))) => {
                self.page = step_round(self.page.min(pages(cx) - 1), step, pages(cx));
                self.menu = Menu::at(self.items(cx).len() - 2);
            }
            Some(_) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let items = self.items(cx);
        menu_page(cx, painter, "replays", Mode::Classic, |painter| {
            self.menu.draw(&items, cx, painter);
            for item in &items {
                if let Control::Row(index) = item.id {
                    draw_row(&cx.replays[index], item.area.centre(), cx, painter);
                }
            }
            let note = Text::new(11.0, Colour::PENCIL).centred().within(420.0);
            painter.say(vec2(240.0, 592.0), "drop-hint", note);
            if cx.replays.is_empty() {
                painter.say(
                    vec2(240.0, 320.0),
                    "no-replays",
                    Text::new(15.0, Colour::PENCIL).centred().within(400.0),
                );
            }
        });
        if let Some((listed, menu)) = &self.chosen {
            sheet(painter, 360.0, 1.0, |painter| {
                painter.placed(vec2(240.0, 256.0), 0.8, 0.0, |painter| {
                    draw_row(listed, Vec2::ZERO, cx, painter)
                });
                menu.draw(&choices(listed, cx), cx, painter);
            });
        }
    }
}

fn draw_row(listed: &Listed, centre: Vec2, cx: &Context, painter: &mut Painter) {
    let Header {
        pilot,
        score,
        ticks,
        played,
        ..
    } = &listed.header;
    let (large, small) = (
        Text::new(13.0, Colour::NAVY),
        Text::new(9.5, Colour::PENCIL),
    );
    let name = board::shortened(painter, &cx.pilot_of(&listed.header), large, 240.0);
    painter.write(centre + vec2(-176.0, -9.0), &name, large.within(240.0));
    painter.write(
        centre + vec2(204.0, -9.0),
        &grouped(*score),
        large.aligned(Align::Right).within(120.0),
    );
    let mut about = cx.describe(played);
    if pilot.trainer {
        about = cx
            .strings
            .join("with-brackets", &about, &cx.strings.get("trainer"));
    }
    painter.write(centre + vec2(-176.0, 11.0), &about, small.within(230.0));
    let when = format!(
        "{} ({})",
        cx.zone.to_datetime(pilot.began).strftime("%Y-%m-%d %H:%M"),
        minutes(*ticks)
    );
    painter.write(
        centre + vec2(204.0, 11.0),
        &when,
        small.aligned(Align::Right).within(145.0),
    );
    if listed.best {
        painter.draw(
            painter
                .frame("ui/medal", 0)
                .scaled(0.6)
                .at(centre + vec2(-196.0, -9.0)),
        );
    }
    if listed.pinned {
        painter.draw(
            painter
                .frame("ui/transport", PUSHPIN)
                .scaled(0.8)
                .at(centre + vec2(-196.0, 11.0))
                .tinted(Colour::BRICK),
        );
    }
}
