//! Pixels on their way into the atlas texture.

use glam::UVec2;
use image::{ImageError, RgbaImage};

use crate::content::Atlas;

/// The baker leaves gutters for this many.
pub const MIP_LEVELS: u32 = 4;

/// How much of the atlas a picture needs. The value is its finest mip level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full = 0,
    /// A quarter of the memory.
    Half = 1,
}

impl Detail {
    /// Nearly all art has two texels a unit or more. Up to this scale, `mip_level` in `atlas.wgsl`
    /// does not choose the finest level for it.
    const MOST_PIXELS_PER_UNIT_AT_HALF: f32 = 1.23;

    pub fn for_scale(pixels_per_unit: f32) -> Self {
        if pixels_per_unit > Self::MOST_PIXELS_PER_UNIT_AT_HALF {
            Self::Full
        } else {
            Self::Half
        }
    }
}

/// A premultiplied picture with its smaller copies. Its corner and size are multiples of 8.
#[derive(Clone, Debug)]
pub struct Patch {
    pub page: u16,
    pub corner: UVec2,
    pub levels: Vec<RgbaImage>,
}

impl Patch {
    pub fn new(page: u16, corner: UVec2, image: RgbaImage) -> Self {
        let mut levels = vec![image];
        for level in 1..MIP_LEVELS as usize {
            levels.push(halve(&levels[level - 1]));
        }
        Self {
            page,
            corner,
            levels,
        }
    }

    pub fn atlas_page(atlas: &Atlas, page: u16) -> Result<Self, ImageError> {
        Ok(Self::new(page, UVec2::ZERO, atlas.page(page)?))
    }
}

/// Averages each square of four pixels. A wider filter would reach across the gutters.
fn halve(image: &RgbaImage) -> RgbaImage {
    let mut half = RgbaImage::new(image.width() / 2, image.height() / 2);
    let row = image.width() as usize * 4;
    for (small, large) in half
        .chunks_exact_mut(row / 2)
        .zip(image.chunks_exact(2 * row))
    {
        let (upper, lower) = large.split_at(row);
        let squares = upper
            .as_chunks::<8>()
            .0
            .iter()
            .zip(lower.as_chunks::<8>().0);
        for (pixel, (a, b)) in small.as_chunks_mut::<4>().0.iter_mut().zip(squares) {
            let sum = |c: usize| {
                [a[c], a[c + 4], b[c], b[c + 4]]
                    .map(u16::from)
                    .iter()
                    .sum::<u16>()
            };
            *pixel = std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8);
        }
    }
    half
}
