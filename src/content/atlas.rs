//! The baked texture atlas: its pages, and the table of where each drawing lies in them.

use std::collections::HashMap;

use glam::{UVec2, Vec2};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer};

use super::source::{Mistake, Source};
use crate::geometry::Rect;

/// In texels.
pub const PAGE_SIZE: UVec2 = UVec2::new(2048, 1024);

/// Drawn in place of a sprite that the atlas lacks.
const STAND_IN: &str = "missing";

/// One page as a PNG of premultiplied pixels, or no bytes if there is no such page.
pub fn page_png(page: u16) -> &'static [u8] {
    static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/baked/atlas");
    PAGES
        .get_file(format!("{page}.png"))
        .map_or(&[], |file| file.contents())
}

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
#[derive(Clone, Debug, Deserialize)]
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

    /// The frame that lies a `share`, from 0 to 1, of the way through.
    pub fn frame_at(&self, share: f32) -> Frame {
        self.frames[((share * self.frames.len() as f32) as usize).min(self.frames.len() - 1)]
    }

    /// The points that the drawing marks with this name, such as `propeller`.
    pub fn anchors(&self, name: &str) -> impl Iterator<Item = Vec2> {
        self.anchors.get(name).into_iter().flatten().copied()
    }
}

#[derive(Debug)]
pub struct Atlas {
    pub pages: u16,
    sheets: HashMap<String, Sheet>,
    stand_in: Sheet,
}

#[derive(Deserialize)]
struct Table {
    pages: u16,
    sprites: HashMap<String, Sheet>,
}

impl Atlas {
    pub(super) fn parse(source: Source) -> Result<Self, Mistake> {
        let Table {
            pages,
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
            pages,
            sheets,
            stand_in,
        })
    }

    /// The page after the baked ones, which holds glyphs from the system's fonts.
    pub fn glyph_page(&self) -> u16 {
        self.pages
    }

    pub fn pages_with_glyphs(&self) -> u16 {
        self.pages + 1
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
