//! A picture drawn with no window, for screenshots, tests and benchmarks.

use glam::UVec2;
use image::{Rgb, RgbImage};

use super::{GpuError, Renderer};
use crate::scene::Scene;

pub struct Offscreen {
    texture: wgpu::Texture,
}

impl Offscreen {
    pub fn new(renderer: &Renderer, size: UVec2) -> Result<Self, GpuError> {
        let gpu = &renderer.gpu;
        if size.max_element() > gpu.longest_side() {
            return Err(GpuError::TooLarge(gpu.longest_side()));
        }
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("offscreen"),
            size: wgpu::Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: renderer.format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Ok(Self { texture })
    }

    /// Draws one scene and reads it back.
    pub fn photograph(renderer: &mut Renderer, scene: &Scene) -> Result<RgbImage, GpuError> {
        let target = Self::new(renderer, scene.size)?;
        target.draw(renderer, scene)?;
        target.read(renderer)
    }

    pub fn draw(&self, renderer: &mut Renderer, scene: &Scene) -> Result<(), GpuError> {
        renderer.draw(scene, &self.texture)
    }

    pub fn read(&self, renderer: &Renderer) -> Result<RgbImage, GpuError> {
        let (gpu, size) = (&renderer.gpu, self.texture.size());
        let stride = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = super::upload::buffer(
            &gpu.device,
            wgpu::BufferUsages::MAP_READ,
            (stride * size.height) as usize,
        );
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(stride),
            ..Default::default()
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            size,
        );
        gpu.queue.submit([encoder.finish()]);

        // A failed mapping shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.wait_for(None)?;
        let bytes = buffer.get_mapped_range(..).map_err(GpuError::failed)?;
        let channels = match renderer.format {
            wgpu::TextureFormat::Bgra8Unorm => [2, 1, 0],
            _ => [0, 1, 2],
        };
        let pixel =
            |x, y| Rgb(channels.map(|channel| bytes[(y * stride + x * 4) as usize + channel]));
        Ok(RgbImage::from_fn(size.width, size.height, pixel))
    }
}
