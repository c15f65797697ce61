//! A text file being read, and mistakes that point into it.

use std::fmt;

use serde::de::DeserializeOwned;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub struct Mistake {
    pub file: String,
    /// From 1, or 0 for the file as a whole.
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    /// In a file as a whole.
    pub fn in_file(file: impl ToString, cause: impl ToString) -> Self {
        Self {
            file: file.to_string(),
            line: 0,
            cause: cause.to_string(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self {
                file,
                line: 0,
                cause,
            } => write!(f, "{file}: {cause}"),
            Self { file, line, cause } => write!(f, "{file}, line {line}: {cause}"),
        }
    }
}

/// At least one, shown a line each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
    /// A file of nonsense is not read to its end.
    pub const MOST: usize = 200;

    /// `found` in order, or `sound` if there are none.
    pub(super) fn unless_none<T>(mut found: Vec<Mistake>, sound: T) -> Result<T, Self> {
        found.sort();
        found.dedup();
        found.truncate(Self::MOST);
        if found.is_empty() {
            Ok(sound)
        } else {
            Err(Self(found))
        }
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Mistake::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Mistake> {
        toml::from_str(self.text).map_err(|error| self.misspelling(&error))
    }

    pub(super) fn misspelling(self, error: &toml::de::Error) -> Mistake {
        self.mistake(error.span().map_or(0, |span| span.start), error.message())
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
}

/// A sentence that offers the `known` word most like `written`, or nothing if none is close.
pub(super) fn suggestion<'k>(written: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    const CLOSE: f64 = 0.65;
    let written: String = written.to_lowercase().chars().take(100).collect();
    let likeness = |word: &str| {
        let word: String = word.to_lowercase().chars().take(100).collect();
        let last = word.rsplit('/').next().unwrap_or_default();
        strsim::normalized_damerau_levenshtein(&written, &word)
            .max(strsim::normalized_damerau_levenshtein(&written, last))
    };
    known
        .into_iter()
        .map(|word| (likeness(word), word))
        .filter(|(likeness, _)| *likeness >= CLOSE)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, word)| format!(". Did you mean `{word}`?"))
        .unwrap_or_default()
}
