//! Shapes text with the system's fonts, and keeps their glyphs on one page of the atlas.

use std::collections::HashMap;

use cosmic_text::{
    Attrs, Buffer, CacheKey, FontSystem, Metrics, Shaping, SubpixelBin, SwashCache, SwashContent,
    SwashImage, Weight,
};
use glam::{UVec2, Vec2, uvec2, vec2};
use image::{Rgba, RgbaImage};

use super::typesetter::{Glyph, Line};
use crate::content::{Frame, PAGE_SIZE};
use crate::geometry::Rect;
use crate::scene::Patch;

/// The font size in texels.
const EM: f32 = 60.0;
/// Makes a Chinese character a little taller than a capital, as the eye expects.
const UNITS_PER_TEXEL: f32 = 14.0 / EM;
/// Clear texels around a glyph, for the mipmaps.
const MARGIN: u32 = 4;
const CELL: u32 = 80;
const COLUMNS: u32 = PAGE_SIZE.x / CELL;
const CELLS: u32 = COLUMNS * (PAGE_SIZE.y / CELL);

pub struct SystemFonts {
    fonts: FontSystem,
    rasteriser: SwashCache,
    page: u16,
    cells_used: u32,
    glyphs: HashMap<CacheKey, Option<Glyph>>,
    runs: HashMap<String, Line>,
    patches: Vec<Patch>,
}

impl SystemFonts {
    /// Scans the system's fonts, which takes a while. Glyphs will go on this atlas `page`.
    pub fn load(page: u16) -> Self {
        // The locale only chooses between the regional forms of Chinese characters.
        let (_, installed) = FontSystem::new().into_locale_and_db();
        let fonts = FontSystem::new_with_locale_and_db("zh-CN".to_owned(), installed);
        let (glyphs, runs, patches) = Default::default();
        Self {
            fonts,
            rasteriser: SwashCache::new(),
            page,
            cells_used: 0,
            glyphs,
            runs,
            patches,
        }
    }

    pub fn has_chinese(&mut self) -> bool {
        let shaped = self.lay_out("飞机大战");
        shaped.is_some_and(|buffer| {
            buffer
                .layout_runs()
                .flat_map(|run| run.glyphs)
                .all(|it| it.glyph_id != 0)
        })
    }

    pub(super) fn shape(&mut self, text: &str) -> &Line {
        if !self.runs.contains_key(text) {
            let line = self.shape_afresh(text);
            self.runs.insert(text.to_owned(), line);
        }
        &self.runs[text]
    }

    fn forget_glyphs(&mut self) {
        self.cells_used = 0;
        self.glyphs.clear();
        self.runs.clear();
    }

    /// Between frames, a full page starts again with what is still in use.
    pub(super) fn take_patches(&mut self) -> Vec<Patch> {
        if self.cells_used == CELLS {
            self.forget_glyphs();
        }
        std::mem::take(&mut self.patches)
    }

    /// Nothing on a machine with no font at all, where the shaper would panic.
    fn lay_out(&mut self, text: &str) -> Option<Buffer> {
        if self.fonts.db().is_empty() {
            return None;
        }
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        // It would also panic on a break between paragraphs of opposite directions.
        let text = text.replace(
            |letter: char| letter.is_control() || letter == '\u{2029}',
            " ",
        );
        buffer.set_text(
            &text,
            &Attrs::new().weight(Weight::NORMAL),
            Shaping::Advanced,
            None,
        );
        buffer.shape_until_scroll(&mut self.fonts, false);
        Some(buffer)
    }

    fn shape_afresh(&mut self, text: &str) -> Line {
        let mut line = Line::default();
        let Some(buffer) = self.lay_out(text) else {
            return line;
        };
        for run in buffer.layout_runs() {
            line.width = line.width.max(run.line_w * UNITS_PER_TEXEL);
            for placed in run
                .glyphs
                .iter()
                .map(|glyph| glyph.physical((0.0, 0.0), 1.0))
            {
                let key = CacheKey {
                    x_bin: SubpixelBin::Zero,
                    y_bin: SubpixelBin::Zero,
                    ..placed.cache_key
                };
                let offset = vec2(placed.x as f32, placed.y as f32) * UNITS_PER_TEXEL;
                line.glyphs.extend(self.glyph(key).map(|glyph| Glyph {
                    frame: glyph.frame.over(glyph.frame.bounds.shifted(offset)),
                    ..glyph
                }));
            }
        }
        line
    }

    fn glyph(&mut self, key: CacheKey) -> Option<Glyph> {
        if let Some(&known) = self.glyphs.get(&key) {
            return known;
        }
        let image = self.rasteriser.get_image_uncached(&mut self.fonts, key);
        let glyph = image.and_then(|image| self.store(&image));
        self.glyphs.insert(key, glyph);
        glyph
    }

    fn store(&mut self, image: &SwashImage) -> Option<Glyph> {
        let size = uvec2(image.placement.width, image.placement.height);
        if size.min_element() == 0 || self.cells_used == CELLS {
            return None;
        }
        let corner = uvec2(self.cells_used % COLUMNS, self.cells_used / COLUMNS) * CELL;
        self.cells_used += 1;

        let fitted = size.min(UVec2::splat(CELL - 2 * MARGIN));
        let picture = image::imageops::thumbnail(&premultiplied(image), fitted.x, fitted.y);
        let mut cell = RgbaImage::new(CELL, CELL);
        image::imageops::replace(&mut cell, &picture, MARGIN.into(), MARGIN.into());
        self.patches.push(Patch::new(self.page, corner, cell));

        let margin = Vec2::splat(MARGIN as f32);
        let texels = Rect::sized(fitted.as_vec2() + 2.0 * margin).shifted(corner.as_vec2());
        let top_left = vec2(image.placement.left as f32, -image.placement.top as f32);
        let ink = Rect::sized(size.as_vec2())
            .shifted(top_left)
            .grown(margin * size.as_vec2() / fitted.as_vec2());
        let bounds = Rect {
            min: ink.min * UNITS_PER_TEXEL,
            max: ink.max * UNITS_PER_TEXEL,
        };
        Some(Glyph {
            frame: Frame {
                page: self.page,
                texels,
                bounds,
            },
            coloured: image.content != SwashContent::Mask,
        })
    }
}

fn premultiplied(image: &SwashImage) -> RgbaImage {
    let width = image.placement.width;
    RgbaImage::from_fn(width, image.placement.height, |x, y| {
        let index = (y * width + x) as usize;
        let [red, green, blue, alpha] = match image.content {
            SwashContent::Mask => [255, 255, 255, image.data[index]],
            SwashContent::Color | SwashContent::SubpixelMask => image.data.as_chunks().0[index],
        };
        Rgba(
            [red, green, blue, 255]
                .map(|channel| (u16::from(channel) * u16::from(alpha) / 255) as u8),
        )
    })
}
