//! A body's motion, and steady changes to it.

use glam::{DVec2, Vec2};
use serde::Serialize;

/// A tick that does not come.
pub const NEVER: i32 = i32::MAX;

/// Directions are degrees clockwise from up, where a half turn is exact. Patterns depend on that.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub position: DVec2,
    pub direction: f64,
    pub speed: f64,
    pub drift: DVec2,
}

impl Body {
    pub fn velocity(&self) -> Vec2 {
        heading(turns(self.direction)) * self.speed as f32 + self.drift.as_vec2()
    }
}

/// Into 0 up to 360.
#[inline]
pub fn wrapped(degrees: f64) -> f64 {
    // The remainder is a slow call, which the usual case can do without.
    if (0.0..360.0).contains(&degrees) {
        degrees
    } else {
        degrees - 360.0 * (degrees / 360.0).floor()
    }
}

/// A direction as a share of a turn, from -0.5 to 0.5.
#[inline(always)]
pub fn turns(degrees: f64) -> f32 {
    let turns = degrees * (1.0 / 360.0);
    (turns - turns.round_ties_even()) as f32
}

/// The unit vector for [`turns`]. Unlike a library's sine and cosine this has no branch, so it
/// vectorises, and gives the same bits everywhere.
#[inline(always)]
pub fn heading(turns: f32) -> Vec2 {
    // Taylor's series, to within 1e-7 over a quarter turn either way.
    let sine = |turns: f32| {
        let angle = turns * std::f32::consts::TAU;
        let square = angle * angle;
        let terms = [
            -1.0 / 39_916_800.0,
            1.0 / 362_880.0,
            -1.0 / 5040.0,
            1.0 / 120.0,
            -1.0 / 6.0,
            1.0,
        ];
        angle
            * terms
                .into_iter()
                .fold(0.0, |sum: f32, term| sum * square + term)
    };
    let from_up = turns.abs();
    Vec2::new(
        sine(from_up.min(0.5 - from_up).copysign(turns)),
        sine(from_up - 0.25),
    )
}

/// A value that changes steadily for ever. There are many, so it is not padded.
#[derive(Clone, Copy, Debug, Serialize)]
#[repr(C, packed(4))]
pub struct Line {
    from: f64,
    slope: f64,
    start: i32,
}

impl Line {
    #[inline(always)]
    pub fn at(self, now: i32) -> f64 {
        self.from + self.slope * f64::from(now - self.start)
    }
}

/// The value at which a line levels off, and when.
#[derive(Clone, Copy, Debug, Serialize)]
#[repr(C, packed(4))]
pub struct Goal {
    to: f64,
    pub end: i32,
}

impl Goal {
    /// What follows it, once it is reached.
    #[inline(always)]
    pub fn reached(self, now: i32) -> Option<Ramp> {
        (now >= self.end).then(|| Ramp::steady(self.to))
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ramp {
    pub line: Line,
    pub goal: Goal,
}

impl Ramp {
    pub fn steady(value: f64) -> Self {
        Self {
            line: Line {
                from: value,
                slope: 0.0,
                start: 0,
            },
            goal: Goal {
                to: value,
                end: NEVER,
            },
        }
    }

    pub fn new(from: f64, to: f64, start: i32, term: i32) -> Self {
        let term = term.max(1);
        Self {
            line: Line {
                from,
                slope: (to - from) / f64::from(term),
                start,
            },
            goal: Goal {
                to,
                end: start.saturating_add(term),
            },
        }
    }

    #[inline(always)]
    pub fn at(self, now: i32) -> f64 {
        self.goal.reached(now).unwrap_or(self).line.at(now)
    }
}

pub const LANES: usize = 16;

/// Lines side by side, so that they are worked out as vectors.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Lines {
    from: [f64; LANES],
    slope: [f64; LANES],
    start: [i32; LANES],
}

impl Lines {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Line {
        Line {
            from: self.from[lane],
            slope: self.slope[lane],
            start: self.start[lane],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, line: Line) {
        Line {
            from: self.from[lane],
            slope: self.slope[lane],
            start: self.start[lane],
        } = line;
    }
}

/// The ramps that one thread has running.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Ramps {
    pub direction: Option<Ramp>,
    pub speed: Option<Ramp>,
    pub drift: [Option<Ramp>; 2],
}

impl Ramps {
    pub fn apply(&mut self, body: &mut Body, now: i32) {
        let [x, y] = &mut self.drift;
        let slots = [
            (&mut self.direction, &mut body.direction),
            (&mut self.speed, &mut body.speed),
            (x, &mut body.drift.x),
            (y, &mut body.drift.y),
        ];
        for (slot, value) in slots {
            *value = slot.map_or(*value, |ramp| ramp.at(now));
            slot.take_if(|ramp| now >= ramp.goal.end);
        }
        body.direction = wrapped(body.direction);
    }
}
