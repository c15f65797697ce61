//! A mod's PNG files, packed onto atlas pages of their own.

use std::io::Cursor;

use etagere::{AllocatorOptions, AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use image::{DynamicImage, ImageDecoder, RgbaImage, codecs::png::PngDecoder, imageops};

use super::files::plain_path;
use super::{Frame, PAGE_SIZE};
use crate::geometry::Rect;

const TEXELS_PER_UNIT: f32 = 2.0;
const LONGEST_SIDE: u32 = 1000;
const MOST_PAGES: usize = 8;

/// Keeps the smallest mipmaps of neighbours apart.
const GUTTER: u32 = 8;

#[derive(Clone, Debug)]
pub struct Picture {
    pub path: String,
    pub png: Vec<u8>,
}

impl Picture {
    pub const MOST_BYTES: u64 = 8 << 20;
    pub const MOST_BYTES_IN_ALL: u64 = 64 << 20;

    /// The sprite that it is a frame of, and which: `bee.png` is the first of `bee`, and `bee.2.png` the second.
    pub(super) fn sprite(&self) -> (String, u32) {
        let path = plain_path(&self.path);
        let name = path.trim_end_matches(".png");
        let numbered = name
            .rsplit_once('.')
            .and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let (name, number) = numbered.unwrap_or((name, 1));
        (name.to_owned(), number)
    }

    /// Premultiplied. The size is checked before any memory is spent on it.
    fn decode(&self) -> Result<RgbaImage, String> {
        let damaged = |error| format!("this is not a sound PNG: {error}");
        let decoder = PngDecoder::with_limits(Cursor::new(&self.png), image::Limits::default())
            .map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "it is {width} × {height} pixels, and a sprite has at most {LONGEST_SIDE} a side"
            ));
        }
        let mut image = DynamicImage::from_decoder(decoder)
            .map_err(damaged)?
            .into_rgba8();
        for [colour @ .., alpha] in image.pixels_mut().map(|pixel| &mut pixel.0) {
            *colour =
                colour.map(|channel| ((u16::from(channel) * u16::from(*alpha) + 127) / 255) as u8);
        }
        Ok(image)
    }
}

#[derive(Default)]
pub(super) struct Packer {
    pub pages: Vec<RgbaImage>,
    spaces: Vec<AtlasAllocator>,
    full: bool,
}

impl Packer {
    /// The frame's page counts from this packer's first.
    pub fn add(&mut self, picture: &Picture) -> Result<Frame, String> {
        if self.full {
            return Err(format!(
                "a mod's sprites must fit on {MOST_PAGES} pages of {} × {} pixels",
                PAGE_SIZE.x, PAGE_SIZE.y
            ));
        }
        let image = picture.decode()?;
        let size = UVec2::from(image.dimensions());
        let Some((page, corner)) = self.find_room(size + 2 * GUTTER) else {
            self.full = true;
            return self.add(picture);
        };
        // Its edges are repeated into the gutter, so that a tile shows no seam.
        let edge = |along: u32, side: u32| along.saturating_sub(GUTTER).min(side - 1);
        let cell = RgbaImage::from_fn(size.x + 2 * GUTTER, size.y + 2 * GUTTER, |x, y| {
            image[(edge(x, size.x), edge(y, size.y))]
        });
        imageops::replace(
            &mut self.pages[page],
            &cell,
            corner.x.into(),
            corner.y.into(),
        );
        Ok(Frame {
            page: page as u16,
            texels: Rect::sized(size.as_vec2()).shifted((corner + GUTTER).as_vec2()),
            bounds: Rect::around(Vec2::ZERO, size.as_vec2() / TEXELS_PER_UNIT),
        })
    }

    fn find_room(&mut self, size: UVec2) -> Option<(usize, UVec2)> {
        let extent = |size: UVec2| size2(size.x as i32, size.y as i32);
        (0..MOST_PAGES).find_map(|page| {
            if page == self.pages.len() {
                let options = AllocatorOptions {
                    alignment: extent(UVec2::splat(GUTTER)),
                    ..AllocatorOptions::default()
                };
                self.spaces
                    .push(AtlasAllocator::with_options(extent(PAGE_SIZE), &options));
                self.pages.push(RgbaImage::new(PAGE_SIZE.x, PAGE_SIZE.y));
            }
            let corner = self.spaces[page].allocate(extent(size))?.rectangle.min;
            Some((page, UVec2::new(corner.x as u32, corner.y as u32)))
        })
    }
}
