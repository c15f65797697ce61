//! One enemy on the page. What it does comes from its kind's rules.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::MARGIN;
use super::pose::{Pose, Track};
use crate::content::{Cast, EnemyKind, EnemyRules, FIELD, Facing, PathId, ShooterRules, Supply};
use crate::geometry::Rect;
use crate::ticks::Ticks;

/// The share of the way to its heading that an enemy turns in a tick.
const AGILITY: f32 = 0.2;

/// Counts up through a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct EnemyId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Motion {
    /// At this velocity, before the rush and the scroll.
    Cruise(Vec2),
    Path {
        path: PathId,
        origin: Vec2,
    },
    /// It is one of another enemy's parts, by its place in their list.
    Part {
        holder: EnemyId,
        slot: usize,
    },
    /// A boss goes where its fight sends it.
    Sent(Vec2),
}

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    pub id: EnemyId,
    /// The whole that it is a part of, or itself.
    pub root: EnemyId,
    pub kind: EnemyKind,
    pub motion: Motion,
    pub pose: Pose,
    /// How far the last tick moved it.
    pub velocity: Vec2,
    /// Only if parts trail behind it.
    pub track: Track,
    pub age: Ticks,
    /// How long any of its box has been on the page.
    pub(super) seen_for: Ticks,
    /// How long it has been able to fire.
    pub(super) armed_for: Option<Ticks>,
    /// Nothing for one that cannot be shot down.
    pub health: Option<u32>,
    /// It neither fires, nor takes damage, nor rams.
    pub dormant: bool,
    pub drop: Option<Supply>,
    /// The time until its gun's next shot.
    pub reload: Ticks,
    pub last_hurt: Option<Ticks>,
    /// The bomb that is sweeping the page has been over it.
    pub(super) erased: bool,
}

/// What moves enemies besides their own rules.
#[derive(Clone, Copy)]
pub(super) struct Weather {
    pub pace: f32,
    pub scroll: f32,
    pub hero: Vec2,
}

impl Enemy {
    pub(super) fn new(
        id: EnemyId,
        kind: EnemyKind,
        rules: &EnemyRules,
        pose: Pose,
        motion: Motion,
    ) -> Self {
        Self {
            id,
            root: id,
            kind,
            motion,
            pose,
            velocity: Vec2::ZERO,
            track: Track::new(pose.position, rules.tail()),
            age: Ticks::ZERO,
            armed_for: None,
            seen_for: Ticks::ZERO,
            health: (rules.health > 0).then_some(rules.health),
            dormant: false,
            drop: rules.drop,
            reload: rules.gun.as_ref().map_or(Ticks::ZERO, |gun| gun.first),
            last_hurt: None,
            erased: false,
        }
    }

    pub fn shape(&self, rules: &EnemyRules) -> Rect {
        Rect::around(self.pose.place(rules.centre), rules.size)
    }

    pub fn is_on_page(&self, rules: &EnemyRules) -> bool {
        self.shape(rules).overlaps(FIELD)
    }

    /// Shots and bombs reach it.
    pub fn is_exposed(&self, rules: &EnemyRules) -> bool {
        !self.dormant && rules.is_target() && self.is_on_page(rules)
    }

    pub fn is_down(&self) -> bool {
        self.health == Some(0)
    }

    /// The medal for all kills is lost if it gets away.
    pub fn is_wanted(&self, rules: &ShooterRules) -> bool {
        self.is_whole() && rules.cast[self.kind].health > rules.campaign.small_fry
    }

    pub fn is_whole(&self) -> bool {
        self.root == self.id
    }

    /// Moves one that is not a part.
    pub(super) fn fly(&mut self, cast: &Cast, weather: Weather) {
        let (rules, from) = (&cast[self.kind], self.pose.position);
        let shape = self.shape(rules);
        let ground = if rules.ground {
            Vec2::Y * weather.scroll
        } else {
            Vec2::ZERO
        };
        self.velocity = match &mut self.motion {
            Motion::Cruise(cruise) => {
                if let Some(chase) = rules
                    .chase
                    .as_ref()
                    .filter(|chase| self.age <= chase.time && *cruise != Vec2::ZERO)
                {
                    *cruise = cruise.rotate_towards(
                        weather.hero - from,
                        chase.turn.after(1.0).0.to_radians().abs(),
                    );
                } else if rules.sideways != 0.0
                    && (shape.min.x <= FIELD.min.x || shape.max.x >= FIELD.max.x)
                {
                    cruise.x = cruise.x.copysign(FIELD.centre().x - from.x);
                }
                *cruise * if rules.steady { 1.0 } else { weather.pace } + ground
            }
            Motion::Path { path, origin } => {
                *origin += ground;
                Pose::upright(*origin, self.pose.mirrored).place(cast[*path].at(self.age)) - from
            }
            Motion::Sent(to) => *to - from,
            Motion::Part { .. } => Vec2::ZERO,
        };
        self.pose.position += self.velocity;
        self.track.follow(self.pose.position);

        // It starts out facing the right way.
        let agility = if self.age == Ticks::ONE { 1.0 } else { AGILITY };
        let towards = |way: Vec2| {
            self.pose.facing(
                self.pose
                    .ahead()
                    .lerp(way.normalize_or(self.pose.ahead()), agility),
            )
        };
        self.pose = match rules.facing {
            Facing::Fixed | Facing::Down => Pose {
                turn: Vec2::X,
                ..self.pose
            }
            .turned(rules.spin.after(self.age.as_f32())),
            Facing::Path => towards(self.velocity - ground),
            Facing::Hero => towards(weather.hero - self.pose.position),
        };
    }

    /// It is out of sight with all its parts, and not on its way back.
    pub(super) fn has_left(&self, cast: &Cast) -> bool {
        let rules = &cast[self.kind];
        if FIELD.contains(self.pose.position) {
            return false;
        }
        let near_field = FIELD.grown(MARGIN + rules.size / 2.0 + rules.reach(cast));
        let beyond = self.pose.position - near_field.clamp(self.pose.position);
        let free = match self.motion {
            Motion::Cruise(_) => rules
                .chase
                .as_ref()
                .is_none_or(|chase| self.age > chase.time),
            Motion::Path { path, .. } => self.age > cast[path].duration(),
            Motion::Part { .. } | Motion::Sent(_) => false,
        };
        let leaving =
            |axis: usize| beyond[axis] != 0.0 && beyond[axis] * self.velocity[axis] >= 0.0;
        free && (leaving(0) || leaving(1))
    }

    /// Whether its searchlight is on the `hero`.
    pub fn spots(&self, rules: &EnemyRules, hero: Vec2) -> bool {
        let way = hero - self.pose.position;
        rules.light.as_ref().is_some_and(|light| {
            let edge = Vec2::from_angle(light.width.to_radians() / 2.0);
            way.length() <= light.reach && way.dot(self.pose.ahead()) >= way.length() * edge.x
        })
    }

    pub(super) fn muzzle(&self, rules: &EnemyRules) -> Vec2 {
        self.pose.place(vec2(0.0, rules.size.y / 3.0))
    }
}
