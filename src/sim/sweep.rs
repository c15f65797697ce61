//! The vector code that takes one block of bullets through the grid.
//!
//! A branch on where a bullet happens to be cannot be predicted, so there is none. Loops that
//! fetch from the grid only fetch, loops that compute run on whole vectors, and bullets that are
//! done with are squeezed out of the lists in between.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use glam::Vec2;

use super::bullets::{Columns, Edges, Span};
use super::grid::{END, Grid};
use crate::geometry::Rect;

/// Blocks are the same for any number of threads, so results that depend on them are too.
pub const BLOCK: usize = 2048;

/// Bullets are tested against targets this many at a time, with one bit each for the result.
const BATCH: usize = u64::BITS as usize;

const NO_TOUCH: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub bullet: u32,
    pub target: u32,
}

/// Working memory, which one block leaves ready for the next.
pub struct Lists {
    /// The bullets that still have targets to try, and the next link in each one's cell.
    open_bullets: [u32; BLOCK],
    open_links: [u32; BLOCK],
    /// Each bullet's least touch, as the bits of the distance above the target's index. The bits
    /// of positive floats sort as the floats do.
    nearest: [u64; BLOCK],
    /// A bit for each bullet that has one.
    touched: [u64; BLOCK / BATCH],
}

impl Lists {
    pub const EMPTY: Self = Self {
        open_bullets: [0; BLOCK],
        open_links: [END; BLOCK],
        nearest: [NO_TOUCH; BLOCK],
        touched: [0; BLOCK / BATCH],
    };
}

/// Moves a `block` of at most [`BLOCK`] bullets one tick, and lists its `hits`.
#[simd]
pub fn sweep<S: Simd>(
    simd: S,
    block: &mut Span,
    edges: Edges,
    grid: &Grid,
    lists: &mut Lists,
    hits: &mut Vec<Hit>,
) {
    block.advance(edges);
    let bullets = block.columns();
    let mut open = bullets.len();
    let bullets = bullets.slice(0..open);

    look_up_cells(bullets, grid, lists);
    open = drop_finished(simd, lists, open);
    let mut batch = Batch::EMPTY;
    while open > 0 {
        for start in (0..open).step_by(BATCH) {
            batch.try_next_targets(simd, bullets, grid, lists, start..open.min(start + BATCH));
        }
        open = drop_finished(simd, lists, open);
    }

    hits.clear();
    for (word, bits) in lists.touched.iter_mut().enumerate() {
        for index in ones(std::mem::take(bits)).map(|bit| word * BATCH + bit) {
            let target = std::mem::replace(&mut lists.nearest[index], NO_TOUCH) as u32;
            hits.push(Hit {
                bullet: (block.first() + index) as u32,
                target,
            });
        }
    }
}

/// Opens every bullet at the first link of its cell.
#[inline(always)]
fn look_up_cells(bullets: Columns, grid: &Grid, lists: &mut Lists) {
    let (cells, heads) = (grid.cells(), grid.heads());
    let (indexes, links) = (
        &mut lists.open_bullets[..bullets.len()],
        &mut lists.open_links[..bullets.len()],
    );
    for index in 0..bullets.len() {
        let bullet = bullets.get(index);
        indexes[index] = index as u32;
        links[index] = cells.index(bullet.position - bullet.velocity * 0.5);
    }
    for link in links {
        *link = heads[*link as usize];
    }
}

/// Squeezes out the bullets that have come to the end of their links. Returns how many are left.
#[inline(always)]
fn drop_finished<S: Simd>(simd: S, lists: &mut Lists, open: usize) -> usize {
    let lanes = S::u32s::LEN;
    lists.open_links[open..open.next_multiple_of(lanes)].fill(END);
    let mut kept = 0;
    for start in (0..open.div_ceil(lanes)).map(|vector| vector * lanes) {
        let links = S::u32s::from_slice(simd, &lists.open_links[start..start + lanes]);
        let bullets = S::u32s::from_slice(simd, &lists.open_bullets[start..start + lanes]);
        let keep = !links.simd_eq(END);
        links
            .compress(keep)
            .store_slice(&mut lists.open_links[kept..kept + lanes]);
        bullets
            .compress(keep)
            .store_slice(&mut lists.open_bullets[kept..kept + lanes]);
        kept += keep.to_bitmask().count_ones() as usize;
    }
    kept
}

/// Pairs of a bullet and a target, fetched to lie side by side.
struct Batch {
    x: [f32; BATCH],
    y: [f32; BATCH],
    vx: [f32; BATCH],
    vy: [f32; BATCH],
    shapes: [Rect; BATCH],
    targets: [u32; BATCH],
    /// How far along its path each bullet touches, or infinity.
    shares: [f32; BATCH],
}

impl Batch {
    const EMPTY: Self = Self {
        x: [0.0; BATCH],
        y: [0.0; BATCH],
        vx: [0.0; BATCH],
        vy: [0.0; BATCH],
        shapes: [Rect::sized(Vec2::ZERO); BATCH],
        targets: [0; BATCH],
        shares: [0.0; BATCH],
    };

    /// Takes a `range` of the open bullets one link on.
    #[inline(always)]
    fn try_next_targets<S: Simd>(
        &mut self,
        simd: S,
        bullets: Columns,
        grid: &Grid,
        lists: &mut Lists,
        range: std::ops::Range<usize>,
    ) {
        let (indexes, links) = (
            &lists.open_bullets[range.clone()],
            &mut lists.open_links[range],
        );
        let (all_links, all_shapes) = (grid.links(), grid.targets());
        for (pair, (&index, link)) in (0..BATCH).zip(indexes.iter().zip(links.iter_mut())) {
            let (bullet, entry) = (bullets.get(index as usize), all_links[*link as usize]);
            (self.x[pair], self.y[pair]) = bullet.position.into();
            (self.vx[pair], self.vy[pair]) = bullet.velocity.into();
            (self.shapes[pair], self.targets[pair]) =
                (all_shapes[entry.target as usize], entry.target);
            *link = entry.next;
        }
        for pair in 0..BATCH {
            let to = Vec2::new(self.x[pair], self.y[pair]);
            let from = to - Vec2::new(self.vx[pair], self.vy[pair]);
            self.shares[pair] = self.shapes[pair]
                .first_touch(from, to)
                .map_or(f32::INFINITY, f32::abs);
        }

        // What lies past the range is left over from an earlier batch.
        let mut touching = 0;
        for (vector, shares) in self.shares.chunks_exact(S::f32s::LEN).enumerate() {
            touching |= S::f32s::from_slice(simd, shares)
                .simd_lt(f32::INFINITY)
                .to_bitmask()
                << (vector * S::f32s::LEN);
        }
        for pair in ones(touching & (u64::MAX >> (BATCH - indexes.len()))) {
            let (index, share) = (indexes[pair] as usize % BLOCK, self.shares[pair]);
            let rank = u64::from(share.to_bits()) << 32 | u64::from(self.targets[pair]);
            lists.nearest[index] = lists.nearest[index].min(rank);
            lists.touched[index / BATCH] |= 1 << (index % BATCH);
            // No later target can beat one that the bullet starts in, which keeps crowds cheap.
            links[pair] = std::hint::select_unpredictable(share == 0.0, END, links[pair]);
        }
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = bits.lowest_one()?;
        bits &= bits - 1;
        Some(bit as usize)
    })
}
