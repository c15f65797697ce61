//! Reads winit's events.

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{self, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::DeviceEvent;
use crate::settings::{Button, MouseButton};

const PIXELS_PER_NOTCH: f32 = 50.0;

/// Hands `emit` what a window event says about the devices, if anything.
pub fn translate(event: &WindowEvent, mut emit: impl FnMut(DeviceEvent)) {
    match event {
        // Synthetic presses are keys that were already down when the window got the focus.
        WindowEvent::KeyboardInput {
            event,
            is_synthetic: false,
            ..
        } => key(event, emit),
        WindowEvent::MouseInput { state, button, .. } => {
            let Some(button) = mouse_button(*button) else {
                return;
            };
            emit(if state.is_pressed() {
                DeviceEvent::Pressed(button)
            } else {
                DeviceEvent::Released(button)
            });
        }
        WindowEvent::CursorMoved { position, .. } => {
            emit(DeviceEvent::PointerMoved(pixels(*position)))
        }
        WindowEvent::MouseWheel { delta, .. } => emit(DeviceEvent::Wheel(match *delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(distance) => pixels(distance).y / PIXELS_PER_NOTCH,
        })),
        WindowEvent::Touch(touch) => emit(match touch.phase {
            TouchPhase::Started => DeviceEvent::FingerDown(touch.id, pixels(touch.location)),
            TouchPhase::Moved => DeviceEvent::FingerMoved(touch.id, pixels(touch.location)),
            TouchPhase::Ended | TouchPhase::Cancelled => DeviceEvent::FingerUp(touch.id),
        }),
        WindowEvent::Ime(Ime::Commit(text)) => emit(DeviceEvent::Typed(text.clone())),
        WindowEvent::Ime(Ime::Preedit(text, _)) => emit(DeviceEvent::Composing(text.clone())),
        WindowEvent::Ime(Ime::Disabled) => emit(DeviceEvent::Composing(String::new())),
        WindowEvent::Moved(_) | WindowEvent::Resized(_) => emit(DeviceEvent::WindowMoved),
        WindowEvent::Focused(focused) => emit(DeviceEvent::Focused(*focused)),
        _ => {}
    }
}

fn key(event: &KeyEvent, mut emit: impl FnMut(DeviceEvent)) {
    let button = match event.physical_key {
        PhysicalKey::Code(code) => Button::key(code),
        PhysicalKey::Unidentified(_) => None,
    };
    if !event.state.is_pressed() {
        return button
            .into_iter()
            .for_each(|button| emit(DeviceEvent::Released(button)));
    }
    // Text goes first, so that a key which opens the nickname field does not also type in it.
    let text = event
        .text_with_all_modifiers()
        // macOS gives arrows and function keys private characters here, but no `text`.
        .filter(|text| event.text.is_some() && !text.contains(char::is_control));
    if let Some(text) = text {
        emit(DeviceEvent::Typed(text.to_owned()));
    }
    let Some(button) = button else { return };
    if let Key::Character(printed) = event.key_without_modifiers() {
        emit(DeviceEvent::Labelled(button, printed.to_uppercase()));
    }
    emit(if event.repeat {
        DeviceEvent::Repeated(button)
    } else {
        DeviceEvent::Pressed(button)
    });
}

fn mouse_button(button: event::MouseButton) -> Option<Button> {
    Some(Button::Mouse(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    }))
}

fn pixels(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
