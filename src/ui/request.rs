//! What the screens ask of the application, and what they get back.

use crate::audio::Cue;
use crate::replay::{Replay, Screening};
use crate::run::{StressSummary, Summary};
use crate::storage::Job;
use crate::studio::Clip;
use serde::Serialize;
use std::path::PathBuf;

/// Something that only the application can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Cue),
    /// With a strength from 0 to 1.
    Rumble(f32),
    Store(Job),
    Errand(Errand),
    Screenshot,
    Quit,
}

/// Work that takes longer than a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Open(PathBuf, Purpose),
    Watch(Box<Replay>),
    Film(Box<Clip>),
}

/// Why a replay is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    Race,
    /// It was dropped on the window.
    Import,
}

/// What an errand brings back.
pub enum Delivery {
    Replay(Box<Screening>, Purpose),
    /// The path of a new file.
    Saved(String),
}

/// How the last run stood when it was left.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Report {
    Run(Summary),
    Stress {
        #[serde(flatten)]
        summary: StressSummary,
        /// Fewer than all the bullets, on an adapter that is too slow for them.
        drawn: usize,
    },
}
