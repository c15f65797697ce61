//! Bakes the stroke alphabet in `lettering.json` into white sprites that the game tints.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use rayon::prelude::*;
use resvg::tiny_skia::Transform;

use crate::geometry;
use crate::library::Library;
use crate::raster::Canvas;
use crate::sprite::{Frame, Sprite, Sprites};

/// Strokes are drawn from y = 0 at the top of a capital to this at the baseline.
const CAP_HEIGHT: f32 = 10.0;

struct Weight {
    stroke: f32,
    texels_per_unit: f32,
}

/// A letter's frames: regular, bold, and an outline to go behind either.
const WEIGHTS: [Weight; 3] = [
    Weight {
        stroke: 1.2,
        texels_per_unit: 9.0,
    },
    Weight {
        stroke: 2.1,
        texels_per_unit: 5.0,
    },
    Weight {
        stroke: 4.2,
        texels_per_unit: 4.0,
    },
];

pub struct Lettering {
    strokes: BTreeMap<char, String>,
}

impl Lettering {
    pub fn load(library: &Library) -> Result<Self> {
        let strokes =
            serde_json::from_str(&library.read("lettering.json")?).context("lettering.json")?;
        Ok(Self { strokes })
    }

    pub fn bake_all(&self) -> Result<Sprites> {
        let characters = self.strokes.par_iter().map(|(&character, _)| character);
        characters
            .map(|character| Ok((format!("letter/{character}"), self.bake(character)?)))
            .collect()
    }

    pub fn bake(&self, character: char) -> Result<Sprite> {
        let strokes = self
            .strokes
            .get(&character)
            .with_context(|| format!("there is no letter `{character}`"))?;
        bake_strokes(strokes).with_context(|| format!("cannot bake the letter `{character}`"))
    }
}

fn bake_strokes(strokes: &str) -> Result<Sprite> {
    let path = geometry::path(strokes)?;
    let extent = path
        .compute_tight_bounds()
        .and_then(|extent| extent.transform(Transform::from_translate(0.0, -CAP_HEIGHT)));
    let extent = extent.context("it has no size")?;
    let data = geometry::path_data(&path);
    let frames = WEIGHTS.iter().map(|&Weight { stroke, texels_per_unit }| {
        let view = extent.outset(stroke, stroke).context("it has no size")?;
        let canvas = Canvas::over(view, texels_per_unit, 2)?;
        let svg = format!(
            r#"<path d="{data}" transform="translate(0 -{CAP_HEIGHT})" fill="none" stroke="white" stroke-width="{stroke}"/>"#
        );
        Ok(Frame::trimmed(&canvas.draw(&svg)?, canvas))
    });
    Ok(Sprite {
        frames: frames.collect::<Result<_>>()?,
        advance: Some(extent.right()),
        ..Sprite::default()
    })
}
