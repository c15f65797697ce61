//! Devices in; commands for the simulation and intents for the screens out.

mod controls;
mod labels;
#[cfg_attr(not(feature = "gamepad"), path = "no_pads.rs")]
mod pads;
mod window;

use glam::Vec2;
use winit::keyboard::KeyCode;

pub use controls::{Clicks, Controls};
pub use labels::{label, prompt, prompts};
pub use pads::Pads;
pub use window::translate;

use crate::settings::{Action, Bindings, Button, MouseButton, PadButton};

/// What a device did. Places are pixels in the window.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    Pressed(Button),
    /// A key that is held down repeats.
    Repeated(Button),
    Released(Button),
    /// A key turned out to have this printed on it.
    Labelled(Button, String),
    PointerMoved(Vec2),
    /// In notches, away from the player.
    Wheel(f32),
    FingerDown(u64, Vec2),
    FingerMoved(u64, Vec2),
    FingerUp(u64),
    /// The raw place of a pad's left stick, y down.
    Stick(Vec2),
    PadLost,
    Typed(String),
    /// What an input method holds that is not yet typed.
    Composing(String),
    Focused(bool),
    /// Or was resized, so that a pointer at rest now lies somewhere else in it.
    WindowMoved,
}

/// What a player means by it.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Press(Press),
    Hover(Vec2),
    /// With the left button or a finger down.
    Drag {
        to: Vec2,
        by: Vec2,
    },
    Wheel(f32),
    Typed(String),
    Composing(String),
    /// The player has lost hold of the game, so it should pause.
    Interrupted,
}

/// One press with all its readings, of which a screen acts on one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Press {
    /// Nothing for a tap or a flick of the stick.
    pub button: Option<Button>,
    pub menu: Option<MenuAction>,
    /// Where a click or a tap fell.
    pub at: Option<Vec2>,
    pub repeat: bool,
}

impl Press {
    pub fn does(self, bindings: &Bindings, action: Action) -> bool {
        !self.repeat
            && self
                .button
                .is_some_and(|button| bindings.does(button, action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    /// Along one axis.
    Move(Vec2),
    Confirm,
    Back,
}

const STEERING: [(Action, Vec2); 4] = [
    (Action::Up, Vec2::NEG_Y),
    (Action::Left, Vec2::NEG_X),
    (Action::Down, Vec2::Y),
    (Action::Right, Vec2::X),
];

fn steering(button: Button, bindings: &Bindings) -> Option<Vec2> {
    STEERING
        .into_iter()
        .find(|&(action, _)| bindings.does(button, action))
        .map(|(_, way)| way)
}

/// Some buttons always work in menus, so that no choice of bindings can lock a player out.
fn menu_action(button: Button, bindings: &Bindings) -> Option<MenuAction> {
    use Button::{Key, Mouse, Pad};
    Some(match button {
        Key(KeyCode::ArrowUp) | Pad(PadButton::Up) => MenuAction::Move(Vec2::NEG_Y),
        Key(KeyCode::ArrowDown) | Pad(PadButton::Down) => MenuAction::Move(Vec2::Y),
        Key(KeyCode::ArrowLeft) | Pad(PadButton::Left) => MenuAction::Move(Vec2::NEG_X),
        Key(KeyCode::ArrowRight) | Pad(PadButton::Right) => MenuAction::Move(Vec2::X),
        Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space)
        | Pad(PadButton::South | PadButton::Start) => MenuAction::Confirm,
        Key(KeyCode::Escape) | Pad(PadButton::East) | Mouse(MouseButton::Right) => MenuAction::Back,
        Mouse(_) => return None,
        _ => MenuAction::Move(steering(button, bindings)?),
    })
}
