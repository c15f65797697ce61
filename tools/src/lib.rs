//! What both bakers share: a stamp that records which sources the baked files came from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_64;

/// The folder that holds `assets/`.
pub fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// One baker's inputs, and the file in which their hashes are recorded.
pub struct Stamp {
    /// Folders of sources, and of the code that is their recipe.
    pub inputs: &'static [&'static str],
    pub file: &'static str,
}

type Hashes = BTreeMap<String, String>;

impl Stamp {
    /// Records the inputs as they are now.
    pub fn write(&self) -> Result<()> {
        let text = toml::to_string(&self.hash_inputs()?)?;
        fs::write(project_root().join(self.file), text).context(self.file)
    }

    /// The inputs that were added, changed or removed since the last bake.
    pub fn stale_inputs(&self) -> Result<Vec<String>> {
        let text = fs::read_to_string(project_root().join(self.file)).context(self.file)?;
        let (recorded, mut current): (Hashes, _) = (toml::from_str(&text)?, self.hash_inputs()?);
        let mut stale: Vec<_> = recorded
            .into_iter()
            .filter(|(name, hash)| current.remove(name).as_ref() != Some(hash))
            .map(|(name, _)| name)
            .collect();
        stale.extend(current.into_keys());
        Ok(stale)
    }

    fn hash_inputs(&self) -> Result<Hashes> {
        let root = project_root();
        let mut hashes = Hashes::new();
        for entry in self
            .inputs
            .iter()
            .flat_map(|input| WalkDir::new(root.join(input)))
        {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path
                    .strip_prefix(&root)?
                    .to_string_lossy()
                    .replace('\\', "/");
                hashes.insert(name, format!("{:016x}", xxh3_64(&fs::read(&path)?)));
            }
        }
        Ok(hashes)
    }
}
