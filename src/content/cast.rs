//! Everything that has a name, and the indexes that stand for those names.

use std::ops::{Deref, DerefMut, Index};

use serde::Serialize;

use super::bulletml::Pattern;
use super::files::plain_path;
use super::read::{Read, Value};
use super::{BossRules, BulletKind, BulletRules, EnemyRules, Path, PlaneRules, Scenery, Stage};

/// Things of one kind, in the order in which they were first defined.
#[derive(Clone, Debug, Default)]
pub struct Catalogue<T> {
    pub names: Vec<String>,
    pub(super) items: Vec<T>,
}

impl<T> Deref for Catalogue<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Catalogue<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

#[derive(Clone, Debug, Default)]
pub struct Cast {
    pub bullets: Catalogue<BulletRules>,
    pub patterns: Catalogue<Pattern>,
    pub paths: Catalogue<Path>,
    pub enemies: Catalogue<EnemyRules>,
    pub bosses: Catalogue<BossRules>,
    pub planes: Catalogue<PlaneRules>,
    pub sceneries: Catalogue<Scenery>,
    pub stages: Catalogue<Stage>,
}

macro_rules! indexes {
    ($($id:ident: $item:ty, $catalogue:ident, $kind:literal, $spellings:ident;)*) => {$(
        #[doc = concat!("An index into [`Cast::", stringify!($catalogue), "`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        pub struct $id(pub u16);

        impl $id {
            pub fn all(cast: &Cast) -> impl Iterator<Item = Self> + use<> {
                (0..cast.$catalogue.len() as u16).map(Self)
            }

            pub fn named(cast: &Cast, name: &str) -> Option<Self> {
                Self::all(cast).find(|id| id.name(cast) == name)
            }

            pub fn name(self, cast: &Cast) -> &str {
                &cast.$catalogue.names[usize::from(self.0)]
            }
        }

        impl Index<$id> for Cast {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$catalogue[usize::from(id.0)]
            }
        }

        impl Read for $id {
            fn read(value: Value) -> Self {
                Self(value.look_up($kind, |written| $spellings(value, written)).unwrap_or(u16::MAX))
            }
        }
    )*};
}

indexes! {
    BulletId: BulletRules, bullets, "bullet", as_a_name;
    PatternId: Pattern, patterns, "pattern", as_a_path;
    PathId: Path, paths, "path", as_a_name;
    EnemyKind: EnemyRules, enemies, "enemy", as_a_name;
    BossId: BossRules, bosses, "boss", as_a_name;
    PlaneId: PlaneRules, planes, "plane", as_a_name;
    SceneryId: Scenery, sceneries, "scenery", as_a_name;
    StageId: Stage, stages, "stage", as_a_name;
}

/// As written, or else in small letters.
fn as_a_name(_: Value, name: &str) -> Vec<String> {
    vec![name.to_owned(), name.to_lowercase()]
}

/// From the folder of the file that names it, or else from the top.
fn as_a_path(value: Value, path: &str) -> Vec<String> {
    vec![
        plain_path(&format!("{}{path}", value.file.folder())),
        plain_path(path),
    ]
}

impl Index<BulletKind> for Cast {
    type Output = BulletRules;

    fn index(&self, kind: BulletKind) -> &BulletRules {
        &self[kind.shape()]
    }
}
