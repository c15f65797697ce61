//! What a tick reports to the picture and the sound.

use glam::{IVec2, Vec2};

use super::pattern::Runaway;
use super::shooter::PhasePlace;
use crate::content::{Blast, EnemyKind, StageId, Supply};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A shot left the hero's gun.
    Fired {
        at: Vec2,
    },
    /// A shot landed on an enemy.
    Hit {
        at: Vec2,
    },
    EnemyFired {
        at: Vec2,
    },
    /// `points` includes the combo's bonus.
    EnemyDown {
        kind: EnemyKind,
        blast: Blast,
        at: Vec2,
        points: u64,
    },
    /// Something blew up that pays nothing.
    Wrecked {
        blast: Blast,
        at: Vec2,
    },
    /// An enemy bullet passed close by.
    Grazed {
        at: Vec2,
    },
    /// The hero was hit, and can still undo it with a bomb.
    Struck {
        at: Vec2,
    },
    /// The hit counted.
    Hurt {
        at: Vec2,
        health: u32,
    },
    Bombed,
    /// A bomb or the end of a phase rubbed out a bullet.
    Erased {
        at: Vec2,
    },
    Collected {
        supply: Supply,
        at: Vec2,
    },
    /// Enemies are about to speed up.
    Rush,
    BeamWarned {
        at: Vec2,
    },
    BeamLit {
        at: Vec2,
    },
    /// A pattern went past a limit, and will not be fired again.
    Stopped(Runaway),

    PageBegan(StageId),
    BossArrived,
    PhaseBegan(PhasePlace),
    /// It was `beaten` if its time did not run out. It was also `clean`, and pays its
    /// `bonus`, if the hero was not hit and dropped no bomb.
    PhaseEnded {
        place: PhasePlace,
        at: Vec2,
        beaten: bool,
        clean: bool,
        bonus: u64,
    },
    BossDown {
        at: Vec2,
    },
    PageCleared(StageId),
    Continued,

    /// An enemy in the stress arena was destroyed.
    Burst {
        at: Vec2,
        width: f32,
    },

    Ate {
        cell: IVec2,
    },
    /// The snake ran into this cell.
    Crashed {
        cell: IVec2,
    },
    /// The runner caught the monster, which was here.
    Caught {
        at: Vec2,
    },
}
