//! Catch's picture: a runner and a monster in a clearing.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::desk::Mood;
use super::effects::{Depth, Effects, Particle, Words};
use super::header::{Tally, draw_ghost, draw_header, draw_hint};
use super::{Layout, Moment, Painter, Text, View, desk, ease, pop};
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::catch::Catch;
use crate::sim::random::Random;
use crate::sim::{Event, Outcome, Simulation};
use crate::text::minutes;
use crate::ticks::Ticks;

const PAGE: Vec2 = vec2(740.0, 720.0);
const CLEARING: Rect = Rect::new(42.0, 72.0, 698.0, 687.0);

/// From a figure's centre to the ground under it.
const FEET: Vec2 = vec2(0.0, 24.0);

#[derive(Clone)]
pub struct CatchView {
    effects: Effects,
    to_page: Affine2,
    /// Each with its drawing, variant and place.
    plants: Vec<(&'static str, usize, Vec2)>,
    /// 1 for right and -1 for left.
    facing: f32,
}

impl CatchView {
    pub fn new(game: &Catch, seed: u64) -> Self {
        let to_page = Affine2::from_scale_angle_translation(
            CLEARING.size() / game.rules.field,
            0.0,
            CLEARING.min,
        );
        let mut effects = Effects::new(seed);
        Self {
            plants: plant(&mut effects.random),
            effects,
            to_page,
            facing: 1.0,
        }
    }

    fn draw_figures(&self, painter: &mut Painter, game: &Catch, moment: &Moment) {
        let (time, running) = (
            self.effects.time(moment.blend),
            game.status().outcome == Outcome::Running,
        );
        let hero = match moment.pending.filter(|_| running) {
            Some(command) => game.heading_for(command, moment.blend),
            None if running && game.last_catch != game.now => {
                game.hero - game.velocity * (1.0 - moment.blend)
            }
            None => game.hero,
        };
        let beat = time as usize;
        let stride = if running && game.velocity != Vec2::ZERO {
            2 + beat / 4 % 6
        } else {
            beat / 30 % 2
        };
        let waited = time - game.last_catch.as_f32();
        let antics = if running && hero.distance(game.monster) < 95.0 {
            6 + beat / 5 % 2
        } else if waited % 200.0 > 110.0 || !running {
            4 + beat / 10 % 2
        } else {
            beat / 22 % 4
        };
        let monster = painter
            .frame("catch/monster", antics)
            .scaled(ease(-5.0, 7.0, waited) * 1.1);
        let runner = painter
            .frame("catch/runner", stride)
            .stretched(vec2(self.facing, 1.0) * 1.1);
        let mut figures = [(monster, game.monster), (runner, hero)]
            .map(|(it, at)| it.at(self.to_page.transform_point2(at)));
        figures.sort_by(|a, b| {
            a.placement
                .translation
                .y
                .total_cmp(&b.placement.translation.y)
        });
        for figure in figures {
            painter.draw(
                painter
                    .sprite("catch/shade")
                    .at(figure.placement.translation + FEET),
            );
            painter.draw(figure);
        }
    }

    fn draw_clock(painter: &mut Painter, game: &Catch) {
        let shown = game.limit.map_or(game.now, |limit| {
            limit - game.now + Ticks::SECOND - Ticks::ONE
        });
        let seconds = shown.periods(Ticks::SECOND);
        let colour = if game.limit.is_some() && seconds <= 10 {
            Colour::BRICK
        } else {
            Colour::NAVY
        };
        let dial = vec2(196.0, 29.0);
        painter.draw(painter.sprite("catch/stopwatch").scaled(0.8).at(dial));
        let hand = game.now.as_f32() / game.rules.round.as_f32() * TAU;
        painter.placed(dial, 1.0, hand, |painter| {
            painter.fill(Rect::new(-0.9, -12.0, 0.9, 2.0), Colour::BRICK)
        });
        painter.write(
            dial + vec2(26.0, -2.0),
            &minutes(shown),
            Text::new(18.0, colour),
        );
    }
}

/// Tufts inside the clearing, and trees along its sides and bottom.
fn plant(random: &mut Random) -> Vec<(&'static str, usize, Vec2)> {
    let mut plants = Vec::new();
    for cell in 0..42 {
        let share = (vec2((cell % 7) as f32, (cell / 7) as f32)
            + random.within(Rect::new(0.1, 0.1, 0.9, 0.9)))
            / vec2(7.0, 6.0);
        plants.push(("catch/tuft", random.below(60), CLEARING.at(share)));
    }
    for step in 0..11 {
        let along = 104.0 + 62.0 * step as f32;
        for at in [
            vec2(-2.0, along),
            vec2(PAGE.x + 2.0, along),
            vec2(along - 44.0, PAGE.y + 10.0),
        ] {
            let drawing = if random.below(4) == 0 {
                "catch/bush"
            } else {
                "catch/tree"
            };
            plants.push((drawing, random.below(60), at + random.direction() * 7.0));
        }
    }
    plants
}

impl View<Catch> for CatchView {
    fn page(&self) -> Vec2 {
        PAGE
    }

    fn field_to_page(&self) -> Affine2 {
        self.to_page
    }

    fn observe(&mut self, game: &Catch, events: &[Event]) {
        self.effects.step();
        if game.velocity.x != 0.0 {
            self.facing = game.velocity.x.signum();
        }
        let hero = self.to_page.transform_point2(game.hero);
        let running = game.velocity != Vec2::ZERO && game.status().outcome == Outcome::Running;
        if running && self.effects.clock.is_multiple_of(6) {
            let dust = Particle::new("fx/smoke", hero + FEET, 20.0);
            self.effects.toss(Particle {
                depth: Depth::Ground,
                scale: [0.3, 0.65],
                tint: Colour::WHITE.faded(0.7),
                ..dust
            });
        }
        for event in events {
            if let Event::Caught { at } = *event {
                let at = self.to_page.transform_point2(at);
                self.effects.add(Particle {
                    scale: [1.2; 2],
                    ..Particle::new("catch/puff", at, 26.0)
                });
                self.effects.pop_up(
                    Words::Points(1),
                    at - vec2(0.0, 34.0),
                    Text::new(17.0, Colour::WHITE).outlined(Colour::NAVY),
                );
                // Draws the eye back to the middle, where the hero now is.
                self.effects.add(Particle::ring(hero, 110.0, Colour::BLUE));
            }
        }
    }

    fn draw<'g>(&self, game: &'g Catch, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        let page = |painter: &mut Painter, layout: &Layout| {
            painter.tile(painter.atlas.frame("snake/paper"), layout.page, Vec2::ZERO);
            painter.faded(1.0 - painter.settings.scenery_dimming.share(), |painter| {
                painter.draw(painter.sprite("catch/meadow").at(CLEARING.centre()));
                for &(drawing, variant, at) in &self.plants {
                    painter.draw(painter.frame(drawing, variant).at(at));
                }
            });
            self.effects.draw(painter, Depth::Ground, moment.blend);
            draw_ghost(painter, moment, "catch/runner", 60.0, |at| {
                self.to_page.transform_point2(at)
            });
            self.draw_figures(painter, game, moment);
            self.effects.draw(painter, Depth::OverPlanes, moment.blend);
            self.effects.draw_pop_ups(painter, moment.blend);
            let scale = pop(self.effects.time(moment.blend) + 1.0 - game.last_catch.as_f32());
            draw_header(
                painter,
                layout,
                "catch",
                Tally {
                    icon: "catch/monster",
                    score: game.caught,
                    scale,
                },
                moment,
            );
            Self::draw_clock(painter, game);
            draw_hint(
                painter,
                layout,
                "catch-hint",
                self.effects.time(moment.blend),
            );
        };
        let cheering = game.caught > 0 && game.now - game.last_catch < Ticks(30);
        let mood = if cheering {
            Mood::Cheering
        } else {
            Mood::Confident
        };
        let notes = |painter: &mut Painter, layout: &Layout| {
            moment
                .pilot
                .iter()
                .for_each(|name| desk::photo(painter, layout, mood, name))
        };
        desk::notebook(painter, PAGE, Vec2::ZERO, page, notes);
    }
}
