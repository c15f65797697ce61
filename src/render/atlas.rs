//! The atlas on the GPU: one array texture, so that a change of page costs no draw call.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, vec2};

use super::upload::Upload;
use crate::content::PAGE_SIZE;
use crate::scene::{Detail, MIP_LEVELS, Patch};

/// `Globals` in `atlas.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    per_pixel: Vec2,
    per_texel: Vec2,
    finest_level: [f32; 4],
}

pub struct AtlasTexture {
    pub detail: Detail,
    texture: wgpu::Texture,
    globals: wgpu::Buffer,
    pub layout: wgpu::BindGroupLayout,
    pub bindings: wgpu::BindGroup,
}

impl AtlasTexture {
    pub fn new(device: &wgpu::Device, layers: u16, detail: Detail) -> Self {
        let size = PAGE_SIZE >> detail as u32;
        let view_dimension = wgpu::TextureViewDimension::D2Array;
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("atlas"),
            size: wgpu::Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: layers.into(),
            },
            mip_level_count: MIP_LEVELS - detail as u32,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: Some(view_dimension),
        });
        let view = texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(view_dimension),
            ..Default::default()
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Nearest,
            ..Default::default()
        });
        let globals =
            super::upload::buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<Globals>());

        let sample_type = wgpu::TextureSampleType::Float { filterable: true };
        let layout = super::pipeline::bind_layout(
            device,
            [
                super::pipeline::UNIFORM,
                wgpu::BindingType::Texture {
                    sample_type,
                    view_dimension,
                    multisampled: false,
                },
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ],
        );
        let resources = [
            globals.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        let bindings = super::pipeline::bind(device, &layout, resources);
        Self {
            detail,
            texture,
            globals,
            layout,
            bindings,
        }
    }

    /// Sets the size of the picture being drawn.
    pub fn aim_at(&self, upload: &mut Upload, target: UVec2) {
        let per_pixel = vec2(2.0, -2.0) / target.as_vec2();
        let (per_texel, finest_level) =
            (PAGE_SIZE.as_vec2().recip(), [self.detail as u8 as f32; 4]);
        upload.copy(
            &self.globals,
            &[Globals {
                per_pixel,
                per_texel,
                finest_level,
            }],
        );
    }

    pub fn write(&self, queue: &wgpu::Queue, patch: &Patch, layer: u32) {
        for (mip_level, image) in (0..).zip(&patch.levels[self.detail as usize..]) {
            let corner: UVec2 = patch.corner >> (mip_level + self.detail as u32);
            let origin = wgpu::Origin3d {
                x: corner.x,
                y: corner.y,
                z: layer,
            };
            let (width, height) = image.dimensions();
            queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    mip_level,
                    origin,
                    ..self.texture.as_image_copy()
                },
                image,
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(width * 4),
                    ..Default::default()
                },
                wgpu::Extent3d {
                    width,
                    height,
                    depth_or_array_layers: 1,
                },
            );
        }
    }
}
