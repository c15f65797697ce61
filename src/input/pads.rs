//! Game pads, through gilrs. Any that is plugged in can play.

use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, EventType, Filter, GamepadId, Gilrs, GilrsBuilder};
use glam::vec2;

use super::DeviceEvent;
use crate::settings::{Button, PadButton};

const RUMBLE_MILLISECONDS: u32 = 200;

/// How far a stick must be pushed to make its pad the one in use.
const TAKES_OVER: f32 = 0.5;

pub struct Pads {
    gilrs: Gilrs,
    used_last: Option<GamepadId>,
    /// A rumble stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// Nothing if the system cannot list pads.
    pub fn open() -> Option<Self> {
        // The default filters would add a dead zone of their own to the player's.
        let gilrs = GilrsBuilder::new()
            .with_default_filters(false)
            .set_update_state(false)
            .build()
            .inspect_err(|error| log::warn!("pads will not work: {error}"))
            .ok()?;
        Some(Self {
            gilrs,
            used_last: None,
            rumbling: None,
        })
    }

    /// Whether any pad is plugged in, or has been played with.
    pub fn has_met_one(&self) -> bool {
        self.used_last.is_some() || self.gilrs.gamepads().next().is_some()
    }

    /// Hands `emit` everything that has happened since the last call.
    pub fn poll(&mut self, mut emit: impl FnMut(DeviceEvent)) {
        while let Some(filtered @ gilrs::Event { id, event, .. }) = self
            .gilrs
            .next_event()
            .filter_ev(&axis_dpad_to_button, &mut self.gilrs)
        {
            // The filter releases a D-pad that is a hat only if the state shows the press that it made.
            self.gilrs.update(&filtered);
            let pad = self.gilrs.gamepad(id);
            let event = match event {
                EventType::ButtonPressed(button, _) => pad_button(button).map(DeviceEvent::Pressed),
                EventType::ButtonReleased(button, _) => {
                    pad_button(button).map(DeviceEvent::Released)
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(DeviceEvent::Stick(vec2(
                        pad.value(Axis::LeftStickX),
                        -pad.value(Axis::LeftStickY),
                    )))
                }
                EventType::Disconnected if self.used_last == Some(id) => Some(DeviceEvent::PadLost),
                _ => None,
            };
            match event {
                // Another pad's drifting stick does not take over.
                Some(DeviceEvent::Stick(push))
                    if self.used_last != Some(id) && push.length() < TAKES_OVER => {}
                Some(event) => {
                    self.used_last = Some(id);
                    emit(event);
                }
                None => {}
            }
        }
    }

    /// Shakes the pad in use, if it can, with a `strength` from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let kind = BaseEffectType::Strong {
            magnitude: (strength * f32::from(u16::MAX)) as u16,
        };
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect {
                kind,
                ..BaseEffect::default()
            })
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MILLISECONDS)))
            .gamepads(self.used_last.as_slice())
            .finish(&mut self.gilrs);
        self.rumbling = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn pad_button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as From;
    Some(Button::Pad(match button {
        From::South => PadButton::South,
        From::East => PadButton::East,
        From::West => PadButton::West,
        From::North => PadButton::North,
        From::LeftTrigger => PadButton::L1,
        From::RightTrigger => PadButton::R1,
        From::LeftTrigger2 => PadButton::L2,
        From::RightTrigger2 => PadButton::R2,
        From::LeftThumb => PadButton::L3,
        From::RightThumb => PadButton::R3,
        From::Select => PadButton::Select,
        From::Start => PadButton::Start,
        From::DPadUp => PadButton::Up,
        From::DPadDown => PadButton::Down,
        From::DPadLeft => PadButton::Left,
        From::DPadRight => PadButton::Right,
        From::C | From::Z | From::Mode | From::Unknown => return None,
    }))
}
