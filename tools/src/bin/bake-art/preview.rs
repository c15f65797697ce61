//! A contact sheet, for judging drawings without baking the atlas.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::Rect;

use crate::lettering::Lettering;
use crate::library::Library;
use crate::raster::Canvas;
use crate::sprite::{Frame, Sprite};
use crate::{atlas, drawing, palette};

/// Pixels between pictures.
const GAP: u32 = 6;

const NAVY: [u8; 3] = [0x14, 0x28, 0x6e];
const UNTINTED: [u8; 3] = [255; 3];

#[derive(Args)]
pub struct Preview {
    /// Drawings, or folders of them, such as `cast/hero` or `shot`.
    #[arg(required_unless_present = "text")]
    names: Vec<String>,
    /// A line to letter in each weight. May be repeated.
    #[arg(short, long)]
    text: Vec<String>,
    /// Pixels per drawing unit.
    #[arg(short, long, default_value_t = 1.5)]
    zoom: f32,
    /// The background, as an SVG colour.
    #[arg(short, long, default_value = palette::PAPER)]
    paper: String,
    /// Drop the colour, to check contrast.
    #[arg(short, long)]
    grey: bool,
    /// Mark anchor points.
    #[arg(short, long)]
    anchors: bool,
    /// The width in pixels at which rows break.
    #[arg(short, long, default_value_t = 1400)]
    width: u32,
    /// The PNG to write.
    #[arg(short, long, default_value = "target/preview.png")]
    out: PathBuf,
}

impl Preview {
    pub fn run(&self, library: &Library) -> Result<()> {
        ensure!(
            (0.1..=32.0).contains(&self.zoom),
            "the zoom must be between 0.1 and 32"
        );
        let mut pictures = Vec::new();
        for (name, sprite) in drawing::bake_all(library, &self.chosen(library)?)? {
            println!("{:>9} texels  {name}", atlas::footprint(&sprite));
            pictures.extend(
                sprite
                    .frames
                    .iter()
                    .map(|frame| self.picture(&sprite, frame)),
            );
        }
        for line in &self.text {
            pictures.push(self.specimen(&Lettering::load(library)?, line)?);
        }
        let sheet = self.lay_out(&pictures)?;
        if self.grey {
            Ok(imageops::grayscale(&sheet).save(&self.out)?)
        } else {
            Ok(sheet.save(&self.out)?)
        }
    }

    fn chosen(&self, library: &Library) -> Result<Vec<String>> {
        let all = library.names()?;
        let mut chosen = Vec::new();
        for wanted in &self.names {
            let count = chosen.len();
            chosen.extend(
                all.iter()
                    .filter(|name| PathBuf::from(name).starts_with(wanted))
                    .cloned(),
            );
            ensure!(
                chosen.len() > count,
                "there is no drawing or folder `{wanted}`"
            );
        }
        Ok(chosen)
    }

    /// A frame at the chosen zoom. A tile is shown two by two, where a seam would stand out.
    fn picture(&self, sprite: &Sprite, frame: &Frame) -> RgbaImage {
        let mut picture = self.zoomed(frame);
        if frame.is_tile {
            let mut four = RgbaImage::new(2 * picture.width(), 2 * picture.height());
            imageops::tile(&mut four, &picture);
            return four;
        }
        let dot = RgbaImage::from_pixel(4, 4, Rgba([0, 255, 0, 255]));
        for [x, y] in sprite.anchors.values().flatten().filter(|_| self.anchors) {
            let corner =
                [x - frame.bounds[0], y - frame.bounds[1]].map(|units| self.pixels(units) - 2);
            paste(&mut picture, &dot, corner, UNTINTED);
        }
        picture
    }

    /// A line of text: regular, bold, and bold on its outline.
    fn specimen(&self, lettering: &Lettering, line: &str) -> Result<RgbaImage> {
        const SPACING: f32 = 2.2;
        const SPACE: f32 = 4.5;
        const LEADING: f32 = 17.0;
        let (mut letters, mut pen) = (Vec::new(), SPACE);
        for character in line.chars() {
            let letter = (character != ' ')
                .then(|| lettering.bake(character))
                .transpose()?;
            let advance = letter.as_ref().and_then(|letter| letter.advance);
            letters.extend(letter.map(|letter| (pen, letter)));
            pen += advance.map_or(SPACE, |advance| advance + SPACING);
        }
        let [width, height] = [pen + SPACE, 3.4 * LEADING].map(|units| self.pixels(units) as u32);
        let mut picture = RgbaImage::new(width, height);
        for (row, weight, colour) in [
            (1.0, 0, NAVY),
            (2.0, 1, NAVY),
            (3.0, 2, NAVY),
            (3.0, 1, UNTINTED),
        ] {
            for (x, letter) in &letters {
                let frame = &letter.frames[weight];
                let corner = [x + frame.bounds[0], row * LEADING + frame.bounds[1]]
                    .map(|units| self.pixels(units));
                paste(&mut picture, &self.zoomed(frame), corner, colour);
            }
        }
        Ok(picture)
    }

    fn lay_out(&self, pictures: &[RgbaImage]) -> Result<RgbaImage> {
        let mut corners = Vec::new();
        let (mut x, mut y, mut right, mut bottom) = (GAP, GAP, GAP, GAP);
        for picture in pictures {
            if x + picture.width() > self.width {
                (x, y) = (GAP, bottom);
            }
            corners.push([x, y].map(i64::from));
            x += picture.width() + GAP;
            (right, bottom) = (right.max(x), bottom.max(y + picture.height() + GAP));
        }
        let mut sheet = RgbaImage::from_pixel(right, bottom, self.paper_colour()?);
        for (picture, corner) in pictures.iter().zip(corners) {
            paste(&mut sheet, picture, corner, UNTINTED);
        }
        Ok(sheet)
    }

    /// Paints one texel, so that any colour that a drawing could use will do.
    fn paper_colour(&self) -> Result<Rgba<u8>> {
        let unit = Rect::from_xywh(0.0, 0.0, 1.0, 1.0).expect("a unit square has a size");
        let swatch = format!(r#"<rect width="1" height="1" fill="{}"/>"#, self.paper);
        Ok(Canvas::over(unit, 1.0, 1)?.draw(&swatch)?[(0, 0)])
    }

    fn zoomed(&self, frame: &Frame) -> RgbaImage {
        let [left, top, right, bottom] = frame.bounds;
        let [width, height] =
            [right - left, bottom - top].map(|units| self.pixels(units).max(1) as u32);
        imageops::resize(&frame.image, width, height, FilterType::Triangle)
    }

    fn pixels(&self, units: f32) -> i64 {
        (units * self.zoom).round() as i64
    }
}

/// Tints a premultiplied picture and draws it over another.
fn paste(
    sheet: &mut RgbaImage,
    picture: &RgbaImage,
    [left, top]: [i64; 2],
    [red, green, blue]: [u8; 3],
) {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    for (x, y, over) in picture.enumerate_pixels() {
        if let (Ok(x), Ok(y)) = (
            (left + i64::from(x)).try_into(),
            (top + i64::from(y)).try_into(),
        ) && let Some(under) = sheet.get_pixel_mut_checked(x, y)
        {
            for (channel, tint) in [red, green, blue, 255].into_iter().enumerate() {
                under[channel] =
                    times(over[channel], tint).saturating_add(times(under[channel], 255 - over[3]));
            }
        }
    }
}
