//! The plain values of a content file.

use std::ops::Deref;

use glam::{IVec2, Vec2};
use serde::Deserialize;
use toml::de::{DeValue, ValueDeserializer};

use super::{Read, Table, Value, record};
use crate::content::files::plain_path;
use crate::content::source::suggestion;
use crate::ticks::Ticks;

/// No number is larger, so no sum or product in the simulation overflows.
const LARGEST: f32 = 10_000.0;
const LARGEST_COUNT: f32 = 10_000_000.0;
const LONGEST_LIST: usize = 1000;
const LONGEST_TEXT: usize = 200;

impl Value<'_> {
    fn number(self) -> Option<f32> {
        matches!(self.raw.get_ref(), DeValue::Integer(_) | DeValue::Float(_))
            .then(|| f32::deserialize(ValueDeserializer::from(self.raw.clone())).ok())?
    }

    pub fn is_number(self) -> bool {
        self.number().is_some()
    }
}

impl Read for f32 {
    fn read(value: Value) -> Self {
        match value.number() {
            Some(number) if number.abs() <= LARGEST => number,
            Some(_) => value.should_be(&format!("from -{LARGEST} to {LARGEST}")),
            None => value.should_be("a number"),
        }
    }
}

impl Read for u32 {
    fn read(value: Value) -> Self {
        match value.number().filter(|number| number.fract() == 0.0) {
            Some(number @ 0.0..=LARGEST_COUNT) => number as Self,
            Some(..0.0) => value.should_be("0 or more"),
            Some(_) => value.should_be(&format!("at most {LARGEST_COUNT}")),
            None => value.should_be("a whole number"),
        }
    }
}

impl Read for u64 {
    fn read(value: Value) -> Self {
        u32::read(value).into()
    }
}

impl Read for i32 {
    fn read(value: Value) -> Self {
        u32::read(value).cast_signed()
    }
}

/// Written in seconds, and rounded to the nearest tick.
impl Read for Ticks {
    fn read(value: Value) -> Self {
        match value.number() {
            Some(seconds @ 0.0..=3600.0) => Self((seconds * Self::SECOND.as_f32()).round() as u32),
            _ => value.should_be("from 0 to 3600 seconds"),
        }
    }
}

impl Read for bool {
    fn read(value: Value) -> Self {
        value
            .raw
            .get_ref()
            .as_bool()
            .unwrap_or_else(|| value.should_be("true or false"))
    }
}

impl Read for String {
    fn read(value: Value) -> Self {
        match value.text().unwrap_or_default() {
            text if text.chars().count() <= LONGEST_TEXT && !text.contains(char::is_control) => {
                text.to_owned()
            }
            _ => value.should_be(&format!("one line of at most {LONGEST_TEXT} letters")),
        }
    }
}

fn pair<T: Read + Default>(value: Value) -> [T; 2] {
    match value.items().map(Iterator::collect::<Vec<_>>).as_deref() {
        Some([x, y]) => [x.read(), y.read()],
        _ => value.should_be("two numbers, as in [240, 100]"),
    }
}

impl Read for Vec2 {
    const IS_POINT: bool = true;

    fn read(value: Value) -> Self {
        pair::<f32>(value).into()
    }
}

impl Read for IVec2 {
    fn read(value: Value) -> Self {
        pair::<i32>(value).into()
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: Value) -> Self {
        Some(value.read())
    }
}

/// A list of one needs no brackets.
impl<T: Read> Read for Vec<T> {
    fn read(value: Value) -> Self {
        let is_one_point = T::IS_POINT
            && value
                .raw
                .get_ref()
                .get(0)
                .is_some_and(|raw| Value { raw, ..value }.is_number());
        match value.items().filter(|_| !is_one_point) {
            Some(items) if items.len() > LONGEST_LIST => {
                value.should_be(&format!("a list of at most {LONGEST_LIST}"))
            }
            Some(items) => items.map(Value::read).collect(),
            None => vec![value.read()],
        }
    }
}

/// Clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Degrees(pub f32);

impl Degrees {
    /// The unit vector that turns others by this much.
    pub fn turn(self) -> Vec2 {
        if self.0 == 0.0 {
            Vec2::X
        } else {
            Vec2::from_angle(self.0.to_radians())
        }
    }

    /// The angle of one of `count` things that are this far apart, and centred on 0.
    pub fn fanned(self, index: u32, count: u32) -> Self {
        Self(self.0 * (index as f32 - (count - 1) as f32 / 2.0))
    }

    /// How far this many degrees a second have turned after some `ticks`.
    pub fn after(self, ticks: f32) -> Self {
        Self(self.0 * ticks / Ticks::SECOND.as_f32())
    }
}

impl Read for Degrees {
    fn read(value: Value) -> Self {
        Self(value.read())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpriteName(String);

impl Deref for SpriteName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Read for SpriteName {
    fn read(value: Value) -> Self {
        let Some(written) = value.text() else {
            return Self::default();
        };
        let name = plain_path(written).trim_end_matches(".png").to_owned();
        match value.reader.atlas {
            Some(atlas) if atlas.find(&name).is_none() => value.fail(|| {
                format!(
                    "no sprite is named `{written}`{}",
                    suggestion(&name, atlas.names())
                )
            }),
            _ => Self(name),
        }
    }
}

/// Words for the player: one text, or one for each language.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub en: String,
    pub zh: Option<String>,
}

impl Read for Caption {
    fn read(value: Value) -> Self {
        record! {
            struct Translated {
                en: String,
                zh: Option<String> = None,
            }
        }
        if value.raw.get_ref().is_table() {
            let Translated { en, zh } = Table::read(&[value]);
            Self { en, zh }
        } else {
            Self {
                en: value.read(),
                zh: None,
            }
        }
    }
}

/// Declares an enum that is written as one of a few words. The first is its default.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub fn word(self) -> &'static str {
                [$($word),*][self as usize]
            }

            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word))
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::content::read::Read for $name {
            fn read(value: $crate::content::read::Value) -> Self {
                let known = |word| Self::named(word).unwrap_or_else(|| value.should_be_one_of(word, &[$($word),*]));
                value.text().map(known).unwrap_or_default()
            }
        }
    };
}

pub(crate) use keywords;

impl Value<'_> {
    pub fn should_be_one_of<T: Default>(self, written: &str, words: &[&str]) -> T {
        self.fail(|| {
            let hint = suggestion(written, words.iter().copied());
            format!(
                "`{}` is one of {}, not `{written}`{hint}",
                self.key,
                words.join(", ")
            )
        })
    }
}
