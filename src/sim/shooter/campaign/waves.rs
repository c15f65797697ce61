//! Brings a wave's members onto the page.

use glam::{Vec2, vec2};

use super::Campaign;
use crate::content::{Entrance, FIELD, Wave};
use crate::sim::shooter::{Motion, Pose, Shooter};
use crate::ticks::Ticks;

/// A drawing reaches a little past its hit box.
const OUT_OF_SIGHT: f32 = 16.0;

impl Shooter {
    pub(super) fn send_waves(&mut self, waves: &[Wave], clock: Ticks, campaign: &mut Campaign) {
        let (cast, difficulty) = (&self.rules.cast, campaign.sortie.difficulty);
        for wave in waves {
            for member in wave.due(clock, difficulty) {
                let rules = &cast[wave.enemy];
                let start = match wave.at {
                    Entrance::Above(x) => vec2(x, -rules.size.y / 2.0 - OUT_OF_SIGHT),
                    Entrance::At(place) => place,
                };
                let start = start
                    + wave.step * member as f32
                    + Vec2::X * campaign.random.spread(wave.scatter);
                let mut drop = wave.drop.filter(|_| member + 1 == wave.count[difficulty]);
                for &mirrored in wave.mirror.sides(member) {
                    for place in wave.formation.iter().map(|offset| start + offset) {
                        let origin = if mirrored {
                            place.with_x(FIELD.max.x - place.x)
                        } else {
                            place
                        };
                        let pose = Pose::upright(origin, mirrored);
                        let cruise =
                            Motion::Cruise(vec2(rules.sideways * pose.side(), rules.speed));
                        let motion = wave
                            .path
                            .map_or(cruise, |path| Motion::Path { path, origin });
                        if let Some(enemy) = self.enemies.add(cast, wave.enemy, pose, motion) {
                            enemy.drop = drop.take().or(enemy.drop);
                        }
                    }
                }
            }
        }
    }
}
