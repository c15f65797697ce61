//! Drawing with no window.

mod clip;
mod timedemo;

use anyhow::Result;
use glam::UVec2;
use image::RgbImage;

pub use self::clip::Clip;
pub use self::timedemo::Timedemo;

use crate::content::Content;
use crate::input;
use crate::render::{Offscreen, Renderer};
use crate::run::Run;
use crate::scene::Scene;
use crate::settings::{Device, Settings};
use crate::text::{Strings, SystemFonts, Tongue, Typesetter};
use crate::view::{Moment, Painter, Viewport};

/// A renderer with no window, and all else that a painter needs.
pub struct Studio {
    pub renderer: Renderer,
    viewport: Viewport,
    content: Content,
    settings: Settings,
    strings: Strings,
    typesetter: Typesetter,
}

impl Studio {
    pub fn open(content: Content, settings: Settings, size: UVec2) -> Result<Self> {
        let viewport = Viewport::upright(size);
        let renderer = Renderer::headless(&content.atlas, viewport.detail())?;
        let mut fonts = SystemFonts::load(content.atlas.glyph_page());
        let wanted = Tongue::choose(
            settings.language,
            &sys_locale::get_locale().unwrap_or_default(),
        );
        let (strings, reason) = Strings::readable(wanted, fonts.has_chinese());
        reason.inspect(|reason| log::warn!("{reason}"));
        Ok(Self {
            renderer,
            viewport,
            content,
            settings,
            strings,
            typesetter: Typesetter { fonts: Some(fonts) },
        })
    }

    pub fn paint<'g>(&mut self, draw: impl FnOnce(&mut Painter<'_, 'g>)) -> Scene<'g> {
        let mut painter = Painter::new(
            &self.content,
            &self.settings,
            &self.strings,
            &mut self.typesetter,
            self.viewport,
        );
        draw(&mut painter);
        painter.finish()
    }

    /// A run as it stands, with the prompts of a keyboard.
    pub fn paint_run<'g>(&mut self, run: &'g Run) -> Scene<'g> {
        let moment = Moment {
            blend: 1.0,
            pilot: Some(self.settings.nickname.to_string()),
            prompts: input::prompts(Device::Keys, &self.settings, &self.strings),
            ..Moment::default()
        };
        self.paint(|painter| run.draw(&moment, painter))
    }

    pub fn photograph_run(&mut self, run: &Run) -> Result<RgbImage> {
        let scene = self.paint_run(run);
        Ok(Offscreen::photograph(&mut self.renderer, &scene)?)
    }

    pub fn photograph<'g>(&mut self, draw: impl FnOnce(&mut Painter<'_, 'g>)) -> Result<RgbImage> {
        let scene = self.paint(draw);
        Ok(Offscreen::photograph(&mut self.renderer, &scene)?)
    }
}
