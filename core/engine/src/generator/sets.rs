//! Sets that are copied and thrown away by the thousand, and so stay off the heap.

use crate::puzzle::Cell;

/// The most cells of any generated cage.
pub(super) const MOST_CELLS: usize = 14;

/// The cells of one cage.
#[derive(Clone, Copy, Default)]
pub(super) struct DraftCells {
    len: u8,
    cells: [u16; MOST_CELLS],
}

impl DraftCells {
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

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.iter().any(|own| own == cell)
    }

    #[inline]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.len()] = cell as u16;
        self.len += 1;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len as u8);
    }
}

impl FromIterator<Cell> for DraftCells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(iter: I) -> Self {
        let mut cells = Self::default();
        for cell in iter {
            cells.push(cell);
        }
        cells
    }
}

/// A set of cells or of swaps, by their indices. Iterating empties it, lowest index first.
#[derive(Clone, Default)]
pub(super) struct BitSet([u64; Self::LIMIT / 64]);

impl BitSet {
    /// The largest board has 441 cells.
    pub const LIMIT: usize = 512;

    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    #[inline]
    pub fn add_all(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours |= theirs;
        }
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut bits = Self::default();
        for number in numbers {
            bits.insert(number);
        }
        bits
    }
}

impl Iterator for BitSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = self.first()?;
        self.remove(first);
        Some(first)
    }
}
