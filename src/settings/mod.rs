//! The player's options, as plain data.

mod bindings;
mod button;
mod values;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use bindings::{Action, Bindings, Scope, Slot};
pub use button::{Button, Device, MouseButton, PadButton};
pub use values::{Percent, Size};

use crate::content::Difficulty;
use crate::scores::Nickname;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub nickname: Nickname,
    pub language: Language,
    /// Doodle the controls on the page in the next run.
    pub teach: bool,
    /// What the campaign was last played with.
    pub plane: String,
    pub difficulty: Difficulty,

    pub music_volume: Percent,
    pub effect_volume: Percent,

    pub fullscreen: bool,
    pub window: Size,
    pub vsync: bool,
    pub frame_counter: bool,
    pub rotation: Rotation,

    pub shake: Percent,
    pub flash: Percent,
    pub scenery_dimming: Percent,
    pub shot_opacity: Percent<10>,
    pub show_hit_shape: bool,
    pub palette: Palette,
    pub game_speed: Percent<50>,

    pub rumble: bool,
    pub dead_zone: Percent<5, 60>,
    pub controls: Bindings,
    /// What is printed on the keys that were seen to differ from a US keyboard's.
    pub key_labels: BTreeMap<Button, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            nickname: Nickname::default(),
            language: Language::Auto,
            teach: true,
            plane: "spread".to_owned(),
            difficulty: Difficulty::Normal,
            music_volume: Percent::clamped(70),
            effect_volume: Percent::clamped(80),
            fullscreen: false,
            window: Size {
                width: 1280,
                height: 720,
            },
            vsync: true,
            frame_counter: false,
            rotation: Rotation::None,
            shake: Percent::FULL,
            flash: Percent::FULL,
            scenery_dimming: Percent::clamped(0),
            shot_opacity: Percent::FULL,
            show_hit_shape: false,
            palette: Palette::Standard,
            game_speed: Percent::FULL,
            rumble: true,
            dead_zone: Percent::clamped(25),
            controls: Bindings::default(),
            key_labels: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Follow the system's locale.
    Auto,
    En,
    Zh,
}

/// How the picture is turned, for a monitor that stands on its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    None,
    Left,
    Right,
}

/// The colours of enemy bullets, in the order of each bullet drawing's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    Standard,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}
