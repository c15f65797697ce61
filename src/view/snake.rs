//! Snake's picture: an inked snake gliding over squared paper.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, IVec2, Vec2, vec2};

use super::effects::{Depth, Effects, Particle, Words};
use super::header::{Tally, draw_ghost, draw_header, draw_hint};
use super::{Layout, Moment, Painter, Text, View, desk, pop};
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::snake::Snake;
use crate::sim::{Event, Outcome, Simulation};

const PAGE: Vec2 = vec2(888.0, 720.0);
const BOARD: Rect = Rect::new(28.0, 70.0, 860.0, 694.0);

/// The width of the cell that the drawings were made for.
const DRAWN_CELL: f32 = 26.0;
const DISCS_PER_CELL: usize = 6;

/// Pencilled under the squares, each at its share of the board's width and height.
const DOODLES: [(&str, Vec2); 9] = [
    ("scenery/orchard", vec2(0.13, 0.17)),
    ("scenery/lake", vec2(0.82, 0.8)),
    ("scenery/farm", vec2(0.85, 0.18)),
    ("scenery/hills", vec2(0.17, 0.86)),
    ("scenery/windmill", vec2(0.52, 0.13)),
    ("scenery/sheep", vec2(0.42, 0.72)),
    ("scenery/snail", vec2(0.68, 0.48)),
    ("scenery/noughts", vec2(0.07, 0.6)),
    ("scenery/compass", vec2(0.58, 0.9)),
];

#[derive(Clone)]
pub struct SnakeView {
    effects: Effects,
    /// In page units.
    cell: f32,
    /// The cells where food was swallowed, which bulge until the tail passes.
    meals: Vec<IVec2>,
    ate_at: f32,
}

impl SnakeView {
    pub fn new(snake: &Snake, seed: u64) -> Self {
        let cell = BOARD.size().x / snake.rules.grid.x as f32;
        Self {
            effects: Effects::new(seed),
            cell,
            meals: Vec::new(),
            ate_at: f32::NEG_INFINITY,
        }
    }

    /// Small cells get drawings a little too large for them, which stay readable.
    fn scale(&self) -> f32 {
        (self.cell / DRAWN_CELL).max(0.5)
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        BOARD.min + (cell.as_vec2() + 0.5) * self.cell
    }

    /// The snake's middle line, `back` cells behind the centre of its head's cell.
    fn spine(&self, snake: &Snake, back: f32) -> Vec2 {
        let cell = |index: i32| match usize::try_from(index) {
            Ok(index) => self.centre(*snake.body.get(index).unwrap_or(&snake.last_tail)),
            Err(_) => self.centre(snake.head() + snake.turns.front().unwrap_or(&snake.heading)),
        };
        // A quadratic curve through each cell rounds the corners.
        let (nearest, t) = (back.round() as i32, back - back.round() + 0.5);
        let (entry, exit) = (
            cell(nearest - 1).midpoint(cell(nearest)),
            cell(nearest + 1).midpoint(cell(nearest)),
        );
        entry
            .lerp(cell(nearest), t)
            .lerp(cell(nearest).lerp(exit, t), t)
    }

    fn draw_board(&self, painter: &mut Painter, snake: &Snake, page: Rect) {
        painter.tile(painter.atlas.frame("snake/paper"), page, Vec2::ZERO);
        for (doodle, share) in DOODLES {
            let opacity = 0.7 * (1.0 - painter.settings.scenery_dimming.share());
            painter.draw(
                painter
                    .sprite(doodle)
                    .scaled(1.15)
                    .at(BOARD.at(share))
                    .faded(opacity),
            );
        }
        for (axis, cells) in [(Vec2::X, snake.rules.grid.x), (Vec2::Y, snake.rules.grid.y)] {
            for line in 1..cells {
                let rule = Rect {
                    max: BOARD.at(Vec2::ONE - axis),
                    ..BOARD
                }
                .shifted(axis * self.cell * line as f32);
                painter.fill(
                    rule.grown(Vec2::splat(0.5)),
                    Colour::GRID.faded(if line % 4 == 0 { 0.36 } else { 0.18 }),
                );
            }
        }
        let corners = BOARD.grown(Vec2::splat(8.0)).border();
        for [from, to] in corners.array_windows() {
            let bricks = painter.atlas.frame("snake/wall");
            let strip = Rect::new(
                0.0,
                bricks.bounds.min.y,
                from.distance(*to),
                bricks.bounds.max.y,
            );
            painter.placed(*from, 1.0, (to - from).to_angle(), |painter| {
                painter.tile(bricks, strip, Vec2::ZERO)
            });
        }
        for corner in &corners[1..] {
            painter.draw(painter.sprite("snake/post").at(*corner));
        }
    }

    fn draw_food(&self, painter: &mut Painter, snake: &Snake, time: f32) {
        for &cell in &snake.food {
            let (variant, at) = ((cell.x * 7 + cell.y * 13) as usize, self.centre(cell));
            if let Some(shadow) = desk::shadow_of(painter, "snake/food", 0) {
                painter.draw(
                    shadow
                        .scaled(self.scale())
                        .at(at + vec2(2.0, 3.0) * self.scale()),
                );
            }
            let rock = (time * 0.07 + variant as f32).sin() * 0.12;
            painter.draw(
                painter
                    .frame("snake/food", variant)
                    .scaled(self.scale())
                    .turned(rock)
                    .at(at),
            );
        }
    }

    fn draw_snake(&self, painter: &mut Painter, snake: &Snake, blend: f32) {
        let running = snake.status().outcome == Outcome::Running;
        // The head crosses its cell from edge to edge during a step.
        let nose = if running {
            0.5 - snake.stride(blend)
        } else {
            -0.2
        };
        let discs = (snake.body.len() - 1) * DISCS_PER_CELL;
        let body: Vec<_> = (0..=discs)
            .rev()
            .map(|disc| {
                let at = self.spine(snake, nose + disc as f32 / DISCS_PER_CELL as f32);
                let taper = (0.4 + (discs - disc) as f32 / (4 * DISCS_PER_CELL) as f32).min(1.0);
                let near_meal = |&meal| 1.0 - at.distance(self.centre(meal)) / self.cell;
                let bulge = self.meals.iter().map(near_meal).fold(0.0, f32::max);
                (disc, at, self.scale() * (taper + 0.4 * bulge))
            })
            .collect();
        let shadow = painter.sprite("snake/outline").faded(0.05);
        for &(_, at, scale) in body.iter().step_by(2) {
            painter.draw(shadow.scaled(scale).at(at + vec2(4.0, 5.5) * self.scale()));
        }
        for drawing in ["snake/outline", "snake/skin"] {
            let disc = painter.sprite(drawing);
            body.iter()
                .for_each(|&(_, at, scale)| painter.draw(disc.scaled(scale).at(at)));
        }
        let facing = |back: f32| {
            (self.spine(snake, back) - self.spine(snake, back + 0.3)).to_angle() + FRAC_PI_2
        };
        for &(disc, at, scale) in body.iter().filter(|(disc, ..)| disc % DISCS_PER_CELL == 0) {
            let segment = disc / DISCS_PER_CELL;
            painter.draw(
                painter
                    .frame("snake/marking", segment)
                    .scaled(scale)
                    .turned(facing(nose + segment as f32))
                    .at(at),
            );
        }
        self.draw_head(
            painter,
            snake,
            self.spine(snake, nose),
            facing(nose),
            self.effects.time(blend),
        );
    }

    fn draw_head(&self, painter: &mut Painter, snake: &Snake, at: Vec2, angle: f32, time: f32) {
        let nearest = snake
            .food
            .iter()
            .map(|&food| self.centre(food) - at)
            .min_by_key(|way| way.length() as u32);
        let lost = snake.status().outcome == Outcome::Lost;
        let hungry = nearest.is_some_and(|way| way.length() < 2.2 * self.cell);
        let gaze = nearest.map_or(Vec2::NEG_Y, |way| {
            Vec2::from_angle(-angle).rotate(way.normalize_or_zero())
        });
        painter.placed(at, self.scale(), angle, |painter| {
            if !lost && time % 90.0 < 20.0 {
                painter.draw(
                    painter
                        .frame("snake/tongue", time as usize / 4)
                        .at(vec2(0.0, -17.0)),
                );
            }
            painter.draw(painter.frame("snake/head", if lost { 2 } else { usize::from(hungry) }));
            for eye in painter
                .atlas
                .sheet("snake/head")
                .anchors("eye")
                .filter(|_| !lost)
            {
                painter.draw(painter.sprite("snake/pupil").at(eye + gaze * 2.2));
            }
        });
    }
}

impl View<Snake> for SnakeView {
    fn page(&self) -> Vec2 {
        PAGE
    }

    fn field_to_page(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(self.cell), 0.0, BOARD.min)
    }

    fn observe(&mut self, snake: &Snake, events: &[Event]) {
        self.effects.step();
        self.meals.retain(|&meal| meal != snake.last_tail);
        for event in events {
            match *event {
                Event::Ate { cell } => {
                    self.meals.push(cell);
                    self.ate_at = self.effects.clock as f32;
                    let at = self.centre(cell);
                    self.effects.scatter(
                        Particle {
                            tint: Colour::BRICK,
                            scale: [0.7; 2],
                            ..Particle::new("fx/scrap", at, 24.0)
                        },
                        6,
                        3.0,
                    );
                    self.effects.pop_up(
                        Words::Points(1),
                        at - vec2(0.0, 20.0),
                        Text::new(14.0, Colour::WHITE).outlined(Colour::NAVY),
                    );
                }
                Event::Crashed { cell } => {
                    let at = self.centre(cell).midpoint(self.centre(snake.head()));
                    self.effects.scatter(
                        Particle {
                            scale: [0.7, 0.4],
                            ..Particle::new("ui/star", at, 50.0)
                        },
                        8,
                        4.5,
                    );
                    self.effects.shake(7.0);
                }
                _ => {}
            }
        }
    }

    fn draw<'g>(&self, snake: &'g Snake, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        let time = self.effects.time(moment.blend);
        let page = |painter: &mut Painter, layout: &Layout| {
            self.draw_board(painter, snake, layout.page);
            self.draw_food(painter, snake, time);
            draw_ghost(painter, moment, "snake/head", 1.5 * self.cell, |cell| {
                self.field_to_page().transform_point2(cell + 0.5)
            });
            self.draw_snake(painter, snake, moment.blend);
            self.effects.draw(painter, Depth::OverPlanes, moment.blend);
            self.effects.draw_pop_ups(painter, moment.blend);
            let count = Tally {
                icon: "snake/food",
                score: snake.eaten.into(),
                scale: pop(time - self.ate_at),
            };
            draw_header(painter, layout, "snake", count, moment);
            draw_hint(painter, layout, "snake-hint", time);
        };
        desk::notebook(
            painter,
            PAGE,
            self.effects.shake_offset(painter, moment.blend),
            page,
            |_, _| {},
        );
    }
}
