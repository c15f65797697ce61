//! One pattern on its own, fired from a fixed place at a target that stands still.

use glam::{Vec2, vec2};

use crate::content::bulletml::Pattern;
use crate::geometry::Rect;
use crate::sim::pattern::{Barrage, Dice, Launch, Mount, Rand, Runaway, World};
use crate::sim::random::Random;

const EMITTER: Vec2 = vec2(240.0, 120.0);
const TARGET: Vec2 = vec2(240.0, 600.0);
const SEED: u64 = 1;

pub struct Rig<'p> {
    pub barrage: Barrage<()>,
    world: World<'p>,
}

impl<'p> Rig<'p> {
    pub const USUAL_RANK: f64 = 0.5;

    /// With a `constant`, that is the value of `$rand`.
    pub fn new(
        patterns: &'p [Pattern],
        launch: Launch,
        rank: f64,
        constant: Option<f64>,
        page: Rect,
    ) -> Self {
        let rand = constant.map_or_else(|| Rand::From(Random::new(SEED)), Rand::Always);
        let mut barrage = Barrage::new(Dice { rank, rand });
        barrage.launch(patterns, launch, ());
        let world = World {
            patterns,
            target: TARGET,
            page,
        };
        Self { barrage, world }
    }

    pub fn step(&mut self) -> Result<(), Runaway> {
        let mount = Mount {
            position: EMITTER,
            ..Mount::default()
        };
        self.barrage.step(self.world, |()| Some(mount))
    }
}
