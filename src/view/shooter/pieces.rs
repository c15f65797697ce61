//! Takes an enemy apart into the drawings that make it up, back to front.

use glam::{Vec2, vec2};

use super::Shot;
use crate::content::{Atlas, Frame};
use crate::scene::Sprite;
use crate::sim::shooter::{Enemy, Motion, Pose, Shooter, Stance};
use crate::ticks::Ticks;
use crate::view::ease;

/// Intact, damaged or wrecked: the frame that shows this much `health` left of `full`.
pub fn damage_stage(health: u32, full: u32) -> usize {
    usize::from(10 * health <= 7 * full) + usize::from(10 * health <= 4 * full)
}

/// A boss's damage goes by its phases.
pub fn stage_of(game: &Shooter, enemy: &Enemy) -> usize {
    let cast = &game.rules().cast;
    match (
        game.fight().filter(|fight| fight.body == enemy.id),
        enemy.health,
    ) {
        (Some(fight), _) if matches!(fight.stance, Stance::Dying { .. }) => 2,
        (Some(fight), _) => {
            let left = fight.health_left(game);
            let spent =
                (fight.place.phase as f32 + 1.0 - left) / fight.place.boss(cast).phase.len() as f32;
            usize::from(spent > 0.4) + usize::from(spent > 0.75)
        }
        (None, Some(health)) => damage_stage(health, cast[enemy.kind].health),
        (None, None) => game
            .enemies
            .find(enemy.root)
            .filter(|whole| whole.id != enemy.id)
            .map_or(0, |whole| stage_of(game, whole)),
    }
}

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub drawing: &'a str,
    pub pose: Pose,
    pub scale: f32,
    /// The frame of its animation, if it has one.
    pub beat: Option<usize>,
    pub stage: usize,
    pub flash: f32,
}

impl Piece<'_> {
    pub fn frame(&self, atlas: &Atlas) -> Frame {
        let sheet = atlas.sheet(self.drawing);
        self.beat
            .map_or(sheet.stage(self.stage), |beat| sheet.frame(beat))
    }

    pub fn transform(&self) -> glam::Affine2 {
        let [across, down] =
            [self.pose.turn * self.pose.side(), self.pose.ahead()].map(|axis| axis * self.scale);
        glam::Affine2::from_cols(across, down, self.pose.position)
    }

    pub fn placed(&self, sprite: Sprite) -> Sprite {
        Sprite {
            placement: self.transform(),
            ..sprite
        }
    }
}

/// A whole enemy as it is drawn.
pub struct Assembly<'a> {
    pub enemy: &'a Enemy,
    pub pose: Pose,
    pub pieces: Vec<Piece<'a>>,
    /// Where parts were shot off.
    pub stumps: Vec<Vec2>,
}

impl<'g> Shot<'_, 'g> {
    /// Large ones first, so that they hide no small one.
    pub(super) fn assemblies(&self) -> Vec<Assembly<'g>> {
        let (game, cast) = (self.game, &self.game.rules().cast);
        let assemble = |enemy| {
            let mut assembly = Assembly {
                enemy,
                pose: self.enemy_pose(enemy),
                pieces: Vec::new(),
                stumps: Vec::new(),
            };
            self.add_pieces(enemy, assembly.pose, &mut assembly);
            assembly
        };
        let mut assemblies: Vec<_> = game
            .enemies
            .iter()
            .filter(|enemy| enemy.is_whole())
            .map(assemble)
            .collect();
        let bulk = |it: &Assembly| {
            if matches!(it.enemy.motion, Motion::Sent(_)) {
                f32::MAX
            } else {
                cast[it.enemy.kind].size.x
            }
        };
        assemblies.sort_by(|a, b| bulk(b).total_cmp(&bulk(a)));
        assemblies
    }

    fn enemy_pose(&self, enemy: &Enemy) -> Pose {
        let rules = &self.game.rules().cast[enemy.kind];
        let mut pose = Pose {
            position: enemy.pose.position + enemy.velocity * (self.drift - self.lag),
            ..enemy.pose
        };
        if !rules.ground && rules.parts.is_empty() && pose.turn == Vec2::X {
            let sway = (pose.position.y * 0.02 + pose.position.x * 0.01).sin() * 0.035;
            pose.turn = Vec2::from_angle(sway - (enemy.velocity.x * 0.08).clamp(-0.3, 0.3));
            pose.position.y -= 2.0 * self.smart(enemy);
        }
        if let Some(fight) = self
            .game
            .fight()
            .filter(|fight| fight.body == enemy.id && matches!(fight.stance, Stance::Dying { .. }))
        {
            let age = fight.age.as_f32() - self.lag;
            pose.position += vec2((age * 1.3).sin() * 3.0, age * age * 0.001);
        }
        pose
    }

    /// From 1 as it is hit to 0 a moment later.
    fn smart(&self, enemy: &Enemy) -> f32 {
        enemy.last_hurt.map_or(0.0, |when| {
            1.0 - ease(1.0, 4.0, self.time + 1.0 - when.as_f32())
        })
    }

    fn add_pieces(&self, enemy: &'g Enemy, pose: Pose, assembly: &mut Assembly<'g>) {
        let (game, age) = (self.game, enemy.age.as_f32() - self.lag);
        let rules = &game.rules().cast[enemy.kind];
        let beat = |rate: f32| (rate > 0.0).then(|| (age * rate / Ticks::SECOND.as_f32()) as usize);
        // A boss is under fire all the time, and would flicker.
        let glare = if matches!(enemy.motion, Motion::Sent(_)) {
            0.05
        } else {
            0.3
        };
        let body = Piece {
            drawing: "",
            pose,
            scale: 1.0,
            beat: beat(rules.animate),
            stage: stage_of(game, enemy),
            flash: glare * self.smart(enemy),
        };

        let mut slots: Vec<_> = rules.parts.iter().enumerate().collect();
        slots.sort_by(|a, b| b.1.behind.total_cmp(&a.1.behind));
        for under in [true, false] {
            for &(slot, part) in slots
                .iter()
                .filter(|(_, part)| (part.under || part.behind > 0.0) == under)
            {
                let pose = pose.of_part(part, age, &enemy.track, game.hero.position);
                match (
                    &part.sprite,
                    part.enemy.and_then(|_| game.enemies.part(enemy, slot)),
                ) {
                    (Some(drawing), _) => assembly.pieces.push(Piece {
                        drawing,
                        pose,
                        scale: part.scale,
                        beat: beat(part.animate),
                        ..body
                    }),
                    (None, Some(part)) => self.add_pieces(part, pose, assembly),
                    (None, None) if part.orbit.is_none() && part.behind == 0.0 => {
                        assembly.stumps.push(pose.position)
                    }
                    (None, None) => {}
                }
            }
            assembly.pieces.extend(
                rules
                    .sprite
                    .as_deref()
                    .filter(|_| under)
                    .map(|drawing| Piece { drawing, ..body }),
            );
        }
    }
}
