//! The hero, the enemies and the parachutes.

use glam::{Vec2, vec2};

use super::Shot;
use crate::content::{EnemyRules, Sheet};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::sim::shooter::{Condition, Enemy, Parachute, Supply};
use crate::view::{Painter, desk, ease};

/// From an aircraft to its shadow on the page.
const SHADOW_OFFSET: Vec2 = vec2(10.0, 14.0);

pub const HERO: &str = "cast/hero";
const BANKS: usize = 5;

/// Intact, damaged or wrecked: the frame that shows this much `health` left of `full`.
pub fn damage_stage(health: u32, full: u32) -> usize {
    usize::from(10 * health <= 7 * full) + usize::from(10 * health <= 4 * full)
}

/// Where a drawing's smoke and flames come from at a damage stage.
pub fn wounds(sheet: &Sheet, stage: usize) -> impl Iterator<Item = Vec2> {
    sheet.anchors("smoke").take(stage)
}

/// A drawing's place on the page.
#[derive(Clone, Copy)]
struct Pose<'a> {
    drawing: &'a str,
    position: Vec2,
    tilt: f32,
}

impl Shot<'_, '_> {
    /// A person's hero is drawn at their newest input, ahead of the simulation.
    fn hero_pose(&self) -> Option<Pose<'static>> {
        let hero = &self.game.hero;
        let position = match self.moment.pending {
            Some(command) => {
                hero.heading_for(&self.game.rules().flying.hero, command, self.moment.blend)
            }
            None => hero.position - hero.velocity * self.lag,
        };
        (hero.health > 0).then_some(Pose {
            drawing: HERO,
            position,
            tilt: self.view.bank * 0.08,
        })
    }

    /// Once the hero is down, enemies are carried on off the page.
    fn enemy_pose(&self, enemy: &Enemy) -> Pose<'_> {
        let ticks_on = if self.game.hero.health == 0 {
            (self.time - self.game.now.as_f32()).max(0.0)
        } else {
            -self.lag
        };
        let sway = (enemy.position.y * 0.02 + enemy.position.x * 0.01).sin() * 0.035;
        Pose {
            drawing: &self.game.rules().cast[enemy.kind].sprite,
            position: enemy.position + enemy.velocity * ticks_on,
            tilt: sway - enemy.velocity.x * 0.08,
        }
    }

    fn parachute_pose(&self, parachute: &Parachute) -> Pose<'static> {
        let drawing = match parachute.supply {
            Supply::DoubleShot => "pickup/double",
            Supply::Bomb => "pickup/bomb",
            Supply::Repair => "pickup/repair",
        };
        let position =
            parachute.position - Vec2::Y * self.game.rules().classic.supply.speed * self.lag;
        Pose {
            drawing,
            position,
            tilt: (self.time * 0.06).sin() * 0.16,
        }
    }

    pub(super) fn draw_shadows(&self, painter: &mut Painter) {
        let enemies = self.game.enemies.iter().map(|enemy| self.enemy_pose(enemy));
        let parachutes = self
            .game
            .parachutes
            .iter()
            .map(|parachute| self.parachute_pose(parachute));
        for pose in enemies.chain(parachutes).chain(self.hero_pose()) {
            if let Some(shadow) = desk::shadow_of(painter, pose.drawing, 0) {
                painter.draw(shadow.turned(pose.tilt).at(pose.position + SHADOW_OFFSET));
            }
        }
    }

    pub(super) fn draw_aircraft(&self, painter: &mut Painter) {
        let cast = &self.game.rules().cast;
        for pose in self
            .game
            .parachutes
            .iter()
            .map(|parachute| self.parachute_pose(parachute))
        {
            painter.draw(
                painter
                    .sprite(pose.drawing)
                    .turned(pose.tilt)
                    .at(pose.position),
            );
        }
        // Threats go over prizes, and small planes over large ones, so that none is hidden.
        let mut enemies: Vec<_> = self.game.enemies.iter().collect();
        enemies.sort_by(|a, b| cast[b.kind].size.x.total_cmp(&cast[a.kind].size.x));
        for enemy in enemies {
            self.draw_enemy(painter, enemy, &cast[enemy.kind]);
        }
        if let Some(pose) = self.hero_pose() {
            self.draw_hero(painter, pose);
        }
    }

    /// An airframe with everything on it that moves.
    fn draw_plane(
        &self,
        painter: &mut Painter,
        pose: Pose,
        frame: usize,
        stage: usize,
        flash: f32,
    ) {
        let (sheet, beat) = (painter.atlas.sheet(pose.drawing), self.time as usize);
        painter.placed(pose.position, 1.0, pose.tilt, |painter| {
            let propeller_scale = if sheet.anchors("propeller").count() > 1 {
                0.8
            } else {
                1.1
            };
            for (index, hub) in sheet.anchors("propeller").enumerate() {
                painter.draw(
                    painter
                        .frame("cast/propeller", beat / 2 + index)
                        .scaled(propeller_scale)
                        .at(hub),
                );
            }
            painter.draw(
                Sprite::from(sheet.frame(frame)).flashed(flash * painter.settings.flash.share()),
            );
            for (index, wound) in wounds(sheet, stage).enumerate().filter(|_| stage == 2) {
                // Flames stream backwards.
                let back = if pose.drawing == HERO { -1.0 } else { 1.0 };
                painter.draw(
                    painter
                        .frame("fx/flame", beat / 4 + index)
                        .stretched(vec2(1.0, back))
                        .at(wound),
                );
            }
            for hub in sheet.anchors("rotor") {
                painter.draw(
                    painter
                        .sprite("cast/rotor")
                        .turned(self.time * 0.38)
                        .at(hub),
                );
            }
        });
    }

    fn draw_enemy(&self, painter: &mut Painter, enemy: &Enemy, rules: &EnemyRules) {
        let since_hurt = enemy
            .last_hurt
            .map_or(f32::INFINITY, |when| self.time + 1.0 - when.as_f32());
        let smart = 1.0 - ease(1.0, 4.0, since_hurt);
        let mut pose = self.enemy_pose(enemy);
        let top = pose.position - vec2(0.0, rules.size.y / 2.0 + 7.0);
        pose.position.y -= 2.0 * smart;
        let stage = damage_stage(enemy.health, rules.health);
        self.draw_plane(painter, pose, stage, stage, 0.3 * smart);

        if rules.gun.is_some() && enemy.reload.0 < 18 && self.game.hero.health > 0 {
            // The gun glints before it fires.
            let glint = painter.frame("fx/spark", 1).turned(self.time * 0.2);
            painter.draw(
                glint
                    .scaled(1.0 - enemy.reload.as_f32() / 24.0)
                    .at(pose.position + vec2(0.0, rules.size.y * 0.42)),
            );
        }
        if enemy.health < rules.health {
            let bar = Rect::around(top, vec2(rules.size.x * 0.4 + 12.0, 4.0));
            let share = enemy.health as f32 / rules.health as f32;
            painter.fill(bar.grown(Vec2::splat(1.1)), Colour::INK);
            painter.fill(bar, Colour::WHITE);
            painter.fill(
                Rect {
                    max: bar.at(vec2(share, 1.0)),
                    ..bar
                },
                Colour::BRICK,
            );
        }
    }

    fn draw_hero(&self, painter: &mut Painter, pose: Pose) {
        let (hero, rules) = (&self.game.hero, &self.game.rules().flying);
        let stage = damage_stage(hero.health, rules.hero.health);
        let bank = ((self.view.bank + 1.0) / 2.0 * (BANKS - 1) as f32).round() as usize;
        let (opacity, flash) = match hero.condition {
            Condition::Safe(left) => (0.74 + 0.26 * (left.as_f32() * 0.31).cos(), 0.0),
            Condition::Struck(_) => (1.0, 0.8),
            Condition::Exposed | Condition::Watching => (1.0, 0.0),
        };
        let since_shot = (self.game.now.0 % rules.gun.every.0) as usize;
        if since_shot < 3 {
            for muzzle in hero.muzzles(&rules.gun) {
                painter.draw(
                    painter
                        .frame("fx/muzzle", since_shot)
                        .at(pose.position + muzzle - vec2(0.0, 4.0)),
                );
            }
        }
        painter.faded(opacity, |painter| {
            self.draw_plane(painter, pose, stage * BANKS + bank, stage, flash)
        });

        if painter.settings.show_hit_shape
            || self.moment.pending.is_some_and(|command| command.focus)
        {
            let shape = Rect::around(pose.position, rules.hero.hit_shape);
            painter.fill(shape, Colour::WHITE.faded(0.7));
            painter.outline(shape, 4.4, Colour::WHITE);
            painter.outline(shape, 2.2, Colour::INK);
        }
    }
}
