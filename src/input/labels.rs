//! What to call a button on the screen.

use super::STEERING;
use crate::settings::{Action, Button, Device, Settings, Slot};
use crate::text::Strings;
use crate::view::Prompts;

pub fn label(button: Button, settings: &Settings, strings: &Strings) -> String {
    let name = button.name();
    let printed = settings
        .key_labels
        .get(&button)
        .cloned()
        .or_else(|| button.us_label());
    printed
        .or_else(|| strings.find(&format!("button-{name}"), &[]))
        .unwrap_or_else(|| name.replace("Numpad", "Num "))
}

/// The label of the button that does `action` on this device, or else on the keyboard.
pub fn prompt(action: Action, device: Device, settings: &Settings, strings: &Strings) -> String {
    let first_on = |device| settings.controls.get(action, Slot { device, place: 0 });
    match (device, action) {
        (Device::Touch, Action::Bomb) => strings.get("second-finger"),
        (Device::Touch, _) => String::new(),
        _ => first_on(device)
            .or(first_on(Device::Keys))
            .map(|it| label(it, settings, strings))
            .unwrap_or_default(),
    }
}

pub fn prompts(device: Device, settings: &Settings, strings: &Strings) -> Prompts {
    let of = |action| prompt(action, device, settings, strings);
    Prompts {
        device,
        steer: STEERING.map(|(action, _)| of(action)),
        focus: of(Action::Focus),
        bomb: of(Action::Bomb),
    }
}
