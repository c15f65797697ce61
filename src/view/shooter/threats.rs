//! Bullets, beams and searchlights, and the trainer's view of what can hurt.

use glam::{Affine2, Vec2, vec2};

use super::Shot;
use crate::content::Ink;
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite, Swarm};
use crate::sim::bullets::Bullets;
use crate::sim::shooter::{Beam, Hazard};
use crate::view::{Painter, ease};

/// The length and far width of the drawing of a searchlight's cone.
const CONE: Vec2 = vec2(100.0, 200.0);

impl<'g> Shot<'_, 'g> {
    pub(super) fn draw_bullets(
        &self,
        painter: &mut Painter<'_, 'g>,
        bullets: &'g Bullets,
        scale: f32,
        opacity: f32,
    ) {
        let (palette, unseen) = (
            painter.settings.palette as usize,
            painter.atlas.frame("solid").over(Rect::default()),
        );
        let looks = self.game.rules().cast.bullets.iter().flat_map(|shape| {
            let sheet = shape.sprite.as_ref().map(|name| painter.atlas.sheet(name));
            Ink::ALL.map(|ink| sheet.map_or(unseen, |sheet| sheet.inked(ink, palette)))
        });
        // Time stands still for bullets once the hero is down, so they fade instead.
        let opacity = opacity * (1.0 - ease(0.0, 20.0, self.view.overtime as f32));
        painter.scene.add_swarm(Swarm {
            bullets: bullets.columns(),
            looks: looks.collect(),
            look_scale: Vec2::splat(scale),
            lag: self.lag,
            opacity,
        });
    }

    pub(super) fn draw_beams(&self, painter: &mut Painter) {
        let palette = painter.settings.palette as usize;
        for beam in &self.game.beams {
            let (age, warning) = (beam.age.as_f32() - self.lag, beam.warning.as_f32());
            let end = warning + beam.burn.as_f32();
            let [stroke, cap] = ["fx/beam", "fx/beam-cap"]
                .map(|name| painter.atlas.sheet(name).inked(beam.ink, palette));
            let strip = |width: f32| Rect::new(-width / 2.0, 0.0, width / 2.0, Beam::LENGTH);
            painter.transformed(
                Affine2::from_cols(beam.pose.turn, beam.pose.ahead(), beam.pose.position),
                |painter| {
                    if beam.is_burning() {
                        let swell = 0.75
                            + 0.25
                                * (ease(warning, warning + 3.0, age) - ease(end - 6.0, end, age));
                        painter.draw(stroke.over(strip(beam.width * 1.1 * swell)).into());
                    } else {
                        // The band shows how wide it will be, and the dashes that it cannot hurt yet.
                        painter.draw(
                            Sprite::from(stroke.over(strip(beam.width)))
                                .faded(0.08 + 0.14 * age / warning),
                        );
                        for dash in 0..(Beam::LENGTH * ease(0.0, 10.0, age) / 22.0) as u32 {
                            let from = dash as f32 * 22.0 + age * 1.5 % 22.0;
                            painter
                                .draw(stroke.over(Rect::new(-2.4, from, 2.4, from + 13.0)).into());
                        }
                    }
                    painter.draw(
                        Sprite::from(cap)
                            .scaled((beam.width / 24.0).max(0.6) * ease(-20.0, warning, age))
                            .turned(age * 0.2),
                    );
                },
            );
        }
    }

    pub(super) fn draw_searchlights(&self, painter: &mut Painter) {
        for enemy in self.game.enemies.iter().filter(|enemy| !enemy.dormant) {
            let rules = &self.game.rules().cast[enemy.kind];
            let Some(light) = &rules.light else { continue };
            let tint = if enemy.spots(rules, self.game.hero.position) {
                Colour::hex(0xff9a50)
            } else {
                Colour::hex(0xfff0a0).faded(0.6)
            };
            let size = vec2(2.0 * (light.width.to_radians() / 2.0).tan(), 1.0) * light.reach * 1.1;
            let cone = painter
                .sprite("fx/cone")
                .stretched(size / CONE)
                .turned(enemy.pose.turn.to_angle());
            painter.draw(
                cone.at(enemy.pose.position - enemy.velocity * self.lag)
                    .tinted(tint),
            );
        }
    }

    /// Where the hero's centre must not go, and what can be shot.
    pub(super) fn draw_hazards(&self, painter: &mut Painter) {
        let cast = &self.game.rules().cast;
        for enemy in self
            .game
            .enemies
            .iter()
            .filter(|enemy| enemy.is_exposed(&cast[enemy.kind]))
        {
            painter.outline(enemy.shape(&cast[enemy.kind]), 1.0, Colour::BLUE);
        }
        let colour = Colour::GOLD.faded(0.55);
        for (hazard, velocity, _) in self.game.hazards() {
            match hazard.shifted(-velocity * self.lag) {
                Hazard::Box(area) => painter.fill(area, colour.faded(0.5)),
                Hazard::Disc { centre, radius } => painter.draw(
                    painter
                        .sprite("fx/hit-dot")
                        .scaled(radius / 5.0)
                        .at(centre)
                        .tinted(colour),
                ),
                Hazard::Ray { from, to, radius } => painter.line(from, to, 2.0 * radius, colour),
            }
        }
    }

    /// Rings what last hit the hero, with a line back to where it came from.
    pub(super) fn draw_blow(&self, painter: &mut Painter) {
        let Some(blow) = self.game.last_blow else {
            return;
        };
        painter.faded(
            1.0 - ease(150.0, 180.0, (self.game.now - blow.when).as_f32()),
            |painter| {
                // In dots, which no beam looks like.
                let dots = (blow.origin.distance(blow.at) / 12.0).min(100.0);
                for dot in 0..dots as u32 {
                    let at = blow.origin.lerp(blow.at, dot as f32 / dots);
                    for (half, colour) in [(3.0, Colour::WHITE), (1.8, Colour::NAVY)] {
                        painter.fill(Rect::around(at, Vec2::splat(2.0 * half)), colour);
                    }
                }
                for (at, size) in [(blow.at, 0.5), (blow.origin, 0.25)] {
                    painter.draw(
                        painter
                            .sprite("fx/ring")
                            .scaled(size)
                            .at(at)
                            .tinted(Colour::BRICK),
                    );
                }
                if let Some((kind, name)) = blow
                    .bullet
                    .and_then(|kind| Some((kind, self.game.rules().cast[kind].sprite.as_ref()?)))
                {
                    let frame = painter
                        .atlas
                        .sheet(name)
                        .inked(kind.ink(), painter.settings.palette as usize);
                    painter.draw(
                        Sprite::from(frame)
                            .turned(
                                Vec2::NEG_Y.angle_to((blow.at - blow.origin).normalize_or(Vec2::Y)),
                            )
                            .at(blow.at),
                    );
                }
            },
        );
    }
}
