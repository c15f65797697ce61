//! Bakes the scores in `assets/sound/` into the Ogg Vorbis files that the game embeds.
//!
//! A score is parsed into notes, each note is synthesised from its part's patch, and the notes
//! are mixed and mastered into stems. `docs/sound.md` describes the notation.

mod bake;
mod library;
mod loudness;
mod master;
mod mix;
mod ogg;
mod patch;
mod score;
mod synth;
mod tape;
mod units;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::library::Library;
use crate::score::Score;
use crate::tape::Ends;

/// With no command, bakes every score into assets/baked/sound.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Renders one score, with all its stems together, and prints how loud each part is
    Audition {
        score: PathBuf,
        /// The Ogg file to write
        output: PathBuf,
        /// Play only this section
        #[arg(long)]
        section: Option<String>,
    },
}

fn main() -> Result<()> {
    match Arguments::parse().command {
        None => bake::bake_all(),
        Some(Command::Audition {
            score,
            output,
            section,
        }) => audition(&score, &output, section.as_deref()),
    }
}

fn audition(source: &Path, output: &Path, section: Option<&str>) -> Result<()> {
    let score = Score::load(source, &Library::load()?, section)?;
    let mix = mix::mix(&score, Ends::Open);
    let part_levels = mix.part_levels.clone();
    let mut mastered = master::master(mix, score.settings.level)?;
    for (part, level) in score.parts.iter().zip(part_levels) {
        println!("{:12} {}", part.name, level + mastered.gain);
    }
    for layer in mastered.stems.layers.values() {
        mastered.stems.main.add(&layer.frames, 0, [1.0; 2]);
    }
    fs::write(output, ogg::encode(&mastered.stems.main)?).context(output.display().to_string())
}
