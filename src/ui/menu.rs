//! Choosing among items on a page, with keys, pad, mouse or finger alike.

use glam::Vec2;

use super::Context;
use super::widgets::Item;
use crate::audio::Effect;
use crate::input::{Intent, MenuAction, Press};
use crate::view::Painter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Pressed, which counts as 1, or moved left or right.
    Step(i32),
    /// A slider was set to this share of its length.
    Slide(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice<T> {
    Item(T, Gesture),
    Back,
}

/// Screens list their items afresh each time. The menu only remembers which one is marked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    marked: usize,
    /// The marked slider was grabbed by the last click.
    sliding: bool,
}

impl Menu {
    pub fn at(marked: usize) -> Self {
        Self {
            marked,
            sliding: false,
        }
    }

    pub fn marked<'a, T>(&self, items: &'a [Item<T>]) -> Option<&'a Item<T>> {
        items.get(self.marked)
    }

    pub fn handle<T: Copy>(
        &mut self,
        items: &[Item<T>],
        intent: &Intent,
        cx: &mut Context,
    ) -> Option<Choice<T>> {
        // A list can grow shorter while it is showing.
        self.marked = self.marked.min(items.len().saturating_sub(1));
        let under = |cx: &Context, pixel| {
            items
                .iter()
                .position(|item| item.area.contains(cx.to_page(pixel)))
        };
        let (gesture, sound) = match *intent {
            Intent::Hover(pixel) => {
                self.mark(under(cx, pixel)?, cx);
                return None;
            }
            Intent::Drag { to, .. } if self.sliding => {
                let item = self.marked(items)?;
                return Some(Choice::Item(item.id, item.slide(cx.to_page(to))));
            }
            Intent::Press(Press {
                at: Some(pixel), ..
            }) => {
                self.sliding = false;
                self.marked = under(cx, pixel)?;
                let gesture = self.marked(items)?.click(cx.to_page(pixel));
                self.sliding = matches!(gesture, Gesture::Slide(_));
                (gesture, Effect::MenuConfirm)
            }
            Intent::Press(Press {
                menu: Some(action), ..
            }) => match action {
                MenuAction::Confirm => (Gesture::Step(1), Effect::MenuConfirm),
                MenuAction::Back => {
                    cx.play(Effect::MenuBack);
                    return Some(Choice::Back);
                }
                MenuAction::Move(way) if way.x != 0.0 && self.marked(items)?.look.has_steps() => {
                    (Gesture::Step(way.x as i32), Effect::MenuMove)
                }
                MenuAction::Move(way) => {
                    self.mark(neighbour(items, self.marked, way)?, cx);
                    return None;
                }
            },
            _ => return None,
        };
        cx.play(sound);
        Some(Choice::Item(self.marked(items)?.id, gesture))
    }

    fn mark(&mut self, index: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.marked, index) != index {
            cx.play(Effect::MenuMove);
        }
    }

    pub fn draw<T>(&self, items: &[Item<T>], cx: &Context, painter: &mut Painter) {
        for (index, item) in items.iter().enumerate() {
            item.draw(painter, index == self.marked, cx.time());
        }
    }
}

/// One step forwards or back among `count` things, going round.
pub fn step_round(index: usize, step: i32, count: usize) -> usize {
    (index + count).saturating_add_signed(step as isize) % count
}

/// The choice that is one step from the `current` one.
pub fn step_among<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current);
    choices[step_round(index.unwrap_or(0), step, choices.len())]
}

/// The next item in a direction, going round at the page's edge. Left and right keep to the row.
fn neighbour<T>(items: &[Item<T>], from: usize, way: Vec2) -> Option<usize> {
    const ROUND_THE_PAGE: f32 = 10_000.0;
    let start = items.get(from)?.area.centre();
    let cost = |item: &Item<T>| {
        let offset = item.area.centre() - start;
        let (along, across) = (offset.dot(way), offset.perp_dot(way).abs());
        let reachable = along.abs() > 1.0 && (way.x == 0.0 || across < 1.0);
        reachable.then(|| along.rem_euclid(ROUND_THE_PAGE) + across / 50.0)
    };
    let costs = items
        .iter()
        .enumerate()
        .filter_map(|(index, item)| Some((cost(item)?, index)));
    costs
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, index)| index)
}
