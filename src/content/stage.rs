//! A page of the campaign: what enters it, and when.

use std::ops::Range;

use glam::Vec2;

use super::read::{Read, Table, Value, keywords, record};
use super::{
    BossId, ByDifficulty, Caption, Difficulty, EnemyKind, FIELD, PathId, PlaneId, SceneryId,
    StageId, Supply,
};
use crate::ticks::Ticks;

keywords! {
    /// A piece of music, by the name of its score.
    pub enum Tune {
        Classic = "classic",
        Title = "title",
        Snake = "snake",
        Catch = "catch",
        Coast = "coast",
        Canyon = "canyon",
        Works = "works",
        Night = "night",
        Peaks = "peaks",
        Exam = "exam",
        BossMarch = "boss-march",
        BossChase = "boss-chase",
        BossPen = "boss-pen",
    }
}

record! {
    /// Its times are by the page's clock, which stands still during a fight.
    pub struct Stage {
        name: Caption,
        scenery: SceneryId,
        music: Tune = Tune::Classic,
        scroll: f32 = 1.2 => 0.0..=8.0,
        /// The level that the hero starts it with, if not coming from the page before.
        gun: u32 = 1 => 1..=9,
        waves: Vec<Wave> = Vec::new(),
        fights: Vec<Encounter> = Vec::new(),
    }
    then Stage::settle;
}

impl Stage {
    fn settle(mut self, table: &Table) -> Self {
        table.require(
            self.waves.iter().all(|wave| wave.every == Ticks::ZERO),
            "waves",
            "only a boss's waves can have `every`",
        );
        table.require(
            self.fights.len() <= 32,
            "fights",
            "a stage has at most 32 fights",
        );
        self.fights.sort_by_key(|fight| fight.time);
        self
    }

    /// When the last thing enters.
    pub fn length(&self, difficulty: Difficulty) -> Ticks {
        let waves = self
            .waves
            .iter()
            .filter(|wave| wave.on.contains(&difficulty))
            .map(|wave| wave.time + Ticks(wave.gap.0 * wave.count[difficulty].saturating_sub(1)));
        waves
            .chain(self.fights.iter().map(|fight| fight.time))
            .max()
            .unwrap_or_default()
    }
}

record! {
    pub struct Encounter {
        time: Ticks,
        boss: BossId,
        /// The scenery stops while it lasts.
        halt: bool = false,
    }
}

keywords! {
    /// Which members of a wave are flipped from left to right.
    pub enum Mirror {
        None = "none",
        All = "all",
        /// Each has a flipped twin.
        Both = "both",
        Alternate = "alternate",
    }
}

impl Mirror {
    pub fn sides(self, member: u32) -> &'static [bool] {
        match self {
            Self::Both => &[false, true],
            Self::All => &[true],
            Self::Alternate if member % 2 == 1 => &[true],
            Self::Alternate | Self::None => &[false],
        }
    }
}

/// Where a wave starts.
#[derive(Clone, Copy, Debug)]
pub enum Entrance {
    /// Just out of sight at this x.
    Above(f32),
    At(Vec2),
}

impl Default for Entrance {
    fn default() -> Self {
        Self::Above(FIELD.centre().x)
    }
}

impl Read for Entrance {
    fn read(value: Value) -> Self {
        if value.is_number() {
            Self::Above(value.read())
        } else {
            Self::At(value.read())
        }
    }
}

record! {
    pub struct Wave {
        time: Ticks = Ticks::ZERO,
        /// In a boss's phase, it comes again this often.
        every: Ticks = Ticks::ZERO,
        enemy: EnemyKind,
        path: Option<PathId> = None,
        at: Entrance = Entrance::default(),
        count: ByDifficulty<u32> = ByDifficulty::always(1),
        /// From one member to the next, in time and in place.
        gap: Ticks = Ticks::ZERO,
        step: Vec2 = Vec2::ZERO,
        /// Each member is a group with these offsets.
        formation: Vec<Vec2> = vec![Vec2::ZERO],
        mirror: Mirror = Mirror::None,
        /// How far chance may move each member sideways.
        scatter: f32 = 0.0,
        /// Carried by one of the last to enter.
        drop: Option<Supply> = None,
        on: Vec<Difficulty> = Difficulty::ALL.into(),
    }
    then Wave::check;
}

impl Wave {
    const MOST_MEMBERS: u32 = 500;

    fn check(self, table: &Table) -> Self {
        let count = self.count.0.into_iter().max().unwrap_or(0);
        let most = count.saturating_mul((self.formation.len() * self.mirror.sides(0).len()) as u32);
        table.require(
            (1..=Self::MOST_MEMBERS).contains(&most),
            "count",
            format_args!("a wave has from 1 to {} members", Self::MOST_MEMBERS),
        );
        let is_over_in_time = self.every == Ticks::ZERO
            || self.gap.0.saturating_mul(count.saturating_sub(1)) < self.every.0;
        table.require(
            is_over_in_time,
            "every",
            "a wave cannot come again before its last member has entered",
        );
        self
    }

    /// The members that enter at this moment.
    pub fn due(&self, clock: Ticks, difficulty: Difficulty) -> Range<u32> {
        let (since, count) = (clock - self.time, self.count[difficulty]);
        let since = Ticks(since.0.checked_rem(self.every.0).unwrap_or(since.0));
        if clock < self.time || !since.is_on(self.gap) || !self.on.contains(&difficulty) {
            return 0..0;
        }
        match since.0.checked_div(self.gap.0) {
            Some(member) => member..count.min(member + 1),
            None => 0..count,
        }
    }
}

record! {
    /// The rules that all pages share. `assets/campaign/campaign.toml` explains the numbers.
    pub struct CampaignRules {
        pages: Vec<StageId>,
        planes: Vec<PlaneId>,
        rank: ByDifficulty<f32>,
        /// A constant in place of `$rand`.
        rand: Option<f32> = None,
        bombs: u32,
        bomb_damage: u32 => 0..=10_000,
        harmless: Ticks,
        cover: Ticks,
        small_fry: u32,
        small: f32,
        hold_within: f32,
        hurry_after: Ticks,
        graze_score: u64,
        spare_supply_score: u64,
        medal_score: u64,
        entrance: Ticks,
        rest: Ticks,
        death: Ticks,
        card: Ticks,
    }
    then CampaignRules::check;
}

impl CampaignRules {
    pub fn page_after(&self, stage: StageId) -> Option<StageId> {
        self.pages
            .iter()
            .skip_while(|&&page| page != stage)
            .nth(1)
            .copied()
    }

    fn check(self, table: &Table) -> Self {
        table.require(!self.pages.is_empty(), "pages", "the campaign needs a page");
        table.require(
            !self.planes.is_empty(),
            "planes",
            "the campaign needs a plane",
        );
        self
    }
}
