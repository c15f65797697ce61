//! An endless landscape, put together from pieces just before they scroll into view.

use glam::{Vec2, vec2};

use super::river::River;
use crate::content::{Content, FIELD, Frame};
use crate::geometry::Rect;
use crate::scene::Sprite;
use crate::sim::random::Random;
use crate::view::{Painter, desk};

/// The ground is furnished in strips this tall.
const STRIP: f32 = 120.0;
/// Small props are placed this far behind large ones, so that they only fill the gaps.
const SMALL_BEHIND: f32 = 240.0;
/// Wider than this is a large prop.
const LARGE: f32 = 90.0;
/// A large prop is not used again within this distance.
const REPEAT_AFTER: f32 = 560.0;
const SHORE: f32 = 10.0;

/// Clouds are nearer than the ground, so they pass this many times as fast.
const CLOUD_PARALLAX: f32 = 1.7;
const CLOUD_SPACING: f32 = 330.0;

#[derive(Clone, Copy, Debug)]
struct Prop {
    frame: Frame,
    area: Rect,
    facing: f32,
}

#[derive(Clone, Debug)]
pub struct Landscape {
    random: Random,
    river: River,
    cloud_seed: u64,
    props: Vec<Prop>,
    /// The ground has its large props from here down.
    furnished_to: f32,
}

impl Landscape {
    pub fn new(content: &Content, mut random: Random) -> Self {
        let (river, cloud_seed) = (River::new(random.bits()), random.bits());
        let mut landscape = Self {
            random,
            river,
            cloud_seed,
            props: Vec::new(),
            furnished_to: FIELD.max.y + STRIP,
        };
        landscape.scroll_to(content, 0.0);
        landscape
    }

    pub fn scroll_to(&mut self, content: &Content, scroll: f32) {
        while self.furnished_to > -scroll - SMALL_BEHIND - STRIP {
            self.furnished_to -= STRIP;
            for (large, tries, top) in [
                (true, 26, self.furnished_to),
                (false, 22, self.furnished_to + SMALL_BEHIND),
            ] {
                for _ in 0..tries {
                    let at =
                        self.random
                            .within(Rect::new(-10.0, top, FIELD.max.x + 10.0, top + STRIP));
                    self.try_prop(content, at, large);
                }
            }
            self.props
                .retain(|prop| prop.area.min.y + scroll < FIELD.max.y + STRIP);
        }
    }

    fn try_prop(&mut self, content: &Content, at: Vec2, large: bool) {
        let (scenery, river) = (&content.scenery, self.river);
        let ([left, right], region) = (river.banks(scenery, at.y), river.region(scenery, at.y));
        let afloat = (left..right).contains(&at.x);
        let Some(name) = self
            .random
            .pick(if afloat { &region.water } else { &region.land })
        else {
            return;
        };
        let frame = content.atlas.sheet(name).frame(self.random.below(60));
        let area = Rect::around(at, frame.bounds.size() - 4.0);
        if (area.size().x > LARGE) != large {
            return;
        }
        let fits = |y: f32| match river.banks(scenery, y) {
            [left, right] if afloat => left + SHORE < area.min.x && area.max.x < right - SHORE,
            [left, right] => area.max.x < left - SHORE || right + SHORE < area.min.x,
        };
        let clashes = |other: &Prop| {
            other.area.overlaps(area)
                || (large && other.frame == frame && other.area.min.y - at.y < REPEAT_AFTER)
        };
        if !self.props.iter().any(clashes) && [area.min.y, at.y, area.max.y].into_iter().all(fits) {
            self.props.push(Prop {
                frame,
                area,
                facing: self.random.sign(),
            });
        }
    }

    pub fn draw_ground(&self, painter: &mut Painter, scroll: f32) {
        self.river.draw(painter, scroll);
        for Prop {
            frame,
            area,
            facing,
        } in &self.props
        {
            let centred = frame.over(Rect::around(Vec2::ZERO, frame.bounds.size()));
            painter.draw(
                Sprite::from(centred)
                    .stretched(vec2(*facing, 1.0))
                    .at(area.centre() + vec2(0.0, scroll)),
            );
        }
    }

    pub fn draw_clouds(&self, painter: &mut Painter, scroll: f32) {
        let passed = scroll * CLOUD_PARALLAX / CLOUD_SPACING;
        for index in passed as u64..passed as u64 + 5 {
            let mut random = Random::new(self.cloud_seed ^ index);
            let y =
                FIELD.max.y + CLOUD_SPACING * (passed - index as f32 + random.between(0.3, 1.0));
            // Clouds keep to the sides, and leave the middle clear for the fight.
            let at = vec2(
                FIELD.centre().x + random.sign() * random.between(130.0, 260.0),
                y,
            );
            let variant = random.below(60);
            if let Some(shadow) = desk::shadow_of(painter, "scenery/cloud", variant) {
                painter.draw(shadow.at(at + vec2(16.0, 24.0)));
            }
            painter.draw(painter.frame("scenery/cloud", variant).at(at).faded(0.94));
        }
    }
}
