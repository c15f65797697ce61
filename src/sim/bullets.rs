//! The bullet store: flat arrays, one entry a bullet.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::content::BulletKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub kind: BulletKind,
}

impl Bullet {
    /// Where it was a tick ago. Its path since is the straight line from there.
    #[inline]
    pub fn previous(self) -> Vec2 {
        self.position - self.velocity
    }
}

/// The bullets of one side.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Bullets {
    x: Vec<f32>,
    y: Vec<f32>,
    vx: Vec<f32>,
    vy: Vec<f32>,
    kind: Vec<BulletKind>,
    top_speed: f32,
}

impl Bullets {
    /// Room for `count` bullets, which a [`Span`] may replace with any up to `top_speed`.
    pub fn with_room(count: usize, top_speed: f32) -> Self {
        let column = || Vec::with_capacity(count);
        let kind = Vec::with_capacity(count);
        Self {
            x: column(),
            y: column(),
            vx: column(),
            vy: column(),
            kind,
            top_speed,
        }
    }

    pub fn len(&self) -> usize {
        self.x.len()
    }

    pub fn is_empty(&self) -> bool {
        self.x.is_empty()
    }

    /// No bullet moves further than this along either axis in a tick.
    pub fn top_speed(&self) -> f32 {
        self.top_speed
    }

    pub fn push(&mut self, bullet: Bullet) {
        self.x.push(bullet.position.x);
        self.y.push(bullet.position.y);
        self.vx.push(bullet.velocity.x);
        self.vy.push(bullet.velocity.y);
        self.kind.push(bullet.kind);
        self.top_speed = self.top_speed.max(bullet.velocity.abs().max_element());
    }

    pub fn steer(&mut self, index: usize, velocity: Vec2) {
        self.steer_each(&[index as u32], &[velocity.x], &[velocity.y]);
    }

    /// Gives the bullets with these `indexes` these velocities.
    #[inline(always)]
    pub fn steer_each(&mut self, indexes: &[u32], across: &[f32], down: &[f32]) {
        let (vx, vy) = (&mut self.vx[..], &mut self.vy[..]);
        // The bits of speeds are in the same order as they are, and compare as vectors.
        let fastest = |speeds: &[f32]| {
            speeds
                .iter()
                .fold(0, |most, it| it.abs().to_bits().max(most))
        };
        let top_speed = f32::from_bits(fastest(across).max(fastest(down)));
        self.top_speed = self.top_speed.max(top_speed);
        for ((&index, &across), &down) in indexes.iter().zip(across).zip(down) {
            (vx[index as usize], vy[index as usize]) = (across, down);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> {
        let columns = self.columns();
        (0..self.len()).map(move |index| columns.get(index))
    }

    /// Keeps the bullets that `keep` accepts, given each with its index, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(usize, Bullet) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            let bullet = self.columns().get(index);
            if keep(index, bullet) {
                self.span().set(kept, bullet);
                kept += 1;
            }
        }
        for column in [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy] {
            column.truncate(kept);
        }
        self.kind.truncate(kept);
    }

    pub fn columns(&self) -> Columns<'_> {
        Columns {
            x: &self.x,
            y: &self.y,
            vx: &self.vx,
            vy: &self.vy,
            kind: &self.kind,
        }
    }

    pub fn span(&mut self) -> Span<'_> {
        let Self {
            x,
            y,
            vx,
            vy,
            kind,
            top_speed,
        } = self;
        Span {
            first: 0,
            x,
            y,
            vx,
            vy,
            kind,
            top_speed: *top_speed,
        }
    }
}

/// A stretch of the store to read. The arrays are equally long.
#[derive(Clone, Copy, Debug)]
pub struct Columns<'a> {
    pub x: &'a [f32],
    pub y: &'a [f32],
    pub vx: &'a [f32],
    pub vy: &'a [f32],
    pub kind: &'a [BulletKind],
}

impl Columns<'_> {
    #[inline]
    pub fn len(self) -> usize {
        self.x.len()
    }

    pub fn is_empty(self) -> bool {
        self.x.is_empty()
    }

    /// Also shows the compiler that the lengths agree, which lets a loop over them vectorise.
    #[inline(always)]
    pub fn slice(self, range: impl Into<core::range::Range<usize>>) -> Self {
        let range = range.into();
        let (x, y, vx, vy) = (
            &self.x[range],
            &self.y[range],
            &self.vx[range],
            &self.vy[range],
        );
        Self {
            x,
            y,
            vx,
            vy,
            kind: &self.kind[range],
        }
    }

    #[inline(always)]
    pub fn get(self, index: usize) -> Bullet {
        Bullet {
            position: vec2(self.x[index], self.y[index]),
            velocity: vec2(self.vx[index], self.vy[index]),
            kind: self.kind[index],
        }
    }
}

/// A stretch of the store to change, which can be split between threads.
#[derive(Debug)]
pub struct Span<'a> {
    first: usize,
    x: &'a mut [f32],
    y: &'a mut [f32],
    vx: &'a mut [f32],
    vy: &'a mut [f32],
    kind: &'a mut [BulletKind],
    top_speed: f32,
}

impl Span<'_> {
    /// The store's index of this span's first bullet.
    pub fn first(&self) -> usize {
        self.first
    }

    #[inline(always)]
    pub fn columns(&self) -> Columns<'_> {
        Columns {
            x: self.x,
            y: self.y,
            vx: self.vx,
            vy: self.vy,
            kind: self.kind,
        }
    }

    /// Splits off the first `count` bullets, or all of them if there are fewer.
    pub fn split(self, count: usize) -> (Self, Self) {
        let Self {
            first, top_speed, ..
        } = self;
        let count = count.min(self.x.len());
        let [x, y, vx, vy] = [self.x, self.y, self.vx, self.vy].map(|all| all.split_at_mut(count));
        let kind = self.kind.split_at_mut(count);
        let head = Self {
            first,
            x: x.0,
            y: y.0,
            vx: vx.0,
            vy: vy.0,
            kind: kind.0,
            top_speed,
        };
        let first = first + count;
        (
            head,
            Self {
                first,
                x: x.1,
                y: y.1,
                vx: vx.1,
                vy: vy.1,
                kind: kind.1,
                top_speed,
            },
        )
    }

    /// Replaces the bullet that has this index in the store.
    #[inline(always)]
    pub fn set(&mut self, index: usize, bullet: Bullet) {
        debug_assert!(bullet.velocity.abs().max_element() <= self.top_speed);
        let index = index - self.first;
        (self.x[index], self.y[index]) = bullet.position.into();
        (self.vx[index], self.vy[index]) = bullet.velocity.into();
        self.kind[index] = bullet.kind;
    }

    /// Moves every bullet one tick on.
    #[inline(always)]
    pub fn advance(&mut self, edges: Edges) {
        // One loop over all four arrays keeps more reads from memory in flight than two would.
        let velocities = self.vx.iter().zip(&*self.vy);
        for ((x, y), (vx, vy)) in self.x.iter_mut().zip(&mut *self.y).zip(velocities) {
            (*x, *y) = (edges.apply(*x + vx), edges.apply(*y + vy));
        }
    }
}

/// What happens to something that flies off the field.
#[derive(Clone, Copy, Debug)]
pub enum Edges {
    Open,
    /// It comes back on the far side of a square this wide.
    Wrap(f32),
}

impl Edges {
    #[inline(always)]
    pub fn apply(self, position: f32) -> f32 {
        match self {
            Self::Open => position,
            Self::Wrap(side) => {
                let forward = if position < 0.0 { side } else { 0.0 };
                let back = if position >= side { side } else { 0.0 };
                position + (forward - back)
            }
        }
    }
}
