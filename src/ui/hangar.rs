//! The campaign's contents page: a plane, a difficulty, and the whole campaign or one page of it.

use glam::{Vec2, vec2};

use super::Context;
use super::menu::{Choice, Gesture, Menu, step_among, step_round};
use super::nickname::NicknameEntry;
use super::paper::menu_page;
use super::screen::{Go, Screen};
use super::widgets::{Item, Look};
use crate::content::{Difficulty, StageId};
use crate::geometry::Rect;
use crate::input::Intent;
use crate::run::Mode;
use crate::scene::Colour;
use crate::sim::shooter::Route;
use crate::view::{Painter, Text};

const CARDS: usize = 6;
/// The stages that `ui/page` has a picture of, in its frames' order.
const PICTURED: [&str; CARDS] = ["coast", "canyon", "works", "night", "peaks", "exam"];

#[derive(Clone, Copy, Debug)]
enum Control {
    Whole,
    Plane,
    Difficulty,
    Page(StageId),
    More,
    Back,
}

pub struct Hangar {
    menu: Menu,
    /// Which six of the stages are shown.
    leaf: usize,
}

impl Hangar {
    /// Opens at a mod's pages, if there are any.
    pub fn new(cx: &Context) -> Self {
        let first_added = cx.content.rules.shooter.campaign.pages.len();
        Self {
            menu: Menu::default(),
            leaf: if first_added < cx.stages().len() {
                first_added / CARDS
            } else {
                0
            },
        }
    }

    fn leaves(cx: &Context) -> usize {
        cx.stages().len().div_ceil(CARDS)
    }

    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let sortie = cx.sortie(Route::Whole);
        let mut items = vec![
            Item::button(
                Control::Whole,
                vec2(240.0, 112.0),
                vec2(300.0, 54.0),
                cx.strings.get("whole-campaign"),
            ),
            cx.plane_row(Control::Plane, 170.0, sortie.plane),
            cx.difficulty_row(Control::Difficulty, 286.0, sortie.difficulty),
        ];
        for (place, &stage) in cx
            .stages()
            .iter()
            .skip(self.leaf * CARDS)
            .take(CARDS)
            .enumerate()
        {
            let centre = vec2(
                96.0 + 144.0 * (place % 3) as f32,
                392.0 + 140.0 * (place / 3) as f32,
            );
            items.push(Item {
                id: Control::Page(stage),
                area: Rect::around(centre, vec2(136.0, 132.0)),
                label: String::new(),
                look: Look::Card,
            });
        }
        if Self::leaves(cx) > 1 {
            let label = cx.strings.with(
                "more-pages",
                &[("leaf", &format!("{} / {}", self.leaf + 1, Self::leaves(cx)))],
            );
            items.push(Item::row(
                Control::More,
                626.0,
                34.0,
                String::new(),
                Look::Choice(label),
            ));
        }
        items.push(Item::back(Control::Back, cx));
        items
    }
}

impl Screen for Hangar {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        let (control, step) = match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(control, Gesture::Step(step))) => (control, step),
            Some(Choice::Back) => return Go::Back,
            _ => return Go::Stay,
        };
        let fly = |cx: &Context, route| {
            Go::Open(Box::new(NicknameEntry::new(
                cx,
                Mode::Campaign(cx.sortie(route)),
            )))
        };
        match control {
            Control::Whole => return fly(cx, Route::Whole),
            Control::Page(stage) if cx.is_open(stage) => return fly(cx, Route::Page(stage)),
            Control::Page(_) => cx.notify("page-locked", &[]),
            Control::Plane => {
                let plane = cx.plane_after(cx.sortie(Route::Whole).plane, step);
                cx.settings.plane = plane.name(&cx.content.rules.shooter.cast).to_owned();
            }
            Control::Difficulty => {
                cx.settings.difficulty = step_among(&Difficulty::ALL, cx.settings.difficulty, step)
            }
            Control::More => self.leaf = step_round(self.leaf, step, Self::leaves(cx)),
            Control::Back => return Go::Back,
        }
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let (items, sortie) = (self.items(cx), cx.sortie(Route::Whole));
        menu_page(cx, painter, "campaign", Mode::Campaign(sortie), |painter| {
            self.menu.draw(&items, cx, painter);
            let plane = &cx.content.rules.shooter.cast[sortie.plane];
            let bank = 2.5 + 2.4 * (cx.time() * 1.6).sin();
            painter.draw(
                painter
                    .frame(&plane.sprite, bank as usize)
                    .at(vec2(100.0, 230.0)),
            );
            painter.paragraph(
                vec2(170.0, 220.0),
                cx.strings.caption(&plane.about),
                Text::new(12.0, Colour::PENCIL).within(270.0),
            );
            if Self::leaves(cx) == 1 {
                let note = Text::new(11.0, Colour::PENCIL).centred().within(420.0);
                painter.say(vec2(240.0, 626.0), "page-unranked", note);
            }
            for item in &items {
                if let Control::Page(stage) = item.id {
                    painter.placed(item.area.centre(), 1.0, 0.0, |painter| {
                        draw_card(stage, cx, painter)
                    });
                }
            }
        });
    }

    fn reload(&mut self, cx: &mut Context) -> bool {
        *self = Self::new(cx);
        true
    }
}

fn draw_card(stage: StageId, cx: &Context, painter: &mut Painter) {
    let (rules, is_open, at) = (
        &cx.content.rules.shooter,
        cx.is_open(stage),
        vec2(0.0, -20.0),
    );
    let name = stage.name(&rules.cast);
    match PICTURED.iter().position(|pictured| *pictured == name) {
        Some(frame) => painter.draw(painter.frame("ui/page", frame).at(at).faded(if is_open {
            1.0
        } else {
            0.35
        })),
        None => {
            painter.fill(Rect::around(at, vec2(116.0, 80.0)), Colour::WHITE);
            painter.outline(Rect::around(at, vec2(116.0, 80.0)), 1.6, Colour::NAVY);
            painter.draw(
                painter
                    .sprite("desk/paper-plane")
                    .scaled(0.5)
                    .turned(0.9)
                    .at(at),
            );
        }
    }
    if !is_open {
        painter.draw(painter.sprite("ui/padlock").scaled(1.5).at(at));
    }
    let text = Text::new(
        10.5,
        if is_open {
            Colour::NAVY
        } else {
            Colour::GRAPHITE
        },
    )
    .centred()
    .within(130.0);
    painter.write(vec2(0.0, 34.0), &cx.strings.page_title(rules, stage), text);
    for (index, won) in cx
        .progress
        .medals(name, cx.settings.difficulty)
        .into_iter()
        .flatten()
        .enumerate()
    {
        let medal = painter
            .frame("ui/award", index)
            .scaled(0.34)
            .at(Vec2::new(26.0 * (index as f32 - 1.0), 54.0));
        painter.draw(medal.faded(if won { 1.0 } else { 0.2 }));
    }
}
