//! Draws swarms of bullets from packed instances.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2};

use super::pack::{self, MOST_LOOKS, pack_bullets};
use super::pages::layer_of;
use super::pipeline;
use super::upload::{self, GrowingBuffer, Upload};
use crate::geometry::Rect;
use crate::scene::{Contents, Scene, Swarm};

/// A larger swarm takes several buffers, each far below any adapter's limit.
const PER_BUFFER: usize = 1 << 22;

/// `Bullets` in `bullets.wgsl` holds this many.
pub const PER_INSTANCE: usize = 8;

/// `Look` in `bullets.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Look {
    bounds: [Vec2; 2],
    texels: [Vec2; 2],
    page: [f32; 4],
}

/// `Swarm` in `bullets.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    area: [Vec2; 2],
    axes: [f32; 4],
    opacity: [f32; 4],
    looks: [Look; MOST_LOOKS],
}

/// The GPU's copy of one swarm.
struct Slot {
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    buffers: Vec<GrowingBuffer>,
    count: usize,
}

pub struct BulletPass {
    pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    slots: Vec<Slot>,
}

impl BulletPass {
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        atlas: &wgpu::BindGroupLayout,
    ) -> Self {
        let layout = pipeline::bind_layout(device, [pipeline::UNIFORM]);
        let instances = wgpu::VertexBufferLayout {
            array_stride: (PER_INSTANCE * pack::BYTES) as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Uint32x4, 1 => Uint32x4, 2 => Uint32x4, 3 => Uint32x4],
        };
        let shader = include_str!("../../shaders/bullets.wgsl");
        let pipeline = pipeline::create(
            device,
            format,
            shader,
            &[Some(atlas), Some(&layout)],
            &[Some(instances)],
        );
        Self {
            pipeline,
            layout,
            slots: Vec::new(),
        }
    }

    pub fn upload(&mut self, upload: &mut Upload, scene: &Scene, layers: &[u16]) {
        let swarms = scene
            .layers
            .iter()
            .filter_map(|layer| match &layer.contents {
                Contents::Swarm(swarm, to_pixels) => Some((swarm, *to_pixels, layer.clip)),
                Contents::Quads(_) => None,
            });
        for (index, (swarm, to_pixels, clip)) in swarms.enumerate() {
            if index == self.slots.len() {
                self.slots.push(Slot::new(upload.device, &self.layout));
            }
            self.slots[index].fill(upload, swarm, to_pixels, clip, layers);
        }
    }

    /// Draws the scene's `index`th swarm.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, index: usize) {
        let slot = &self.slots[index];
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, &slot.bindings, &[]);
        for (start, instances) in (0..slot.count).step_by(PER_BUFFER).zip(&slot.buffers) {
            pass.set_vertex_buffer(0, instances.buffer.slice(..));
            let instances = PER_BUFFER.min(slot.count - start).div_ceil(PER_INSTANCE);
            pass.draw_indexed(
                0..PER_INSTANCE as u32 * pipeline::INDICES_PER_QUAD,
                0,
                0..instances as u32,
            );
        }
    }
}

impl Slot {
    fn new(device: &wgpu::Device, layout: &wgpu::BindGroupLayout) -> Self {
        let uniforms = upload::buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<Uniforms>());
        let bindings = pipeline::bind(device, layout, [uniforms.as_entire_binding()]);
        Self {
            uniforms,
            bindings,
            buffers: Vec::new(),
            count: 0,
        }
    }

    fn fill(
        &mut self,
        upload: &mut Upload,
        swarm: &Swarm,
        to_pixels: Affine2,
        clip: Rect,
        layers: &[u16],
    ) {
        // A bullet on this area's edge is wholly clipped, and sixteen bits across it are finer
        // than a pixel at any zoom.
        let reach = swarm
            .looks
            .iter()
            .map(|look| look.bounds.size().length())
            .fold(1.0, f32::max);
        let area = clip.grown(to_pixels.transform_vector2(swarm.look_scale * reach).abs());
        let to_area = Affine2::from_scale(area.size().recip())
            * Affine2::from_translation(-area.min)
            * to_pixels;

        let mut looks = [Look::zeroed(); MOST_LOOKS];
        for (look, frame) in looks.iter_mut().zip(&swarm.looks) {
            let [bounds, texels] = [frame.bounds, frame.texels].map(|rect| [rect.min, rect.max]);
            *look = Look {
                bounds,
                texels,
                page: [layer_of(layers, frame.page).into(); 4],
            };
        }
        let (axes, opacity) = (
            (to_pixels * Affine2::from_scale(swarm.look_scale))
                .matrix2
                .to_cols_array(),
            [swarm.opacity; 4],
        );
        upload.copy(
            &self.uniforms,
            &[Uniforms {
                area: [area.min, area.size()],
                axes,
                opacity,
                looks,
            }],
        );

        self.count = swarm.bullets.len();
        let new_buffer = || GrowingBuffer::new(upload.device, wgpu::BufferUsages::VERTEX);
        self.buffers
            .resize_with(self.count.div_ceil(PER_BUFFER), new_buffer);
        for (start, instances) in (0..self.count).step_by(PER_BUFFER).zip(&mut self.buffers) {
            let bullets = swarm
                .bullets
                .slice(start..self.count.min(start + PER_BUFFER));
            let bytes = bullets.len().next_multiple_of(PER_INSTANCE) * pack::BYTES;
            instances.make_room(upload, bytes);
            upload.write(&instances.buffer, bytes, |out| {
                // Zeros fill up the last instance. They lie in the area's corner, out of sight.
                let (packed, mut rest) = out.split_at(bullets.len() * pack::BYTES);
                pack_bullets(bullets, to_area, swarm.lag, packed);
                rest.fill(0);
            });
        }
    }
}
