//! Baked frames, and the two ways to cut one from a canvas.

use std::collections::BTreeMap;

use image::{Rgba, RgbaImage};

use crate::raster::Canvas;
use crate::recipe::Anchors;

/// Clear texels kept around a trimmed frame, so that its edge fades out inside its quad.
const MARGIN: i64 = 4;

pub type Sprites = BTreeMap<String, Sprite>;

#[derive(Default)]
pub struct Sprite {
    pub frames: Vec<Frame>,
    pub anchors: Anchors,
    /// A letter's width.
    pub advance: Option<f32>,
}

pub struct Frame {
    /// Premultiplied.
    pub image: RgbaImage,
    /// Left, top, right and bottom, in drawing units.
    pub bounds: [f32; 4],
    pub is_tile: bool,
}

impl Frame {
    /// Keeps what was drawn, and a clear margin.
    pub fn trimmed(image: &RgbaImage, canvas: Canvas) -> Self {
        let drawn = image.enumerate_pixels().filter(|(.., texel)| texel[3] > 0);
        let [left, top, right, bottom] = drawn
            .map(|(x, y, _)| [x, y, x + 1, y + 1].map(i64::from))
            .reduce(|a, b| {
                [
                    a[0].min(b[0]),
                    a[1].min(b[1]),
                    a[2].max(b[2]),
                    a[3].max(b[3]),
                ]
            })
            .unwrap_or_default();
        let corner = [left - MARGIN, top - MARGIN];
        let [width, height] = [right - left, bottom - top].map(|side| (side + 2 * MARGIN) as u32);
        let mut cut = RgbaImage::new(width, height);
        image::imageops::replace(&mut cut, image, -corner[0], -corner[1]);
        Self {
            bounds: bounds(&cut, corner, canvas),
            image: cut,
            is_tile: false,
        }
    }

    /// Keeps `size` texels, fading whatever was drawn past them into the opposite edge.
    pub fn tile(image: &RgbaImage, canvas: Canvas, [width, height]: [u32; 2]) -> Self {
        let across = RgbaImage::from_fn(width, image.height(), |x, y| {
            fold(x, width, image.width(), |x| image[(x, y)])
        });
        let cut = RgbaImage::from_fn(width, height, |x, y| {
            fold(y, height, image.height(), |y| across[(x, y)])
        });
        Self {
            bounds: bounds(&cut, [0, 0], canvas),
            image: cut,
            is_tile: true,
        }
    }
}

/// One texel of a line that was drawn `drawn` long and must repeat every `period`.
fn fold(index: u32, period: u32, drawn: u32, texel: impl Fn(u32) -> Rgba<u8>) -> Rgba<u8> {
    let overlap = drawn - period;
    if index >= overlap {
        return texel(index);
    }
    let (past, own) = (texel(index + period), texel(index));
    Rgba(std::array::from_fn(|channel| {
        let sum = u32::from(own[channel]) * index + u32::from(past[channel]) * (overlap - index);
        ((sum + overlap / 2) / overlap) as u8
    }))
}

/// Where `cut` lies in the drawing, if it was taken from `corner` of the canvas.
fn bounds(cut: &RgbaImage, corner: [i64; 2], canvas: Canvas) -> [f32; 4] {
    let left = canvas.texels.x() as f32 + corner[0] as f32;
    let top = canvas.texels.y() as f32 + corner[1] as f32;
    [
        left,
        top,
        left + cut.width() as f32,
        top + cut.height() as f32,
    ]
    .map(|texels| texels / canvas.scale)
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Rect;

    use super::*;

    fn canvas() -> Canvas {
        Canvas::over(Rect::from_xywh(-3.0, -3.0, 6.0, 6.0).unwrap(), 2.0, 1).unwrap()
    }

    #[test]
    fn trimming_keeps_a_margin_and_the_origin() {
        let mut image = RgbaImage::new(12, 12);
        image[(0, 6)] = Rgba([255; 4]);
        let frame = Frame::trimmed(&image, canvas());
        assert_eq!(frame.image.dimensions(), (9, 9));
        assert_eq!(frame.image[(4, 4)], Rgba([255; 4]));
        assert_eq!(frame.bounds, [-5.0, -2.0, -0.5, 2.5]);
    }

    #[test]
    fn a_tile_starts_where_it_ends() {
        let ramp = RgbaImage::from_fn(12, 12, |x, y| Rgba([x as u8, y as u8, 0, 255]));
        let tile = Frame::tile(&ramp, canvas(), [8, 8]).image;
        assert_eq!(
            [tile[(7, 7)].0, tile[(0, 0)].0],
            [[7, 7, 0, 255], [8, 8, 0, 255]]
        );
    }
}
