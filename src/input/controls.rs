//! What the player is doing with their devices, held until a tick takes it.

use glam::{Affine2, Vec2};

use super::{DeviceEvent, Intent, MenuAction, Press, menu_action, steering};
use crate::settings::{Action, Bindings, Button, Device, MouseButton, Settings};
use crate::sim::{Command, Spot, Steer};

/// A stick is at full speed from this far out, since few reach their corners.
const FULL_PUSH: f32 = 0.9;

/// How far a stick must be pushed to move in a menu.
const FLICK: f32 = 0.6;

const CLICK: Button = Button::Mouse(MouseButton::Left);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InCharge {
    KeysOrPad,
    Pointer,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clicks {
    AsBound,
    /// A click, and nothing else, sends `bomb` together with the pointer's place.
    Steer,
}

#[derive(Clone, Debug)]
pub struct Controls {
    /// The device used last, for prompts.
    pub device: Device,
    in_charge: InCharge,
    clicks: Clicks,
    held: Vec<Button>,
    /// Down at any time since the last tick, oldest press first. So a tap between two ticks
    /// counts, and a hero drawn ahead of the simulation never has to be drawn back.
    counted: Vec<Button>,
    bomb: bool,
    /// After the dead zone.
    stick: Vec2,
    pointer: Option<Vec2>,
    /// The first one steers.
    fingers: Vec<(u64, Vec2)>,
    /// Pixels not yet turned into a command.
    dragged: Vec2,
    /// The next command will not follow the pointer, so that the hero lets go of it.
    fresh: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            device: Device::Keys,
            in_charge: InCharge::KeysOrPad,
            clicks: Clicks::AsBound,
            held: Vec::new(),
            counted: Vec::new(),
            bomb: false,
            stick: Vec2::ZERO,
            pointer: None,
            fingers: Vec::new(),
            dragged: Vec2::ZERO,
            fresh: true,
        }
    }
}

impl Controls {
    pub fn feed(&mut self, event: DeviceEvent, settings: &Settings) -> Option<Intent> {
        let bindings = &settings.controls;
        match event {
            DeviceEvent::Pressed(button) => Some(self.press(button, bindings)),
            DeviceEvent::Repeated(button) => {
                let menu = menu_action(button, bindings)
                    .filter(|action| matches!(action, MenuAction::Move(_)));
                Some(Intent::Press(Press {
                    button: Some(button),
                    menu,
                    at: None,
                    repeat: true,
                }))
            }
            DeviceEvent::Released(button) => {
                self.held.retain(|&held| held != button);
                None
            }
            DeviceEvent::PointerMoved(to) => self.point(to, bindings),
            DeviceEvent::FingerDown(finger, at) => self.touch(finger, at),
            DeviceEvent::FingerMoved(finger, to) => self.drag(finger, to),
            DeviceEvent::FingerUp(finger) => {
                self.fingers.retain(|&(down, _)| down != finger);
                None
            }
            DeviceEvent::Stick(raw) => self.push_stick(raw, settings.dead_zone.share()),
            DeviceEvent::PadLost => {
                self.stick = Vec2::ZERO;
                self.held.retain(|button| button.device() != Device::Pad);
                (self.device == Device::Pad).then_some(Intent::Interrupted)
            }
            // Releases go to the other window, so everything counts as let go.
            DeviceEvent::Focused(false) => {
                *self = Self {
                    device: self.device,
                    pointer: self.pointer,
                    clicks: self.clicks,
                    ..Self::default()
                };
                None
            }
            DeviceEvent::Wheel(notches) => Some(Intent::Wheel(notches)),
            DeviceEvent::Typed(text) => Some(Intent::Typed(text)),
            DeviceEvent::Composing(text) => Some(Intent::Composing(text)),
            DeviceEvent::Focused(true) | DeviceEvent::Labelled(..) | DeviceEvent::WindowMoved => {
                None
            }
        }
    }

    /// Forgets what was done in a menu, as play starts or resumes.
    pub fn hand_over(&mut self, clicks: Clicks) {
        self.clicks = clicks;
        self.let_go();
        self.in_charge = InCharge::KeysOrPad;
    }

    /// After the hero has been put somewhere else: it flies to the pointer instead of jumping there.
    pub fn let_go(&mut self) {
        self.counted.clone_from(&self.held);
        (self.bomb, self.dragged, self.fresh) = (false, Vec2::ZERO, true);
    }

    pub fn is_doing(&self, bindings: &Bindings, action: Action) -> bool {
        self.held
            .iter()
            .any(|&button| bindings.does(button, action))
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Notes where the pointer is, without taking that as a use of the mouse.
    pub fn place_pointer(&mut self, at: Vec2) {
        self.pointer = Some(at);
    }

    pub fn pointer_steers(&self) -> bool {
        self.in_charge == InCharge::Pointer
    }

    /// Where keys, buttons and the stick point. Of two opposite keys, the later wins.
    pub fn direction(&self, bindings: &Bindings) -> Vec2 {
        let ways = self
            .counted
            .iter()
            .filter_map(|&button| steering(button, bindings));
        let keys = ways.fold(Vec2::ZERO, |sum, way| {
            Vec2::select(way.cmpne(Vec2::ZERO), way, sum)
        });
        if keys == Vec2::ZERO { self.stick } else { keys }
    }

    /// What the next tick will be told.
    pub fn peek(&self, bindings: &Bindings, pixels_to_field: Affine2) -> Command {
        let steer = match (self.in_charge, self.pointer) {
            (InCharge::Pointer, Some(at)) if !self.fresh => {
                Steer::Point(Spot::nearest(pixels_to_field.transform_point2(at)))
            }
            (InCharge::Finger, _) => Steer::Drag(Spot::nearest(
                pixels_to_field.transform_vector2(self.dragged),
            )),
            _ => Steer::towards(self.direction(bindings)),
        };
        let focus = self
            .counted
            .iter()
            .any(|&button| bindings.does(button, Action::Focus));
        Command {
            steer,
            focus,
            bomb: self.bomb,
            carry_on: false,
        }
    }

    /// The command for the tick that is about to run.
    pub fn take(&mut self, bindings: &Bindings, pixels_to_field: Affine2) -> Command {
        let command = self.peek(bindings, pixels_to_field);
        if let Steer::Drag(sent) = command.steer {
            self.dragged -= pixels_to_field.inverse().transform_vector2(sent.units());
        }
        self.counted.clone_from(&self.held);
        (self.bomb, self.fresh) = (false, false);
        command
    }

    fn press(&mut self, button: Button, bindings: &Bindings) -> Intent {
        self.device = button.device();
        for list in [&mut self.held, &mut self.counted] {
            list.retain(|&other| other != button);
            list.push(button);
        }
        match self.clicks {
            Clicks::AsBound => self.bomb |= bindings.does(button, Action::Bomb),
            Clicks::Steer if button == CLICK => {
                (self.bomb, self.in_charge) = (true, InCharge::Pointer)
            }
            Clicks::Steer => {}
        }
        if steering(button, bindings).is_some() {
            self.in_charge = InCharge::KeysOrPad;
        }
        let at = self.pointer.filter(|_| button == CLICK);
        Intent::Press(Press {
            button: Some(button),
            menu: menu_action(button, bindings),
            at,
            repeat: false,
        })
    }

    fn point(&mut self, to: Vec2, bindings: &Bindings) -> Option<Intent> {
        let from = self.pointer.replace(to);
        // X11 also moves the pointer with the first finger.
        if from == Some(to) || !self.fingers.is_empty() {
            return None;
        }
        // A nudge of the desk does not take the hero from a player who is holding a key.
        if self.stick == Vec2::ZERO && !self.held.iter().any(|&it| steering(it, bindings).is_some())
        {
            (self.device, self.in_charge) = (Device::Mouse, InCharge::Pointer);
        }
        Some(if self.is_held(CLICK) {
            Intent::Drag {
                to,
                by: to - from.unwrap_or(to),
            }
        } else {
            Intent::Hover(to)
        })
    }

    fn touch(&mut self, finger: u64, at: Vec2) -> Option<Intent> {
        (self.device, self.in_charge) = (Device::Touch, InCharge::Finger);
        self.fingers.push((finger, at));
        self.bomb |= self.fingers.len() > 1;
        Some(Intent::Press(Press {
            at: Some(at),
            ..Press::default()
        }))
    }

    fn drag(&mut self, finger: u64, to: Vec2) -> Option<Intent> {
        let place = self.fingers.iter().position(|&(down, _)| down == finger)?;
        let by = to - std::mem::replace(&mut self.fingers[place].1, to);
        (place == 0).then(|| {
            self.dragged += by;
            self.in_charge = InCharge::Finger;
            Intent::Drag { to, by }
        })
    }

    fn push_stick(&mut self, raw: Vec2, dead_zone: f32) -> Option<Intent> {
        let push = ((raw.length() - dead_zone) / (FULL_PUSH - dead_zone)).clamp(0.0, 1.0);
        let before = std::mem::replace(&mut self.stick, raw.normalize_or_zero() * push);
        if push > 0.0 {
            (self.device, self.in_charge) = (Device::Pad, InCharge::KeysOrPad);
        }
        let way = if raw.x.abs() > raw.y.abs() {
            Vec2::X * raw.x.signum()
        } else {
            Vec2::Y * raw.y.signum()
        };
        let flicked = self.stick.length() >= FLICK && before.length() < FLICK;
        flicked.then(|| {
            Intent::Press(Press {
                menu: Some(MenuAction::Move(way)),
                ..Press::default()
            })
        })
    }
}
