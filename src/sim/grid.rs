//! A uniform grid over the targets, rebuilt every tick.
//!
//! A target is listed in every cell from which a bullet could reach it, so each bullet looks in
//! just one cell: the one that holds the middle of its path. What lies off the grid counts as
//! being in the nearest cell.

use glam::{UVec2, Vec2};

use crate::geometry::{Rect, rounded};

/// Covers the rounding of a path's midpoint.
const SLACK: f32 = 0.125;

/// One entry in a cell's list. The lists run in the order in which the targets were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    pub target: u32,
    pub next: u32,
}

/// The index of no link.
pub const END: u32 = 0;

/// Where a grid's cells lie.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    origin: Vec2,
    per_unit: f32,
    count: UVec2,
}

impl Cells {
    pub fn covering(area: Rect, cell_width: f32) -> Self {
        let count = (area.size() / cell_width).ceil().as_uvec2().max(UVec2::ONE);
        Self {
            origin: area.min,
            per_unit: cell_width.recip(),
            count,
        }
    }

    pub fn width(self) -> f32 {
        self.per_unit.recip()
    }

    #[inline(always)]
    fn locate(self, point: Vec2) -> UVec2 {
        let place = (point - self.origin) * self.per_unit - 0.5;
        rounded(place.max(Vec2::ZERO).min((self.count - 1).as_vec2()))
    }

    #[inline(always)]
    pub fn index(self, point: Vec2) -> u32 {
        let cell = self.locate(point);
        cell.y * self.count.x + cell.x
    }

    fn bounds(self, index: u32) -> Rect {
        let cell = UVec2::new(index % self.count.x, index / self.count.x).as_vec2();
        Rect {
            min: cell / self.per_unit,
            max: (cell + 1.0) / self.per_unit,
        }
        .shifted(self.origin)
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    cells: Cells,
    /// Each cell's first link.
    heads: Vec<u32>,
    links: Vec<Link>,
    targets: Vec<Rect>,
}

impl Grid {
    pub fn new(cells: Cells) -> Self {
        let heads = vec![END; cells.count.element_product() as usize];
        Self {
            cells,
            heads,
            links: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// Lists `targets` for bullets that move at most `top_speed` along each axis.
    pub fn rebuild(&mut self, targets: impl Iterator<Item = Rect>, top_speed: f32) {
        let Self {
            cells,
            heads,
            links,
            ..
        } = self;
        self.targets.clear();
        self.targets.extend(targets);
        heads.fill(END);
        links.clear();
        links.push(Link::default());

        let reach = Vec2::splat(top_speed / 2.0 + SLACK);
        // Each link goes on the front of its list, so the last target is listed first.
        for (target, shape) in self.targets.iter().enumerate().rev() {
            let reached = shape.grown(reach);
            let (first, last) = (cells.locate(reached.min), cells.locate(reached.max));
            for row in first.y..last.y + 1 {
                let start = (row * cells.count.x) as usize;
                let row = &mut heads[start + first.x as usize..=start + last.x as usize];
                let new_links = links.len() as u32..;
                links.extend(row.iter_mut().zip(new_links).map(|(head, link)| Link {
                    target: target as u32,
                    next: std::mem::replace(head, link),
                }));
            }
        }
    }

    pub fn cells(&self) -> Cells {
        self.cells
    }

    pub fn heads(&self) -> &[u32] {
        &self.heads
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn targets(&self) -> &[Rect] {
        &self.targets
    }

    /// Every cell that lists a target, with how many.
    pub fn loads(&self) -> impl Iterator<Item = (Rect, usize)> {
        let some = |link: u32| (link != END).then_some(link);
        let next = move |link: &u32| some(self.links[*link as usize].next);
        let occupied = self.heads.iter().zip(0..).filter(|(head, _)| **head != END);
        occupied.map(move |(&head, cell)| {
            (
                self.cells.bounds(cell),
                std::iter::successors(Some(head), next).count(),
            )
        })
    }
}
