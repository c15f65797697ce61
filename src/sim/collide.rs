//! Moves bullets and finds the first target on each one's path, a cache-sized block at a time.

use fearless_simd::{Level, dispatch};

use super::bullets::{Bullets, Edges, Span};
use super::grid::{Cells, Grid};
pub use super::sweep::Hit;
use super::sweep::{BLOCK, Lists, sweep};
use crate::geometry::Rect;

/// Below this many bullets, waking a second thread costs more than it saves.
const THREADED_FROM: usize = 32 * BLOCK;

/// The most blocks that a thread takes at once.
const BLOCKS_PER_TASK: usize = 4;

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
