//! Draws a [`Scene`] to any texture. The only user of wgpu.

mod atlas;
mod bullets;
mod gpu;
mod offscreen;
mod pack;
mod pages;
mod pipeline;
mod surface;
mod upload;

use std::sync::Arc;

use glam::{UVec2, Vec2};

pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;
pub use pack::pack_bullets;
pub use surface::WindowSurface;

use self::bullets::BulletPass;
use self::pages::{Pages, layer_of};
use self::upload::{GrowingBuffer, Upload};
use crate::content::Atlas;
use crate::geometry::Rect;
use crate::scene::{Contents, Detail, Patch, Quad, Scene};

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    pages: Pages,
    belt: wgpu::util::StagingBelt,
    sprites: wgpu::RenderPipeline,
    indices: wgpu::Buffer,
    quads: GrowingBuffer,
    bullets: BulletPass,
    last_frame: Option<wgpu::SubmissionIndex>,
}

impl Renderer {
    /// The atlas starts blank.
    fn new(gpu: Gpu, format: wgpu::TextureFormat, atlas: &Arc<Atlas>, detail: Detail) -> Self {
        let pages = Pages::new(&gpu, Arc::clone(atlas), detail);
        let quad_layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Unorm8x4, 4 => Uint16x2
            ],
        };
        let shader = include_str!("../../shaders/sprites.wgsl");
        Self {
            sprites: pipeline::create(
                &gpu.device,
                format,
                shader,
                &[Some(&pages.texture.layout)],
                &[Some(quad_layout)],
            ),
            indices: pipeline::quad_indices(&gpu.device, bullets::PER_INSTANCE),
            quads: GrowingBuffer::new(&gpu.device, wgpu::BufferUsages::VERTEX),
            bullets: BulletPass::new(&gpu.device, format, &pages.texture.layout),
            belt: upload::belt(&gpu.device),
            last_frame: None,
            pages,
            format,
            gpu,
        }
    }

    pub fn headless(atlas: &Arc<Atlas>, detail: Detail) -> Result<Self, GpuError> {
        Ok(Self::new(
            Gpu::headless()?,
            wgpu::TextureFormat::Rgba8Unorm,
            atlas,
            detail,
        ))
    }

    /// Follows a mod that was loaded again, and a window that has grown.
    pub fn use_atlas(&mut self, atlas: &Arc<Atlas>, detail: Detail) {
        self.pages.use_atlas(atlas);
        if (self.pages.texture.detail, detail) == (Detail::Half, Detail::Full) {
            self.pages.rebuild(&self.gpu, detail, 0);
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Puts a page into the atlas, and frees the copy that carried it.
    pub fn load(&mut self, page: &Patch) -> Result<(), GpuError> {
        self.pages.write(&self.gpu, page);
        self.gpu.wait_for(self.gpu.queue.submit([]))
    }

    /// Returns once the frame before this one is finished, so at most two are in flight.
    fn draw(&mut self, scene: &Scene, target: &wgpu::Texture) -> Result<(), GpuError> {
        let layers = self.pages.prepare(&self.gpu, scene)?;
        let quads: Vec<_> = scene
            .quads
            .iter()
            .map(|quad| Quad {
                page: layer_of(&layers, quad.page),
                ..*quad
            })
            .collect();
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut upload = Upload {
            device: &self.gpu.device,
            belt: &mut self.belt,
            encoder: &mut encoder,
        };
        self.pages.texture.aim_at(&mut upload, scene.size);
        self.quads.fill(&mut upload, &quads);
        self.bullets.upload(&mut upload, scene, &layers);
        self.record(
            &mut encoder,
            scene,
            &target.create_view(&Default::default()),
        );

        self.belt.finish_and_recall_on_submit(&encoder);
        let frame = self.gpu.queue.submit([encoder.finish()]);
        match std::mem::replace(&mut self.last_frame, frame) {
            Some(before) => self.gpu.wait_for(Some(before)),
            None => self.gpu.check(),
        }
    }

    fn record(&self, encoder: &mut wgpu::CommandEncoder, scene: &Scene, view: &wgpu::TextureView) {
        let [r, g, b] = scene
            .background
            .rgb
            .map(|channel| f64::from(channel) / 255.0);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
            store: wgpu::StoreOp::Store,
        };
        let attachment = wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        pass.set_bind_group(0, &self.pages.texture.bindings, &[]);

        let mut swarms = 0..;
        for layer in &scene.layers {
            let (corner, size) = scissor(layer.clip, scene.size);
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            match &layer.contents {
                Contents::Quads(range) => {
                    // WebGL2-class adapters cannot start a draw at a later instance.
                    let skipped = (range.start * size_of::<Quad>()) as u64;
                    pass.set_pipeline(&self.sprites);
                    pass.set_vertex_buffer(0, self.quads.buffer.slice(skipped..));
                    pass.draw_indexed(
                        0..pipeline::INDICES_PER_QUAD,
                        0,
                        0..(range.end - range.start) as u32,
                    );
                }
                Contents::Swarm(..) => self
                    .bullets
                    .draw(&mut pass, swarms.next().unwrap_or_default()),
            }
        }
    }
}

fn scissor(clip: Rect, target: UVec2) -> (UVec2, UVec2) {
    let [min, max] =
        [clip.min, clip.max].map(|corner| corner.round().max(Vec2::ZERO).as_uvec2().min(target));
    (min, max.saturating_sub(min))
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;
    use crate::content::Content;

    #[test]
    fn a_lost_device_is_an_error() {
        let atlas = Content::built_in().unwrap().atlas;
        let mut renderer = Renderer::headless(&atlas, Detail::Half).unwrap();
        let scene = Scene::new(UVec2::splat(8));
        Offscreen::photograph(&mut renderer, &scene).unwrap();
        renderer.gpu.device.destroy();
        assert_matches!(
            Offscreen::photograph(&mut renderer, &scene),
            Err(GpuError::Failed(_))
        );
    }
}
