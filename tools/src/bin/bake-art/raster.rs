//! Plain SVG to premultiplied texels, remembered between runs.

use std::fs;

use anyhow::{Context, Result, ensure};
use baker::project_root;
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{IntRect, Pixmap, Rect, Transform};
use xxhash_rust::xxh3::xxh3_128;

use crate::geometry;

/// More than a whole atlas page at four samples each way: a slip in `viewBox` or `scale`.
const MAX_SAMPLES: u64 = 1 << 26;

/// A grid of texels laid over a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// The drawing's origin is the corner of texel (0, 0).
    pub texels: IntRect,
    /// Texels per drawing unit.
    pub scale: f32,
    /// Samples along each side of a texel. Displacement filters leave stair-steps with only one.
    pub samples: u32,
}

impl Canvas {
    pub fn over(view: Rect, scale: f32, samples: u32) -> Result<Self> {
        let [x, y, width, height] =
            [view.x(), view.y(), view.width(), view.height()].map(|units| (units * scale).round());
        let texels = IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32);
        let count = f64::from(width * height) * f64::from(samples).powi(2);
        ensure!(
            count <= MAX_SAMPLES as f64,
            "{width}x{height} texels at {samples} samples is too large"
        );
        Ok(Self {
            texels: texels.context("the drawing covers no texels")?,
            scale,
            samples,
        })
    }

    /// Draws the contents of an `<svg>` element, or recalls them from `target/art-cache`.
    pub fn draw(&self, content: &str) -> Result<RgbaImage> {
        let folder = project_root().join("target/art-cache");
        let key = xxh3_128(format!("{self:?}{content}{}", include_str!("raster.rs")).as_bytes());
        let file = folder.join(format!("{key:032x}.png"));
        // A file that another run has only half written fails its checksum and is drawn again.
        if let Ok(cached) = image::open(&file) {
            return Ok(cached.into_rgba8());
        }
        let image = self.render(content)?;
        fs::create_dir_all(folder)?;
        image.save(file)?;
        Ok(image)
    }

    fn render(&self, content: &str) -> Result<RgbaImage> {
        let tree = geometry::parse_svg(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" stroke-linecap="round"
                    stroke-linejoin="round" color-interpolation-filters="sRGB">{content}</svg>"#
        ))?;
        let (width, height) = (
            self.texels.width() * self.samples,
            self.texels.height() * self.samples,
        );
        let transform = Transform::from_scale(self.scale, self.scale)
            .post_translate(-self.texels.x() as f32, -self.texels.y() as f32)
            .post_scale(self.samples as f32, self.samples as f32);
        let mut pixmap = Pixmap::new(width, height).context("`samples` must be at least 1")?;
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        let samples = RgbaImage::from_raw(width, height, pixmap.take()).expect("a pixmap is RGBA8");
        Ok(average(&samples, self.samples))
    }
}

/// Shrinks an image by a whole factor with a box filter.
fn average(image: &RgbaImage, factor: u32) -> RgbaImage {
    let count = factor * factor;
    RgbaImage::from_fn(image.width() / factor, image.height() / factor, |x, y| {
        let mut sums = [count / 2; 4];
        for index in 0..count {
            let sample = image[(x * factor + index % factor, y * factor + index / factor)];
            for (sum, channel) in sums.iter_mut().zip(sample.0) {
                *sum += u32::from(channel);
            }
        }
        Rgba(sums.map(|sum| (sum / count) as u8))
    })
}
