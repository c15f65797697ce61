//! Bakes the drawings in `assets/art` into the atlas that the game embeds. See `docs/art.md`.
//!
//! A drawing is read from the [`library`], [`pose`]d for each frame, inked into plain SVG by the
//! [`recipe`], turned into texels by [`raster`] and laid out on the pages of the [`atlas`].

mod atlas;
mod drawing;
mod geometry;
mod lettering;
mod library;
mod markup;
mod packer;
mod palette;
mod pose;
mod preview;
mod raster;
mod recipe;
mod sprite;

use std::collections::BTreeMap;

use anyhow::Result;
use baker::{Stamp, project_root};
use clap::{Parser, Subcommand};

use crate::atlas::Atlas;
use crate::lettering::Lettering;
use crate::library::Library;
use crate::preview::Preview;
use crate::sprite::Sprites;

const STAMP: Stamp = Stamp {
    inputs: &["assets/art", "tools/src/bin/bake-art"],
    file: "assets/baked/art-stamp.toml",
};

/// The drawing that becomes the window's icon instead of a sprite.
const ICON: &str = "icon";

/// Bakes assets/art into assets/baked.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a contact sheet of some drawings, leaving assets/baked alone.
    Preview(Preview),
}

fn main() -> Result<()> {
    let library = Library::at(project_root().join("assets/art"));
    match Arguments::parse().command {
        Some(Command::Preview(preview)) => preview.run(&library),
        None => bake(&library),
    }
}

fn bake(library: &Library) -> Result<()> {
    let output = project_root().join("assets/baked");
    let mut names = library.names()?;
    if let Some(index) = names.iter().position(|name| name == ICON) {
        drawing::bake_icon(library, &names.remove(index))?.save(output.join("icon.png"))?;
    }

    let mut sprites = drawing::bake_all(library, &names)?;
    sprites.extend(Lettering::load(library)?.bake_all()?);
    let atlas = Atlas::pack(&sprites)?;
    atlas.save(&output)?;
    STAMP.write()?;

    print_budget(&sprites);
    println!("{} sprites on {} pages", sprites.len(), atlas.page_count());
    Ok(())
}

/// Shows how much of the atlas each top folder takes.
fn print_budget(sprites: &Sprites) {
    let mut folders = BTreeMap::<&str, u32>::new();
    for (name, sprite) in sprites {
        let folder = name.split_once('/').map_or(".", |(folder, _)| folder);
        *folders.entry(folder).or_default() += atlas::footprint(sprite);
    }
    for (folder, texels) in folders {
        println!("{texels:>9} texels  {folder}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baked_art_matches_its_sources() {
        let stale = STAMP.stale_inputs().unwrap();
        assert!(
            stale.is_empty(),
            "run `cargo run --release -p baker --bin bake-art`; changed: {stale:?}"
        );
    }
}
