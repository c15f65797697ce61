//! Showing frames in a window.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::{Gpu, GpuError, Renderer};
use crate::content::Atlas;
use crate::scene::{Detail, Scene};

/// Not sRGB formats: the art is blended as it was drawn, which also costs software renderers less.
const FORMATS: [wgpu::TextureFormat; 2] = [
    wgpu::TextureFormat::Bgra8Unorm,
    wgpu::TextureFormat::Rgba8Unorm,
];

pub struct WindowSurface {
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    window: Arc<Window>,
    /// Nothing when the surface needs configuring again.
    configured: Option<wgpu::SurfaceConfiguration>,
    suboptimal_at: Option<glam::UVec2>,
}

impl WindowSurface {
    /// Also makes the renderer that suits it, with a blank atlas.
    pub fn open(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        atlas: &Arc<Atlas>,
        detail: Detail,
    ) -> Result<(Self, Renderer), GpuError> {
        // OpenGL finds no adapter for a window unless it is given the display.
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)),
        );
        let surface = instance
            .create_surface(Arc::clone(&window))
            .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let format = offered.into_iter().find(|format| FORMATS.contains(format));
        let format =
            format.ok_or_else(|| GpuError::failed("it cannot show 8-bit colour in this window"))?;
        Ok((
            Self {
                instance,
                surface,
                window,
                configured: None,
                suboptimal_at: None,
            },
            Renderer::new(gpu, format, atlas, detail),
        ))
    }

    /// Says whether the frame was shown. One is skipped while the window is hidden or changing.
    pub fn show(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        vsync: bool,
    ) -> Result<bool, GpuError> {
        self.configure(renderer, scene, vsync)?;
        let frame = match self.surface.get_current_texture() {
            Acquired::Success(frame) => Some(frame),
            Acquired::Suboptimal(frame) => {
                // Some surfaces are never better, and configuring every frame would only slow them.
                self.configured
                    .take_if(|_| self.suboptimal_at.replace(scene.size) != Some(scene.size));
                Some(frame)
            }
            Acquired::Timeout | Acquired::Occluded => None,
            Acquired::Outdated | Acquired::Validation => {
                self.configured = None;
                None
            }
            Acquired::Lost => {
                self.surface = self
                    .instance
                    .create_surface(Arc::clone(&self.window))
                    .map_err(GpuError::failed)?;
                self.configured = None;
                None
            }
        };
        let Some(frame) = frame else {
            // The glyphs are needed by later frames, which will not bring them again.
            scene
                .patches
                .iter()
                .try_for_each(|patch| renderer.load(patch))?;
            return renderer.gpu.check().map(|()| false);
        };
        renderer.draw(scene, &frame.texture)?;
        // On Wayland this holds the next frame back until the compositor wants it.
        if vsync {
            self.window.pre_present_notify();
        }
        renderer.gpu.queue.present(frame);
        Ok(true)
    }

    fn configure(
        &mut self,
        renderer: &Renderer,
        scene: &Scene,
        vsync: bool,
    ) -> Result<(), GpuError> {
        let gpu = &renderer.gpu;
        if scene.size.max_element() > gpu.longest_side() {
            return Err(GpuError::TooLarge(gpu.longest_side()));
        }
        let wanted = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: renderer.format,
            color_space: Default::default(),
            width: scene.size.x,
            height: scene.size.y,
            // `AutoVsync` may choose a mode that tears.
            present_mode: if vsync {
                wgpu::PresentMode::Fifo
            } else {
                wgpu::PresentMode::AutoNoVsync
            },
            desired_maximum_frame_latency: 1,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        if self.configured.as_ref() != Some(&wanted) {
            self.surface.configure(&gpu.device, &wanted);
            self.configured = Some(wanted);
        }
        gpu.check()
    }
}
