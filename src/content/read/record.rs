//! Tables with fixed keys.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Read, Value};
use crate::content::source::suggestion;

pub trait Record: Default {
    fn from_table(table: &mut Table) -> Self;
}

impl<T: Record> Read for T {
    fn read(value: Value) -> Self {
        Table::read(&[value])
    }
}

pub struct Table<'a> {
    whole: Value<'a>,
    /// Those that hide others come first.
    entries: Vec<Value<'a>>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
    /// Keys that have a mistake already, and whose stand-in values should not add a second.
    unsound: Vec<&'static str>,
}

impl<'a> Table<'a> {
    /// Each key comes from the first of the `layers` that has it.
    pub fn read<T: Record>(layers: &[Value<'a>]) -> T {
        let whole = layers[0];
        if !whole.raw.get_ref().is_table() {
            return whole.should_be("a table");
        }
        let entries = layers.iter().flat_map(|layer| layer.entries());
        let entries = entries
            .filter(|entry| layers.len() == 1 || entry.key != "like")
            .collect();
        let mut table = Self {
            whole,
            entries,
            known: Vec::new(),
            missing: Vec::new(),
            unsound: Vec::new(),
        };
        let record = T::from_table(&mut table);
        table.report_keys();
        record
    }

    fn report_keys(mut self) {
        for stranger in self
            .entries
            .iter()
            .filter(|entry| !self.known.contains(&entry.key))
        {
            stranger.fail::<()>(|| {
                let hint = suggestion(stranger.key, self.known.iter().copied());
                // One misspelt key is one mistake.
                self.missing
                    .retain(|key| !hint.contains(&format!("`{key}`")));
                let hint = if hint.is_empty() {
                    format!(". The keys are: {}", self.known.join(", "))
                } else {
                    hint
                };
                format!("`{}` has no key `{}`{hint}", self.whole.key, stranger.key)
            });
        }
        for key in self.missing {
            self.whole
                .fail::<()>(|| format!("`{}` needs `{key}`", self.whole.key));
        }
    }

    fn find(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| entry.key == key).copied()
    }

    /// With no `default`, the key must be there.
    pub fn take<T: Read>(&mut self, key: &'static str, default: Option<T>) -> T {
        self.known.push(key);
        let mistakes = &self.whole.reader.mistakes;
        let before = mistakes.borrow().len();
        let value = self.find(key).map(Value::read);
        self.unsound
            .extend((mistakes.borrow().len() > before).then_some(key));
        value.or(default).unwrap_or_else(|| {
            self.missing.push(key);
            T::default()
        })
    }

    /// `value`, or the lowest in the range if it lies outside.
    pub fn within<T: PartialOrd + Display + Copy>(
        &self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> T {
        if range.contains(&value) {
            return value;
        }
        let (low, high) = range.into_inner();
        self.find(key)
            .filter(|_| !self.unsound.contains(&key))
            .inspect(|written| written.should_be(&format!("from {low} to {high}")));
        low
    }

    /// Reports `cause` at a `key`, or at the table if it has no such key, unless all is well.
    pub fn require(&self, well: bool, key: &str, cause: impl Display) {
        if !well && self.missing.is_empty() && !self.unsound.contains(&key) {
            self.find(key)
                .unwrap_or(self.whole)
                .fail(|| cause.to_string())
        }
    }
}

/// Declares a struct whose fields are a table's keys: `key: Type = default => range`. A key with no
/// default must be given. `then` names a function that checks or completes what was read.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field:ident: $type:ty $(= $default:expr)? $(=> $range:expr)?,)*
        }
        $(then $settle:path;)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        $visibility struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        impl $crate::content::read::Record for $name {
            fn from_table(table: &mut $crate::content::read::Table) -> Self {
                let record = Self {
                    $($field: {
                        let value = table.take(stringify!($field), None$(.or(Some($default)))?);
                        $(let value = table.within(stringify!($field), value, $range);)?
                        value
                    },)*
                };
                $(let record = $settle(record, table);)?
                record
            }
        }
    };
}

pub(crate) use record;
