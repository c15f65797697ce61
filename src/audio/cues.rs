//! Which sound answers which event.

use glam::Vec2;

use super::{Cue, Effect};
use crate::content::{Blast, FIELD};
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
            Event::EnemyDown {
                at,
                blast: Blast::Small,
                ..
            } => from(at, Effect::ExplosionSmall),
            Event::EnemyDown {
                at,
                blast: Blast::Medium,
                ..
            } => from(at, Effect::ExplosionMedium),
            Event::EnemyDown {
                at,
                blast: Blast::Large,
                ..
            }
            | Event::Hurt { at, health: 0 } => from(at, Effect::ExplosionLarge),
            Event::Grazed { at } => from(at, Effect::Graze),
            Event::Struck { at } => from(at, Effect::Struck),
            Event::Hurt { at, .. } => from(at, Effect::Damage),
            Event::Collected { at, .. } => from(at, Effect::Pickup),
            Event::Bombed => Self::centred(Effect::Bomb),
            Event::Rush => Self::centred(Effect::Warning),
            Event::Ate { .. } => Self::centred(Effect::Munch),
            Event::Crashed { .. } => Self::centred(Effect::Bonk),
            Event::Caught { .. } => Self::centred(Effect::Caught),
            Event::Erased { .. } | Event::Burst { .. } => return None,
        })
    }
}
