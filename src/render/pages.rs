//! Keeps the atlas pages that frames need on the GPU, in a texture with fewer layers than pages.
//!
//! A page that a scene says it will soon want is decoded on another thread. One that it needs
//! without warning is decoded at once, which holds that frame up but never draws it wrong.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use glam::UVec2;
use image::ImageError;
use rayon::prelude::*;

use super::atlas::AtlasTexture;
use super::{Gpu, GpuError};
use crate::content::Atlas;
use crate::geometry::Rect;
use crate::scene::{Contents, Detail, Patch, Scene};

/// Beyond the common pages and the glyphs: enough for one stage and the next.
const SPARE_LAYERS: u16 = 4;

#[derive(Clone, Copy, Default)]
struct Layer {
    page: Option<u16>,
    /// The last frame that needed or wanted it.
    used: u64,
}

pub struct Pages {
    pub texture: AtlasTexture,
    atlas: Arc<Atlas>,
    layers: Vec<Layer>,
    frame: u64,
    decoding: Option<JoinHandle<Result<Patch, ImageError>>>,
    /// All that is on the glyph page, which has no file to be loaded from again.
    glyphs: Vec<Patch>,
}

impl Pages {
    pub fn new(gpu: &Gpu, atlas: Arc<Atlas>, detail: Detail) -> Self {
        let layers = vec![Layer::default(); (atlas.common_pages + 1 + SPARE_LAYERS).into()];
        let texture = AtlasTexture::new(&gpu.device, layers.len() as u16, detail);
        Self {
            texture,
            atlas,
            layers,
            frame: 1,
            decoding: None,
            glyphs: Vec::new(),
        }
    }

    /// Only a mod's pages differ from one atlas to another.
    pub fn use_atlas(&mut self, atlas: &Arc<Atlas>) {
        if !Arc::ptr_eq(&self.atlas, atlas) {
            (self.atlas, self.decoding) = (Arc::clone(atlas), None);
            self.layers
                .iter_mut()
                .for_each(|layer| _ = layer.page.take_if(|page| *page > atlas.glyph_page()));
        }
    }

    /// Starts again with an empty texture.
    pub fn rebuild(&mut self, gpu: &Gpu, detail: Detail, layers: usize) {
        self.layers = vec![Layer::default(); layers.max(self.layers.len())];
        self.texture = AtlasTexture::new(&gpu.device, self.layers.len() as u16, detail);
        std::mem::take(&mut self.glyphs)
            .iter()
            .for_each(|glyph| self.write(gpu, glyph));
    }

    fn is_pinned(&self, page: u16) -> bool {
        page < self.atlas.common_pages || page == self.atlas.glyph_page()
    }

    fn find(&self, page: u16) -> Option<usize> {
        self.layers
            .iter()
            .position(|layer| layer.page == Some(page))
    }

    /// Layers that can be given to another page.
    fn spare(&self) -> impl Iterator<Item = usize> {
        let is_spare = |layer: Layer| {
            layer
                .page
                .is_none_or(|page| layer.used < self.frame && !self.is_pinned(page))
        };
        (0..self.layers.len()).filter(move |&index| is_spare(self.layers[index]))
    }

    pub fn write(&mut self, gpu: &Gpu, patch: &Patch) {
        let spare = || {
            self.spare()
                .min_by_key(|&index| (self.layers[index].page.is_some(), self.layers[index].used))
        };
        let Some(index) = self.find(patch.page).or_else(spare) else {
            self.rebuild(gpu, self.texture.detail, self.layers.len() + 1);
            return self.write(gpu, patch);
        };
        self.layers[index] = Layer {
            page: Some(patch.page),
            used: self.frame,
        };
        self.texture.write(&gpu.queue, patch, index as u32);
        if patch.page == self.atlas.glyph_page() {
            let inside = |it: &Patch| {
                Rect::sized(UVec2::from(it.levels[0].dimensions()).as_vec2() - 1.0)
                    .shifted(it.corner.as_vec2())
            };
            self.glyphs
                .retain(|old| !inside(old).overlaps(inside(patch)));
            self.glyphs.push(patch.clone());
        }
    }

    /// Loads what a `scene` is drawn from, and returns the layer of each page.
    pub fn prepare(&mut self, gpu: &Gpu, scene: &Scene) -> Result<Vec<u16>, GpuError> {
        self.frame += 1;
        let mut needed = vec![false; self.atlas.page_count().into()];
        let looks = scene.layers.iter().flat_map(|layer| match &layer.contents {
            Contents::Swarm(swarm, _) => &swarm.looks[..],
            Contents::Quads(_) => &[],
        });
        for page in scene
            .quads
            .iter()
            .map(|quad| quad.page)
            .chain(looks.map(|look| look.page))
        {
            needed
                .get_mut(usize::from(page))
                .into_iter()
                .for_each(|needed| *needed = true);
        }
        let needed: Vec<_> = (0..)
            .zip(needed)
            .filter_map(|(page, needed)| needed.then_some(page))
            .collect();
        for layer in self.layers.iter_mut().filter(|layer| {
            layer
                .page
                .is_some_and(|page| needed.contains(&page) || scene.wanted.contains(&page))
        }) {
            layer.used = self.frame;
        }
        scene
            .patches
            .iter()
            .for_each(|patch| self.write(gpu, patch));

        if self.missing(&needed).count() > self.spare().count() {
            self.rebuild(gpu, self.texture.detail, self.atlas.page_count().into());
        }
        let missing: Vec<_> = self.missing(&needed).collect();
        // Two at a time bounds the memory in flight.
        for pages in missing.chunks(2) {
            log::debug!("frame {} waits for atlas pages {pages:?}", self.frame);
            let decoded: Result<Vec<_>, _> = pages
                .par_iter()
                .map(|&page| Patch::atlas_page(&self.atlas, page))
                .collect();
            decoded
                .map_err(GpuError::failed)?
                .iter()
                .for_each(|patch| self.write(gpu, patch));
            gpu.wait_for(gpu.queue.submit([]))?;
        }
        self.look_ahead(gpu, &scene.wanted)?;
        Ok((0..self.atlas.page_count())
            .map(|page| self.find(page).unwrap_or(0) as u16)
            .collect())
    }

    fn missing(&self, pages: &[u16]) -> impl Iterator<Item = u16> {
        pages
            .iter()
            .copied()
            .filter(|&page| self.find(page).is_none())
    }

    fn look_ahead(&mut self, gpu: &Gpu, wanted: &[u16]) -> Result<(), GpuError> {
        if let Some(done) = self.decoding.take_if(|thread| thread.is_finished()) {
            let patch = done
                .join()
                .map_err(|_| GpuError::failed("a page could not be decoded"))?
                .map_err(GpuError::failed)?;
            if self.find(patch.page).is_none() && self.spare().next().is_some() {
                self.write(gpu, &patch);
            }
        }
        let next = self
            .missing(wanted)
            .next()
            .filter(|_| self.decoding.is_none() && self.spare().next().is_some());
        if let Some(page) = next {
            let atlas = Arc::clone(&self.atlas);
            self.decoding = Some(thread::spawn(move || Patch::atlas_page(&atlas, page)));
        }
        Ok(())
    }
}

/// Looks a `page` up in what [`Pages::prepare`] returned.
pub fn layer_of(layers: &[u16], page: u16) -> u16 {
    layers.get(usize::from(page)).copied().unwrap_or(0)
}
