//! The cages of a draft, with their tally against the quotas.

use arrayvec::ArrayVec;

use super::draft_cage::DraftCage;
use super::quota::Quotas;
use super::sets::Bits;
use super::template::Template;
use crate::puzzle::Cell;

#[derive(Clone)]
pub(super) struct Cages {
    list: Vec<DraftCage>,
    /// It means nothing for a cell that is in no cage.
    index_of: Vec<u16>,
    quotas: Quotas,
}

impl Cages {
    pub fn new(template: &Template) -> Self {
        Self { list: Vec::new(), index_of: vec![0; template.layout.len()], quotas: template.quotas.clone() }
    }

    pub fn list(&self) -> &[DraftCage] {
        &self.list
    }

    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        self.index_of[cell].into()
    }

    pub fn at(&self, indices: &[usize]) -> ArrayVec<&DraftCage, 2> {
        indices.iter().map(|&index| &self.list[index]).collect()
    }

    pub fn free_cells(&self) -> Bits {
        let mut free: Bits = (0..self.index_of.len()).collect();
        self.list.iter().flat_map(|cage| cage.cells.iter()).for_each(|cell| free.flip(cell));
        free
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall(&self, out: &[usize], into: &[DraftCage]) -> i32 {
        self.quotas.shortfall(&self.at(out), into)
    }

    /// Takes out up to two cages, and puts in others. The last cages move into the gaps.
    pub fn exchange(&mut self, out: &[usize], into: &[DraftCage]) {
        let old: ArrayVec<&DraftCage, 2> = out.iter().map(|&index| &self.list[index]).collect();
        self.quotas.exchange(&old, into);
        drop(old);
        let mut out: ArrayVec<usize, 2> = out.iter().copied().collect();
        out.sort_unstable();
        for &index in out.iter().rev() {
            self.list.swap_remove(index);
            if let Some(moved) = self.list.get(index) {
                moved.cells.iter().for_each(|cell| self.index_of[cell] = index as u16);
            }
        }
        for cage in into {
            cage.cells.iter().for_each(|cell| self.index_of[cell] = self.list.len() as u16);
            self.list.push(*cage);
        }
    }
}
