//! Tests of the whole game through its public face, in one binary so that they link once.

mod architecture;
mod bots;
mod bulletml;
mod campaign;
mod catch;
mod classic;
mod collisions;
mod command_line;
mod controls;
mod determinism;
mod flying;
mod mods;
mod monkey;
mod nicknames;
mod options;
mod pictures;
mod progress;
mod replays;
mod results;
mod snake;
mod stages;
mod storage;
mod stress;
mod support;
mod trainer;
mod viewer;
#[cfg(target_os = "linux")]
mod window;
mod words;
