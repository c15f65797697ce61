//! Finds the source files, and holds every patch by name.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use baker::project_root;
use toml::Spanned;

use crate::patch::{Layer, Patch};
use crate::units::Seconds;

/// The files of one kind in a folder of `assets/sound/`, in order of name.
pub fn source_files(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let folder = project_root().join("assets/sound").join(folder);
    let entries = folder
        .canonicalize()
        .and_then(fs::read_dir)
        .context(folder.display().to_string())?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

#[derive(Default)]
pub struct Library {
    patches: BTreeMap<String, Patch>,
}

impl Library {
    pub fn load() -> Result<Self> {
        let mut library = Self::default();
        for path in source_files("patches", "toml")? {
            let file = path.display().to_string();
            library.add(&file, &fs::read_to_string(&path).context(file.clone())?)?;
        }
        Ok(library)
    }

    /// Adds the patches written in `text`. Errors name `file`.
    pub fn add(&mut self, file: &str, text: &str) -> Result<()> {
        let place = |offset: usize| format!("{file}:{}", text[..offset].split('\n').count());
        let patches: BTreeMap<Spanned<String>, Vec<Spanned<Layer>>> = toml::from_str(text)
            .map_err(|error| {
                let offset = error.span().map_or(0, |span| span.start);
                anyhow!("{}: {}", place(offset), error.message())
            })?;
        for (name, layers) in patches {
            for layer in &layers {
                ensure!(
                    layer.get_ref().length(Seconds(1.0)).is_some(),
                    "{}: this layer never ends; give it a `release` or a `decay`",
                    place(layer.span().start),
                );
            }
            let patch = layers.into_iter().map(Spanned::into_inner).collect();
            let earlier = self.patches.insert(name.get_ref().clone(), patch);
            ensure!(
                earlier.is_none(),
                "{}: `{name}` is defined twice",
                place(name.span().start)
            );
        }
        Ok(())
    }

    pub fn patch(&self, name: &str) -> Result<&Patch> {
        self.patches
            .get(name)
            .with_context(|| format!("there is no patch called `{name}`"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_name_the_file_line_and_cause() {
        for (text, expected) in [
            (
                "[[a]]\nsource = 'saw'\ndecay = -1",
                "kit.toml:3: -1 is not between 0 and 60 seconds",
            ),
            (
                "[[a]]\nsource = 'saw'\ndecoy = 1",
                "kit.toml:3: unknown field `decoy`",
            ),
            (
                "\n[[a]]\nsource = 'saw'",
                "kit.toml:2: this layer never ends",
            ),
        ] {
            let message = Library::default()
                .add("kit.toml", text)
                .unwrap_err()
                .to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
