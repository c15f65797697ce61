//! How the hero flies and fights. `assets/rules/flying.toml` explains the numbers.

use glam::Vec2;

use super::read::{Table, record};
use super::{BulletId, Caption, Degrees, FIELD, SpriteName};
use crate::ticks::Ticks;

record! {
    pub struct FlyingRules {
        hero: HeroRules,
        bomb: BombRules,
        combo: ComboRules,
        supply: SupplyRules,
    }
}

record! {
    pub struct HeroRules {
        start: Vec2,
        edge_margin: Vec2,
        health: u32 => 1..=9,
        speed: f32 => 0.1..=30.0,
        focus_speed: f32 => 0.1..=30.0,
        pointer_speed: f32 => 0.1..=1000.0,
        grace: Ticks,
        safety: Ticks,
        graze_reach: f32 => 0.0..=100.0,
        ram_damage: u32 => 0..=10_000,
        ram_share: f32 => 0.0..=1.0,
    }
    then HeroRules::check;
}

impl HeroRules {
    fn check(self, table: &Table) -> Self {
        table.require(
            FIELD.contains(self.edge_margin) && FIELD.grown(-self.edge_margin).contains(self.start),
            "start",
            "the hero starts inside the field's margins",
        );
        self
    }
}

record! {
    pub struct BombRules {
        at_start: u32 => 0..=9,
        most: u32 => 0..=9,
        damage: u32 => 0..=10_000,
        sweep: Ticks,
    }
}

record! {
    pub struct ComboRules {
        window: Ticks,
        bonus: u64,
        most_bonus: u64,
    }
}

record! {
    pub struct SupplyRules {
        speed: f32 => 0.1..=30.0,
        size: Vec2,
        double_shot: Ticks,
    }
}

record! {
    pub struct PlaneRules {
        name: Caption,
        about: Caption = Caption::default(),
        sprite: SpriteName,
        /// What threats touch: a box, or if there is none a circle.
        hit_box: Option<Vec2> = None,
        hit_radius: f32 = 3.0 => 0.0..=100.0,
        /// The barrels at each level of its gun.
        levels: Vec<Vec<Barrel>>,
    }
    then PlaneRules::check;
}

impl PlaneRules {
    /// Of the box around its hit shape.
    pub fn hit_size(&self) -> Vec2 {
        self.hit_box.unwrap_or(Vec2::splat(2.0 * self.hit_radius))
    }

    fn check(self, table: &Table) -> Self {
        let sound = (1..=9).contains(&self.levels.len())
            && self.levels.iter().all(|level| level.len() <= 16);
        table.require(
            self.levels
                .iter()
                .flatten()
                .all(|barrel| barrel.every > Ticks::ZERO),
            "levels",
            "a barrel's `every` is at least a tick",
        );
        table.require(
            sound,
            "levels",
            "a plane has from 1 to 9 levels, each of at most 16 barrels",
        );
        self
    }
}

record! {
    pub struct Barrel {
        bullet: BulletId,
        at: Vec2,
        /// From straight up.
        angle: Degrees = Degrees(0.0),
        /// There is another on the other side.
        twin: bool = false,
        speed: f32 => 1.0..=100.0,
        every: Ticks,
    }
}

impl Barrel {
    /// 1 for itself, and -1 for its twin.
    pub fn sides(&self) -> &'static [f32] {
        if self.twin { &[-1.0, 1.0] } else { &[1.0] }
    }
}
