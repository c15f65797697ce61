//! Tests of the whole game through its public face, in one binary so that they link once.

mod architecture;
mod bots;
mod bulletml;
mod catch;
mod classic;
mod collisions;
mod command_line;
mod controls;
mod determinism;
mod flying;
mod monkey;
mod nicknames;
mod options;
mod pictures;
mod results;
mod snake;
mod storage;
mod stress;
mod support;
#[cfg(target_os = "linux")]
mod window;
mod words;
