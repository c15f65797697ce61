//! `settings.toml`, which people edit: a wrong value costs only itself, and saving keeps their
//! comments and layout.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::file::StoredFile;
use super::{Store, Trouble};
use crate::content::Mistake;
use crate::settings::Settings;

const VERSION: i64 = 1;
const MOST_BYTES: u64 = 64 << 10;

/// With more lines than this that are not TOML, the file counts as damaged.
const MOST_BROKEN_LINES: usize = 8;

/// In lines. Bounds the search for where a broken value starts.
const LONGEST_VALUE: usize = 32;

/// Settings whose letter case matters.
const FREE_TEXT: [&str; 2] = ["nickname", "key_labels"];

impl Store {
    fn settings_file(&self) -> StoredFile {
        StoredFile::new(self.config.join("settings.toml"))
    }

    /// Whatever cannot be read keeps its default. A damaged file is set aside.
    pub fn load_settings(&self, troubles: &mut Vec<Trouble>) -> Settings {
        let file = self.settings_file();
        let read = match parse(&file) {
            Err(Trouble::Damaged(_)) => file
                .lock()
                .and_then(|_lock| file.or_set_aside(parse(&file), troubles)),
            other => other.map(Some),
        };
        let Some((document, mut mistakes)) = read
            .map_err(|trouble| troubles.push(trouble))
            .unwrap_or_default()
        else {
            return Settings::default();
        };
        if is_newer(&document) {
            troubles.push(Trouble::Newer {
                file: file.name.clone(),
            });
        }
        let mut settings = Settings::default();
        for (path, item) in
            leaves(document.as_table()).filter(|(path, _)| !path[0].eq_ignore_ascii_case("version"))
        {
            let span = item.span().unwrap_or_default();
            match with_value(&settings, &path, &document.raw()[span.clone()]) {
                Ok(changed) => settings = changed,
                Err(cause) => mistakes.push(
                    file.source(document.raw())
                        .mistake(span.start, format!("{}: {cause}", path.join("."))),
                ),
            }
        }
        if !is_newer(&document) {
            troubles.extend(mistakes.into_iter().map(Trouble::BadSetting));
        }
        settings
    }

    /// Writes only what differs between `old` and `new` into the file as it is now, or into
    /// `last_seen` if the file is gone.
    pub fn save_settings(
        &self,
        last_seen: &Settings,
        old: &Settings,
        new: &Settings,
        troubles: &mut Vec<Trouble>,
    ) -> Result<(), Trouble> {
        let file = self.settings_file();
        let _lock = file.lock()?;
        let mut document = match file.or_set_aside(parse(&file), troubles)? {
            Some((document, _)) if is_newer(&document) => {
                return Err(Trouble::Newer { file: file.name });
            }
            Some((document, _)) if !document.raw().is_empty() => document.into_mut(),
            _ => written(last_seen),
        };
        patch(
            document.as_table_mut(),
            written(old).as_table(),
            written(new).as_table(),
        );
        file.replace(document.to_string().as_bytes())
    }
}

fn written(settings: &Settings) -> DocumentMut {
    let text = toml::to_string(settings).expect("settings are plain data");
    format!("version = {VERSION}\n{text}")
        .parse()
        .expect("toml writes TOML")
}

fn is_newer(document: &Document<String>) -> bool {
    let version = document
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case("version"));
    version
        .and_then(|(_, item)| item.as_integer())
        .is_some_and(|version| version > VERSION)
}

/// A line that is not TOML is turned into a comment, and reported.
fn parse(file: &StoredFile) -> Result<(Document<String>, Vec<Mistake>), Trouble> {
    let (mut text, mut mistakes) = (file.read(MOST_BYTES)?, Vec::new());
    while mistakes.len() <= MOST_BROKEN_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, mistakes)),
            Err(error) => error,
        };
        let line = broken_line(&text, error.span().map_or(0, |span| span.start));
        // TOML has only `true` and `false`, where people also write `True`.
        let lowered = text[line.clone()].to_ascii_lowercase();
        if !is_toml(&text[line.clone()]) && is_toml(&lowered) {
            text.replace_range(line, &lowered);
        } else {
            mistakes.push(file.source(&text).mistake(line.start, error.message()));
            text.insert_str(line.start, "# ");
        }
    }
    Err(Trouble::Damaged(mistakes.swap_remove(0)))
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// The line to blame for an error at `offset`: the last one up to there that follows sound text.
/// An unclosed list, say, is noticed only on a later line.
fn broken_line(text: &str, offset: usize) -> Range<usize> {
    let starts = text[..text.floor_char_boundary(offset)]
        .rmatch_indices('\n')
        .map(|(newline, _)| newline + 1);
    let start = starts
        .take(LONGEST_VALUE)
        .find(|&start| is_toml(&text[..start]))
        .unwrap_or(0);
    start..start + text[start..].lines().next().map_or(0, str::len)
}

/// Each setting in the file, with its one or two keys.
fn leaves(root: &toml_edit::Table) -> impl Iterator<Item = (Vec<&str>, &Item)> {
    root.iter()
        .flat_map(|(key, item)| match item.as_table_like() {
            Some(table) => table
                .iter()
                .map(|(inner, item)| (vec![key, inner], item))
                .collect(),
            None => vec![(vec![key], item)],
        })
}

/// `settings` with one value changed, or why it cannot be.
fn with_value(settings: &Settings, path: &[&str], written: &str) -> Result<Settings, String> {
    let path: Vec<_> = path.iter().map(|key| key.to_lowercase()).collect();
    let written = if FREE_TEXT.contains(&path[0].as_str()) {
        written.to_owned()
    } else {
        written.to_lowercase()
    };
    let value: toml::Value = written.parse().map_err(|_| "this is not a value")?;
    let mut table = toml::Table::try_from(settings).expect("settings are plain data");
    match &path[..] {
        [key] if table.contains_key(key) => _ = table.insert(key.clone(), value),
        [group, key] if let Some(toml::Value::Table(group)) = table.get_mut(group) => {
            group.retain(|other, _| !other.eq_ignore_ascii_case(key));
            group.insert(key.clone(), value);
        }
        _ => return Err("there is no such setting".to_owned()),
    }
    table
        .try_into()
        .map_err(|error: toml::de::Error| error.message().to_owned())
}

fn patch(file: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    let as_spelt = |file: &dyn TableLike, key: &str| {
        file.iter()
            .map(|(spelt, _)| spelt)
            .find(|spelt| spelt.eq_ignore_ascii_case(key))
            .unwrap_or(key)
            .to_owned()
    };
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        file.remove(&as_spelt(file, key));
    }
    for (key, item) in new
        .iter()
        .filter(|(key, item)| old.get(key).map(Item::to_string) != Some(item.to_string()))
    {
        let slot = file.entry(&as_spelt(file, key)).or_insert(Item::None);
        match (
            old.get(key).and_then(Item::as_table_like),
            item.as_table_like(),
        ) {
            (Some(old), Some(new)) => {
                if !slot.is_table_like() {
                    *slot = toml_edit::table();
                }
                patch(
                    slot.as_table_like_mut().expect("it was just made one"),
                    old,
                    new,
                );
            }
            _ => {
                let comments = slot.as_value().map(|value| value.decor().clone());
                *slot = item.clone();
                if let (Some(value), Some(comments)) = (slot.as_value_mut(), comments) {
                    *value.decor_mut() = comments;
                }
            }
        }
    }
}
