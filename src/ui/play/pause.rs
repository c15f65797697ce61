//! The sheet that is laid over a paused run.

use glam::vec2;

use super::Next;
use super::trainer::{AIDS, Trainer};
use crate::input;
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::menu::Menu;
use crate::ui::paper::sheet;
use crate::ui::widgets::{Item, Look};
use crate::view::{Painter, Text};

/// The trainer's aids are here too, for a player with only a mouse or a finger.
pub fn items(cx: &Context, trainer: Option<&Trainer>) -> Vec<Item<Next>> {
    let labels = [
        (Next::Resume, "resume"),
        (Next::Again, "restart"),
        (Next::Settings, "settings"),
        (Next::Title, "to-title"),
    ];
    let Some(trainer) = trainer else {
        let button = |(row, (next, label)): (usize, (Next, &str))| {
            Item::button(
                next,
                vec2(240.0, 316.0 + 56.0 * row as f32),
                vec2(250.0, 46.0),
                cx.strings.get(label),
            )
        };
        return labels.into_iter().enumerate().map(button).collect();
    };
    let buttons = labels
        .into_iter()
        .enumerate()
        .map(|(place, (next, label))| {
            Item::button(
                next,
                vec2(
                    152.0 + 176.0 * (place % 2) as f32,
                    216.0 + 48.0 * (place / 2) as f32,
                ),
                vec2(160.0, 40.0),
                cx.strings.get(label),
            )
        });
    let aids = AIDS.into_iter().enumerate().map(|(row, action)| {
        let (label, look) = (
            cx.action_name(action),
            trainer.is_on(action).map_or(Look::Line, Look::Switch),
        );
        let mut item = Item::row(
            Next::Aid(action),
            326.0 + 38.0 * row as f32,
            36.0,
            label,
            look,
        );
        item.area = item.area.grown(vec2(-50.0, 0.0));
        item
    });
    buttons.chain(aids).collect()
}

pub fn draw(menu: &Menu, trainer: Option<&Trainer>, cx: &Context, painter: &mut Painter) {
    let (height, heading) = if trainer.is_some() {
        (520.0, 152.0)
    } else {
        (350.0, 246.0)
    };
    sheet(painter, height, 1.0, |painter| {
        painter.highlighted(
            vec2(240.0, heading),
            &cx.strings.get("paused"),
            Text::new(28.0, Colour::NAVY).bold(),
        );
        let items = items(cx, trainer);
        menu.draw(&items, cx, painter);
        for item in items {
            if let Next::Aid(aid) = item.id {
                let key = input::prompt(aid, cx.controls.device, &cx.settings, &cx.strings);
                if !key.is_empty() {
                    painter.keycap(item.area.at(vec2(0.58, 0.5)), &key);
                }
            }
        }
    });
}
