//! One frame's picture as plain data, with no GPU in it.

mod colour;
mod patch;
mod sprite;

use core::range::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2};

pub use colour::Colour;
pub use patch::{Detail, MIP_LEVELS, Patch};
pub use sprite::Sprite;

use crate::content::Frame;
use crate::geometry::Rect;
use crate::sim::bullets::Columns;

/// A sprite placed in pixels: a parallelogram of the atlas. This is what the GPU is given.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Quad {
    pub corner: Vec2,
    pub across: Vec2,
    pub down: Vec2,
    pub texels: [Vec2; 2],
    /// Premultiplied.
    pub tint: [u8; 4],
    pub page: u16,
    /// How brightly it flashes, out of `u16::MAX`.
    pub flash: u16,
}

/// Bullets drawn straight from their store, each turned to its heading.
#[derive(Clone, Debug)]
pub struct Swarm<'g> {
    pub bullets: Columns<'g>,
    /// The drawing for each kind, pointing up.
    pub looks: Vec<Frame>,
    /// Scales the drawings along the field's axes, after they are turned.
    pub look_scale: Vec2,
    /// The share of a tick by which to draw them behind their positions.
    pub lag: f32,
    pub opacity: f32,
}

#[derive(Clone, Debug)]
pub enum Contents<'g> {
    Quads(Range<usize>),
    /// With the transform from its units to pixels.
    Swarm(Swarm<'g>, Affine2),
}

/// What one draw call can do.
#[derive(Clone, Debug)]
pub struct Layer<'g> {
    /// In pixels.
    pub clip: Rect,
    pub contents: Contents<'g>,
}

/// How the next things are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// To pixels.
    pub transform: Affine2,
    /// In pixels.
    pub clip: Rect,
    pub opacity: f32,
}

/// Layers from back to front. `'g` is the life of the game whose bullets it borrows.
#[derive(Clone, Debug)]
pub struct Scene<'g> {
    pub size: UVec2,
    pub background: Colour,
    pub quads: Vec<Quad>,
    pub layers: Vec<Layer<'g>>,
    /// Pictures to put in the atlas before drawing.
    pub patches: Vec<Patch>,
    /// Atlas pages that will soon be drawn from.
    pub wanted: Vec<u16>,
    pub pen: Pen,
}

impl<'g> Scene<'g> {
    pub fn new(size: UVec2) -> Self {
        let pen = Pen {
            transform: Affine2::IDENTITY,
            clip: Rect::sized(size.as_vec2()),
            opacity: 1.0,
        };
        let (quads, layers, patches, wanted) = Default::default();
        Self {
            size,
            background: Colour::PAPER,
            quads,
            layers,
            patches,
            wanted,
            pen,
        }
    }

    pub fn add(&mut self, sprite: Sprite) {
        let Sprite {
            frame, tint, flash, ..
        } = sprite;
        let (transform, clip) = (self.pen.transform * sprite.placement, self.pen.clip);
        let corner = transform.transform_point2(frame.bounds.min);
        let across = transform.matrix2.x_axis * frame.bounds.size().x;
        let down = transform.matrix2.y_axis * frame.bounds.size().y;
        let tint = tint.faded(self.pen.opacity).premultiplied();
        if tint[3] == 0
            || !Rect::around(corner + (across + down) / 2.0, across.abs() + down.abs())
                .overlaps(clip)
        {
            return;
        }

        let texels = [frame.texels.min, frame.texels.max];
        let flash = (flash * f32::from(u16::MAX)) as u16;
        self.quads.push(Quad {
            corner,
            across,
            down,
            texels,
            tint,
            page: frame.page,
            flash,
        });
        let end = self.quads.len();
        match self.layers.last_mut() {
            Some(Layer {
                clip: open,
                contents: Contents::Quads(range),
            }) if *open == clip => range.end = end,
            _ => self.layers.push(Layer {
                clip,
                contents: Contents::Quads((end - 1..end).into()),
            }),
        }
    }

    pub fn add_swarm(&mut self, swarm: Swarm<'g>) {
        if !swarm.bullets.is_empty() {
            let swarm = Swarm {
                opacity: swarm.opacity * self.pen.opacity,
                ..swarm
            };
            self.layers.push(Layer {
                clip: self.pen.clip,
                contents: Contents::Swarm(swarm, self.pen.transform),
            });
        }
    }
}
