//! The page under the planes, which scrolls and is turned.

use super::landscape::{Journey, Landscape};
use super::{ShooterView, Shot, pages_of};
use crate::content::{Atlas, FIELD, SceneryId};
use crate::sim::shooter::Shooter;
use crate::ticks::Ticks;
use crate::view::effects::{Depth, Effects};
use crate::view::{Layout, Painter, desk, ease, turn_page};

/// How long one page of the campaign takes to peel off the next.
const PAGE_TURN: f32 = 30.0;

/// What lies on one page.
#[derive(Clone)]
pub struct Ground {
    scenery: SceneryId,
    landscape: Landscape,
    scrolled: f32,
    pages_cleared: usize,
    /// The atlas pages of this stage and then the next.
    pub wanted: Vec<u16>,
}

impl Ground {
    pub fn new(game: &Shooter, atlas: &Atlas, effects: &mut Effects) -> Self {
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

impl ShooterView {
    pub(super) fn travel(&mut self, game: &Shooter) {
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

impl Shot<'_, '_> {
    pub(super) fn draw_scenery(&self, painter: &mut Painter, layout: &Layout) {
        self.draw_ground(painter, &self.view.ground, self.lag);
        if let Some((old, when)) = &self.view.turned {
            let turned = ease(0.0, PAGE_TURN, self.time - when);
            turn_page(painter, layout, turned, |painter| {
                self.draw_ground(painter, old, 0.0)
            });
        }
    }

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
}
