//! Rules and art tables, parsed and checked once into immutable typed data. `docs/modding.md`
//! describes the files.

mod atlas;
mod boss;
mod bullet;
pub mod bulletml;
mod cast;
mod classic;
mod compile;
mod difficulty;
mod enemy;
mod files;
mod flying;
mod margin_games;
mod part;
mod path;
mod pictures;
mod read;
mod scenery;
mod source;
mod stage;
mod stress;
mod weapon;

use std::sync::Arc;

pub use atlas::{Atlas, Frame, PAGE_SIZE, Sheet};
pub use boss::{BossRules, Phase};
pub use bullet::{BulletKind, BulletRules, Ink};
pub use cast::{BossId, BulletId, Cast, EnemyKind, PathId, PatternId, PlaneId, SceneryId, StageId};
pub use classic::ClassicRules;
pub use difficulty::{ByDifficulty, Difficulty};
pub use enemy::{Blast, EnemyRules, Facing, Light, Supply};
pub use files::{File, Origin, plain_path};
pub use flying::{Barrel, BombRules, ComboRules, FlyingRules, HeroRules, PlaneRules, SupplyRules};
pub use margin_games::{CatchRules, SnakePreset, SnakeRules};
pub use part::Part;
pub use path::{Ease, Path};
pub use pictures::Picture;
pub use read::{Caption, Degrees, SpriteName};
pub use scenery::{Region, Scenery, Strip};
pub use source::{Mistake, Mistakes, Source};
pub use stage::{CampaignRules, Encounter, Entrance, Stage, Tune, Wave};
pub use stress::{EmitterRules, StressRules};
pub use weapon::{BeamRules, EnemyGun, Weapon};

use crate::geometry::Rect;

/// Where the shooter is flown.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 480.0, 720.0);

macro_rules! built_in {
    ($path:literal) => {
        Source {
            file: $path,
            text: include_str!(concat!("../../assets/", $path)),
        }
    };
}

/// Everything that decides how a run of the shooter goes.
#[derive(Clone, Debug)]
pub struct ShooterRules {
    pub cast: Cast,
    pub flying: FlyingRules,
    pub classic: ClassicRules,
    /// It has no pages if only the core files were read.
    pub campaign: CampaignRules,
}

impl ShooterRules {
    /// Takes the campaign's guns and bombs away.
    pub fn disarm(&mut self) {
        self.campaign.bombs = 0;
        for plane in self.cast.planes.iter_mut() {
            plane.levels = vec![Vec::new()];
        }
    }
}

/// Everything that decides how any run goes.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What the rest was made from, which a replay carries.
    pub files: Vec<File>,
    pub shooter: Arc<ShooterRules>,
    snake: margin_games::SnakePresets,
    pub catch: CatchRules,
}

impl Rules {
    /// Any sprite name is accepted.
    pub fn compile(files: Vec<File>) -> Result<Self, Mistakes> {
        compile::compile(files, None)
    }

    pub fn snake(&self, preset: SnakePreset) -> SnakeRules {
        match preset {
            SnakePreset::Original => self.snake.original,
            SnakePreset::Quick => self.snake.quick,
        }
    }

    pub fn is_modded(&self) -> bool {
        self.files.iter().any(|file| file.origin == Origin::Mod)
    }
}

/// What a player's folder adds to the game.
#[derive(Clone, Debug, Default)]
pub struct Mod {
    pub files: Vec<File>,
    pub pictures: Vec<Picture>,
    /// What could not even be read.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Content {
    pub rules: Arc<Rules>,
    pub stress: Arc<StressRules>,
    pub atlas: Arc<Atlas>,
}

impl Content {
    /// The content embedded in the binary.
    pub fn built_in() -> Result<Self, Mistakes> {
        Self::with_mod(Mod::default())
    }

    pub fn with_mod(
        Mod {
            files,
            pictures,
            mut mistakes,
        }: Mod,
    ) -> Result<Self, Mistakes> {
        let mut atlas = Atlas::parse(built_in!("baked/atlas.toml"))?;
        atlas.add_pictures(pictures, &mut mistakes);
        let rules = compile::compile([File::built_in(), files].concat(), Some(&atlas));
        mistakes.extend(
            rules
                .as_ref()
                .err()
                .into_iter()
                .flat_map(|found| found.0.clone()),
        );
        Mistakes::unless_none(mistakes, ())?;
        Ok(Self {
            rules: Arc::new(rules?),
            stress: built_in!("stress.toml").parse()?,
            atlas: Arc::new(atlas),
        })
    }
}
