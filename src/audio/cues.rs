//! Which sound answers which event.

use glam::Vec2;

use super::{Cue, Effect};
use crate::content::{Blast, FIELD, Supply};
use crate::sim::Event;

impl Cue {
    pub fn centred(effect: Effect) -> Self {
        Self { effect, pan: 0.0 }
    }

    /// Nothing for an event that is silent.
    pub fn of(event: Event) -> Option<Self> {
        let from = |at: Vec2, effect| Self {
            effect,
            pan: (at.x / FIELD.centre().x - 1.0).clamp(-1.0, 1.0),
        };
        Some(match event {
            Event::Fired { at } => from(at, Effect::Shot),
            Event::Hit { at } => from(at, Effect::Hit),
            Event::EnemyFired { at } => from(at, Effect::EnemyShot),
            Event::EnemyDown { at, blast, .. } | Event::Wrecked { at, blast } => from(
                at,
                match blast {
                    Blast::Small => Effect::ExplosionSmall,
                    Blast::Medium => Effect::ExplosionMedium,
                    Blast::Large => Effect::ExplosionLarge,
                },
            ),
            Event::Hurt { at, health: 0 } => from(at, Effect::ExplosionLarge),
            Event::BeamWarned { at } => from(at, Effect::BeamWarning),
            Event::BeamLit { at } => from(at, Effect::Beam),
            Event::BossArrived => Self::centred(Effect::Sketch),
            Event::PhaseBegan(_) => Self::centred(Effect::Warning),
            Event::PhaseEnded { clean: true, .. } => Self::centred(Effect::PhaseClear),
            Event::PhaseEnded { at, .. } => from(at, Effect::ExplosionLarge),
            Event::BossDown { at } => from(at, Effect::BossDown),
            Event::PageBegan(_) => Self::centred(Effect::PageTurn),
            Event::PageCleared(_) => Self::centred(Effect::PageClear),
            Event::Continued
            | Event::Collected {
                supply: Supply::Power,
                ..
            } => Self::centred(Effect::PowerUp),
            Event::Grazed { at } => from(at, Effect::Graze),
            Event::Struck { at } => from(at, Effect::Struck),
            Event::Hurt { at, .. } => from(at, Effect::Damage),
            Event::Collected { at, .. } => from(at, Effect::Pickup),
            Event::Bombed => Self::centred(Effect::Bomb),
            Event::Rush => Self::centred(Effect::Warning),
            Event::Ate { .. } => Self::centred(Effect::Munch),
            Event::Crashed { .. } => Self::centred(Effect::Bonk),
            Event::Caught { .. } => Self::centred(Effect::Caught),
            Event::Erased { .. } | Event::Burst { .. } | Event::Stopped(_) => return None,
        })
    }
}
