//! Threats against the hero.

use glam::Vec2;
use serde::Serialize;

use super::{Beam, Condition, Enemy, Shooter};
use crate::content::{BulletKind, PlaneRules, ShooterRules};
use crate::geometry::{Rect, distance_to_segment};
use crate::sim::Event;
use crate::sim::bullets::Bullet;
use crate::ticks::Ticks;

/// Where the hero's centre must not be. Its own hit shape is already added in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Box(Rect),
    Disc { centre: Vec2, radius: f32 },
    Ray { from: Vec2, to: Vec2, radius: f32 },
}

impl Hazard {
    fn of_bullet(plane: &PlaneRules, centre: Vec2, radius: f32) -> Self {
        match plane.hit_box {
            Some(size) => Self::Box(Rect::around(centre, size + 2.0 * radius)),
            None => Self::Disc {
                centre,
                radius: radius + plane.hit_radius,
            },
        }
    }

    /// Nothing for an enemy that is flown over or through.
    fn of_enemy(enemy: &Enemy, game: &Shooter) -> Option<Self> {
        let (rules, cast) = (game.rules(), &game.rules().cast);
        let (kind, whole) = (&cast[enemy.kind], game.enemies.find(enemy.root)?);
        let solid = kind.is_target()
            && !kind.ground
            && !cast[whole.kind].ground
            && !enemy.dormant
            && !enemy.is_down();
        let size = game.plane().hit_size() + kind.size * rules.flying.hero.ram_share;
        solid.then(|| Self::Box(Rect::around(enemy.shape(kind).centre(), size)))
    }

    fn of_beam(plane: &PlaneRules, beam: &Beam) -> Self {
        let from = beam.pose.position;
        Self::Ray {
            from,
            to: from + beam.pose.ahead() * Beam::LENGTH,
            radius: beam.hot_radius() + plane.hit_size().x / 2.0,
        }
    }

    /// How far a `point` is outside it. Negative inside.
    #[inline]
    pub fn clearance(self, point: Vec2) -> f32 {
        match self {
            Self::Box(area) => ((point - area.centre()).abs() - area.size() / 2.0).max_element(),
            Self::Disc { centre, radius } => point.distance(centre) - radius,
            Self::Ray { from, to, radius } => distance_to_segment(point, from, to) - radius,
        }
    }

    pub fn shifted(self, offset: Vec2) -> Self {
        match self {
            Self::Box(area) => Self::Box(area.shifted(offset)),
            Self::Disc { centre, radius } => Self::Disc {
                centre: centre + offset,
                radius,
            },
            Self::Ray { from, to, radius } => Self::Ray {
                from: from + offset,
                to: to + offset,
                radius,
            },
        }
    }

    /// Whether a point that moves straight from `start` to `end` is ever inside.
    #[inline]
    pub fn meets(self, start: Vec2, end: Vec2) -> bool {
        match self {
            Self::Box(area) => area.first_touch(start, end).is_some(),
            Self::Disc { centre, radius } => distance_to_segment(centre, start, end) <= radius,
            Self::Ray { from, to, .. } => {
                let straddles = |a: Vec2, b: Vec2, c: Vec2, d: Vec2| {
                    (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
                };
                self.clearance(end) <= 0.0
                    || (straddles(from, to, start, end) && straddles(start, end, from, to))
            }
        }
    }
}

/// What last struck the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Blow {
    pub when: Ticks,
    pub at: Vec2,
    /// Where it was fired from, or where the enemy was.
    pub origin: Vec2,
    /// Nothing for a beam or a ram.
    pub bullet: Option<BulletKind>,
}

impl Shooter {
    /// How long a new bullet is harmless.
    fn grace_of_bullets(&self) -> Ticks {
        self.campaign()
            .map_or(Ticks::ZERO, |_| self.rules.campaign.harmless)
    }

    /// Every threat that is drawn, with its velocity and the time until it can hurt.
    pub fn hazards(&self) -> impl Iterator<Item = (Hazard, Vec2, Ticks)> {
        let (cast, plane, grace) = (&self.rules.cast, self.plane(), self.grace_of_bullets());
        let enemies = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_on_page(&cast[enemy.kind]));
        let enemies = enemies.filter_map(|enemy| {
            Some((Hazard::of_enemy(enemy, self)?, enemy.velocity, Ticks::ZERO))
        });
        let bullets = self
            .barrage
            .tagged()
            .filter(|(bullet, _)| cast[bullet.kind].sprite.is_some())
            .map(move |(bullet, tag)| {
                (
                    Hazard::of_bullet(plane, bullet.position, cast[bullet.kind].radius),
                    bullet.velocity,
                    tag.born + grace - self.barrage.now(),
                )
            });
        let beams = self.beams.iter().map(|beam| {
            (
                Hazard::of_beam(plane, beam),
                Vec2::ZERO,
                beam.warning + Ticks::ONE - beam.age,
            )
        });
        enemies.chain(bullets).chain(beams)
    }

    /// Both paths count, so nothing can be jumped through.
    pub(super) fn touch_hero(&mut self, events: &mut Vec<Event>) {
        if self.hero.condition != Condition::Exposed {
            return;
        }
        let (at, flown, when) = (self.hero.position, self.hero.velocity, self.now);
        let mut blow = None;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if Hazard::of_enemy(enemy, self)
                .is_some_and(|hazard| hazard.meets(at - flown + enemy.velocity, at))
            {
                blow = Some(Blow {
                    when,
                    at,
                    origin: enemy.pose.position,
                    bullet: None,
                });
                self.enemies.hurt(
                    &self.rules.cast,
                    index,
                    self.rules.flying.hero.ram_damage,
                    when,
                );
            }
        }
        for beam in self.beams.iter().filter(|beam| beam.is_burning()) {
            if Hazard::of_beam(self.plane(), beam).meets(beam.carry(at - flown), at) {
                blow = Some(Blow {
                    when,
                    at,
                    origin: beam.pose.position,
                    bullet: None,
                });
            }
        }
        if let Some(blow) = self.touch_bullets(events).or(blow) {
            self.last_blow = Some(blow);
            self.hero.strike(&self.rules.flying.hero, events);
        }
    }

    /// A bullet that lands is spent. One that comes near and leaves again is grazed, once.
    fn touch_bullets(&mut self, events: &mut Vec<Event>) -> Option<Blow> {
        let (armed_by, scores) = (
            self.barrage.now() - self.grace_of_bullets(),
            self.campaign().is_some(),
        );
        let ShooterRules {
            cast,
            flying,
            campaign,
            ..
        } = &*self.rules;
        let (plane, at, flown) = (
            &cast[self.hero.plane],
            self.hero.position,
            self.hero.velocity,
        );
        let widest = cast
            .bullets
            .iter()
            .map(|bullet| bullet.radius)
            .fold(0.0, f32::max);
        let reach = widest + flying.hero.graze_reach + self.barrage.bullets().top_speed();
        let nearby = Rect::spanning(at, at - flown).grown(plane.hit_size() / 2.0 + reach);

        let mut blow = None;
        self.barrage.retain(
            |Bullet {
                 position,
                 velocity,
                 kind,
             },
             tag| {
                if !nearby.contains(position) || tag.born > armed_by || cast[kind].sprite.is_none()
                {
                    return true;
                }
                let (hazard, before) = (
                    Hazard::of_bullet(plane, position, cast[kind].radius),
                    at - flown + velocity,
                );
                if hazard.meets(before, at) {
                    blow = Some(Blow {
                        when: self.now,
                        at: position,
                        origin: tag.origin,
                        bullet: Some(kind),
                    });
                    return false;
                }
                let is_near = |hero| hazard.clearance(hero) <= flying.hero.graze_reach;
                if !tag.grazed && is_near(before) && !is_near(at) {
                    tag.grazed = true;
                    events.push(Event::Grazed { at: position });
                    if scores {
                        self.score
                            .add_graze(&flying.combo, campaign.graze_score, self.now);
                    }
                }
                true
            },
        );
        blow
    }
}
