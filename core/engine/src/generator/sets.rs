//! Sets that are copied and thrown away by the thousand, and so stay off the heap.

use super::cage_rules::HUGE;
use crate::puzzle::Cell;

pub(super) const MOST_CELLS: usize = *HUGE.end();

/// The cells of one cage.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells {
    len: u8,
    cells: [u16; MOST_CELLS],
}

impl Cells {
    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn at(&self, index: usize) -> Cell {
        self.cells[index].into()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells[..self.len()].iter().map(|&cell| cell.into())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.iter().any(|own| own == cell)
    }

    #[inline]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.len()] = cell as u16;
        self.len += 1;
    }
}

/// Cells or swaps, by number. As an iterator it gives them up, lowest first.
#[derive(Clone, Default)]
pub(super) struct Bits([u64; Self::LIMIT / 64]);

impl Bits {
    /// The largest tray has 441 cells.
    pub const LIMIT: usize = 512;

    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    #[inline]
    pub fn flip(&mut self, number: usize) {
        self.0[number / 64] ^= 1 << (number % 64);
    }

    #[inline]
    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut bits = Self::default();
        numbers.into_iter().for_each(|number| bits.0[number / 64] |= 1 << (number % 64));
        bits
    }
}

impl Iterator for Bits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.first().inspect(|&number| self.flip(number))
    }
}
