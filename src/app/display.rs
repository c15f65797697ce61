//! The window, kept in step with the settings and with what the screen needs.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use glam::{UVec2, uvec2};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Fullscreen, Icon, Window};

use crate::settings::{Settings, Size};
use crate::ui::{Context, Needs, TEXT_FIELD};
use crate::view::layout::PAGE;

/// A window dragged smaller than this does not open so next time.
const LEAST_REMEMBERED_SIDE: u32 = 240;

pub struct Display {
    window: Arc<Window>,
    pixels: UVec2,
    /// As last asked of the window, or seen of it.
    size: Size,
    fullscreen: bool,
    needs: Needs,
    occluded: bool,
    refresh_rate: Option<f64>,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, settings: &Settings) -> Result<Self> {
        let icon =
            image::load_from_memory(include_bytes!("../../assets/baked/icon.png"))?.into_rgba8();
        let (width, height) = icon.dimensions();
        let attributes = Window::default_attributes()
            .with_title("Plane War")
            .with_window_icon(Some(Icon::from_rgba(icon.into_raw(), width, height)?))
            .with_inner_size(logical(settings.window))
            .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        // The desktop finds the game's icon by this name.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            "plane-war",
            "plane-war",
        );
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .context("cannot open a window")?,
        );
        let (size, fullscreen, needs) = (settings.window, settings.fullscreen, Needs::default());
        let (pixels, refresh_rate) = (pixels(window.inner_size()), refresh_rate(&window));
        Ok(Self {
            window,
            pixels,
            size,
            fullscreen,
            needs,
            occluded: false,
            refresh_rate,
        })
    }

    pub fn window(&self) -> Arc<Window> {
        Arc::clone(&self.window)
    }

    pub fn size(&self) -> UVec2 {
        self.pixels
    }

    pub fn monitor_size(&self) -> Option<Size> {
        let monitor = self.window.current_monitor()?;
        let LogicalSize { width, height } = monitor.size().to_logical(monitor.scale_factor());
        Some(Size { width, height })
    }

    /// In hertz.
    pub fn refresh_rate(&self) -> Option<f64> {
        self.refresh_rate
    }

    /// Asking whether it is minimised is slow, and it only can be once it is `unfocused`.
    pub fn is_hidden(&self, unfocused: bool) -> bool {
        self.occluded
            || self.pixels.min_element() == 0
            || (unfocused && self.window.is_minimized() == Some(true))
    }

    /// Notes what the player or the system did to the window, and says whether that hid it.
    pub fn observe(&mut self, event: &WindowEvent, settings: &mut Settings) -> bool {
        match *event {
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => {
                self.refresh_rate = refresh_rate(&self.window)
            }
            WindowEvent::Resized(size) => {
                self.pixels = pixels(size);
                let LogicalSize { width, height } =
                    size.to_logical::<u32>(self.window.scale_factor());
                let free = !self.fullscreen
                    && self.window.fullscreen().is_none()
                    && !self.window.is_maximized();
                if free
                    && width.min(height) >= LEAST_REMEMBERED_SIDE
                    && width.max(height) <= Size::LONGEST_SIDE
                {
                    self.size = Size { width, height };
                    settings.window = self.size;
                }
            }
            _ => return false,
        }
        self.is_hidden(false)
    }

    pub fn follow(&mut self, context: &Context, needs: Needs) {
        let (window, settings) = (&self.window, &context.settings);
        if std::mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if !self.fullscreen && std::mem::replace(&mut self.size, settings.window) != settings.window
        {
            window.set_maximized(false);
            // Wayland answers here, and sends no event.
            self.pixels = window
                .request_inner_size(logical(settings.window))
                .map_or(self.pixels, pixels);
        }
        let before = std::mem::replace(&mut self.needs, needs);
        if needs.text_input != before.text_input {
            window.set_ime_allowed(needs.text_input);
            let field = TEXT_FIELD.transformed(context.viewport().layout(PAGE).to_pixels);
            window.set_ime_cursor_area(
                PhysicalPosition::new(field.min.x, field.min.y),
                PhysicalSize::new(field.size().x, field.size().y),
            );
        }
        if needs.pointer_captured != before.pointer_captured {
            window.set_cursor_visible(!needs.pointer_captured);
            // macOS cannot confine the pointer, and on Windows winit would pin a hidden one to the
            // centre. The game plays well enough without.
            _ = window.set_cursor_grab(if needs.pointer_captured && !cfg!(windows) {
                CursorGrabMode::Confined
            } else {
                CursorGrabMode::None
            });
        }
    }
}

fn logical(size: Size) -> LogicalSize<u32> {
    LogicalSize::new(size.width, size.height)
}

fn pixels(size: PhysicalSize<u32>) -> UVec2 {
    uvec2(size.width, size.height)
}

fn refresh_rate(window: &Window) -> Option<f64> {
    let millihertz = window
        .current_monitor()?
        .refresh_rate_millihertz()
        .filter(|&rate| rate > 0)?;
    Some(f64::from(millihertz) / 1000.0)
}
