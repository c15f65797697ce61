//! The baked texture atlas: its pages, and the table of where each drawing lies in them.

use std::collections::HashMap;

use glam::{UVec2, Vec2};
use image::{ImageError, ImageFormat, RgbaImage};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer};

use super::pictures::Packer;
use super::{Ink, Mistake, Picture, Source};
use crate::geometry::Rect;

/// In texels.
pub const PAGE_SIZE: UVec2 = UVec2::new(2048, 1024);

/// Drawn in place of a sprite that the atlas lacks.
const STAND_IN: &str = "missing";

/// One picture in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Frame {
    pub page: u16,
    #[serde(deserialize_with = "corner_and_size")]
    pub texels: Rect,
    /// Where the picture lies around its drawing's origin, in field units.
    #[serde(deserialize_with = "edges")]
    pub bounds: Rect,
}

impl Frame {
    /// The piece that lies within `area`, in the place where it was.
    pub fn cut_to(self, area: Rect) -> Self {
        let bounds = Rect {
            min: area.clamp(self.bounds.min),
            max: area.clamp(self.bounds.max),
        };
        let texel = |point: Vec2| {
            self.texels
                .at((point - self.bounds.min) / self.bounds.size())
        };
        Self {
            page: self.page,
            texels: Rect {
                min: texel(bounds.min),
                max: texel(bounds.max),
            },
            bounds,
        }
    }

    /// The same picture, stretched over other bounds.
    pub fn over(self, bounds: Rect) -> Self {
        Self { bounds, ..self }
    }
}

fn corner_and_size<'de, D: Deserializer<'de>>(from: D) -> Result<Rect, D::Error> {
    <[f32; 4]>::deserialize(from)
        .map(|[x, y, width, height]| Rect::new(x, y, x + width, y + height))
}

fn edges<'de, D: Deserializer<'de>>(from: D) -> Result<Rect, D::Error> {
    <[f32; 4]>::deserialize(from)
        .map(|[left, top, right, bottom]| Rect::new(left, top, right, bottom))
}

/// The frames of one drawing: an animation, its damage stages, or its variants.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Sheet {
    frames: Vec<Frame>,
    #[serde(default)]
    anchors: HashMap<String, Vec<Vec2>>,
    /// The width of a letter.
    #[serde(default)]
    pub advance: f32,
    #[serde(skip)]
    pub shadows: Vec<Frame>,
}

impl Sheet {
    /// Counts round, so that a clock animates and any number picks a variant.
    pub fn frame(&self, index: usize) -> Frame {
        self.frames[index % self.frames.len()]
    }

    /// Stops at the last, for a drawing with fewer stages of damage.
    pub fn stage(&self, index: usize) -> Frame {
        self.frames[index.min(self.frames.len() - 1)]
    }

    /// A bullet has a frame for each ink, in each of the palettes that the settings offer.
    pub fn inked(&self, ink: Ink, palette: usize) -> Frame {
        self.frame(palette * Ink::ALL.len() + ink as usize)
    }

    pub fn pages(&self) -> impl Iterator<Item = u16> {
        self.frames
            .iter()
            .chain(&self.shadows)
            .map(|frame| frame.page)
    }

    /// The frame that lies a `share`, from 0 to 1, of the way through.
    pub fn frame_at(&self, share: f32) -> Frame {
        self.frames[((share * self.frames.len() as f32) as usize).min(self.frames.len() - 1)]
    }

    /// The points that the drawing marks with this name, such as `propeller`.
    pub fn anchors(&self, name: &str) -> impl Iterator<Item = Vec2> {
        self.anchors.get(name).into_iter().flatten().copied()
    }
}

/// Its pages are numbered in this order: those that are always loaded, those of the campaign's
/// stages, one for glyphs from the system's fonts, and a mod's.
#[derive(Debug)]
pub struct Atlas {
    pub common_pages: u16,
    baked_pages: u16,
    mod_pages: Vec<RgbaImage>,
    sheets: HashMap<String, Sheet>,
    stand_in: Sheet,
}

#[derive(Deserialize)]
struct Table {
    pages: u16,
    common_pages: u16,
    sprites: HashMap<String, Sheet>,
}

impl Atlas {
    pub(super) fn parse(source: Source) -> Result<Self, Mistake> {
        let Table {
            pages,
            common_pages,
            sprites: mut sheets,
        } = source.parse()?;
        let shadows: Vec<_> = sheets
            .extract_if(|name, _| name.ends_with("-shadow"))
            .collect();
        for (name, shadow) in shadows {
            if let Some(caster) = sheets.get_mut(name.trim_end_matches("-shadow")) {
                caster.shadows = shadow.frames;
            }
        }
        let stand_in = sheets.remove(STAND_IN);
        let stand_in = stand_in.ok_or_else(|| source.mistake(0, "no sprite is named `missing`"))?;
        Ok(Self {
            common_pages,
            baked_pages: pages,
            mod_pages: Vec::new(),
            sheets,
            stand_in,
        })
    }

    pub(super) fn add_pictures(&mut self, mut pictures: Vec<Picture>, mistakes: &mut Vec<Mistake>) {
        let (mut packer, mut sheets) = (Packer::default(), HashMap::<_, Sheet>::new());
        pictures.sort_by_cached_key(Picture::sprite);
        for picture in pictures {
            let frame = packer.add(&picture).map(|frame| Frame {
                page: self.glyph_page() + 1 + frame.page,
                ..frame
            });
            let frames = &mut sheets.entry(picture.sprite().0).or_default().frames;
            frames.push(frame.unwrap_or_else(|cause| {
                mistakes.push(Mistake::in_file(picture.path, cause));
                self.stand_in.frame(0)
            }));
        }
        self.sheets.extend(sheets);
        self.mod_pages = packer.pages;
    }

    pub fn glyph_page(&self) -> u16 {
        self.baked_pages
    }

    pub fn page_count(&self) -> u16 {
        self.glyph_page() + 1 + self.mod_pages.len() as u16
    }

    /// Premultiplied. The glyph page is blank.
    pub fn page(&self, page: u16) -> Result<RgbaImage, ImageError> {
        static BAKED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/baked/atlas");
        if let Some(file) = BAKED.get_file(format!("{page}.png")) {
            return Ok(
                image::load_from_memory_with_format(file.contents(), ImageFormat::Png)?
                    .into_rgba8(),
            );
        }
        let added = page
            .checked_sub(self.glyph_page() + 1)
            .and_then(|index| self.mod_pages.get(usize::from(index)));
        Ok(added
            .cloned()
            .unwrap_or_else(|| RgbaImage::new(PAGE_SIZE.x, PAGE_SIZE.y)))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sheets.keys().map(String::as_str)
    }

    pub fn find(&self, name: &str) -> Option<&Sheet> {
        self.sheets.get(name)
    }

    /// An unknown name gives a question mark.
    pub fn sheet(&self, name: &str) -> &Sheet {
        self.find(name).unwrap_or(&self.stand_in)
    }

    /// A drawing's first frame.
    pub fn frame(&self, name: &str) -> Frame {
        self.sheet(name).frame(0)
    }
}
