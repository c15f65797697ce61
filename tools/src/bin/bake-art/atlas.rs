//! The pages and the frame table, as the game reads them.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbaImage, imageops};
use rayon::prelude::*;
use toml::Value;

use crate::packer::{BLOCK, PAGE_HEIGHT, PAGE_WIDTH, Packer, Place};
use crate::sprite::{Frame, Sprite, Sprites};

/// Folders that the game loads only when it needs them. Each gets pages of its own.
const GROUPS: [&str; 7] = [
    "coast/", "canyon/", "works/", "night/", "peaks/", "exam/", "story/",
];

/// Channels are rounded to multiples of this. It cannot be seen, and makes the files a third smaller.
const COLOUR_STEP: u16 = 3;

pub struct Atlas {
    pages: Vec<RgbaImage>,
    /// The text of `atlas.toml`.
    table: String,
}

impl Atlas {
    pub fn pack(sprites: &Sprites) -> Result<Self> {
        let (places, common_pages) = arrange(sprites)?;
        let page_count = places.iter().map(|place| place.page + 1).max().unwrap_or(0);
        let mut pages = vec![RgbaImage::new(PAGE_WIDTH, PAGE_HEIGHT); page_count];
        let mut table = format!(
            "# Written by bake-art.\npages = {page_count}\ncommon_pages = {common_pages}\n"
        );
        let mut places = places.into_iter();
        for (name, sprite) in sprites {
            table += &format!("\n[sprites.{}]\nframes = [\n", Value::from(name.as_str()));
            for (frame, place) in sprite.frames.iter().zip(&mut places) {
                imageops::replace(
                    &mut pages[place.page],
                    &cell(frame),
                    place.x.into(),
                    place.y.into(),
                );
                table += &describe_frame(frame, place);
            }
            table += "]\n";
            table += &describe_extras(sprite);
        }
        Ok(Self { pages, table })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder.join("atlas"))?;
        let file = |index: usize| folder.join(format!("atlas/{index}.png"));
        self.pages
            .par_iter()
            .enumerate()
            .try_for_each(|(index, page)| -> Result<()> {
                let output = BufWriter::new(File::create(file(index))?);
                let encoder = PngEncoder::new_with_quality(
                    output,
                    CompressionType::Best,
                    FilterType::Adaptive,
                );
                let mut page = page.clone();
                for channel in page.iter_mut() {
                    *channel =
                        ((u16::from(*channel) + COLOUR_STEP / 2) / COLOUR_STEP * COLOUR_STEP) as u8;
                }
                Ok(page.write_with_encoder(encoder)?)
            })?;
        let mut leftovers = (self.pages.len()..)
            .map(file)
            .take_while(|page| page.exists());
        leftovers.try_for_each(fs::remove_file)?;
        Ok(fs::write(folder.join("atlas.toml"), &self.table)?)
    }
}

/// The texels that a sprite takes from the pages, gutters included.
pub fn footprint(sprite: &Sprite) -> u32 {
    sprite
        .frames
        .iter()
        .map(cell_size)
        .map(|[width, height]| width * height)
        .sum()
}

/// A place for each frame, in the sprites' order, and how many pages come before the first group's.
/// Large cells choose first.
fn arrange(sprites: &Sprites) -> Result<(Vec<Place>, usize)> {
    let cells = sprites.iter().flat_map(|(name, sprite)| {
        sprite
            .frames
            .iter()
            .map(move |frame| (name, cell_size(frame)))
    });
    let mut cells: Vec<_> = cells.enumerate().collect();
    let group = |name: &str| GROUPS.iter().position(|folder| name.starts_with(folder));
    cells.sort_by_key(|&(_, (name, [width, height]))| {
        (group(name), Reverse((width.max(height), width * height)))
    });
    let (mut places, mut pages, mut common_pages) = (Vec::new(), 0, None);
    for cells in cells.chunk_by(|a, b| group(a.1.0) == group(b.1.0)) {
        let (mut packer, first) = (Packer::default(), pages);
        for &(index, (name, size)) in cells {
            let place = packer
                .place(size)
                .with_context(|| format!("{name} needs {size:?} texels, more than a page"))?;
            pages = pages.max(first + place.page + 1);
            places.push((
                index,
                Place {
                    page: first + place.page,
                    ..place
                },
            ));
        }
        common_pages.get_or_insert(pages);
    }
    places.sort_by_key(|&(index, _)| index);
    Ok((
        places.into_iter().map(|(_, place)| place).collect(),
        common_pages.unwrap_or(0),
    ))
}

/// The texels between a frame and the edge of its cell. Filtering the smallest mipmap reaches half
/// a block past the frame; a tile has a whole block, so that it also starts on one.
fn gutter(frame: &Frame) -> u32 {
    if frame.is_tile { BLOCK } else { BLOCK / 2 }
}

fn cell_size(frame: &Frame) -> [u32; 2] {
    [frame.image.width(), frame.image.height()]
        .map(|side| (side + 2 * gutter(frame)).next_multiple_of(BLOCK))
}

/// A frame inside its gutter, which is clear or, for a tile, continues the pattern.
fn cell(frame: &Frame) -> RgbaImage {
    let ([width, height], gutter, image) = (cell_size(frame), gutter(frame), &frame.image);
    if frame.is_tile {
        let wrap = |index: u32, period: u32| (index + period - gutter) % period;
        return RgbaImage::from_fn(width, height, |x, y| {
            image[(wrap(x, image.width()), wrap(y, image.height()))]
        });
    }
    let mut cell = RgbaImage::new(width, height);
    imageops::replace(&mut cell, image, gutter.into(), gutter.into());
    cell
}

fn describe_frame(frame: &Frame, Place { page, x, y }: Place) -> String {
    let texels = [
        x + gutter(frame),
        y + gutter(frame),
        frame.image.width(),
        frame.image.height(),
    ];
    format!(
        "  {{ page = {page}, texels = {texels:?}, bounds = {:.3?} }},\n",
        frame.bounds
    )
}

fn describe_extras(sprite: &Sprite) -> String {
    let anchors = sprite
        .anchors
        .iter()
        .map(|(name, points)| format!("anchors.{} = {points:.2?}\n", Value::from(name.as_str())));
    let advance = sprite
        .advance
        .map(|advance| format!("advance = {advance:.2}\n"));
    anchors.chain(advance).collect()
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    fn ramp(is_tile: bool) -> Frame {
        let image = RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8, y as u8, 0, 255]));
        Frame {
            image,
            bounds: [0.0, 0.0, 1.0, 1.0],
            is_tile,
        }
    }

    #[test]
    fn only_a_tile_continues_into_its_gutter() {
        assert_eq!(cell(&ramp(true))[(7, 24)], Rgba([15, 0, 0, 255]));
        assert_eq!(cell(&ramp(false))[(3, 20)], Rgba([0; 4]));
    }

    #[test]
    fn the_table_finds_frames_whatever_their_names() {
        let names = ["letter/\"", "letter/'", "letter/\\"];
        let sprite = || Sprite {
            frames: vec![ramp(false)],
            anchors: [("tip".into(), vec![[1.0, 2.0]])].into(),
            advance: Some(6.0),
        };
        let atlas = Atlas::pack(&names.map(|name| (name.to_owned(), sprite())).into()).unwrap();
        let table: toml::Table = atlas.table.parse().unwrap();
        for name in names {
            let texels = table["sprites"][name]["frames"][0]["texels"].clone();
            let [x, y, width, height]: [u32; 4] = texels.try_into().unwrap();
            assert_eq!(
                imageops::crop_imm(&atlas.pages[0], x, y, width, height).to_image(),
                ramp(false).image
            );
        }
    }
}
