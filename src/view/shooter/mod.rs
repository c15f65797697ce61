//! The shooter's picture, back to front.

mod aircraft;
mod hud;
mod landscape;
mod lesson;
mod reactions;
mod river;

use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};

use self::landscape::Landscape;
use super::effects::{Depth, Effects};
use super::layout::PAGE;
use super::{Moment, Painter, Text, View, desk, ease};
use crate::content::{Content, FIELD};
use crate::geometry::Rect;
use crate::scene::{Colour, Swarm};
use crate::sim::Event;
use crate::sim::bullets::Bullets;
use crate::sim::shooter::{Condition, Eraser, Shooter};

pub struct ShooterView {
    content: Arc<Content>,
    effects: Effects,
    landscape: Landscape,
    /// From -1, hard left, to 1.
    bank: f32,
    /// Kills of each kind of enemy.
    tally: Vec<u32>,
    /// When things last happened, by the effects' clock.
    hurt_at: f32,
    cheered_at: f32,
}

/// One frame's view of the game, shared by the parts that draw it.
struct Shot<'a, 'g> {
    view: &'a ShooterView,
    game: &'g Shooter,
    moment: &'a Moment,
    /// In ticks. Keeps running after the game is over.
    time: f32,
    /// The share of a tick by which things are drawn behind their positions.
    lag: f32,
}

impl ShooterView {
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut effects = Effects::new(seed);
        Self {
            landscape: Landscape::new(&content, effects.random.fork()),
            tally: vec![0; content.shooter.cast.enemies.len()],
            bank: 0.0,
            hurt_at: f32::NEG_INFINITY,
            cheered_at: f32::NEG_INFINITY,
            effects,
            content,
        }
    }
}

impl View<Shooter> for ShooterView {
    fn page(&self) -> Vec2 {
        PAGE
    }

    fn field_to_page(&self) -> Affine2 {
        Affine2::IDENTITY
    }

    fn observe(&mut self, game: &Shooter, events: &[Event]) {
        self.effects.step();
        self.landscape.scroll_to(
            &self.content,
            self.effects.clock as f32 * game.rules().classic.scroll,
        );
        let lean = (game.hero.velocity.x / game.rules().flying.hero.speed).clamp(-1.0, 1.0);
        self.bank += (lean - self.bank) * 0.25;
        for &event in events {
            self.react(game, event);
        }
        self.trail(game);
    }

    fn draw<'g>(&self, game: &'g Shooter, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        let lag = if game.hero.health == 0 {
            0.0
        } else {
            1.0 - moment.blend
        };
        let shot = Shot {
            view: self,
            game,
            moment,
            time: self.effects.time(moment.blend),
            lag,
        };
        let shake = if moment.backdrop {
            Vec2::ZERO
        } else {
            self.effects.shake_offset(painter, moment.blend)
        };
        desk::notebook(
            painter,
            PAGE,
            shake,
            |p, layout| shot.draw_page(p, layout),
            |p, layout| shot.draw_notes(p, layout),
        );
    }
}

impl<'g> Shot<'_, 'g> {
    fn draw_page(&self, painter: &mut Painter<'_, 'g>, layout: &super::Layout) {
        let (effects, landscape, blend) =
            (&self.view.effects, &self.view.landscape, self.moment.blend);
        let scroll = painter.snapped(self.time * self.game.rules().classic.scroll);
        desk::squared_paper(painter, FIELD, scroll);
        painter.faded(1.0 - painter.settings.scenery_dimming.share(), |painter| {
            landscape.draw_ground(painter, scroll);
            effects.draw(painter, Depth::Ground, blend);
            landscape.draw_clouds(painter, self.time * self.game.rules().classic.scroll);
        });
        if self.moment.teach {
            self.draw_lesson(painter);
        }
        // Under the planes, so that it never hides a threat.
        if !self.moment.backdrop {
            self.draw_page_hud(painter, layout);
        }
        self.draw_shadows(painter);
        effects.draw(painter, Depth::UnderPlanes, blend);
        self.draw_bullets(
            painter,
            &self.game.shots,
            1.4,
            painter.settings.shot_opacity.share(),
        );
        self.draw_aircraft(painter);
        effects.draw(painter, Depth::OverPlanes, blend);
        if let Some(eraser) = self.game.eraser {
            self.draw_eraser(painter, eraser);
        }
        if !self.moment.backdrop {
            self.draw_alarms(painter);
            effects.draw_pop_ups(painter, blend);
        }
        self.draw_bullets(painter, &self.game.enemy_bullets, 1.0, 1.0);
    }

    fn draw_bullets(
        &self,
        painter: &mut Painter<'_, 'g>,
        bullets: &'g Bullets,
        scale: f32,
        opacity: f32,
    ) {
        let palette = painter.settings.palette as usize;
        let looks = self
            .game
            .rules()
            .cast
            .bullets
            .iter()
            .map(|kind| painter.atlas.sheet(&kind.sprite).frame(palette));
        // Time stands still for bullets once the hero is down, so they fade instead.
        let fade = if self.game.hero.health == 0 {
            ease(0.0, 20.0, self.time - self.view.hurt_at)
        } else {
            0.0
        };
        let opacity = opacity * (1.0 - fade);
        painter.scene.add_swarm(Swarm {
            bullets: bullets.columns(),
            looks: looks.collect(),
            look_scale: Vec2::splat(scale),
            lag: self.lag,
            opacity,
        });
    }

    fn draw_eraser(&self, painter: &mut Painter, eraser: Eraser) {
        let age = eraser.age.as_f32() - self.lag;
        let sweep = self.game.rules().flying.bomb.sweep.as_f32();
        let glare = 0.5 * (1.0 - ease(0.0, 14.0, age)) * painter.settings.flash.share();
        painter.fill(FIELD, Colour::WHITE.faded(glare));
        let (at, tilt) = (eraser_place(age, sweep), (age * SCRUB).cos() * 0.3);
        if let Some(shadow) = desk::shadow_of(painter, "fx/eraser", 0) {
            painter.draw(shadow.scaled(1.35).turned(tilt).at(at + vec2(12.0, 16.0)));
        }
        painter.draw(painter.sprite("fx/eraser").scaled(1.35).turned(tilt).at(at));
    }

    /// Red edges after a hit, and the warning before the rush.
    fn draw_alarms(&self, painter: &mut Painter) {
        let struck = matches!(self.game.hero.condition, Condition::Struck(_));
        let pain = if struck {
            0.45
        } else {
            0.45 * (1.0 - ease(0.0, 30.0, self.time - self.view.hurt_at))
        };
        painter.cover(
            "ui/vignette",
            FIELD,
            Colour::BRICK.faded(pain * painter.settings.flash.share()),
        );

        let Some(began) = self.game.waves.rush_began else {
            return;
        };
        let (age, ramp) = (
            self.time - began.as_f32(),
            self.game.rules().classic.rush.ramp.as_f32(),
        );
        painter.faded(
            ease(0.0, 6.0, age) - ease(ramp * 0.7, ramp * 0.85, age),
            |painter| {
                painter.placed(
                    vec2(240.0, 250.0),
                    2.0 - ease(0.0, 8.0, age),
                    -0.1,
                    |painter| {
                        painter.fill(
                            Rect::around(Vec2::ZERO, vec2(262.0, 74.0)),
                            Colour::PAPER.faded(0.6),
                        );
                        painter.draw(
                            painter
                                .sprite("ui/stamp")
                                .scaled(1.45)
                                .tinted(Colour::BRICK),
                        );
                        painter.say(
                            Vec2::ZERO,
                            "rush",
                            Text::new(32.0, Colour::BRICK)
                                .bold()
                                .centred()
                                .within(230.0),
                        );
                    },
                );
            },
        );
    }
}

/// Radians a tick of the eraser's side-to-side stroke.
const SCRUB: f32 = 0.62;

/// Where the eraser is, `age` ticks into a sweep. It starts and ends off the page.
fn eraser_place(age: f32, sweep: f32) -> Vec2 {
    let height = (FIELD.max.y + 120.0) * (1.0 - age / sweep) - 60.0;
    vec2(FIELD.centre().x + (age * SCRUB).sin() * 165.0, height)
}
