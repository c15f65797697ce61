//! Rules and art tables, parsed and checked once into immutable typed data.

mod atlas;
pub mod bulletml;
mod cast;
mod classic;
mod flying;
mod margin_games;
mod scenery;
mod source;
mod stress;

use std::sync::Arc;

pub use atlas::{Atlas, Frame, PAGE_SIZE, Sheet, page_png};
pub use cast::{Blast, BulletKind, Cast, EnemyGun, EnemyKind, EnemyRules};
pub use classic::{ClassicRules, SupplyRules};
pub use flying::{BombRules, ComboRules, FlyingRules, GunRules, HeroRules};
pub use margin_games::{CatchRules, SnakePreset, SnakeRules};
pub use scenery::{Region, Scenery};
pub use source::{Mistake, Source};
pub use stress::{EmitterRules, StressRules};

use crate::geometry::Rect;

/// Where Classic is flown.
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
}

#[derive(Debug)]
pub struct Content {
    pub shooter: Arc<ShooterRules>,
    pub stress: Arc<StressRules>,
    snake: margin_games::SnakePresets,
    pub catch: CatchRules,
    pub scenery: Scenery,
    pub atlas: Atlas,
}

impl Content {
    /// The content embedded in the binary.
    pub fn built_in() -> Result<Arc<Self>, Mistake> {
        let cast = Cast::parse(built_in!("rules/cast.toml"))?;
        let flying = FlyingRules::parse(built_in!("rules/flying.toml"), &cast)?;
        let classic = ClassicRules::parse(built_in!("rules/classic.toml"), &cast)?;
        Ok(Arc::new(Self {
            shooter: Arc::new(ShooterRules {
                cast,
                flying,
                classic,
            }),
            stress: built_in!("rules/stress.toml").parse()?,
            snake: built_in!("rules/snake.toml").parse()?,
            catch: built_in!("rules/catch.toml").parse()?,
            scenery: built_in!("scenery.toml").parse()?,
            atlas: Atlas::parse(built_in!("baked/atlas.toml"))?,
        }))
    }

    pub fn snake(&self, preset: SnakePreset) -> SnakeRules {
        match preset {
            SnakePreset::Original => self.snake.original,
            SnakePreset::Quick => self.snake.quick,
        }
    }
}
