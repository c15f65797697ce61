//! Plane War (飞机大战): a dogfight doodled in a school notebook.
//!
//! ```text
//! devices → input → Command → sim → state + events → view → Scene → render → screen
//!                      ↑                   └→ audio
//!                     bot
//! ```
//!
//! A module imports only from those listed before it here. `docs/architecture.md` says more.

pub mod geometry;

pub mod ticks;

pub mod content;

pub mod scores;

pub mod settings;

pub mod sim;

pub mod bot;

pub mod scene;

pub mod text;

pub mod view;

pub mod run;

pub mod replay;

pub mod render;

pub mod audio;

pub mod input;

pub mod storage;

pub mod studio;

pub mod ui;

pub mod app;

pub mod cli;
