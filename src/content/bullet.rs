//! The shapes and colours of bullets, and how a BulletML label chooses them.

use serde::Serialize;

use super::read::{keywords, record};
use super::{BulletId, Cast, Degrees, SpriteName};

keywords! {
    /// In the order of a bullet drawing's frames.
    pub enum Ink {
        Pink = "pink",
        Violet = "violet",
        Red = "red",
        Green = "green",
    }
}

record! {
    pub struct BulletRules {
        /// With none it is unseen and harmless, and only carries a script.
        sprite: Option<SpriteName> = None,
        radius: f32 = 0.0 => 0.0..=100.0,
        colour: Ink = Ink::Pink,
        /// This and `homing` are for the hero's shots.
        damage: u32 = 1 => 0..=10_000,
        /// How fast it turns towards an enemy, a second.
        homing: Degrees = Degrees(0.0),
    }
}

/// A shape in one colour. This is an index into the looks that a swarm is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BulletKind(pub u16);

impl BulletKind {
    /// As many as one draw call can tell apart.
    pub const MOST: usize = 256;
    pub(super) const MOST_SHAPES: usize = Self::MOST / Ink::ALL.len();

    pub fn new(shape: BulletId, ink: Ink) -> Self {
        Self(shape.0 * Ink::ALL.len() as u16 + ink as u16)
    }

    pub fn ink(self) -> Ink {
        Ink::ALL[usize::from(self.0) % Ink::ALL.len()]
    }

    pub fn shape(self) -> BulletId {
        BulletId(self.0 / Ink::ALL.len() as u16)
    }
}

impl Cast {
    /// A shape in its own colour.
    pub fn usual(&self, shape: BulletId) -> BulletKind {
        BulletKind::new(shape, self[shape].colour)
    }

    /// Gives each `<bullet>` the shape and colour that the words of its label name. One that names
    /// no shape is an orb if it flies straight and a seed if it steers, and a file's bullets take
    /// the colours in turn, so that a pattern from elsewhere shows its structure.
    pub(super) fn dress_patterns(&mut self) {
        let mut patterns = std::mem::take(&mut self.patterns);
        for pattern in patterns.iter_mut() {
            for (shot, spare_ink) in pattern.bullets.iter_mut().zip(Ink::ALL.into_iter().cycle()) {
                let label = shot.label.to_lowercase();
                let words = || {
                    [&*label]
                        .into_iter()
                        .chain(label.split(['-', '_', ' ', '.']))
                };
                let shape = words().find_map(|word| BulletId::named(self, word));
                let ink = words()
                    .find_map(Ink::named)
                    .or(shape.map(|shape| self[shape].colour));
                let spare_shape =
                    BulletId::named(self, if shot.start.is_some() { "seed" } else { "orb" });
                shot.kind = BulletKind::new(
                    shape.or(spare_shape).unwrap_or_default(),
                    ink.unwrap_or(spare_ink),
                );
            }
        }
        self.patterns = patterns;
    }
}
