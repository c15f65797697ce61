//! What every screen can do.

use std::time::Duration;

use glam::Vec2;

use super::Context;
use crate::audio::Music;
use crate::input::Intent;
use crate::view::Painter;
use crate::view::layout::PAGE;

/// Where a screen sends the player.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

/// What a screen needs of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    /// An input method swallows keys, so it is on only where text is typed.
    pub text_input: bool,
    /// The hero is the pointer: hide the arrow, and keep it in the window.
    pub pointer_captured: bool,
    /// No menu is showing.
    pub in_play: bool,
    /// Even the buttons that are shortcuts elsewhere.
    pub every_button: bool,
    /// Frames, even while another window has the focus.
    pub runs_unwatched: bool,
}

pub trait Screen {
    fn handle(&mut self, intent: &Intent, cx: &mut Context) -> Go;

    fn advance(&mut self, _elapsed: Duration, _: &mut Context) -> Go {
        Go::Stay
    }

    fn draw<'g>(&'g self, cx: &Context, painter: &mut Painter<'_, 'g>);

    /// The size of its page.
    fn page(&self) -> Vec2 {
        PAGE
    }

    /// Its music, and whether that is muffled. With none, the screen below chooses.
    fn music(&self) -> Option<(Music, bool)> {
        None
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs::default()
    }

    /// The content has changed. Says whether the screen can go on, or else it is closed.
    fn reload(&mut self, _: &mut Context) -> bool {
        false
    }

    /// Called once, when it is taken off the stack or the game closes.
    fn leave(&mut self, _: &mut Context) {}
}
