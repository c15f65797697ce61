//! What enemies fire: BulletML patterns and beams.

use glam::Vec2;

use super::bulletml::MOST_PARAMETERS;
use super::read::{Table, record};
use super::{BulletId, ByDifficulty, Degrees, Difficulty, EnemyKind, Ink, PatternId};
use crate::ticks::Ticks;

record! {
    pub struct Weapon {
        pattern: Option<PatternId> = None,
        /// `$1` to `$9` in the pattern's top actions.
        params: Vec<f32> = Vec::new(),
        beam: Option<BeamRules> = None,
        /// Each part of this kind fires it, in place of the body.
        from: Option<EnemyKind> = None,
        at: Vec2 = Vec2::ZERO,
        /// Its mirror image is fired too.
        twin: bool = false,
        delay: Ticks = Ticks::ZERO,
        /// With zero, it starts only once.
        every: ByDifficulty<Ticks> = ByDifficulty::always(Ticks::ZERO),
        /// It is silent once every part of this kind is gone.
        with: Option<EnemyKind> = None,
        /// It is silent until then.
        without: Option<EnemyKind> = None,
        /// It is silent unless its holder's searchlight is on the hero.
        lit: bool = false,
        on: Vec<Difficulty> = Difficulty::ALL.into(),
    }
    then Weapon::check;
}

impl Weapon {
    fn check(self, table: &Table) -> Self {
        table.require(
            self.pattern.is_some() != self.beam.is_some(),
            "beam",
            "a weapon has either `pattern` or `beam`",
        );
        table.require(
            self.params.len() <= MOST_PARAMETERS,
            "params",
            format_args!("at most {MOST_PARAMETERS} parameters can be passed"),
        );
        self
    }

    pub(super) fn check_count(weapons: &[Self], key: &str, table: &Table) {
        table.require(weapons.len() <= 32, key, "at most 32 weapons can be listed");
    }

    /// A wreck has no parts, light or clock.
    pub(super) fn can_be_a_burst(&self) -> bool {
        let is_timed = self
            .every
            .0
            .into_iter()
            .chain([self.delay])
            .any(|time| time > Ticks::ZERO);
        self.beam.is_none()
            && !is_timed
            && !self.lit
            && [self.from, self.with, self.without] == [None; 3]
    }

    /// Whether each copy is the twin.
    pub fn sides(&self) -> &'static [bool] {
        if self.twin { &[false, true] } else { &[false] }
    }

    pub fn starts(&self, armed_for: Ticks, difficulty: Difficulty) -> bool {
        armed_for >= self.delay
            && (armed_for - self.delay).is_on(self.every[difficulty])
            && self.on.contains(&difficulty)
    }
}

record! {
    pub struct BeamRules {
        width: f32 = 16.0 => 2.0..=200.0,
        /// From the way that its holder faces, or from the hero if it is aimed.
        angle: Degrees = Degrees(0.0),
        aimed: bool = false,
        count: ByDifficulty<u32> = ByDifficulty::always(1),
        /// Between neighbours.
        spread: Degrees = Degrees(30.0),
        /// A second, once it burns.
        sweep: Degrees = Degrees(0.0),
        warning: Ticks = BeamRules::LEAST_WARNING,
        time: Ticks = Ticks::SECOND,
        colour: Ink = Ink::Red,
    }
    then BeamRules::check;
}

impl BeamRules {
    pub const LEAST_WARNING: Ticks = Ticks(45);

    fn check(self, table: &Table) -> Self {
        table.require(
            self.warning >= Self::LEAST_WARNING,
            "warning",
            "a beam warns for at least 0.75 seconds",
        );
        table.require(
            self.count.0.iter().all(|&count| count <= 64),
            "count",
            "at most 64 beams start at once",
        );
        self
    }
}

record! {
    /// One shot at the hero, which Classic makes faster and wider as it goes on.
    pub struct EnemyGun {
        bullet: BulletId,
        speed: f32 => 0.1..=30.0,
        every: Ticks,
        /// From entering the page to the first shot.
        first: Ticks,
        /// A shot from nearer than this could not be dodged, so it waits.
        hold_within: f32,
    }
}
