//! The kinds of enemy and bullet.

use std::collections::BTreeMap;
use std::ops::Index;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::source::{Mistake, Name, Source};
use crate::ticks::Ticks;

/// An index into [`Cast::enemies`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct EnemyKind(pub u16);

/// An index into a mode's list of bullets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BulletKind(pub u16);

/// How big a wreck is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blast {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BulletRules {
    pub sprite: String,
    #[serde(default)]
    pub radius: f32,
}

/// Fires at the hero.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyGun {
    #[serde(rename = "bullet")]
    bullet_name: Name,
    #[serde(skip)]
    pub bullet: BulletKind,
    pub speed: f32,
    pub every: Ticks,
    /// From entering the page to the first shot.
    pub first: Ticks,
    /// A shot from nearer than this could not be dodged, so it waits.
    pub hold_within: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyRules {
    #[serde(skip)]
    pub name: String,
    pub sprite: String,
    pub size: Vec2,
    pub health: u32,
    #[serde(default = "usual_damage")]
    pub damage_taken: u32,
    pub score: u64,
    pub speed: f32,
    #[serde(default)]
    pub sideways: f32,
    #[serde(default)]
    pub steady: bool,
    pub blast: Blast,
    pub gun: Option<EnemyGun>,
}

fn usual_damage() -> u32 {
    1
}

#[derive(Clone, Debug)]
pub struct Cast {
    pub enemies: Vec<EnemyRules>,
    pub bullets: Vec<BulletRules>,
    bullet_names: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CastFile {
    bullet: BTreeMap<String, BulletRules>,
    enemy: BTreeMap<String, EnemyRules>,
}

impl Cast {
    pub(super) fn parse(source: Source) -> Result<Self, Mistake> {
        let file: CastFile = source.parse()?;
        let (bullet_names, bullets) = file.bullet.into_iter().unzip();
        let mut cast = Self {
            enemies: Vec::new(),
            bullets,
            bullet_names,
        };
        for (name, mut enemy) in file.enemy {
            if let Some(gun) = &mut enemy.gun {
                gun.bullet = cast.bullet(source, &gun.bullet_name)?;
            }
            cast.enemies.push(EnemyRules { name, ..enemy });
        }
        Ok(cast)
    }

    /// Every kind of enemy, with its rules.
    pub fn kinds(&self) -> impl Iterator<Item = (EnemyKind, &EnemyRules)> {
        (0..).map(EnemyKind).zip(&self.enemies)
    }

    pub(super) fn bullet(&self, source: Source, name: &Name) -> Result<BulletKind, Mistake> {
        source
            .look_up("bullet", name, self.bullet_names.iter())
            .map(BulletKind)
    }

    pub(super) fn enemy(&self, source: Source, name: &Name) -> Result<EnemyKind, Mistake> {
        source
            .look_up("enemy", name, self.enemies.iter().map(|enemy| &enemy.name))
            .map(EnemyKind)
    }
}

impl Index<EnemyKind> for Cast {
    type Output = EnemyRules;

    fn index(&self, kind: EnemyKind) -> &EnemyRules {
        &self.enemies[usize::from(kind.0)]
    }
}

impl Index<BulletKind> for Cast {
    type Output = BulletRules;

    fn index(&self, kind: BulletKind) -> &BulletRules {
        &self.bullets[usize::from(kind.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("../../assets/rules/cast.toml");

    fn mistake_after(old: &str, new: &str) -> (Mistake, usize) {
        let text = FILE.replace(old, new);
        let line = text.lines().position(|line| line.contains(new)).unwrap() + 1;
        (
            Cast::parse(Source {
                file: "cast.toml",
                text: &text,
            })
            .unwrap_err(),
            line,
        )
    }

    #[test]
    fn an_unknown_name_is_reported_with_its_line() {
        let (mistake, line) = mistake_after("bullet = \"dart\"", "bullet = \"dirt\"");
        assert_eq!(
            mistake.to_string(),
            format!("cast.toml, line {line}: no bullet is named `dirt`")
        );
    }

    #[test]
    fn a_misspelt_key_is_reported_with_its_line() {
        let (mistake, line) = mistake_after("sideways", "sidewise");
        assert_eq!(mistake.line, line);
        assert!(
            mistake.cause.contains("unknown field `sidewise`"),
            "{mistake}"
        );
    }
}
