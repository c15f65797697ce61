//! Anything that can be pressed, and its name in the settings file.

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

/// A key is its position on the keyboard, named as on a US one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys,
    Mouse,
    Pad,
    Touch,
}

/// Declares a list of all the buttons of one kind, with or without their enum.
macro_rules! buttons {
    ($list:ident: enum $kind:ident { $($name:ident)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $kind { $($name),* }
        buttons!($list: $kind { $($name)* });
    };
    ($list:ident: $kind:ident { $($name:ident)* }) => {
        const $list: &[$kind] = &[$($kind::$name),*];
    };
}

buttons!(MOUSE: enum MouseButton { Left Right Middle Back Forward });
buttons!(PAD: enum PadButton { South East West North L1 R1 L2 R2 L3 R3 Select Start Up Down Left Right });
buttons!(KEYS: KeyCode {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
    IntlBackslash IntlRo IntlYen
    ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown Insert Delete
    Space Enter Tab Backspace Escape CapsLock Pause
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
});

impl Button {
    /// Nothing for a key that belongs to the system, such as a media key.
    pub fn key(code: KeyCode) -> Option<Self> {
        KEYS.contains(&code).then_some(Self::Key(code))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let keys = KEYS.iter().copied().map(Self::Key);
        keys.chain(MOUSE.iter().copied().map(Self::Mouse))
            .chain(PAD.iter().copied().map(Self::Pad))
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keys,
            Self::Mouse(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// Such as `W`, `ArrowUp`, `MouseLeft` or `PadSouth`.
    pub fn name(self) -> String {
        match self {
            Self::Key(code) => format!("{code:?}")
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .to_owned(),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
        }
    }

    /// The character that a US keyboard has on this key, if it has one.
    pub fn us_label(self) -> Option<String> {
        let Self::Key(code) = self else { return None };
        let sign = match code {
            KeyCode::Backquote => "`",
            KeyCode::Backslash => "\\",
            KeyCode::BracketLeft => "[",
            KeyCode::BracketRight => "]",
            KeyCode::Comma => ",",
            KeyCode::Equal => "=",
            KeyCode::Minus => "-",
            KeyCode::Period => ".",
            KeyCode::Quote => "'",
            KeyCode::Semicolon => ";",
            KeyCode::Slash => "/",
            _ => return Some(self.name()).filter(|name| name.len() == 1),
        };
        Some(sign.to_owned())
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::all().find(|button| button.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| format!("no key or button is named {name:?}"))
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        button.name()
    }
}
