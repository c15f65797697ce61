//! The table of controls, where any action can be given any button.

use std::time::Duration;

use glam::{Vec2, vec2};
use winit::keyboard::KeyCode;

use super::Context;
use super::menu::{Choice, Menu};
use super::paper::menu_page;
use super::screen::{Go, Needs, Screen};
use super::widgets::{Item, Look};
use crate::geometry::Rect;
use crate::input::{self, Intent, Press};
use crate::run::Mode;
use crate::scene::Colour;
use crate::settings::{Action, Bindings, Button, Device, Scope, Slot};
use crate::view::{Painter, Text};

/// Each with the id of its heading.
const COLUMNS: [(Slot, &str); 4] = [
    (
        Slot {
            device: Device::Keys,
            place: 0,
        },
        "column-key",
    ),
    (
        Slot {
            device: Device::Keys,
            place: 1,
        },
        "column-other-key",
    ),
    (
        Slot {
            device: Device::Mouse,
            place: 0,
        },
        "column-mouse",
    ),
    (
        Slot {
            device: Device::Pad,
            place: 0,
        },
        "column-pad",
    ),
];

/// Waiting cancels too, since a pad or a mouse has no button left to cancel with.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Control {
    Cell(Action, Slot),
    Turn,
    Reset,
    Back,
}

#[derive(Default)]
pub struct Rebinding {
    menu: Menu,
    /// The trainer's actions are showing, in place of the others.
    trainer: bool,
    /// The cell that will take the next press, and how long it has waited.
    listening: Option<(Action, Slot, Duration)>,
}

fn cell_centre(row: f32, column: usize) -> Vec2 {
    vec2(190.0 + 78.0 * column as f32, 126.0 + 34.0 * row)
}

/// Another action that the button in this cell also does.
fn clash(bindings: &Bindings, action: Action, slot: Slot) -> Option<Action> {
    bindings
        .actions_of(bindings.get(action, slot)?)
        .find(|&other| action.clashes_with(other))
}

impl Rebinding {
    fn actions(&self, cx: &Context) -> impl Iterator<Item = Action> {
        cx.settings
            .controls
            .actions()
            .filter(|action| (action.scope() == Scope::Trainer) == self.trainer)
    }

    fn items(&self, cx: &Context) -> Vec<Item<Control>> {
        let bindings = &cx.settings.controls;
        let mut items = Vec::new();
        for (row, action) in self.actions(cx).enumerate() {
            for (column, (slot, _)) in COLUMNS.into_iter().enumerate() {
                let label = match (self.listening, bindings.get(action, slot)) {
                    (Some((waiting, at, _)), _) if (waiting, at) == (action, slot) => {
                        "?".to_owned()
                    }
                    (_, button) => button
                        .map(|it| input::label(it, &cx.settings, &cx.strings))
                        .unwrap_or_default(),
                };
                let area = Rect::around(cell_centre(row as f32, column), vec2(78.0, 33.0));
                let look = Look::Key {
                    clashes: clash(bindings, action, slot).is_some(),
                };
                items.push(Item {
                    id: Control::Cell(action, slot),
                    area,
                    label,
                    look,
                });
            }
        }
        for (control, x, label) in [
            (Control::Reset, 96.0, "defaults"),
            (
                Control::Turn,
                240.0,
                if self.trainer { "tab-game" } else { "trainer" },
            ),
            (Control::Back, 384.0, "back"),
        ] {
            items.push(Item::button(
                control,
                vec2(x, 678.0),
                vec2(116.0, 42.0),
                cx.strings.get(label),
            ));
        }
        items
    }

    fn hint(&self, cx: &Context, marked: Option<Control>) -> (String, Colour) {
        if let Some((action, ..)) = self.listening {
            return (
                cx.strings
                    .with("press-to-bind", &[("action", &cx.action_name(action))]),
                Colour::NAVY,
            );
        }
        match marked {
            Some(Control::Cell(action, slot))
                if let Some(other) = clash(&cx.settings.controls, action, slot) =>
            {
                (
                    cx.strings
                        .with("binding-clash", &[("action", &cx.action_name(other))]),
                    Colour::BRICK,
                )
            }
            _ => (cx.strings.get("binding-hint"), Colour::PENCIL),
        }
    }
}

impl Screen for Rebinding {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go {
        if let Some((action, slot, _)) = self.listening {
            let Intent::Press(Press {
                button,
                repeat: false,
                ..
            }) = *intent
            else {
                return Go::Stay;
            };
            let cancels = button == Some(Button::Key(KeyCode::Escape)) && action != Action::Pause;
            if let Some(button) = button.filter(|button| button.device() == slot.device && !cancels)
            {
                let bindings = &mut cx.settings.controls;
                bindings.set(
                    action,
                    slot,
                    Some(button).filter(|&new| bindings.get(action, slot) != Some(new)),
                );
            }
            self.listening = None;
            return Go::Stay;
        }
        match self.menu.handle(&self.items(cx), intent, cx) {
            Some(Choice::Item(Control::Cell(action, slot), _)) => {
                self.listening = Some((action, slot, Duration::ZERO))
            }
            Some(Choice::Item(Control::Reset, _)) => cx.settings.controls = Bindings::default(),
            Some(Choice::Item(Control::Turn, _)) => {
                self.trainer ^= true;
                self.menu = Menu::at(self.items(cx).len() - 2);
            }
            Some(Choice::Item(Control::Back, _) | Choice::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Go {
        self.listening.take_if(|(.., waited)| {
            *waited += elapsed;
            *waited > PATIENCE
        });
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>) {
        let heading = if self.trainer {
            "trainer-controls"
        } else {
            "controls"
        };
        menu_page(cx, painter, heading, Mode::Classic, |painter| {
            for (column, (_, heading)) in COLUMNS.into_iter().enumerate() {
                painter.say(
                    cell_centre(-0.9, column),
                    heading,
                    Text::new(10.5, Colour::PENCIL).centred().within(72.0),
                );
            }
            for (row, action) in self.actions(cx).enumerate() {
                let at = vec2(20.0, cell_centre(row as f32, 0).y);
                painter.write(
                    at,
                    &cx.action_name(action),
                    Text::new(12.0, Colour::NAVY).within(124.0),
                );
            }
            let items = self.items(cx);
            self.menu.draw(&items, cx, painter);
            let (hint, colour) = self.hint(cx, self.menu.marked(&items).map(|item| item.id));
            painter.paragraph(
                vec2(24.0, 610.0),
                &hint,
                Text::new(12.0, colour).within(432.0),
            );
        });
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            every_button: self.listening.is_some(),
            ..Needs::default()
        }
    }
}
