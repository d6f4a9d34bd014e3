//! The cages of a draft, counted against the quotas.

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

    pub fn at(&self, indices: &[usize]) -> impl Iterator<Item = &DraftCage> + Clone {
        indices.iter().map(|&index| &self.list[index])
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
        self.shortfall_after(&[], &[])
    }

    /// By how many cages the quotas would be missed after this exchange.
    pub fn shortfall_after(&self, removed: &[usize], added: &[DraftCage]) -> i32 {
        self.quotas.shortfall(&self.at(removed), added)
    }

    pub fn add(&mut self, added: &[DraftCage]) {
        self.exchange(&[], added);
    }

    /// Takes out some cages, and puts in others at the end. The rest keep their order.
    pub fn exchange(&mut self, removed: &[usize], added: &[DraftCage]) {
        self.quotas.exchange(&removed.iter().map(|&index| &self.list[index]), added);
        let first_moved = removed.iter().copied().min().unwrap_or(self.list.len());
        for index in (first_moved..self.list.len()).rev().filter(|index| removed.contains(index)) {
            self.list.remove(index);
        }
        self.list.extend(added);
        for (index, cage) in self.list.iter().enumerate().skip(first_moved) {
            for cell in cage.cells.iter() {
                self.index_of[cell] = index as u16;
            }
        }
    }
}
