//! Reads TOML into typed records. Unlike serde it carries on past a mistake, so that one pass finds
//! them all, and it looks names up as it goes.

mod record;
mod values;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::DeValue;

pub(super) use record::{Record, Table, record};
pub(super) use values::keywords;
pub use values::{Caption, Degrees, SpriteName};

use super::source::suggestion;
use super::{Atlas, File, Mistake, Mistakes};

const MOST_VALUES: usize = 1_000_000;

/// After a mistake, reading goes on with the default in the value's place.
pub(super) trait Read: Default {
    /// It is written as a list of numbers, which is then no list of its kind.
    const IS_POINT: bool = false;

    fn read(value: Value) -> Self;
}

pub(super) struct Reader<'a> {
    /// For each kind of thing, the index of each name.
    pub names: BTreeMap<&'static str, BTreeMap<String, u16>>,
    /// With none, any sprite name passes.
    pub atlas: Option<&'a Atlas>,
    pub mistakes: RefCell<Vec<Mistake>>,
    /// `like` reads a definition again for each heir, so the size of the files does not bound this.
    pub values_read: Cell<usize>,
}

impl Reader<'_> {
    /// Finding a line and a suggestion takes time, which is not spent once there are enough.
    pub fn report(&self, mistake: impl FnOnce() -> Mistake) {
        let mut mistakes = self.mistakes.borrow_mut();
        // Past the limit of values, all that is left unread would seem to be missing.
        let gave_up = self.values_read.get() > MOST_VALUES;
        if mistakes.len() < Mistakes::MOST && !gave_up {
            mistakes.push(mistake());
        }
    }
}

/// Something written in a file.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub reader: &'a Reader<'a>,
    pub file: &'a File,
    pub key: &'a str,
    pub raw: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn read<T: Read>(self) -> T {
        T::read(self)
    }

    pub fn fail<T: Default>(self, cause: impl FnOnce() -> String) -> T {
        self.reader
            .report(|| self.file.source().mistake(self.raw.span().start, cause()));
        T::default()
    }

    pub fn should_be<T: Default>(self, wanted: &str) -> T {
        self.fail(|| {
            let written = self.file.text.get(self.raw.span()).unwrap_or_default();
            let written: String = written
                .chars()
                .take_while(|&letter| letter != '\n')
                .take(40)
                .collect();
            format!("`{}` should be {wanted}, not `{written}`", self.key)
        })
    }

    pub fn text(self) -> Option<&'a str> {
        self.raw
            .get_ref()
            .as_str()
            .or_else(|| self.should_be("text in quotes"))
    }

    /// How many of `count` more values may be read.
    fn allowance(self, count: usize) -> usize {
        let before = self
            .reader
            .values_read
            .replace(self.reader.values_read.get() + count);
        if before + count <= MOST_VALUES {
            return count;
        }
        if before <= MOST_VALUES {
            let cause = format!(
                "the definitions hold more than {MOST_VALUES} values, counting what `like` copies"
            );
            self.reader
                .mistakes
                .borrow_mut()
                .push(self.file.source().mistake(self.raw.span().start, cause));
        }
        0
    }

    /// Nothing if it is not a list.
    pub fn items(self) -> Option<impl ExactSizeIterator<Item = Self>> {
        let list = self.raw.get_ref().as_array()?;
        Some(
            list.iter()
                .take(self.allowance(list.len()))
                .map(move |raw| Self { raw, ..self }),
        )
    }

    /// The keys of a table with their values, in the order written.
    pub fn entries(self) -> Vec<Self> {
        let Some(table) = self.raw.get_ref().as_table() else {
            return self.should_be("a table");
        };
        let mut entries: Vec<_> = table
            .iter()
            .take(self.allowance(table.len()))
            .map(|(key, raw)| Self {
                key: key.get_ref(),
                raw,
                ..self
            })
            .collect();
        entries.sort_by_key(|entry| entry.raw.span().start);
        entries
    }

    /// The index of the thing of this `kind` that has the first of these names that any has.
    pub fn look_up(self, kind: &str, spellings: impl FnOnce(&str) -> Vec<String>) -> Option<u16> {
        let (written, known) = (self.text()?, &self.reader.names[kind]);
        let found = spellings(written).iter().find_map(|name| known.get(name));
        found.copied().or_else(|| {
            self.fail(|| {
                format!(
                    "no {kind} is named `{written}`{}",
                    suggestion(written, known.keys().map(String::as_str))
                )
            })
        })
    }
}
