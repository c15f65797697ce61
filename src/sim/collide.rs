//! Moves bullets and finds the first target on each one's path, through the grid.
//!
//! Bullets go through in blocks that stay in the first-level cache. Each stage is a short loop
//! that writes every candidate to a list and keeps it by advancing the list's end or not, because
//! a branch on where a bullet happens to be cannot be predicted.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::bullets::{Bullets, Columns, Edges, Span};
use super::grid::{Cells, END, Grid};
use crate::geometry::Rect;

/// Blocks are the same for any number of threads, so results that depend on them are too.
pub const BLOCK: usize = 2048;

/// Below this many bullets, waking a second thread costs more than it saves.
const THREADED_FROM: usize = 32 * BLOCK;

/// The most blocks that a thread takes at once.
const BLOCKS_PER_TASK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub bullet: u32,
    pub target: u32,
}

/// Working memory for finding hits. It holds no state that matters from one tick to the next.
#[derive(Clone, Debug)]
pub struct Collider {
    grid: Grid,
    edges: Edges,
    level: Level,
    /// One list a block.
    hits: Vec<Vec<Hit>>,
}

impl Collider {
    pub fn new(cells: Cells, edges: Edges) -> Self {
        Self {
            grid: Grid::new(cells),
            edges,
            level: Level::new(),
            hits: Vec::new(),
        }
    }

    /// Uses only the vector instructions that every CPU of this kind has.
    pub fn force_baseline(&mut self) {
        self.level = Level::baseline();
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The last tick's hits, in the order of the bullets.
    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.hits.iter().flatten().copied()
    }

    /// Moves `bullets` one tick, as points. Each hits the first target on its path, and the
    /// earliest given where several tie. `after_block` sees each block with its hits while it is
    /// still in the cache, on any thread.
    pub fn advance(
        &mut self,
        bullets: &mut Bullets,
        targets: impl Iterator<Item = Rect>,
        after_block: impl Fn(&mut Span, &[Hit]) + Sync,
    ) {
        self.grid.rebuild(targets, bullets.top_speed());
        let count = bullets.len();
        self.hits.resize_with(count.div_ceil(BLOCK), || {
            Vec::with_capacity(count.min(BLOCK))
        });

        let Self {
            grid,
            edges,
            level,
            hits,
        } = self;
        let task = |mut rest: Span, hits: &mut [Vec<Hit>]| {
            let mut lists = Lists::EMPTY;
            for hits in hits {
                let mut block;
                (block, rest) = rest.split(BLOCK);
                dispatch!(*level, simd => sweep(simd, &mut block, *edges, grid, &mut lists, hits));
                after_block(&mut block, hits);
            }
        };
        if count >= THREADED_FROM && rayon::current_num_threads() > 1 {
            share_out(bullets.span(), hits, &task);
        } else if count > 0 {
            task(bullets.span(), hits);
        }
    }
}

fn share_out(span: Span, hits: &mut [Vec<Hit>], task: &(impl Fn(Span, &mut [Vec<Hit>]) + Sync)) {
    if hits.len() <= BLOCKS_PER_TASK {
        return task(span, hits);
    }
    let half = hits.len() / 2;
    let (spans, hits) = (span.split(half * BLOCK), hits.split_at_mut(half));
    rayon::join(
        || share_out(spans.0, hits.0, task),
        || share_out(spans.1, hits.1, task),
    );
}

/// A bullet in a block, and a link or a target to test it against.
#[derive(Clone, Copy)]
struct Pair {
    bullet: u32,
    other: u32,
}

/// Indexes into these are taken modulo [`BLOCK`], which costs less than a bounds check.
struct Lists {
    cells: [u32; BLOCK],
    /// Bullets with the next link of their cell.
    open: [Pair; BLOCK],
    /// Bullets with a target that the box around their path overlaps.
    close: [Pair; BLOCK],
    /// For each bullet, the least of its touches: the distance's bits above the target's index.
    nearest: [u64; BLOCK],
}

impl Lists {
    const EMPTY: Self = Self {
        cells: [0; BLOCK],
        open: [Pair {
            bullet: 0,
            other: 0,
        }; BLOCK],
        close: [Pair {
            bullet: 0,
            other: 0,
        }; BLOCK],
        nearest: [NO_TOUCH; BLOCK],
    };
}

const NO_TOUCH: u64 = u64::MAX;

#[simd]
fn sweep<S: Simd>(
    _: S,
    block: &mut Span,
    edges: Edges,
    grid: &Grid,
    lists: &mut Lists,
    hits: &mut Vec<Hit>,
) {
    block.advance(edges);
    let bullets = block.columns();
    let bullets = bullets.slice(0..bullets.len());

    let mut touched = [0_u64; BLOCK / 64];
    let mut open = find_occupied(bullets, grid, lists);
    while open > 0 {
        let close;
        (open, close) = follow_links(bullets, grid, lists, open);
        for pair in &lists.close[..close] {
            let index = pair.bullet as usize % BLOCK;
            let bullet = bullets.get(index);
            let touch =
                grid.targets()[pair.other as usize].first_touch(bullet.previous(), bullet.position);
            // The bits of positive floats sort as the floats do.
            let rank = |share: f32| u64::from(share.abs().to_bits()) << 32 | u64::from(pair.other);
            lists.nearest[index] = lists.nearest[index].min(touch.map_or(NO_TOUCH, rank));
            touched[index / 64] |= u64::from(touch.is_some()) << (index % 64);
        }
    }

    hits.clear();
    for (word, mut bits) in touched.into_iter().enumerate() {
        while let Some(bit) = bits.lowest_one() {
            bits &= bits - 1;
            let index = word * 64 + bit as usize;
            let target = std::mem::replace(&mut lists.nearest[index], NO_TOUCH) as u32;
            hits.push(Hit {
                bullet: (block.first() + index) as u32,
                target,
            });
        }
    }
}

/// Opens a pair for each bullet whose cell lists anything, and returns how many.
#[inline(always)]
fn find_occupied(bullets: Columns, grid: &Grid, lists: &mut Lists) -> usize {
    let (layout, heads) = (grid.cells(), grid.heads());
    let cells = &mut lists.cells[..bullets.len()];
    for (index, cell) in cells.iter_mut().enumerate() {
        let bullet = bullets.get(index);
        *cell = layout.index(bullet.position - bullet.velocity * 0.5);
    }
    let mut open = 0;
    for (bullet, &cell) in cells.iter().enumerate() {
        let head = heads[cell as usize];
        lists.open[open % BLOCK] = Pair {
            bullet: bullet as u32,
            other: head,
        };
        open += usize::from(head != END);
    }
    open
}

/// Takes each open pair one link on. Returns how many stay open, and how many are close.
#[inline(always)]
fn follow_links(bullets: Columns, grid: &Grid, lists: &mut Lists, open: usize) -> (usize, usize) {
    let (links, targets) = (grid.links(), grid.targets());
    let (mut still_open, mut close) = (0, 0);
    for index in 0..open {
        let pair = lists.open[index % BLOCK];
        let (bullet, link) = (
            bullets.get(pair.bullet as usize),
            links[pair.other as usize],
        );
        let target = targets[link.target as usize];

        lists.close[close % BLOCK] = Pair {
            other: link.target,
            ..pair
        };
        close += usize::from(target.overlaps(Rect::spanning(bullet.previous(), bullet.position)));

        // No later target can beat one that the bullet starts in, which keeps crowds cheap.
        lists.open[still_open % BLOCK] = Pair {
            other: link.next,
            ..pair
        };
        still_open += usize::from((link.next != END) & !target.contains(bullet.previous()));
    }
    (still_open, close)
}
