//! How the hero flies and fights. `assets/rules/flying.toml` explains the numbers.

use glam::Vec2;
use serde::Deserialize;

use super::cast::{BulletKind, Cast};
use super::source::{Mistake, Name, Source};
use crate::ticks::Ticks;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlyingRules {
    pub hero: HeroRules,
    pub gun: GunRules,
    pub bomb: BombRules,
    pub combo: ComboRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    pub start: Vec2,
    pub edge_margin: Vec2,
    pub hit_shape: Vec2,
    pub health: u32,
    pub speed: f32,
    pub focus_speed: f32,
    pub pointer_speed: f32,
    pub grace: Ticks,
    pub safety: Ticks,
    pub graze_reach: f32,
    pub ram_damage: u32,
    pub ram_share: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GunRules {
    pub every: Ticks,
    pub speed: f32,
    pub damage: u32,
    pub radius: f32,
    pub muzzle: Vec2,
    pub double_gap: f32,
    #[serde(rename = "bullet")]
    bullet_name: Name,
    #[serde(skip)]
    pub bullet: BulletKind,
    #[serde(rename = "double_bullet")]
    double_bullet_name: Name,
    #[serde(skip)]
    pub double_bullet: BulletKind,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BombRules {
    pub at_start: u32,
    pub most: u32,
    pub damage: u32,
    pub sweep: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComboRules {
    pub window: Ticks,
    pub bonus: u64,
    pub most_bonus: u64,
}

impl FlyingRules {
    pub(super) fn parse(source: Source, cast: &Cast) -> Result<Self, Mistake> {
        let mut rules: Self = source.parse()?;
        let gun = &mut rules.gun;
        gun.bullet = cast.bullet(source, &gun.bullet_name)?;
        gun.double_bullet = cast.bullet(source, &gun.double_bullet_name)?;
        Ok(rules)
    }
}
