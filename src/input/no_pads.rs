//! Stands in for `pads` in a build without the `gamepad` feature, where there never are any.

use super::DeviceEvent;

pub enum Pads {}

impl Pads {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn has_met_one(&self) -> bool {
        match *self {}
    }

    pub fn poll(&mut self, _: impl FnMut(DeviceEvent)) {}

    pub fn rumble(&mut self, _: f32) {}
}
