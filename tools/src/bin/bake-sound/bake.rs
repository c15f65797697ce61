//! Turns the folders of scores into folders of Ogg files, and stamps them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use baker::{Stamp, project_root};
use rayon::prelude::*;

use crate::library::{Library, source_files};
use crate::score::Score;
use crate::tape::Ends;
use crate::{master, mix, ogg};

const BAKED: &str = "assets/baked/sound";
const FOLDERS: [(&str, Ends); 2] = [("effects", Ends::Open), ("music", Ends::Joined)];
const STAMP: Stamp = Stamp {
    inputs: &["assets/sound", "tools/src/bin/bake-sound"],
    file: "assets/baked/sound-stamp.toml",
};

struct BakedFile {
    /// Relative to the folder of baked sound.
    path: PathBuf,
    bytes: Vec<u8>,
}

pub fn bake_all() -> Result<()> {
    let library = Library::load()?;
    let mut files = Vec::new();
    for (folder, ends) in FOLDERS {
        let baked: Result<Vec<_>> = source_files(folder, "score")?
            .par_iter()
            .map(|source| bake(source, &library, folder, ends))
            .collect();
        files.extend(baked?.into_iter().flatten());
    }
    // Only now, so that a mistake in a score leaves the last bake whole.
    replace_baked_files(&files).context(BAKED)?;
    STAMP.write()
}

/// Bakes `NAME.score` to `NAME.ogg`, and each further stem to `NAME.STEM.ogg`.
fn bake(source: &Path, library: &Library, folder: &str, ends: Ends) -> Result<Vec<BakedFile>> {
    let score = Score::load(source, library, None)?;
    let stems = master::master(mix::mix(&score, ends), score.settings.level)
        .context(source.display().to_string())?
        .stems;
    let path = Path::new(folder).join(source.file_name().context("a score needs a name")?);
    let layers = stems
        .layers
        .iter()
        .map(|(name, tape)| (format!("{name}.ogg"), tape));
    layers
        .chain([("ogg".to_owned(), &stems.main)])
        .map(|(extension, tape)| {
            Ok(BakedFile {
                path: path.with_extension(extension),
                bytes: ogg::encode(tape)?,
            })
        })
        .collect()
}

fn replace_baked_files(files: &[BakedFile]) -> Result<()> {
    let baked = project_root().join(BAKED);
    if baked.exists() {
        fs::remove_dir_all(&baked)?;
    }
    for (folder, _) in FOLDERS {
        fs::create_dir_all(baked.join(folder))?;
    }
    for BakedFile { path, bytes } in files {
        fs::write(baked.join(path), bytes)?;
        println!("{:5} kB  {}", bytes.len().div_ceil(1000), path.display());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baked_sound_is_fresh() {
        let stale = STAMP.stale_inputs().unwrap();
        assert!(
            stale.is_empty(),
            "{stale:?} changed: run `cargo run --release -p baker --bin bake-sound`"
        );
    }

    #[test]
    fn baking_twice_gives_the_same_bytes() {
        let library = Library::load().unwrap();
        let source = project_root().join("assets/sound/effects/explosion-small.score");
        let bytes = || {
            bake(&source, &library, "effects", Ends::Open)
                .unwrap()
                .remove(0)
                .bytes
        };
        assert_eq!(bytes(), bytes());
    }
}
