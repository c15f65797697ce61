//! `plane-war check`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::inert;
use crate::content::{Content, File, Mistake, Mistakes, Mod, Origin};
use crate::run::rehearse;
use crate::storage::{self, Workshop};

/// A quoted line is cut to this many letters.
const QUOTED: usize = 160;

pub fn run(path: Option<&Path>) -> Result<()> {
    let only = path.filter(|path| !path.is_dir());
    let folder = only.map_or(path, |file| {
        file.parent().map(|folder| {
            if folder.as_os_str().is_empty() {
                Path::new(".")
            } else {
                folder
            }
        })
    });
    let workshop = Workshop {
        folder: folder.map(Path::to_owned),
        pattern: None,
    };
    let added = match only {
        Some(file) => around(file, &workshop)?,
        None => workshop.read(),
    };
    let (names, files) = (
        workshop.names(&added),
        [File::built_in(), added.files.clone()].concat(),
    );
    let mut mistakes = match Content::with_mod(added) {
        Ok(content) => rehearse(
            &content.rules,
            if path.is_some() {
                Origin::Mod
            } else {
                Origin::Campaign
            },
        ),
        Err(mistakes) => mistakes.0,
    };
    // With so many, its own may be among those that were never reached.
    let only = only.filter(|_| mistakes.len() < Mistakes::MOST);
    mistakes.retain(|mistake| {
        only.is_none_or(|file| Path::new(&mistake.file).file_name() == file.file_name())
    });

    let quotes: Vec<_> = mistakes
        .iter()
        .map(|mistake| quote(&files, mistake))
        .collect();
    let mut out = std::io::stdout().lock();
    for (mistake, quote) in storage::locate(Mistakes(mistakes), &names)
        .0
        .iter()
        .zip(&quotes)
    {
        eprintln!("{}", inert(mistake));
        quote
            .iter()
            .for_each(|line| eprintln!("    {}", inert(line)));
    }
    match quotes.len() {
        0 => Ok(writeln!(
            out,
            "No mistakes in {}.",
            path.map_or("the built-in content".into(), |path| inert(path.display()))
        )?),
        1 => bail!("1 mistake"),
        Mistakes::MOST => bail!("{} mistakes, and there may be more", Mistakes::MOST),
        count => bail!("{count} mistakes"),
    }
}

/// One `file`, with its folder for the names that it uses. It comes first, so that its own
/// definitions are the ones that are read.
fn around(file: &Path, workshop: &Workshop) -> Result<Mod> {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let mut added = match extension.to_str() {
        Some("toml" | "png") => workshop.read(),
        Some("xml") => Mod::default(),
        _ => bail!(
            "{} is not a folder, or a .toml, .xml or .png file",
            file.display()
        ),
    };
    added.mistakes.retain(|mistake| {
        extension == "png" && Path::new(&mistake.file).file_name() == file.file_name()
    });
    if extension == "png" {
        added.pictures.retain(|picture| picture.path == name);
        added.files.clear();
        if added.pictures.is_empty() && added.mistakes.is_empty() {
            bail!("cannot read {}", file.display());
        }
    } else {
        added.files.retain(|other| other.path != name);
        added
            .files
            .insert(0, File::new(Origin::Mod, name, storage::read_text(file)?));
    }
    Ok(added)
}

fn quote(files: &[File], mistake: &Mistake) -> Option<String> {
    let file = files.iter().rfind(|file| file.path == mistake.file)?;
    let line = file.text.lines().nth(mistake.line.checked_sub(1)?)?;
    Some(
        line.trim()
            .replace('\t', " ")
            .chars()
            .take(QUOTED)
            .collect(),
    )
}
