//! Finding a graphics adapter, and noticing when it fails.

use std::sync::{Arc, OnceLock};

const WHAT_TO_INSTALL: &str = cfg_select! {
    target_os = "linux" => "Install your card's Vulkan or OpenGL driver. On Debian or Ubuntu: \
        apt install mesa-vulkan-drivers libegl1 libgl1-mesa-dri",
    _ => "Update your graphics driver",
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found ({0}). {WHAT_TO_INSTALL}")]
    NoAdapter(String),
    #[error("the graphics adapter failed: {0}")]
    Failed(String),
    #[error("this graphics adapter draws at most {0} pixels a side")]
    TooLarge(u32),
}

impl GpuError {
    pub(super) fn failed(cause: impl ToString) -> Self {
        // wgpu spreads its causes over several lines.
        Self::Failed(Vec::from_iter(cause.to_string().split_whitespace()).join(" "))
    }
}

#[derive(Clone)]
pub struct Gpu {
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// The first error, which wgpu would otherwise panic on.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub(super) fn headless() -> Result<Self, GpuError> {
        Self::open(
            &wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env()),
            None,
        )
    }

    pub(super) fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self, GpuError> {
        let adapter =
            pollster::block_on(
                instance.request_adapter(&wgpu::RequestAdapterOptions {
                    power_preference: wgpu::PowerPreference::from_env()
                        .unwrap_or(wgpu::PowerPreference::HighPerformance),
                    compatible_surface: surface,
                    ..Default::default()
                }),
            )
            .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits:
                wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))
        .map_err(GpuError::failed)?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            _ = on_error.set(error.to_string())
        }));
        device.set_device_lost_callback(move |_, cause| _ = on_loss.set(cause));
        Ok(Self {
            adapter,
            device,
            queue,
            fault,
        })
    }

    /// Such as `llvmpipe (Vulkan)`.
    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }

    pub(super) fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Fails once the device has reported an error or been lost.
    pub fn check(&self) -> Result<(), GpuError> {
        self.fault
            .get()
            .map_or(Ok(()), |cause| Err(GpuError::failed(cause)))
    }

    /// Waits for one submission, or for all of them.
    pub(super) fn wait_for(
        &self,
        submission_index: Option<wgpu::SubmissionIndex>,
    ) -> Result<(), GpuError> {
        self.check()?;
        self.device
            .poll(wgpu::PollType::Wait {
                submission_index,
                timeout: None,
            })
            .map_err(GpuError::failed)?;
        self.check()
    }
}
