//! A text file being read, and mistakes that point into it.

use serde::de::DeserializeOwned;
use toml::Spanned;

/// A name as written in a file, not yet looked up.
pub(super) type Name = Spanned<String>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct Mistake {
    pub file: String,
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Mistake> {
        toml::from_str(self.text).map_err(|error| {
            self.mistake(error.span().map_or(0, |span| span.start), error.message())
        })
    }

    /// A mistake at a byte offset.
    pub fn mistake(self, offset: usize, cause: impl Into<String>) -> Mistake {
        let breaks = self
            .text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        Mistake {
            file: self.file.to_owned(),
            line: breaks + 1,
            cause: cause.into(),
        }
    }

    /// The place of `name` among the `known` names of a `what`.
    pub(super) fn look_up<'k>(
        self,
        what: &str,
        name: &Name,
        known: impl Iterator<Item = &'k String>,
    ) -> Result<u16, Mistake> {
        let found = known
            .zip(0..=u16::MAX)
            .find(|(known, _)| *known == name.get_ref());
        let unknown = || self.mistake(name.span().start, format!("no {what} is named `{name}`"));
        found.map(|(_, index)| index).ok_or_else(unknown)
    }
}
