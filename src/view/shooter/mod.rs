//! The shooter's picture, back to front.

mod aircraft;
mod boss;
mod cards;
mod hud;
mod landscape;
mod lesson;
mod pieces;
mod reactions;
mod river;
mod threats;
mod wardrobe;

use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};

pub use self::wardrobe::pages_of;

use self::landscape::{Journey, Landscape};
use super::effects::{Depth, Effects};
use super::layout::PAGE;
use super::{Layout, Moment, Painter, Text, View, desk, ease, turn_page};
use crate::content::{Atlas, FIELD, SceneryId};
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::sim::Event;
use crate::sim::shooter::{Classic, Condition, Director, Eraser, Shooter};
use crate::ticks::Ticks;

/// How long one page of the campaign takes to peel off the next.
const PAGE_TURN: f32 = 30.0;

#[derive(Clone)]
pub struct ShooterView {
    atlas: Arc<Atlas>,
    effects: Effects,
    ground: Ground,
    /// The page before, and when it was turned.
    turned: Option<(Ground, f32)>,
    /// From -1, hard left, to 1.
    bank: f32,
    /// The share of the boss's ruler that was full a moment ago.
    boss_health: f32,
    /// Kills of each kind of enemy.
    tally: Vec<u32>,
    last_tick: Ticks,
    /// Ticks since the run ended.
    overtime: u32,
    /// When things last happened.
    hurt_at: f32,
    cheered_at: f32,
}

/// What lies on one page.
#[derive(Clone)]
struct Ground {
    scenery: SceneryId,
    landscape: Landscape,
    scrolled: f32,
    pages_cleared: usize,
    /// The atlas pages of this stage and then the next.
    wanted: Vec<u16>,
}

impl Ground {
    fn new(game: &Shooter, atlas: &Atlas, effects: &mut Effects) -> Self {
        let (rules, campaign) = (game.rules(), game.campaign());
        let scenery = campaign.map_or(rules.classic.scenery, |campaign| {
            rules.cast[campaign.stage].scenery
        });
        let stages = campaign
            .into_iter()
            .flat_map(|campaign| [Some(campaign.stage), campaign.next_page(rules)])
            .flatten();
        let clock = campaign.map_or(Ticks::ZERO, |campaign| campaign.clock);
        Self {
            scenery,
            landscape: Landscape::new(
                &rules.cast[scenery],
                atlas,
                effects.random.fork(),
                clock,
                game.scroll,
            ),
            scrolled: 0.0,
            pages_cleared: campaign.map_or(0, |campaign| campaign.pages_cleared),
            wanted: stages
                .flat_map(|stage| pages_of(&rules.cast, atlas, stage))
                .collect(),
        }
    }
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
    /// The ticks by which they are carried on past them, once Classic is lost.
    drift: f32,
}

impl ShooterView {
    pub fn new(game: &Shooter, atlas: Arc<Atlas>, seed: u64) -> Self {
        let mut effects = Effects::new(seed);
        Self {
            ground: Ground::new(game, &atlas, &mut effects),
            turned: None,
            tally: vec![0; game.rules().cast.enemies.len()],
            bank: 0.0,
            boss_health: 1.0,
            last_tick: game.now,
            overtime: 0,
            hurt_at: f32::NEG_INFINITY,
            cheered_at: f32::NEG_INFINITY,
            effects,
            atlas,
        }
    }

    fn now(&self) -> f32 {
        (self.last_tick.0 + self.overtime) as f32
    }

    /// The campaign stands still, since a continue goes on from there.
    fn drift(&self, game: &Shooter) -> f32 {
        game.campaign().map_or(self.overtime as f32, |_| 0.0)
    }

    fn travel(&mut self, game: &Shooter) {
        if game
            .campaign()
            .is_some_and(|campaign| campaign.pages_cleared != self.ground.pages_cleared)
        {
            let next = Ground::new(game, &self.atlas, &mut self.effects);
            self.turned = Some((std::mem::replace(&mut self.ground, next), self.now()));
            self.effects.clear();
        }
        let now = self.now();
        self.turned.take_if(|(_, when)| now > *when + PAGE_TURN);
        let scrolled = game.scrolled + self.drift(game) * game.scroll;
        self.effects
            .scroll_ground(scrolled - std::mem::replace(&mut self.ground.scrolled, scrolled));
        let journey = Journey {
            scrolled,
            clock: game.campaign().map_or(game.now, |campaign| campaign.clock),
        };
        self.ground.landscape.travel(
            &game.rules().cast[self.ground.scenery],
            &self.atlas,
            journey,
        );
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
        let stood_still = std::mem::replace(&mut self.last_tick, game.now) == game.now;
        self.overtime = if stood_still { self.overtime + 1 } else { 0 };
        self.effects.step();
        self.travel(game);
        let lean = (game.hero.velocity.x / game.rules().flying.hero.speed).clamp(-1.0, 1.0);
        self.bank += (lean - self.bank) * 0.25;
        if let Some((fight, body)) = game
            .fight()
            .and_then(|fight| Some((fight, game.enemies.find(fight.body)?)))
        {
            let share = body.health.unwrap_or(0) as f32
                / fight.place.rules(&game.rules().cast).health as f32;
            self.boss_health = share.max(self.boss_health + (share - self.boss_health) * 0.03);
        }
        for &event in events {
            self.react(game, event);
        }
        self.trail(game);
    }

    fn draw<'g>(&self, game: &'g Shooter, moment: &Moment, painter: &mut Painter<'_, 'g>) {
        let (lag, drift) = match self.drift(game) {
            0.0 if self.overtime == 0 => (1.0 - moment.blend, 0.0),
            0.0 => (0.0, 0.0),
            drift => (1.0 - moment.blend, drift),
        };
        let shot = Shot {
            view: self,
            game,
            moment,
            time: self.now() - 1.0 + moment.blend,
            lag,
            drift,
        };
        let shake = if moment.backdrop {
            Vec2::ZERO
        } else {
            self.effects.shake_offset(painter, moment.blend)
        };
        painter.scene.wanted.extend(&self.ground.wanted);
        if game
            .campaign()
            .is_some_and(|campaign| game.rules().campaign.pages.last() == Some(&campaign.stage))
        {
            painter
                .scene
                .wanted
                .extend(self.atlas.sheet("story/ending").pages());
        }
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
    fn draw_ground(&self, painter: &mut Painter, ground: &Ground, lag: f32) {
        let (scenery, scrolled) = (
            &self.game.rules().cast[ground.scenery],
            ground.scrolled - self.game.scroll * lag,
        );
        let scroll = painter.snapped(scrolled);
        desk::paper(painter, &scenery.paper, FIELD, scroll);
        painter.faded(
            scenery.opacity * (1.0 - painter.settings.scenery_dimming.share()),
            |painter| {
                ground.landscape.draw_ground(painter, scenery, scroll);
                self.view
                    .effects
                    .draw(painter, Depth::Ground, self.moment.blend);
                ground.landscape.draw_clouds(painter, scenery, scrolled);
            },
        );
    }

    fn draw_page(&self, painter: &mut Painter<'_, 'g>, layout: &Layout) {
        let (game, effects, blend) = (self.game, &self.view.effects, self.moment.blend);
        self.draw_ground(painter, &self.view.ground, self.lag);
        if let Some((old, when)) = &self.view.turned {
            turn_page(
                painter,
                layout,
                ease(0.0, PAGE_TURN, self.time - when),
                |painter| self.draw_ground(painter, old, 0.0),
            );
        }
        let (grounded, flying): (Vec<_>, Vec<_>) = self
            .assemblies()
            .into_iter()
            .partition(|it| game.rules().cast[it.enemy.kind].ground);
        grounded
            .iter()
            .for_each(|assembly| self.draw_assembly(painter, assembly));
        self.draw_searchlights(painter);
        // Under the planes, so that it never hides a threat.
        if !self.moment.backdrop {
            self.draw_writing(painter, layout);
        }
        self.draw_shadows(painter, &flying);
        effects.draw(painter, Depth::UnderPlanes, blend);
        self.draw_ghost(painter);
        self.draw_bullets(
            painter,
            &game.shots,
            if game.campaign().is_some() { 1.1 } else { 1.4 },
            painter.settings.shot_opacity.share(),
        );
        self.draw_aircraft(painter, &flying);
        effects.draw(painter, Depth::OverPlanes, blend);
        if let Some(eraser) = game.eraser {
            self.draw_eraser(painter, eraser);
        }
        if !self.moment.backdrop {
            self.draw_alarms(painter);
            game.fight().inspect(|fight| {
                self.draw_ruler(
                    painter,
                    fight,
                    if layout.has_room_for_notes() {
                        22.0
                    } else {
                        60.0
                    },
                )
            });
            effects.draw_pop_ups(painter, blend);
            game.campaign()
                .inspect(|campaign| self.draw_card(painter, campaign));
        }
        self.draw_hit_shape(painter);
        self.draw_beams(painter);
        self.draw_bullets(painter, game.barrage.bullets(), 1.0, 1.0);
        if self.moment.hit_shapes {
            self.draw_hazards(painter);
        }
        if self.moment.explain_hits {
            self.draw_blow(painter);
        }
    }

    fn draw_writing(&self, painter: &mut Painter, layout: &Layout) {
        if self.moment.teach {
            self.draw_lesson(painter);
        }
        self.game
            .campaign()
            .inspect(|campaign| self.draw_title(painter, campaign));
        self.draw_page_hud(painter, layout);
    }

    /// In pencil, with no colour.
    fn draw_ghost(&self, painter: &mut Painter) {
        if let Some((ghost, at)) = self
            .moment
            .ghost
            .as_ref()
            .and_then(|ghost| Some((ghost, ghost.position?)))
        {
            painter.draw(painter.frame(&ghost.sprite, 2).at(at).pencilled());
        }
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

        let Director::Classic(Classic {
            rush_began: Some(began),
            ..
        }) = self.game.director
        else {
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
