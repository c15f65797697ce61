//! Bakes a drawing into its sprite and its shadow, as its root's attributes ask.

use anyhow::{Context, Result, bail, ensure};
use image::RgbaImage;
use rayon::prelude::*;
use resvg::tiny_skia::{IntSize, Pixmap, Rect};

use crate::geometry::view_box;
use crate::library::Library;
use crate::markup::Element;
use crate::packer::BLOCK;
use crate::pose::pose;
use crate::raster::Canvas;
use crate::recipe::{self, SHADOW_SPREAD};
use crate::sprite::{Frame, Sprite, Sprites};

const DEFAULT_SCALE: f32 = 3.0;
const DEFAULT_SAMPLES: u32 = 2;
const ICON_SIDE: u32 = 128;

pub fn bake_all(library: &Library, names: &[String]) -> Result<Sprites> {
    let baked: Result<Vec<_>> = names
        .par_iter()
        .map(|name| bake(library, name).with_context(|| format!("cannot bake {name}.svg")))
        .collect();
    Ok(baked?.into_iter().flatten().collect())
}

/// The first frame of a square drawing, in straight alpha.
pub fn bake_icon(library: &Library, name: &str) -> Result<RgbaImage> {
    let root = pose(library, &library.drawing(name)?, 0)?;
    let view = view_box(&root)?;
    ensure!(view.width() == view.height(), "{name}.svg must be square");
    let canvas = Canvas::over(view, ICON_SIDE as f32 / view.width(), 4)?;
    let premultiplied = canvas.draw(&recipe::ink(&root)?.svg)?;
    IntSize::from_wh(ICON_SIDE, ICON_SIDE)
        .and_then(|size| Pixmap::from_vec(premultiplied.into_raw(), size))
        .and_then(|pixmap| RgbaImage::from_raw(ICON_SIDE, ICON_SIDE, pixmap.take_demultiplied()))
        .context("the icon came out the wrong size")
}

fn bake(library: &Library, name: &str) -> Result<Sprites> {
    let root = library.drawing(name)?;
    let (count, rest) = (root.number("frames", 1)?, root.number("rest", 0)?);
    ensure!(rest < count, "there is no frame {rest}");
    let frames = (0..count)
        .into_par_iter()
        .map(|index| bake_frame(&pose(library, &root, index)?));
    let frames = frames.collect::<Result<_>>()?;

    let at_rest = pose(library, &root, rest)?;
    let inked = recipe::ink(&at_rest)?;
    let mut sprites = Sprites::new();
    if root.number("shadow", 0)? != 0 {
        let frames = vec![bake_shadow(&inked.svg, view_box(&at_rest)?)?];
        sprites.insert(
            format!("{name}-shadow"),
            Sprite {
                frames,
                ..Sprite::default()
            },
        );
    }
    sprites.insert(
        name.to_owned(),
        Sprite {
            frames,
            anchors: inked.anchors,
            advance: None,
        },
    );
    Ok(sprites)
}

fn bake_frame(root: &Element) -> Result<Frame> {
    let view = view_box(root)?;
    let (scale, samples) = (
        root.number("scale", DEFAULT_SCALE)?,
        root.number("samples", DEFAULT_SAMPLES)?,
    );
    let canvas = Canvas::over(view, scale, samples)?;
    let svg = recipe::ink(root)?.svg;
    if root.get("tile").is_none() {
        return Ok(Frame::trimmed(&canvas.draw(&svg)?, canvas));
    }

    let size = [canvas.texels.width(), canvas.texels.height()];
    ensure!(
        size.iter().all(|side| side.is_multiple_of(BLOCK)),
        "a tile of {size:?} texels would show a seam in its mipmaps: use multiples of {BLOCK}"
    );
    let canvas = Canvas::over(with_overlap(root, view)?, scale, samples)?;
    Ok(Frame::tile(&canvas.draw(&svg)?, canvas, size))
}

/// A tile's view, extended by the strips that are faded into its left and top edges.
fn with_overlap(root: &Element, view: Rect) -> Result<Rect> {
    let (across, down) = match root.numbers("tile")?[..] {
        [both] => (both, both),
        [across, down] => (across, down),
        _ => bail!("`tile` needs one overlap or two"),
    };
    let fits = (0.0..=view.width()).contains(&across) && (0.0..=view.height()).contains(&down);
    Rect::from_xywh(
        view.x(),
        view.y(),
        view.width() + across,
        view.height() + down,
    )
    .filter(|_| fits)
    .context("a tile's overlap must be between 0 and its size")
}

fn bake_shadow(svg: &str, view: Rect) -> Result<Frame> {
    let view = view
        .outset(SHADOW_SPREAD, SHADOW_SPREAD)
        .context("the drawing is too large")?;
    let canvas = Canvas::over(view, 1.0, 1)?;
    Ok(Frame::trimmed(
        &canvas.draw(&recipe::drop_shadow(svg, view))?,
        canvas,
    ))
}
