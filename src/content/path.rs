//! Paths through the air, worked out at load into a place for every tick.

use glam::Vec2;

use super::read::{Record, Table, keywords, record};
use crate::ticks::Ticks;

const LONGEST: Ticks = Ticks::seconds(90);
const MOST_BENDS: usize = 64;

/// The curve between two points is measured as this many straight pieces.
const PIECES: u32 = 16;

keywords! {
    pub enum Ease {
        Steady = "none",
        In = "in",
        Out = "out",
        Both = "both",
    }
}

impl Ease {
    /// The share of the way that is covered in a share of the `time`.
    pub fn apply(self, time: f32) -> f32 {
        match self {
            Self::Steady => time,
            Self::In => time * time,
            Self::Out => time * (2.0 - time),
            Self::Both => time * time * (3.0 - 2.0 * time),
        }
    }
}

record! {
    struct Leg {
        /// With none, it waits.
        to: Option<Vec2> = None,
        via: Vec<Vec2> = Vec::new(),
        time: Option<Ticks> = None,
        speed: Option<f32> = None,
        ease: Ease = Ease::Steady,
    }
    then Leg::check;
}

impl Leg {
    fn check(mut self, table: &Table) -> Self {
        table.require(
            self.time.is_some() != self.speed.is_some(),
            "speed",
            "a leg has either `time` or `speed`",
        );
        table.require(
            self.speed.is_none_or(|speed| speed > 0.0),
            "speed",
            "`speed` should be above 0",
        );
        table.require(
            self.to.is_some() || (self.via.is_empty() && self.speed.is_none()),
            "to",
            "a leg that moves needs `to`",
        );
        table.require(
            self.via.len() <= MOST_BENDS,
            "via",
            format_args!("a leg has at most {MOST_BENDS} points"),
        );
        self.via.truncate(MOST_BENDS);
        self
    }

    /// A Catmull-Rom curve, as points with their distance along it.
    fn curve(&self, from: Vec2) -> Vec<(f32, Vec2)> {
        let to = self.to.unwrap_or(from);
        let mut knots = [&[from, from][..], &self.via, &[to, to]].concat();
        let last = knots.len() - 1;
        // The ends lean as their neighbours do. A closed curve has no ends.
        (knots[0], knots[last]) = if from == to {
            (knots[last - 2], knots[2])
        } else {
            (2.0 * from - knots[2], 2.0 * to - knots[last - 2])
        };
        let mut curve = vec![(0.0, from)];
        for &[before, start, end, after] in knots.array_windows() {
            let (leaving, arriving) = ((end - before) / 2.0, (after - start) / 2.0);
            let square = 3.0 * (end - start) - 2.0 * leaving - arriving;
            let cube = 2.0 * (start - end) + leaving + arriving;
            for share in (1..=PIECES).map(|piece| piece as f32 / PIECES as f32) {
                let point = start + (leaving + (square + cube * share) * share) * share;
                let (distance, previous) = curve[curve.len() - 1];
                curve.push((distance + previous.distance(point), point));
            }
        }
        curve
    }

    /// Its place after each of its ticks.
    fn places(&self, from: Vec2) -> impl Iterator<Item = Vec2> {
        let curve = self.curve(from);
        let (length, end) = curve[curve.len() - 1];
        let at_speed = self
            .speed
            .map_or(1, |speed| (length / speed).round() as u32);
        let ticks = self.time.map_or(at_speed, |time| time.0).max(1);
        (1..=ticks).map(move |tick| {
            let distance = length * self.ease.apply(tick as f32 / ticks as f32);
            let next = curve
                .partition_point(|&(along, _)| along <= distance)
                .max(1);
            let (start_along, start) = curve[next - 1];
            curve.get(next).map_or(end, |&(along, point)| {
                start + (point - start) * ((distance - start_along) / (along - start_along))
            })
        })
    }
}

/// Starts at (0, 0).
#[derive(Clone, Debug, Default)]
pub struct Path {
    /// After each tick.
    places: Vec<Vec2>,
    repeat: bool,
}

impl Record for Path {
    fn from_table(table: &mut Table) -> Self {
        let (legs, repeat): (Vec<Leg>, _) =
            (table.take("legs", None), table.take("repeat", Some(false)));
        let mut places = vec![Vec2::ZERO];
        for leg in legs {
            let room = (LONGEST.0 as usize + 2).saturating_sub(places.len());
            places.extend(leg.places(places[places.len() - 1]).take(room));
        }
        table.require(places.len() > 1, "legs", "a path needs a leg");
        table.require(
            places.len() <= LONGEST.0 as usize + 1,
            "legs",
            "a path lasts at most 90 seconds",
        );
        Self { places, repeat }
    }
}

impl Path {
    pub fn duration(&self) -> Ticks {
        Ticks(self.places.len() as u32 - 1)
    }

    /// Past its end, it starts again from there or else keeps its last velocity.
    pub fn at(&self, age: Ticks) -> Vec2 {
        let (duration, end) = (self.duration(), self.places[self.places.len() - 1]);
        if self.repeat || age < duration {
            end * age.periods(duration) as f32 + self.places[(age.0 % duration.0) as usize]
        } else {
            end + (end - self.places[self.places.len() - 2]) * (age - duration).as_f32()
        }
    }
}
