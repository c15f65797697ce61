//! Finds room on the atlas pages.
//!
//! Cells are whole blocks, so a page is a small bitmap in which every position can be tried. That
//! fills the holes that a shelf packer leaves.

/// The texels along one side of a texel of the smallest mipmap.
pub const BLOCK: u32 = 8;
pub const PAGE_WIDTH: u32 = 2048;
pub const PAGE_HEIGHT: u32 = Column::BITS * BLOCK;

/// One bit for each taken block, from the top down.
type Column = u128;
type Page = [Column; (PAGE_WIDTH / BLOCK) as usize];

/// A cell's top left corner, in texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub page: usize,
    pub x: u32,
    pub y: u32,
}

#[derive(Default)]
pub struct Packer {
    pages: Vec<Page>,
}

impl Packer {
    /// Takes the first free place for a cell, or `None` if it is larger than a page.
    pub fn place(&mut self, [width, height]: [u32; 2]) -> Option<Place> {
        if width > PAGE_WIDTH || height > PAGE_HEIGHT {
            return None;
        }
        let (width, height) = (width.div_ceil(BLOCK) as usize, height.div_ceil(BLOCK));
        let found = self
            .pages
            .iter()
            .enumerate()
            .find_map(|(index, page)| Some((index, first_gap(page, width, height)?)));
        let (page, (column, row)) = found.unwrap_or_else(|| {
            self.pages.push([0; _]);
            (self.pages.len() - 1, (0, 0))
        });
        for taken in &mut self.pages[page][column..column + width] {
            *taken |= Column::MAX >> (Column::BITS - height) << row;
        }
        Some(Place {
            page,
            x: column as u32 * BLOCK,
            y: row * BLOCK,
        })
    }
}

/// The leftmost, then highest, free rectangle of blocks.
fn first_gap(page: &Page, width: usize, height: u32) -> Option<(usize, u32)> {
    page.windows(width).enumerate().find_map(|(column, span)| {
        let free = !span.iter().fold(0, |taken, blocks| taken | blocks);
        let tops = (1..height).fold(free, |tops, depth| tops & (free >> depth));
        (tops != 0).then(|| (column, tops.trailing_zeros()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_are_filled_before_a_page_is_added() {
        let mut packer = Packer::default();
        let mut place = |size| packer.place(size).map(|Place { page, x, y }| (page, x, y));
        assert_eq!(place([2040, 1000]), Some((0, 0, 0)));
        assert_eq!(place([16, 32]), Some((1, 0, 0)));
        assert_eq!(place([8, 1024]), Some((0, 2040, 0)));
        assert_eq!(place([2040, 24]), Some((0, 0, 1000)));
        assert_eq!(place([8, 1032]), None);
    }
}
