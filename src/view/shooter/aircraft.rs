//! The hero, the enemies and the pickups.

use glam::{Vec2, vec2};

use super::Shot;
use super::pieces::{Assembly, Piece, damage_stage};
use crate::content::{Sheet, Supply};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::sim::shooter::{Condition, Motion, Pickup, Pose, Stance};
use crate::view::{Painter, desk};

/// From an aircraft to its shadow on the page.
const SHADOW_OFFSET: Vec2 = vec2(10.0, 14.0);

/// A plane's drawing has this many frames for each stage of damage, from hard left to hard right.
const BANKS: usize = 5;
/// The frame of a plane that is neither banking nor damaged.
pub const LEVEL_FLIGHT: usize = BANKS / 2;

/// Where a drawing's smoke and flames come from at a damage stage.
pub fn wounds(sheet: &Sheet, stage: usize) -> impl Iterator<Item = Vec2> {
    sheet.anchors("smoke").take(stage)
}

fn plain(drawing: &str, position: Vec2, tilt: f32) -> Piece<'_> {
    let pose = Pose {
        position,
        turn: Vec2::from_angle(tilt),
        mirrored: false,
    };
    Piece {
        drawing,
        pose,
        scale: 1.0,
        beat: None,
        stage: 0,
        flash: 0.0,
    }
}

impl Shot<'_, '_> {
    /// A person's hero is drawn at their newest input, ahead of the simulation.
    pub(super) fn hero_position(&self) -> Vec2 {
        let hero = &self.game.hero;
        match self.moment.pending {
            Some(command) => {
                hero.heading_for(&self.game.rules().flying.hero, command, self.moment.blend)
            }
            None => hero.position - hero.velocity * self.lag,
        }
    }

    fn hero_piece(&self) -> Option<Piece<'_>> {
        let hero = &self.game.hero;
        let stage = damage_stage(hero.health, self.game.rules().flying.hero.health);
        let bank = ((self.view.bank + 1.0) / 2.0 * (BANKS - 1) as f32).round() as usize;
        let piece = plain(
            &self.game.plane().sprite,
            self.hero_position(),
            self.view.bank * 0.08,
        );
        (hero.health > 0).then_some(Piece {
            beat: Some(stage * BANKS + bank),
            stage,
            ..piece
        })
    }

    fn pickup_piece(&self, pickup: &Pickup) -> Piece<'static> {
        let drawing = match (pickup.supply, self.game.campaign()) {
            (Supply::DoubleShot, _) => "pickup/double",
            (Supply::Power, _) => "pickup/power-sticker",
            (Supply::Bomb, None) => "pickup/bomb",
            (Supply::Bomb, Some(_)) => "pickup/bomb-sticker",
            (Supply::Repair, None) => "pickup/repair",
            (Supply::Repair, Some(_)) => "pickup/heart-sticker",
        };
        let position = pickup.position - Vec2::Y * self.game.rules().flying.supply.speed * self.lag;
        let scale = if drawing.ends_with("sticker") {
            1.3 + 0.08 * (self.time * 0.15).sin()
        } else {
            1.0
        };
        Piece {
            scale,
            ..plain(drawing, position, (self.time * 0.06).sin() * 0.16)
        }
    }

    pub(super) fn draw_shadows(&self, painter: &mut Painter, flying: &[Assembly]) {
        let is_drawn_in = |assembly: &&Assembly| {
            self.game.fight().is_none_or(|fight| {
                fight.body != assembly.enemy.id || fight.stance != Stance::Entering
            })
        };
        let enemies = flying
            .iter()
            .filter(is_drawn_in)
            .flat_map(|assembly| assembly.pieces.iter().copied());
        let pickups = self
            .game
            .pickups
            .iter()
            .map(|pickup| self.pickup_piece(pickup));
        for mut piece in enemies.chain(pickups).chain(self.hero_piece()) {
            piece.pose.position += SHADOW_OFFSET;
            if let Some(shadow) = desk::shadow_of(painter, piece.drawing, 0) {
                painter.draw(piece.placed(shadow).tinted(Colour::hex(0x909090)));
            }
        }
    }

    /// Threats go over prizes.
    pub(super) fn draw_aircraft(&self, painter: &mut Painter, flying: &[Assembly]) {
        for piece in self
            .game
            .pickups
            .iter()
            .map(|pickup| self.pickup_piece(pickup))
        {
            self.draw_piece(painter, piece, 1.0);
        }
        for assembly in flying {
            self.draw_assembly(painter, assembly);
        }
        if let Some(piece) = self.hero_piece() {
            self.draw_hero(painter, piece);
        }
    }

    /// A drawing with everything on it that moves. Flames stream `back` times up its drawing.
    pub(super) fn draw_piece(&self, painter: &mut Painter, piece: Piece, back: f32) {
        let (sheet, beat) = (painter.atlas.sheet(piece.drawing), self.time as usize);
        painter.transformed(piece.transform(), |painter| {
            let propeller_scale = if sheet.anchors("propeller").count() > 1
                || sheet.frame(0).bounds.size().x < 40.0
            {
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
                Sprite::from(piece.frame(painter.atlas))
                    .flashed(piece.flash * painter.settings.flash.share()),
            );
            for (index, wound) in wounds(sheet, piece.stage)
                .enumerate()
                .filter(|_| piece.stage == 2)
            {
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

    pub(super) fn draw_assembly(&self, painter: &mut Painter, assembly: &Assembly) {
        let (enemy, rules) = (assembly.enemy, &self.game.rules().cast[assembly.enemy.kind]);
        match self.game.fight().filter(|fight| fight.body == enemy.id) {
            Some(fight) if fight.stance == Stance::Entering => {
                return self.sketch_in(painter, assembly, fight.age.as_f32() - self.lag);
            }
            _ => assembly
                .pieces
                .iter()
                .for_each(|&piece| self.draw_piece(painter, piece, 1.0)),
        }
        for (index, &stump) in assembly.stumps.iter().enumerate() {
            painter.draw(
                painter
                    .frame("fx/flame", self.time as usize / 4 + index)
                    .scaled(0.7)
                    .at(stump),
            );
        }

        let centre = assembly.pose.place(rules.centre);
        if rules.gun.is_some() && enemy.reload.0 < 18 && self.game.hero.health > 0 {
            // The gun glints before it fires.
            let glint = painter.frame("fx/spark", 1).turned(self.time * 0.2);
            painter.draw(
                glint
                    .scaled(1.0 - enemy.reload.as_f32() / 24.0)
                    .at(centre + vec2(0.0, rules.size.y * 0.42)),
            );
        }
        if let Some(health) = enemy.health.filter(|&health| {
            health < rules.health
                && (self.game.campaign().is_none() || enemy.is_wanted(self.game.rules()))
                && !matches!(enemy.motion, Motion::Sent(_))
        }) {
            let bar = Rect::around(
                centre - vec2(0.0, rules.size.y / 2.0 + 7.0),
                vec2(rules.size.x * 0.4 + 12.0, 4.0),
            );
            painter.fill(bar.grown(Vec2::splat(1.1)), Colour::INK);
            painter.fill(bar, Colour::WHITE);
            painter.fill(
                Rect {
                    max: bar.at(vec2(health as f32 / rules.health as f32, 1.0)),
                    ..bar
                },
                Colour::BRICK,
            );
        }
    }

    fn draw_hero(&self, painter: &mut Painter, piece: Piece) {
        let (opacity, flash) = match self.game.hero.condition {
            Condition::Safe(left) => (0.74 + 0.26 * (left.as_f32() * 0.31).cos(), 0.0),
            Condition::Struck(_) => (1.0, 0.8),
            Condition::Exposed | Condition::Watching => (1.0, 0.0),
        };
        for (barrel, side) in self.game.barrels() {
            if let Some(since_shot @ 0..3) = self.game.now.0.checked_rem(barrel.every.0) {
                let muzzle = piece.pose.position + barrel.at * vec2(side, 1.0) - vec2(0.0, 4.0);
                painter.draw(painter.frame("fx/muzzle", since_shot as usize).at(muzzle));
            }
        }
        painter.faded(opacity, |painter| {
            self.draw_piece(painter, Piece { flash, ..piece }, -1.0)
        });
    }

    /// A circle is so small that it is always shown.
    pub(super) fn draw_hit_shape(&self, painter: &mut Painter) {
        let (plane, at) = (self.game.plane(), self.hero_position());
        let asked = painter.settings.show_hit_shape
            || self.moment.pending.is_some_and(|command| command.focus);
        match plane.hit_box.map(|size| Rect::around(at, size)) {
            _ if self.game.hero.health == 0 => {}
            Some(shape) if asked => {
                painter.fill(shape, Colour::WHITE.faded(0.7));
                painter.outline(shape, 4.4, Colour::WHITE);
                painter.outline(shape, 2.2, Colour::INK);
            }
            Some(_) => {}
            None => {
                if asked {
                    let width =
                        2.0 * (plane.hit_radius + self.game.rules().flying.hero.graze_reach);
                    painter.draw(
                        painter
                            .sprite("fx/ring")
                            .scaled(width / 100.0)
                            .turned(self.time * 0.05)
                            .at(at)
                            .tinted(Colour::GOLD),
                    );
                }
                painter.draw(
                    painter
                        .sprite("fx/hit-dot")
                        .scaled(plane.hit_radius / 2.4)
                        .tinted(Colour::GOLD)
                        .at(at),
                );
            }
        }
    }
}
