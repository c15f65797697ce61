//! The stress arena's picture.

use glam::{Affine2, Mat2, Vec2};

use super::effects::{Depth, Effects, Particle};
use super::{Painter, desk};
use crate::content::Frame;
use crate::content::Ink;
use crate::geometry::Rect;
use crate::scene::{Colour, Sprite, Swarm};
use crate::sim::Event;
use crate::sim::stress::Stress;

/// The width of a bullet in a benchmark's picture, as the peers draw it.
const BENCH_BULLET_PIXELS: f32 = 8.0;

/// Seen from afar, this many bullets would be drawn at full size. More share the same ink.
const DOTS_INK: f32 = 1800.0;

/// The scale of a bullet's drawing in the arena.
const LIFE_SIZE: f32 = 0.45;

/// How the show is seen.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// The part of the page that the arena is seen through.
    pub window: Rect,
    pub arena_to_page: Affine2,
    pub show_grid: bool,
    /// How many of the bullets to draw.
    pub bullets: usize,
    pub blend: f32,
}

pub struct StressView {
    effects: Effects,
}

impl Default for StressView {
    fn default() -> Self {
        Self {
            effects: Effects::new(0),
        }
    }
}

impl StressView {
    pub fn observe(&mut self, events: &[Event]) {
        self.effects.step();
        for event in events {
            if let Event::Burst { at, width } = *event {
                self.effects.add(Particle {
                    scale: [width / 20.0; 2],
                    ..Particle::new("fx/explosion-small", at, 24.0)
                });
            }
        }
    }

    /// The arena stretched over the whole picture, with no scenery.
    pub fn draw_bench<'g>(&self, stress: &'g Stress, painter: &mut Painter<'_, 'g>) {
        let stretch = painter.viewport.pixels.as_vec2() / stress.arena().size();
        let size = Rect::around(Vec2::ZERO, Vec2::splat(BENCH_BULLET_PIXELS));
        let looks = looks(stress, painter).map(|look| look.over(size)).collect();
        painter.transformed(Affine2::from_scale(stretch), |painter| {
            let swarm = Swarm {
                bullets: stress.bullets.columns(),
                looks,
                look_scale: stretch.recip(),
                lag: 0.0,
                opacity: 1.0,
            };
            painter.scene.add_swarm(swarm);
            self.draw_enemies(stress, painter, 1.0, 1.0);
        });
    }

    pub fn draw_show<'g>(
        &self,
        stress: &'g Stress,
        framing: Framing,
        painter: &mut Painter<'_, 'g>,
    ) {
        let Framing {
            window,
            arena_to_page,
            blend,
            ..
        } = framing;
        desk::squared_paper(painter, window);
        painter.transformed(arena_to_page, |painter| {
            if framing.show_grid {
                draw_grid(stress, painter, window.transformed(arena_to_page.inverse()));
            }
            // Bullets are life size when seen close, and never smaller than a dot that shows its colour.
            let pixels_per_unit = painter.pixels_per_unit();
            let dot = (DOTS_INK / stress.bullets.len() as f32)
                .sqrt()
                .clamp(0.16, 0.7);
            let look_scale = (dot / pixels_per_unit).max(LIFE_SIZE);
            painter.scene.add_swarm(Swarm {
                bullets: stress
                    .bullets
                    .columns()
                    .slice(0..framing.bullets.min(stress.bullets.len())),
                looks: looks(stress, painter).collect(),
                look_scale: Vec2::splat(look_scale),
                lag: 1.0 - blend,
                opacity: 1.0,
            });
            let time = stress.now.as_f32() - 1.0 + blend;
            for emitter in stress.emitters() {
                painter.draw(
                    painter
                        .sprite("cast/helicopter")
                        .scaled(1.4)
                        .turned(time * emitter.spin)
                        .at(emitter.position),
                );
                painter.draw(
                    painter
                        .sprite("cast/rotor")
                        .scaled(1.4)
                        .turned(time * 0.38)
                        .at(emitter.position),
                );
            }
            // A few enemies would be lost among the bullets at their true size.
            let boost = if stress.enemies.len() < 200 {
                (look_scale / LIFE_SIZE).sqrt()
            } else {
                1.0
            };
            self.draw_enemies(stress, painter, boost, blend);
        });
    }

    fn draw_enemies(&self, stress: &Stress, painter: &mut Painter, scale: f32, blend: f32) {
        let (sheet, full) = (
            painter.atlas.sheet("cast/scout"),
            stress.rules().enemy_health as f32,
        );
        for enemy in &stress.enemies {
            let sprite = Sprite::from(sheet.frame_at(1.0 - enemy.health as f32 / full));
            let forward = enemy.velocity.normalize() * enemy.width * scale / 54.0;
            let turned = Mat2::from_cols(-forward.perp(), forward);
            painter.draw(
                sprite
                    .bent(turned)
                    .at(enemy.position - enemy.velocity * (1.0 - blend)),
            );
        }
        self.effects.draw(painter, Depth::OverPlanes, blend);
    }
}

fn looks<'a>(
    stress: &'a Stress,
    painter: &Painter<'a, '_>,
) -> impl Iterator<Item = Frame> + use<'a> {
    let (atlas, palette) = (painter.atlas, painter.settings.palette as usize);
    stress
        .rules()
        .bullet_sprites
        .iter()
        .zip(Ink::ALL.into_iter().cycle())
        .map(move |(name, ink)| atlas.sheet(name).inked(ink, palette))
}

/// Shades each cell by how many enemies a bullet in it is tested against.
fn draw_grid(stress: &Stress, painter: &mut Painter, seen: Rect) {
    let grid = stress.grid();
    for (cell, load) in grid.loads().filter(|(cell, _)| cell.overlaps(seen)) {
        let colour = [Colour::TEAL, Colour::OCHRE, Colour::BRICK, Colour::INK][load.min(4) - 1];
        painter.fill(cell, colour.faded(0.55));
    }
    let (arena, cell) = (stress.arena(), grid.cells().width());
    let pixel = painter.pixels_per_unit().recip();
    for line in (0..=(arena.max.x / cell) as u32)
        .map(|line| line as f32 * cell)
        .filter(|_| cell > 6.0 * pixel)
    {
        painter.fill(
            Rect::new(line, 0.0, line + pixel, arena.max.y),
            Colour::NAVY.faded(0.14),
        );
        painter.fill(
            Rect::new(0.0, line, arena.max.x, line + pixel),
            Colour::NAVY.faded(0.14),
        );
    }
}
