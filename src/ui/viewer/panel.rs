//! The viewer's timeline and buttons, on a card.

use glam::{Vec2, vec2};

use super::{SPEEDS, Viewer};
use crate::geometry::Rect;
use crate::replay::Mark;
use crate::scene::Colour;
use crate::sim::{Command, Steer};
use crate::text::minutes;
use crate::ticks::Ticks;
use crate::ui::Context;
use crate::ui::widgets::{Item, Look};
use crate::view::layout::PAGE;
use crate::view::{Align, Painter, Text, ease};

const SIZE: Vec2 = vec2(350.0, 168.0);
/// On the page it hides after this many seconds.
const LINGER: f32 = 2.5;
/// A bomb's key is lit for this long, or it would not be seen.
const BOMB_GLOW: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Timeline,
    Slower,
    StepBack,
    Play,
    Step,
    Faster,
    TakeOver,
    MarkClip,
    SaveClip,
    Back,
}

impl Viewer {
    pub(super) fn is_on_desk(&self, cx: &Context) -> bool {
        self.run().page() == PAGE && cx.viewport().layout(PAGE).visible.min.x <= -SIZE.x - 46.0
    }

    fn card(&self, cx: &Context) -> Rect {
        Rect::around(
            vec2(
                if self.is_on_desk(cx) {
                    -SIZE.x / 2.0 - 42.0
                } else {
                    240.0
                },
                712.0 - SIZE.y / 2.0,
            ),
            SIZE,
        )
    }

    pub(super) fn panel_opacity(&self, cx: &Context) -> f32 {
        let stays = self.is_on_desk(cx) || self.now() == self.length();
        if stays {
            1.0
        } else {
            1.0 - ease(
                LINGER,
                LINGER + 0.3,
                (cx.clock - self.last_input).as_secs_f32(),
            )
        }
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let corner = self.card(cx).min;
        let item = |id, centre: Vec2, size, label, look| Item {
            id,
            area: Rect::around(corner + centre, size),
            label,
            look,
        };
        let playing = !self.paused && self.now() < self.length();
        let icons = [
            (Control::Slower, 5, "slower"),
            (Control::StepBack, 3, "step-back"),
            (Control::Play, usize::from(playing), "action-Pause"),
            (Control::Step, 2, "step"),
            (Control::Faster, 4, "faster"),
        ];
        let icons = icons
            .into_iter()
            .zip(0..)
            .map(|((id, frame, label), place)| {
                item(
                    id,
                    vec2(30.0 + 38.0 * place as f32, 88.0),
                    vec2(38.0, 36.0),
                    cx.strings.get(label),
                    Look::Icon(frame),
                )
            });
        let clip = if self.clip_from.is_some() {
            "unmark-clip"
        } else {
            "mark-clip"
        };
        let words = [
            (Control::TakeOver, "take-over"),
            (Control::MarkClip, clip),
            (Control::SaveClip, "save-clip"),
            (Control::Back, "back"),
        ];
        let words = words.into_iter().zip(0..).map(|((id, label), place)| {
            item(
                id,
                vec2(50.0 + 83.0 * place as f32, 140.0),
                vec2(83.0, 34.0),
                cx.strings.get(label),
                Look::Key { clashes: false },
            )
        });
        let timeline = item(
            Control::Timeline,
            vec2(SIZE.x / 2.0, 46.0),
            vec2(SIZE.x - 28.0, 34.0),
            String::new(),
            Look::Timeline(self.now().share_of(self.length())),
        );
        [timeline].into_iter().chain(icons).chain(words).collect()
    }

    pub(super) fn draw_panel(&self, cx: &Context, painter: &mut Painter) {
        let (card, items) = (self.card(cx), self.items(cx));
        painter.on_page(PAGE, |painter, _| {
            painter.faded(self.panel_opacity(cx), |painter| {
                painter.card(card, Colour::WHITE);
                self.menu.draw(&items, cx, painter);
                self.draw_marks(items[0].area, painter);
                let text = Text::new(11.0, Colour::NAVY);
                let header = &self.screening.replay.header;
                let heading = match self.menu.marked(&items) {
                    Some(Item {
                        id,
                        look: Look::Icon(_),
                        label,
                        ..
                    }) if *id != Control::Play => label.clone(),
                    _ => cx.strings.join(
                        "with-comma",
                        &cx.pilot_of(header),
                        &cx.describe(&header.played),
                    ),
                };
                painter.write(card.min + vec2(14.0, 17.0), &heading, text.within(190.0));
                let time = format!(
                    "×{}  {} / {}",
                    SPEEDS[self.speed].1,
                    minutes(self.now()),
                    minutes(self.length())
                );
                painter.write(
                    card.min + vec2(SIZE.x - 14.0, 17.0),
                    &time,
                    text.aligned(Align::Right).within(126.0),
                );
                self.draw_keys(card.min + vec2(252.0, 92.0), painter);
            });
        });
    }

    fn draw_marks(&self, line: Rect, painter: &mut Painter) {
        let at = |tick: Ticks| line.at(vec2(tick.share_of(self.length()), 0.5));
        if self.clip_from.is_some() {
            let span = self.clip_span();
            painter.fill(
                Rect::spanning(at(span.start), at(span.end)).grown(vec2(1.0, 9.0)),
                Colour::TEAL.faded(0.6),
            );
        }
        for &(tick, mark) in &self.screening.marks {
            let (drawing, scale, rise) = match mark {
                Mark::Hit => ("ui/heart", 0.24, 12.0),
                Mark::Bomb => ("ui/bomb", 0.26, 12.0),
                Mark::Boss => ("ui/star", 0.5, -12.0),
                Mark::Page => {
                    painter.fill(Rect::around(at(tick), vec2(1.6, 22.0)), Colour::NAVY);
                    continue;
                }
            };
            painter.draw(
                painter
                    .sprite(drawing)
                    .scaled(scale)
                    .at(at(tick) + Vec2::Y * rise),
            );
        }
    }

    /// What the player was pressing. A pointer shows as the way that it moved.
    fn draw_keys(&self, centre: Vec2, painter: &mut Painter) {
        let so_far = &self.run().tape.commands[..self.run().now().0 as usize];
        let [last, before] = [1, 2].map(|back| {
            so_far
                .iter()
                .nth_back(back - 1)
                .copied()
                .unwrap_or_default()
        });
        let way = match (last.steer, before.steer) {
            (Steer::Stick(stick), _) => stick.push() * 3.0,
            (Steer::Point(to), Steer::Point(from)) => to.units() - from.units(),
            (Steer::Drag(by), _) => by.units(),
            (Steer::Point(_), _) => Vec2::ZERO,
        };
        let bombed = so_far
            .iter()
            .rev()
            .take(BOMB_GLOW)
            .any(|command: &Command| command.bomb);
        let keys = [
            (vec2(0.0, -12.0), "↑", way.y < -1.0),
            (vec2(-23.0, 11.0), "←", way.x < -1.0),
            (vec2(0.0, 11.0), "↓", way.y > 1.0),
            (vec2(23.0, 11.0), "→", way.x > 1.0),
            (
                vec2(62.0, -12.0),
                &painter.strings.get("key-slow"),
                last.focus,
            ),
            (vec2(62.0, 11.0), &painter.strings.get("key-bomb"), bombed),
        ];
        for (offset, label, is_down) in keys {
            let key = Rect::around(
                centre + offset,
                vec2(if offset.x > 30.0 { 46.0 } else { 20.0 }, 20.0),
            );
            painter.fill(key, if is_down { Colour::GOLD } else { Colour::PAPER });
            painter.outline(
                key,
                1.0,
                if is_down {
                    Colour::NAVY
                } else {
                    Colour::GRAPHITE
                },
            );
            painter.write(
                key.centre(),
                label,
                Text::new(
                    9.0,
                    if is_down {
                        Colour::NAVY
                    } else {
                        Colour::GRAPHITE
                    },
                )
                .centred()
                .within(40.0),
            );
        }
    }
}
