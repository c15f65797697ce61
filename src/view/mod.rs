//! State and events in, a scene out. Nothing here changes a simulation.

pub mod catch;
pub mod desk;
mod effects;
mod header;
pub mod layout;
mod page_turn;
mod painter;
pub mod shooter;
pub mod snake;
pub mod stress;

use std::cmp::Ordering;

use glam::{Affine2, FloatExt, Vec2};

pub use layout::{Layout, Viewport};
pub use page_turn::turn_page;
pub use painter::{Align, Painter, Text};

use crate::scene::{Colour, Sprite};
use crate::settings::Device;
use crate::sim::{Command, Event};
use crate::text::{Strings, grouped};

/// Shows one kind of game.
pub trait View<Game>: Clone {
    /// The size of the notebook page that the game is drawn on.
    fn page(&self) -> Vec2;

    /// From the game's own units to the page.
    fn field_to_page(&self) -> Affine2;

    /// Called after every tick, also once the game is over, so that effects play out.
    fn observe(&mut self, game: &Game, events: &[Event]);

    fn draw<'g>(&self, game: &'g Game, moment: &Moment, painter: &mut Painter<'_, 'g>);
}

/// What a frame shows besides the game's state.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    /// The share of a tick that has passed since the last one.
    pub blend: f32,
    /// What a person is asking for, which the next tick will carry out.
    pub pending: Option<Command>,
    /// The player's best score before this run.
    pub best: u64,
    /// The name under the photograph. With none, the photograph is put away.
    pub pilot: Option<String>,
    pub prompts: Prompts,
    /// The game is only a backdrop, with nothing written on its page.
    pub backdrop: bool,
    /// Doodle the controls on the page.
    pub teach: bool,
    /// Show what can hurt, and what can be shot.
    pub hit_shapes: bool,
    /// Point out what last hit the hero.
    pub explain_hits: bool,
    pub ghost: Option<Ghost>,
}

impl Moment {
    /// What goes under a `score`: the gap to the ghost, or else the player's best.
    pub fn footnote(&self, strings: &Strings, score: u64) -> String {
        match &self.ghost {
            Some(ghost) => {
                let id = match score.cmp(&ghost.score) {
                    Ordering::Greater => "ghost-ahead",
                    Ordering::Equal => "ghost-level",
                    Ordering::Less => "ghost-behind",
                };
                strings.with(
                    id,
                    &[
                        ("gap", &grouped(score.abs_diff(ghost.score))),
                        ("name", &ghost.name),
                    ],
                )
            }
            None => strings.with("best", &[("score", &grouped(self.best))]),
        }
    }
}

/// Another run on the same seed, at the same tick.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub name: String,
    pub score: u64,
    /// In the game's own units. Nothing once its run is over.
    pub position: Option<Vec2>,
    pub sprite: String,
}

impl Ghost {
    /// In pencil, over its name.
    fn draw(&self, painter: &mut Painter, sprite: Sprite, at: Vec2) {
        painter.draw(sprite.at(at).pencilled());
        let text = Text::new(9.0, Colour::PENCIL)
            .outlined(Colour::WHITE)
            .centred()
            .within(110.0);
        painter.write(at + Vec2::Y * 40.0, &self.name, text);
    }
}

/// What to press, in the words of the device in use.
#[derive(Clone, Debug)]
pub struct Prompts {
    pub device: Device,
    /// Up, left, down and right.
    pub steer: [String; 4],
    pub focus: String,
    pub bomb: String,
}

impl Default for Prompts {
    fn default() -> Self {
        let (steer, focus, bomb) = Default::default();
        Self {
            device: Device::Keys,
            steer,
            focus,
            bomb,
        }
    }
}

/// 0 until `start`, 1 from `end`, and eased in between.
pub fn ease(start: f32, end: f32, time: f32) -> f32 {
    time.smoothstep(start, end)
}

/// A scale that jumps up when something happens, and settles over a sixth of a second.
pub fn pop(ticks_since: f32) -> f32 {
    1.0 + 0.3 * (1.0 - ease(0.0, 10.0, ticks_since))
}
