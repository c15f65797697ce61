//! The folder of sources.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::markup::Element;

pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Every drawing that becomes a sprite, in order. Files named `_*` are only for reuse.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in WalkDir::new(&self.folder).sort_by_file_name() {
            let entry = entry?;
            let path = entry.path().strip_prefix(&self.folder)?.to_string_lossy();
            if let Some(name) = path.strip_suffix(".svg")
                && !entry.file_name().to_string_lossy().starts_with('_')
            {
                names.push(name.replace('\\', "/"));
            }
        }
        Ok(names)
    }

    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.folder.join(file)).with_context(|| format!("cannot read {file}"))
    }

    /// A drawing's root, with its ids [`qualified`] so that drawings can be mixed.
    pub fn drawing(&self, name: &str) -> Result<Element> {
        let mut root = Element::parse(&self.read(&format!("{name}.svg"))?)?;
        qualify_ids(&mut root, name);
        Ok(root)
    }
}

/// An id that no other drawing uses.
pub fn qualified(drawing: &str, id: &str) -> String {
    format!("{}.{id}", drawing.replace('/', "."))
}

fn qualify_ids(root: &mut Element, drawing: &str) {
    let mut ids = Vec::new();
    root.walk(&mut |element| {
        if let Some(id) = element.attributes.get_mut("id") {
            ids.push(id.clone());
            *id = qualified(drawing, id);
        }
    });
    root.walk(&mut |element| {
        for (name, value) in &mut element.attributes {
            for id in &ids {
                let target = qualified(drawing, id);
                if name == "href" && value.strip_prefix('#') == Some(id) {
                    *value = format!("#{target}");
                } else if value.contains("url(") {
                    *value = value.replace(&format!("url(#{id})"), &format!("url(#{target})"));
                }
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_ids_are_qualified_and_shared_ones_are_not() {
        let text = r##"<svg><g id="a"/><use href="#a" mask="url(#a)" filter="url(#pen)"/></svg>"##;
        let mut root = Element::parse(text).unwrap();
        qualify_ids(&mut root, "cast/hero");
        let user = &root.children[1];
        assert!(root.find("cast.hero.a").is_some());
        assert_eq!(user.get("href"), Some("#cast.hero.a"));
        assert_eq!(user.get("mask"), Some("url(#cast.hero.a)"));
        assert_eq!(user.get("filter"), Some("url(#pen)"));
    }
}
