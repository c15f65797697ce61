//! Which buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::button::{Button, Device, MouseButton, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Focus,
    Bomb,
    Pause,
    Screenshot,
    Fullscreen,
    MoreBullets,
    FewerBullets,
    ZoomIn,
    ZoomOut,
    ShowGrid,
    Rewind,
    SlowTime,
    ShowMe,
    Mark,
    Retry,
    Loop,
    HitShapes,
}

/// Where an action does anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Stress,
    Trainer,
}

impl Action {
    pub fn scope(self) -> Scope {
        if self < Self::MoreBullets {
            Scope::Everywhere
        } else if self < Self::Rewind {
            Scope::Stress
        } else {
            Scope::Trainer
        }
    }

    /// Whether one button cannot serve both.
    pub fn clashes_with(self, other: Self) -> bool {
        self != other
            && (self.scope() == other.scope()
                || [self, other]
                    .iter()
                    .any(|it| it.scope() == Scope::Everywhere))
    }
}

/// The `place`th button of one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub device: Device,
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, Vec<Button>>);

impl Default for Bindings {
    fn default() -> Self {
        use Button::{Key, Mouse, Pad};
        use KeyCode as K;
        use PadButton as P;
        Self(BTreeMap::from([
            (Action::Up, vec![Key(K::ArrowUp), Key(K::KeyW), Pad(P::Up)]),
            (
                Action::Down,
                vec![Key(K::ArrowDown), Key(K::KeyS), Pad(P::Down)],
            ),
            (
                Action::Left,
                vec![Key(K::ArrowLeft), Key(K::KeyA), Pad(P::Left)],
            ),
            (
                Action::Right,
                vec![Key(K::ArrowRight), Key(K::KeyD), Pad(P::Right)],
            ),
            (
                Action::Focus,
                vec![Key(K::ShiftLeft), Key(K::ShiftRight), Pad(P::R1)],
            ),
            (
                Action::Bomb,
                vec![
                    Key(K::Space),
                    Key(K::KeyX),
                    Mouse(MouseButton::Left),
                    Pad(P::South),
                ],
            ),
            (
                Action::Pause,
                vec![Key(K::Escape), Mouse(MouseButton::Right), Pad(P::Start)],
            ),
            (Action::Screenshot, vec![Key(K::F12)]),
            (Action::Fullscreen, vec![Key(K::F11)]),
            (
                Action::MoreBullets,
                vec![Key(K::Equal), Key(K::NumpadAdd), Pad(P::North)],
            ),
            (
                Action::FewerBullets,
                vec![Key(K::Minus), Key(K::NumpadSubtract), Pad(P::West)],
            ),
            (
                Action::ZoomIn,
                vec![Key(K::KeyE), Key(K::PageUp), Pad(P::R2)],
            ),
            (
                Action::ZoomOut,
                vec![Key(K::KeyQ), Key(K::PageDown), Pad(P::L2)],
            ),
            (Action::ShowGrid, vec![Key(K::KeyG), Pad(P::Select)]),
            (
                Action::Rewind,
                vec![Key(K::KeyR), Mouse(MouseButton::Middle), Pad(P::L1)],
            ),
            (Action::SlowTime, vec![Key(K::KeyF), Pad(P::L2)]),
            (Action::ShowMe, vec![Key(K::KeyB), Pad(P::R2)]),
            (Action::Mark, vec![Key(K::KeyM), Pad(P::West)]),
            (Action::Retry, vec![Key(K::KeyT), Pad(P::North)]),
            (Action::Loop, vec![Key(K::KeyL), Pad(P::L3)]),
            (Action::HitShapes, vec![Key(K::KeyH), Pad(P::Select)]),
        ]))
    }
}

impl Bindings {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.0.keys().copied()
    }

    /// Everything that `button` does.
    pub fn actions_of(&self, button: Button) -> impl Iterator<Item = Action> {
        self.actions()
            .filter(move |&action| self.does(button, action))
    }

    pub fn does(&self, button: Button, action: Action) -> bool {
        self.0
            .get(&action)
            .is_some_and(|buttons| buttons.contains(&button))
    }

    pub fn get(&self, action: Action, slot: Slot) -> Option<Button> {
        self.0
            .get(&action)?
            .iter()
            .copied()
            .filter(|button| button.device() == slot.device)
            .nth(slot.place)
    }

    /// Fills or empties a slot.
    pub fn set(&mut self, action: Action, slot: Slot, new: Option<Button>) {
        let old = self.get(action, slot);
        let buttons = self.0.entry(action).or_default();
        buttons.retain(|&button| Some(button) == old || Some(button) != new);
        let place = buttons.iter().position(|&button| Some(button) == old);
        buttons.splice(
            place.map_or(buttons.len()..buttons.len(), |place| place..place + 1),
            new,
        );
    }
}
