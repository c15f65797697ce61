//! An endless landscape, put together from pieces just before they scroll into view.

use glam::{Vec2, vec2};

use super::river::River;
use crate::content::{Atlas, FIELD, Frame, Scenery};
use crate::geometry::Rect;
use crate::scene::Sprite;
use crate::sim::random::Random;
use crate::ticks::Ticks;
use crate::view::{Painter, desk};

/// The ground is furnished in rows this tall.
const ROW: f32 = 120.0;
/// Small props are placed this far behind large ones, so that they only fill the gaps.
const SMALL_BEHIND: f32 = 240.0;
/// Wider than this is a large prop.
const LARGE: f32 = 90.0;
/// A large prop is not used again within this distance.
const REPEAT_AFTER: f32 = 560.0;
const SHORE: f32 = 10.0;
/// Of a region that has no time.
const REGION_LENGTH: f32 = 1440.0;

/// Clouds are nearer than the ground, so they pass this many times as fast.
const CLOUD_PARALLAX: f32 = 1.7;
const CLOUD_SPACING: f32 = 330.0;

#[derive(Clone, Copy, Debug)]
struct Prop {
    frame: Frame,
    area: Rect,
    facing: f32,
}

/// How far the journey has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Journey {
    pub scrolled: f32,
    /// The page's clock.
    pub clock: Ticks,
}

#[derive(Clone, Debug)]
pub struct Landscape {
    random: Random,
    river: River,
    /// The regions that have yet to come in this round.
    round: Vec<usize>,
    cloud_seed: u64,
    props: Vec<Prop>,
    /// For each of the scenery's strips, the heights at which it ends and starts, once they are known.
    strips: Vec<[Option<f32>; 2]>,
    /// The ground has its large props from here down.
    furnished_to: f32,
    clock: Ticks,
}

impl Landscape {
    /// At a `clock` after 0 the page is as it would be by then, had it moved at this `speed`.
    pub fn new(
        scenery: &Scenery,
        atlas: &Atlas,
        mut random: Random,
        clock: Ticks,
        speed: f32,
    ) -> Self {
        let region =
            region_at(scenery, clock).unwrap_or_else(|| random.below(scenery.region.len()));
        let height = |time: Ticks| {
            (time <= clock).then(|| {
                if time == Ticks::ZERO {
                    FIELD.max.y
                } else {
                    (clock - time).as_f32() * speed
                }
            })
        };
        let mut landscape = Self {
            river: River::new(random.bits(), scenery, region),
            round: Vec::new(),
            cloud_seed: random.bits(),
            props: Vec::new(),
            strips: scenery
                .strips
                .iter()
                .map(|strip| [strip.to, strip.from].map(height))
                .collect(),
            furnished_to: FIELD.max.y + ROW,
            clock,
            random,
        };
        landscape.river.enter(scenery, region, FIELD.max.y);
        for landmark in scenery
            .landmarks
            .iter()
            .filter(|landmark| landmark.time <= clock)
        {
            landscape.raise(
                atlas.frame(&landmark.sprite),
                vec2(landmark.x, (clock - landmark.time).as_f32() * speed),
            );
        }
        landscape.travel(
            scenery,
            atlas,
            Journey {
                scrolled: 0.0,
                clock,
            },
        );
        landscape
    }

    pub fn travel(
        &mut self,
        scenery: &Scenery,
        atlas: &Atlas,
        Journey { scrolled, clock }: Journey,
    ) {
        let (top, passed) = (
            -scrolled,
            std::mem::replace(&mut self.clock, clock) + Ticks::ONE..=clock,
        );
        for landmark in scenery
            .landmarks
            .iter()
            .filter(|landmark| passed.contains(&landmark.time))
        {
            self.raise(atlas.frame(&landmark.sprite), vec2(landmark.x, top));
        }
        for (strip, ends) in scenery.strips.iter().zip(&mut self.strips) {
            for (end, time) in ends.iter_mut().zip([strip.to, strip.from]) {
                *end = end.or((time <= clock).then_some(top));
            }
        }
        while self.furnished_to > top - SMALL_BEHIND - ROW {
            self.change_region(scenery);
            self.furnished_to -= ROW;
            for (large, tries, top) in [
                (true, 26.0, self.furnished_to),
                (false, 22.0, self.furnished_to + SMALL_BEHIND),
            ] {
                for _ in 0..(tries * self.river.region(scenery, top).density.powi(2)).ceil() as u32
                {
                    let at =
                        self.random
                            .within(Rect::new(-10.0, top, FIELD.max.x + 10.0, top + ROW));
                    self.try_prop(scenery, atlas, at, large);
                }
            }
            self.props
                .retain(|prop| prop.area.min.y + scrolled < FIELD.max.y + ROW);
        }
    }

    fn change_region(&mut self, scenery: &Scenery) {
        let (latest, since) = self.river.latest();
        let shuffled = || {
            (since - self.furnished_to >= REGION_LENGTH).then(|| {
                if self.round.is_empty() {
                    self.round
                        .extend((0..scenery.region.len()).filter(|&region| region != latest));
                }
                let pick = self.random.below(self.round.len());
                (pick < self.round.len()).then(|| self.round.swap_remove(pick))
            })?
        };
        if let Some(next) = region_at(scenery, self.clock)
            .or_else(shuffled)
            .filter(|&next| next != latest)
        {
            self.river.enter(scenery, next, self.furnished_to);
        }
    }

    /// Stands a landmark with its origin's x and its foot at `foot`, and clears the ground for it.
    fn raise(&mut self, frame: Frame, foot: Vec2) {
        let area = frame.bounds.shifted(foot - Vec2::Y * frame.bounds.max.y);
        // One drawn to hang on the left edge is flipped for the right.
        let flipped = foot.x >= FIELD.max.x;
        let area = if flipped {
            area.shifted(Vec2::X * 2.0 * (foot.x - area.centre().x))
        } else {
            area
        };
        self.props
            .retain(|prop| !prop.area.overlaps(area) || prop.area.max.y > area.max.y + 20.0);
        self.props.push(Prop {
            frame,
            area,
            facing: if flipped { -1.0 } else { 1.0 },
        });
    }

    fn try_prop(&mut self, scenery: &Scenery, atlas: &Atlas, at: Vec2, large: bool) {
        let (river, region) = (&self.river, self.river.region(scenery, at.y));
        let afloat = river
            .banks(scenery, at.y)
            .is_some_and(|[left, right]| (left..right).contains(&at.x));
        let Some(name) = self
            .random
            .pick(if afloat { &region.water } else { &region.land })
        else {
            return;
        };
        let frame = atlas.sheet(name).frame(self.random.below(60));
        let area = Rect::around(at, frame.bounds.size() - 4.0);
        if (area.size().x > LARGE) != large {
            return;
        }
        let fits = |y: f32| match river.banks(scenery, y) {
            Some([left, right]) if afloat => {
                left + SHORE < area.min.x && area.max.x < right - SHORE
            }
            Some([left, right]) => area.max.x < left - SHORE || right + SHORE < area.min.x,
            None => !afloat,
        };
        let clashes = |other: &Prop| {
            other.area.overlaps(area)
                || (large && other.frame == frame && other.area.min.y - at.y < REPEAT_AFTER)
        };
        // A strip that is soon to start is kept clear too.
        let on_strip = scenery.strips.iter().any(|strip| {
            let tile = atlas.frame(&strip.sprite).bounds.shifted(Vec2::X * strip.x);
            (strip.from - Ticks(600)..strip.to).contains(&self.clock)
                && tile.min.x < area.max.x
                && area.min.x < tile.max.x
                && tile.size().x < LARGE
        });
        if !on_strip
            && !self.props.iter().any(clashes)
            && [area.min.y, at.y, area.max.y].into_iter().all(fits)
        {
            let facing = if scenery.lettered.contains(name) {
                1.0
            } else {
                self.random.sign()
            };
            self.props.push(Prop {
                frame,
                area,
                facing,
            });
        }
    }

    pub fn draw_ground(&self, painter: &mut Painter, scenery: &Scenery, scroll: f32) {
        self.river.draw(painter, scenery, scroll);
        for (strip, [end, start]) in scenery.strips.iter().zip(&self.strips) {
            let (tile, Some(start)) = (painter.atlas.frame(&strip.sprite), start) else {
                continue;
            };
            let area = Rect::new(
                strip.x + tile.bounds.min.x,
                end.map_or(0.0, |end| end + scroll),
                strip.x + tile.bounds.max.x,
                start + scroll,
            );
            if area.overlaps(FIELD) {
                painter.tile(
                    tile,
                    area.intersection(FIELD),
                    vec2(strip.x, scroll % tile.bounds.size().y),
                );
            }
        }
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

    pub fn draw_clouds(&self, painter: &mut Painter, scenery: &Scenery, scroll: f32) {
        let Some(cloud) = &scenery.cloud else { return };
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
            if let Some(shadow) = desk::shadow_of(painter, cloud, variant) {
                painter.draw(shadow.at(at + vec2(16.0, 24.0)));
            }
            painter.draw(painter.frame(cloud, variant).at(at).faded(0.94));
        }
    }
}

/// Nothing if no region has a time.
fn region_at(scenery: &Scenery, clock: Ticks) -> Option<usize> {
    let is_timed = scenery.region.iter().any(|region| region.time.is_some());
    is_timed.then(|| {
        scenery
            .region
            .iter()
            .rposition(|region| region.time.unwrap_or_default() <= clock)
            .unwrap_or(0)
    })
}
