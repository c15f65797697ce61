//! The shooter's picture, back to front.

mod aircraft;
mod alarms;
mod boss;
mod cards;
mod eraser;
mod ground;
mod hud;
mod landscape;
mod lesson;
mod pieces;
mod reactions;
mod river;
mod threats;
mod wardrobe;

use std::sync::Arc;

use glam::{Affine2, Vec2};

pub use self::aircraft::LEVEL_FLIGHT;
pub use self::boss::draw_portrait;
pub use self::wardrobe::pages_of;

use self::ground::Ground;
use super::effects::{Depth, Effects};
use super::layout::PAGE;
use super::{Layout, Moment, Painter, View, desk};
use crate::content::Atlas;
use crate::sim::Event;
use crate::sim::shooter::Shooter;
use crate::ticks::Ticks;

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
        if let Some(fight) = game.fight() {
            let share = fight.health_left(game);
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
        if game.is_on_last_page() {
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
    fn draw_page(&self, painter: &mut Painter<'_, 'g>, layout: &Layout) {
        let (game, effects, blend) = (self.game, &self.view.effects, self.moment.blend);
        self.draw_scenery(painter, layout);
        // Under every enemy, so that it never hides a threat.
        if !self.moment.backdrop {
            self.draw_writing(painter, layout);
        }
        let (grounded, flying): (Vec<_>, Vec<_>) = self
            .assemblies()
            .into_iter()
            .partition(|it| game.rules().cast[it.enemy.kind].ground);
        grounded
            .iter()
            .for_each(|assembly| self.draw_assembly(painter, assembly));
        self.draw_searchlights(painter);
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
        if self.moment.teach && self.game.fight().is_none() {
            self.draw_lesson(painter);
        }
        self.game
            .campaign()
            .inspect(|campaign| self.draw_title(painter, campaign));
        self.draw_page_hud(painter, layout);
    }

    fn draw_ghost(&self, painter: &mut Painter) {
        if let Some(ghost) = &self.moment.ghost
            && let Some(at) = ghost.position
        {
            ghost.draw(painter, painter.frame(&ghost.sprite, LEVEL_FLIGHT), at);
        }
    }
}
