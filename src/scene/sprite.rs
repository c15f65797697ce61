//! One drawing, placed.

use glam::{Affine2, Mat2, Vec2};

use super::Colour;
use crate::content::Frame;

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub frame: Frame,
    pub placement: Affine2,
    pub tint: Colour,
    pub flash: f32,
}

impl From<Frame> for Sprite {
    fn from(frame: Frame) -> Self {
        Self {
            frame,
            placement: Affine2::IDENTITY,
            tint: Colour::PLAIN,
            flash: 0.0,
        }
    }
}

/// Turning and scaling are about the drawing's origin, in the order given.
impl Sprite {
    pub fn at(mut self, position: Vec2) -> Self {
        self.placement.translation = position;
        self
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        self.bent(Mat2::from_angle(angle))
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    /// A negative scale mirrors.
    pub fn stretched(self, scale: Vec2) -> Self {
        self.bent(Mat2::from_diagonal(scale))
    }

    pub fn bent(mut self, matrix: Mat2) -> Self {
        self.placement.matrix2 = matrix * self.placement.matrix2;
        self
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }

    /// Its lines alone, in grey.
    pub fn pencilled(self) -> Self {
        self.flashed(1.0).tinted(Colour::hex(0xb4b0ac).faded(0.8))
    }

    /// Brightened, from 0 to 1.
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}
