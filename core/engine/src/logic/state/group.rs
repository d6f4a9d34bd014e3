//! A few cells with all their permutations: a drawn cage, a kept one or a split one. Some techniques treat these alike.

use std::rc::Rc;

use smallvec::SmallVec;

use super::board::State;
use super::cluster::Cluster;
use super::eliminations::Eliminations;
use super::origin::GroupOrigin;
use super::packed::PackedMasks;
use super::permutations::Permutations;
use crate::puzzle::{Cell, MAX_WIDTH, Mask};

pub(crate) struct CellGroup {
    pub origin: GroupOrigin,
    pub cluster: Cluster,
    permutations: Rc<Permutations>,
}

impl CellGroup {
    /// None if there are too many permutations to list.
    pub fn new(origin: GroupOrigin, cluster: Cluster, permutations: Rc<Permutations>) -> Option<Self> {
        permutations.all.is_some().then_some(Self { origin, cluster, permutations })
    }

    /// A cage with one empty cell makes no group, since that cell's candidates say everything.
    pub fn of_cage(state: &State, cage: usize) -> Option<Self> {
        let cluster = state.open_cluster(cage).filter(|cluster| cluster.cells().len() > 1)?;
        Self::new(GroupOrigin::Cage(cage), cluster.clone(), state.permutations(cage)?)
    }

    pub fn cells(&self) -> &[Cell] {
        self.cluster.cells()
    }

    pub fn permutations(&self) -> &[PackedMasks] {
        self.permutations.all.as_deref().unwrap_or_default()
    }

    /// A mask that picks some of the group's cells out of a permutation.
    pub fn selecting(&self, cells: &[Cell]) -> PackedMasks {
        self.cluster.pack(|cell| if cells.contains(&cell) { Mask::first(MAX_WIDTH) } else { Mask::EMPTY })
    }

    /// The houses that hold several of the group's cells.
    pub fn houses(&self, state: &State) -> SmallVec<[usize; 8]> {
        let mut all: SmallVec<[usize; 32]> =
            self.cells().iter().flat_map(|&cell| state.layout.houses_of(cell)).copied().collect();
        all.sort_unstable();
        all.chunk_by(usize::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()
    }

    /// What the group's cells, and those that see them, lose if the group holds one of these permutations.
    pub fn eliminations(&self, state: &State, permutations: &[PackedMasks]) -> Eliminations {
        let usable = permutations.iter().fold(PackedMasks::NONE, |all, &permutation| all | permutation);
        let mut eliminations = self.eliminations_outside(state, permutations);
        for (position, &cell) in self.cells().iter().enumerate() {
            eliminations.add(cell, state.mask(cell) - usable.get(position));
        }
        eliminations
    }

    /// A cell outside the group loses each number that all of these permutations put in a cell that it sees.
    pub fn eliminations_outside(&self, state: &State, permutations: &[PackedMasks]) -> Eliminations {
        let mut eliminations = Eliminations::default();
        let Some(first) = permutations.first() else { return eliminations };
        // The last permutations differ most from the first, so they are the quickest to fail.
        let always_meet = |wanted: PackedMasks| permutations.iter().rev().all(|&one| one & wanted != PackedMasks::NONE);
        for (position, &own) in self.cells().iter().enumerate() {
            // An elimination holds for every permutation, so the first one shows where to look.
            let digit = first.get(position);
            if !always_meet(PackedMasks::everywhere(digit)) {
                continue;
            }
            for rival in state.puzzle.rivals(own) {
                if (state.candidates(rival) & digit).is_empty() || self.cells().contains(&rival) {
                    continue;
                }
                let seen = self.cluster.pack(|cell| if state.differ(cell, rival) { digit } else { Mask::EMPTY });
                if always_meet(seen) {
                    eliminations.add(rival, digit);
                }
            }
        }
        eliminations
    }
}
