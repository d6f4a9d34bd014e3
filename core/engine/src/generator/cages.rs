//! The cages of a draft, counted against the quotas.

use arrayvec::ArrayVec;

use super::draft_cage::DraftCage;
use super::quota::Quotas;
use super::sets::BitSet;
use super::template::Template;
use crate::puzzle::Cell;

#[derive(Clone)]
pub(super) struct DraftCages {
    list: Vec<DraftCage>,
    /// The index of each cell's cage. The entry of a cell that is in no cage means nothing.
    index_of: Vec<u16>,
    quotas: Quotas,
}

impl DraftCages {
    pub fn new(template: &Template) -> Self {
        Self { list: Vec::new(), index_of: vec![0; template.layout.len()], quotas: template.quotas.clone() }
    }

    pub fn list(&self) -> &[DraftCage] {
        &self.list
    }

    /// The index of a caged cell's cage.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        self.index_of[cell].into()
    }

    /// The cages at up to two indices.
    pub fn at(&self, indices: &[usize]) -> ArrayVec<&DraftCage, 2> {
        indices.iter().map(|&index| &self.list[index]).collect()
    }

    pub fn free_cells(&self) -> BitSet {
        let mut free: BitSet = (0..self.index_of.len()).collect();
        for cell in self.list.iter().flat_map(|cage| cage.cells.iter()) {
            free.remove(cell);
        }
        free
    }

    /// By how many cages the quotas are missed.
    pub fn shortfall(&self) -> i32 {
        self.quotas.shortfall(&[], &[])
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall_after(&self, removed: &[usize], added: &[DraftCage]) -> i32 {
        self.quotas.shortfall(&self.at(removed), added)
    }

    pub fn add(&mut self, cage: DraftCage) {
        self.quotas.exchange(&[], &[cage]);
        self.list.push(cage);
        self.index_cells_of(self.list.len() - 1);
    }

    /// The last cage moves into the gap.
    pub fn remove(&mut self, index: usize) {
        let cage = self.list.swap_remove(index);
        self.quotas.exchange(&[&cage], &[]);
        if index < self.list.len() {
            self.index_cells_of(index);
        }
    }

    /// Takes out up to two cages, and puts in others.
    pub fn exchange(&mut self, removed: &[usize], added: &[DraftCage]) {
        let mut removed: ArrayVec<usize, 2> = removed.iter().copied().collect();
        removed.sort_unstable();
        // The higher index goes first, so that the lower one still means the same cage.
        for &index in removed.iter().rev() {
            self.remove(index);
        }
        for &cage in added {
            self.add(cage);
        }
    }

    fn index_cells_of(&mut self, index: usize) {
        for cell in self.list[index].cells.iter() {
            self.index_of[cell] = index as u16;
        }
    }
}
