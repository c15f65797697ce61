//! A boss's entrance, its ruler of health, and its poster.

use glam::{Vec2, vec2};

use super::Shot;
use super::pieces::Assembly;
use super::wardrobe::kin;
use crate::content::{BossRules, Cast, FIELD, Stage};
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite};
use crate::sim::shooter::{Fight, Stance};
use crate::ticks::Ticks;
use crate::view::{Align, Painter, Text, ease};

/// The part of the ruler's drawing that the health fills.
const RULER: Rect = Rect::new(-187.0, -8.0, 187.0, 8.0);

/// As large as fits the `frame`.
pub fn draw_portrait(painter: &mut Painter, cast: &Cast, boss: &BossRules, frame: Rect) {
    if let Some(drawing) = boss.portrait.as_ref().or(cast[boss.enemy].sprite.as_ref()) {
        let portrait = painter.sprite(drawing);
        let scale = (frame.size() / portrait.frame.bounds.size()).min_element();
        let middle = portrait.frame.bounds.centre() * scale;
        painter.draw(portrait.scaled(scale).at(frame.centre() - middle));
    }
}

impl Shot<'_, '_> {
    /// A pencil works down the boss, and the colour follows it.
    pub(super) fn sketch_in(&self, painter: &mut Painter, boss: &Assembly, age: f32) {
        let reach = boss.pieces.iter().map(|piece| {
            piece
                .frame(painter.atlas)
                .bounds
                .transformed(piece.transform())
        });
        let area = reach
            .fold(Rect::around(boss.pose.position, Vec2::ZERO), |all, one| {
                Rect {
                    min: all.min.min(one.min),
                    max: all.max.max(one.max),
                }
            })
            .intersection(FIELD);
        let done = age / self.game.rules().campaign.entrance.as_f32().max(1.0);
        let above = |share: f32| Rect {
            max: vec2(
                FIELD.max.x,
                area.at(Vec2::splat(share)).y + 40.0 * share.powi(8),
            ),
            ..FIELD
        };
        let (pencilled, painted) = (ease(0.0, 0.6, done), ease(0.4, 0.9, done));
        painter.clipped(above(pencilled), |painter| {
            for piece in &boss.pieces {
                painter.draw(piece.placed(Sprite::from(piece.frame(painter.atlas)).pencilled()));
            }
        });
        painter.clipped(above(painted), |painter| {
            boss.pieces
                .iter()
                .for_each(|&piece| self.draw_piece(painter, piece, 1.0))
        });

        for (drawing, share, rate, rest) in [
            ("desk/pencil", pencilled, 0.55, 0.5),
            ("desk/red-pencil", painted, 0.43, -0.9),
        ] {
            let (point, sprite) = (
                area.at(vec2(0.5 + 0.42 * (age * rate).sin(), share)),
                painter.sprite(drawing),
            );
            // One lies with its point down, and the other with it to the right.
            let bounds = sprite.frame.bounds;
            let (tip, angle) = if bounds.size().y > bounds.size().x {
                (vec2(0.0, bounds.max.y), rest)
            } else {
                (vec2(bounds.max.x, 0.0), 3.0 + rest)
            };
            let opacity = ease(0.0, 0.03, share) - ease(0.97, 1.0, share);
            painter.placed(point, 0.8, angle, |painter| {
                painter.draw(sprite.at(-tip).faded(opacity))
            });
        }
    }

    pub(super) fn draw_ruler(&self, painter: &mut Painter, fight: &Fight, y: f32) {
        let (cast, age) = (&self.game.rules().cast, fight.age.as_f32() - self.lag);
        let boss = fight.place.boss(cast);
        let (share, opacity) = match fight.stance {
            Stance::Entering => (
                ease(30.0, self.game.rules().campaign.entrance.as_f32(), age),
                ease(0.0, 20.0, age),
            ),
            Stance::Resting(_) => (ease(0.0, 40.0, age), 1.0),
            Stance::Attacking => (fight.health_left(self.game), 1.0),
            Stance::Dying { .. } => (0.0, 1.0 - ease(30.0, 60.0, age)),
        };
        // It thins out while the hero is up there.
        let opacity = opacity * (0.35 + 0.65 * ease(y + 30.0, y + 90.0, self.game.hero.position.y));
        let words = |size| Text::new(size, Colour::WHITE).bold().outlined(Colour::INK);
        painter.faded(opacity, |painter| {
            painter.placed(vec2(228.0, y), 1.0, 0.0, |painter| {
                painter.draw(painter.sprite("ui/ruler"));
                let filled = |share| Rect {
                    max: RULER.at(vec2(share, 1.0)),
                    ..RULER
                };
                painter.fill(
                    filled(
                        self.view.boss_health.min(1.0).max(share)
                            * f32::from(fight.stance == Stance::Attacking),
                    ),
                    Colour::WHITE,
                );
                painter.fill(filled(share), Colour::BRICK);
                painter.draw(painter.sprite("ui/ruler-marks"));
                painter.write(
                    vec2(-180.0, -1.0),
                    &painter.caption(&boss.name).to_uppercase(),
                    words(9.5).within(250.0),
                );
                for spare in 0..boss.phase.len() - fight.place.phase - 1 {
                    painter.draw(
                        painter
                            .sprite("ui/star")
                            .scaled(0.5)
                            .at(vec2(160.0 - 15.0 * spare as f32, -1.0)),
                    );
                }
                if fight.stance == Stance::Attacking {
                    self.draw_phase(painter, fight, age);
                }
            });
        });
    }

    /// Its name, which is announced and then tucked away, its bonus and its clock.
    fn draw_phase(&self, painter: &mut Painter, fight: &Fight, age: f32) {
        let phase = fight.place.rules(&self.game.rules().cast);
        let (name, tucked) = (painter.caption(&phase.name), ease(70.0, 95.0, age));
        let text = Text::new(20.0 - 10.0 * tucked, Colour::WHITE)
            .bold()
            .outlined(Colour::INK)
            .within(400.0 - 130.0 * tucked);
        let announced = vec2(
            12.0 - painter.width(name, text) / 2.0 + 480.0 * (1.0 - ease(0.0, 14.0, age)),
            290.0,
        );
        painter.write(announced.lerp(vec2(-186.0, 23.0), tucked), name, text);

        let seconds = (phase.time - fight.age).0.div_ceil(Ticks::SECOND.0);
        let colour = if seconds <= 5 {
            Colour::GOLD
        } else {
            Colour::WHITE
        };
        if seconds < 100 {
            painter.write(
                vec2(188.0, 25.0),
                &seconds.to_string(),
                Text::new(13.0, colour)
                    .bold()
                    .outlined(Colour::INK)
                    .aligned(Align::Right),
            );
        }
        if self.game.medals_since(fight.phase_began).is_clean() && phase.bonus > 0 {
            painter.draw(
                painter
                    .frame("ui/award", 0)
                    .scaled(0.3)
                    .at(vec2(150.0, 25.0)),
            );
        }
    }

    /// The boss that is being fought or is next, over a list of its parts.
    pub(super) fn draw_poster(&self, painter: &mut Painter, stage: &Stage, next_fight: usize) {
        let (cast, fight) = (&self.game.rules().cast, self.game.fight());
        let Some(encounter) = stage
            .fights
            .get(fight.map_or(next_fight, |fight| fight.place.fight))
            .or(stage.fights.last())
        else {
            return;
        };
        let (boss, all_beaten) = (
            &cast[encounter.boss],
            fight.is_none() && next_fight >= stage.fights.len(),
        );
        draw_portrait(
            painter,
            cast,
            boss,
            Rect::around(vec2(12.0, -36.0), vec2(170.0, 100.0)),
        );

        let kinds = kin(cast, [boss.enemy]);
        let parts = kinds[1..].iter().filter_map(|&kind| {
            let is_gone = all_beaten
                || fight.is_some_and(|fight| {
                    self.game
                        .enemies
                        .family(fight.body)
                        .all(|enemy| enemy.kind != kind)
                });
            Some((
                cast[kind].name.as_ref().filter(|_| cast[kind].health > 0)?,
                is_gone,
            ))
        });
        for (row, (name, is_gone)) in parts.take(4).chain([(&boss.name, all_beaten)]).enumerate() {
            let at = vec2(-52.0, 32.0 + 20.0 * row as f32);
            painter.draw(
                painter
                    .frame("ui/check", usize::from(is_gone))
                    .scaled(0.6)
                    .at(at - Vec2::X * 14.0),
            );
            let width = painter.write(
                at,
                painter.caption(name),
                Text::new(
                    10.5,
                    if is_gone {
                        Colour::GRAPHITE
                    } else {
                        Colour::INK
                    },
                )
                .within(156.0),
            );
            if is_gone {
                painter.line(
                    at - Vec2::X * 2.0,
                    at + vec2(width + 4.0, -1.0),
                    1.6,
                    Colour::BRICK,
                );
            }
        }
    }
}
