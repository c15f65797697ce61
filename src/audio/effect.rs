//! The sound effects, and how each behaves when it is asked for again and again.

use std::time::Duration;

use kira::Semitones;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Shot,
    Hit,
    EnemyShot,
    ExplosionSmall,
    ExplosionMedium,
    ExplosionLarge,
    Pickup,
    Graze,
    Bomb,
    /// The hero is hit, and a bomb can still save it.
    Struck,
    Damage,
    Warning,
    /// The snake eats.
    Munch,
    /// The snake crashes.
    Bonk,
    /// The monster vanishes in a puff.
    Caught,
    MenuMove,
    MenuConfirm,
    MenuBack,
    PageTurn,
    GameOver,
    NewBest,
    BeamWarning,
    Beam,
    PhaseClear,
    BossDown,
    PageClear,
    PowerUp,
    /// A boss is drawn in.
    Sketch,
    Rewind,
}

/// An effect, and where on the page it happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From -1 at the left edge to 1 at the right.
    pub pan: f32,
}

pub(super) struct Voicing {
    /// How many may sound at once. One more cuts off the oldest.
    pub voices: usize,
    /// Cues closer together than this make one sound, rather than one twice as loud.
    pub spacing: Duration,
    /// How far the pitch may stray either way.
    pub variation: Semitones,
}

impl Voicing {
    const fn new(voices: usize, spacing_ms: u64, variation: f64) -> Self {
        Self {
            voices,
            spacing: Duration::from_millis(spacing_ms),
            variation: Semitones(variation),
        }
    }
}

impl Effect {
    pub(super) fn voicing(self) -> Voicing {
        match self {
            Self::Shot | Self::Hit | Self::Graze => Voicing::new(2, 40, 1.2),
            Self::EnemyShot => Voicing::new(3, 60, 0.8),
            Self::ExplosionSmall | Self::ExplosionMedium => Voicing::new(4, 40, 2.0),
            Self::ExplosionLarge => Voicing::new(2, 90, 1.5),
            Self::Bomb | Self::Damage | Self::PageTurn | Self::MenuMove => Voicing::new(2, 25, 0.7),
            Self::Munch => Voicing::new(2, 40, 1.5),
            Self::Bonk | Self::BeamWarning | Self::Beam | Self::Rewind => Voicing::new(1, 100, 0.7),
            // These play notes, which must stay in tune with the music.
            Self::Pickup | Self::Caught | Self::MenuConfirm | Self::MenuBack => {
                Voicing::new(2, 40, 0.1)
            }
            Self::PhaseClear
            | Self::BossDown
            | Self::PageClear
            | Self::PowerUp
            | Self::Sketch
            | Self::Struck
            | Self::Warning
            | Self::GameOver
            | Self::NewBest => Voicing::new(1, 100, 0.0),
        }
    }

    pub(super) fn ogg(self) -> &'static [u8] {
        match self {
            Self::Shot => baked!("effects/shot"),
            Self::Hit => baked!("effects/hit"),
            Self::EnemyShot => baked!("effects/enemy-shot"),
            Self::ExplosionSmall => baked!("effects/explosion-small"),
            Self::ExplosionMedium => baked!("effects/explosion-medium"),
            Self::ExplosionLarge => baked!("effects/explosion-large"),
            Self::Pickup => baked!("effects/pickup"),
            Self::Graze => baked!("effects/graze"),
            Self::Bomb => baked!("effects/bomb"),
            Self::Struck => baked!("effects/struck"),
            Self::Damage => baked!("effects/damage"),
            Self::Warning => baked!("effects/warning"),
            Self::Munch => baked!("effects/munch"),
            Self::Bonk => baked!("effects/bonk"),
            Self::Caught => baked!("effects/caught"),
            Self::MenuMove => baked!("effects/menu-move"),
            Self::MenuConfirm => baked!("effects/menu-confirm"),
            Self::MenuBack => baked!("effects/menu-back"),
            Self::PageTurn => baked!("effects/page-turn"),
            Self::GameOver => baked!("effects/game-over"),
            Self::NewBest => baked!("effects/new-best"),
            Self::BeamWarning => baked!("effects/beam-warn"),
            Self::Beam => baked!("effects/beam"),
            Self::PhaseClear => baked!("effects/phase-clear"),
            Self::BossDown => baked!("effects/boss-down"),
            Self::PageClear => baked!("effects/page-clear"),
            Self::PowerUp => baked!("effects/power-up"),
            Self::Sketch => baked!("effects/sketch"),
            Self::Rewind => baked!("effects/rewind"),
        }
    }
}
