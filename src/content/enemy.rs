//! The kinds of enemy.

use glam::Vec2;

use super::read::{Table, keywords, record};
use super::{Caption, Cast, Degrees, EnemyGun, EnemyKind, Part, SpriteName, Weapon};
use crate::ticks::Ticks;

keywords! {
    /// How big a wreck is.
    pub enum Blast {
        Small = "small",
        Medium = "medium",
        Large = "large",
    }
}

keywords! {
    /// Drawings point down the page.
    pub enum Facing {
        /// As what it is part of does, or else down.
        Fixed = "fixed",
        Down = "down",
        Path = "path",
        Hero = "hero",
    }
}

keywords! {
    pub enum Supply {
        DoubleShot = "double-shot",
        Bomb = "bomb",
        Repair = "repair",
        Power = "power",
    }
}

record! {
    pub struct EnemyRules {
        /// For the poster that lists a boss's parts.
        name: Option<Caption> = None,
        sprite: Option<SpriteName> = None,
        /// Frames a second. With none, the frames are stages of damage.
        animate: f32 = 0.0 => 0.0..=60.0,
        /// Of the box that shots hit. With none, they pass through.
        size: Vec2 = Vec2::ZERO,
        /// Of that box.
        centre: Vec2 = Vec2::ZERO,
        /// A part with none passes its damage on to what it is part of.
        health: u32 = 0,
        damage_taken: u32 = 1 => 0..=100,
        score: u64 = 0,
        blast: Blast = Blast::Small,
        drop: Option<Supply> = None,
        /// It moves with the scenery, and is flown over.
        ground: bool = false,
        /// This and the next three are for flying with no path.
        speed: f32 = 0.0 => -30.0..=30.0,
        sideways: f32 = 0.0 => -30.0..=30.0,
        /// It keeps its speed in Classic's rush.
        steady: bool = false,
        chase: Option<Chase> = None,
        facing: Facing = Facing::Fixed,
        /// A second.
        spin: Degrees = Degrees(0.0),
        parts: Vec<Part> = Vec::new(),
        light: Option<Light> = None,
        gun: Option<EnemyGun> = None,
        fire: Vec<Weapon> = Vec::new(),
        /// Fired where it is shot down.
        burst: Vec<Weapon> = Vec::new(),
        splits: Option<Split> = None,
    }
    then EnemyRules::settle;
}

impl EnemyRules {
    /// With the parts of its parts.
    pub const MOST_PARTS: usize = 200;

    fn settle(mut self, table: &Table) -> Self {
        table.require(
            self.size.min_element() >= 0.0,
            "size",
            "a size cannot be negative",
        );
        table.require(
            self.health == 0 || self.is_target(),
            "health",
            "an enemy with `health` needs a `size`",
        );
        table.require(
            self.burst.iter().all(Weapon::can_be_a_burst),
            "burst",
            "a burst takes only `pattern`, `params`, `at`, `twin` and `on`",
        );
        Weapon::check_count(&self.fire, "fire", table);
        Weapon::check_count(&self.burst, "burst", table);
        self.parts = self
            .parts
            .iter()
            .flat_map(Part::copies)
            .take(Self::MOST_PARTS + 1)
            .collect();
        self
    }

    pub fn is_target(&self) -> bool {
        self.size.min_element() > 0.0
    }

    /// How far from it any of its parts can be.
    pub fn reach(&self, cast: &Cast) -> f32 {
        let reach = |part: &Part| {
            let play = part
                .orbit
                .iter()
                .map(|orbit| orbit.radius)
                .chain(part.sway.iter().map(|sway| sway.by))
                .map(Vec2::length)
                .sum::<f32>();
            part.at.length()
                + part.behind
                + play
                + part.enemy.map_or(0.0, |kind| cast[kind].reach(cast))
        };
        self.parts.iter().map(reach).fold(0.0, f32::max)
    }

    /// How far behind it its last trailing part flies.
    pub fn tail(&self) -> f32 {
        self.parts
            .iter()
            .map(|part| part.behind)
            .fold(0.0, f32::max)
    }
}

record! {
    /// Turns towards the hero for a while.
    pub struct Chase {
        /// A second.
        turn: Degrees,
        time: Ticks,
    }
}

record! {
    /// A searchlight, which shines the way that its holder faces.
    pub struct Light {
        reach: f32 = 600.0 => 1.0..=1000.0,
        /// In degrees.
        width: f32 = 24.0 => 1.0..=120.0,
    }
}

record! {
    /// What flies out of it when it is shot down.
    pub struct Split {
        enemy: EnemyKind,
        count: u32 = 2 => 1..=32,
        /// Between neighbours.
        spread: Degrees = Degrees(50.0),
    }
}
