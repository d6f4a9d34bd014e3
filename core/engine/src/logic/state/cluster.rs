//! Tries numbers in a handful of cells. Cages, arrows and the cells left over from a total all use it.

use super::packed::{CANDIDATES, EACH_FIELD, FIELD, MAX_CELLS, OF_CELL, OF_DIGIT, PackedMasks};
use crate::puzzle::{Cell, Combination, Digit, Mask};

/// With more permutations than this, a search is quicker than reading through a list.
const MAX_PERMUTATIONS: usize = 1500;

/// What a cluster's remaining cells must make. The cells are filled in the order of their positions.
pub(crate) trait Demand: Copy {
    /// The digits worth trying at a position. At the last, they are just those that meet the demand.
    fn options(self, position: usize) -> Mask;

    /// What is left of the demand once a position holds a digit.
    fn after(self, position: usize, digit: Digit) -> Self;
}

impl Demand for Combination {
    fn options(self, _: usize) -> Mask {
        self.mask()
    }

    fn after(self, _: usize, digit: Digit) -> Self {
        self.without(digit)
    }
}

/// Up to nine cells, and which of them must differ.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cluster {
    len: usize,
    cells: [Cell; MAX_CELLS],
    /// For each cell, its own field and those of the cells that cannot repeat its digit.
    reach: [u128; MAX_CELLS],
    /// The carry bit of each cell's field.
    carries: u128,
}

impl Cluster {
    pub fn new(cells: impl IntoIterator<Item = Cell>, differ: impl Fn(Cell, Cell) -> bool) -> Self {
        let mut cluster = Self::default();
        for (position, cell) in cells.into_iter().enumerate() {
            cluster.reach[position] = OF_CELL[position];
            for (earlier, &earlier_field) in OF_CELL[..position].iter().enumerate() {
                if differ(cluster.cells[earlier], cell) {
                    cluster.reach[earlier] |= OF_CELL[position];
                    cluster.reach[position] |= earlier_field;
                }
            }
            cluster.cells[position] = cell;
            cluster.carries = cluster.carries << FIELD | 1 << (FIELD - 1);
            cluster.len += 1;
        }
        cluster
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    pub fn positions_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Mask {
        (0..).zip(self.cells()).filter(|&(_, &cell)| is_wanted(cell)).map(|(position, _)| position).collect()
    }

    /// For each cell, a mask of its own position and those of the cells that must differ from it.
    pub fn differing(&self) -> PackedMasks {
        let lowest_bits = self.reach[..self.len].iter().map(|reach| reach & EACH_FIELD);
        PackedMasks(lowest_bits.enumerate().fold(0, |all, (position, bits)| all | bits << position))
    }

    pub fn pack(&self, mask_of: impl Fn(Cell) -> Mask) -> PackedMasks {
        PackedMasks(self.cells().iter().rev().fold(0, |packed, &cell| packed << FIELD | u128::from(mask_of(cell).0)))
    }

    /// The same mask for each of the cluster's cells, and nothing beyond them.
    pub fn each_with(&self, mask: Mask) -> PackedMasks {
        PackedMasks(u128::from(mask.0) * (self.carries >> (FIELD - 1)))
    }

    /// Whether every cell has a candidate. Adding a full mask to a field carries unless the field is empty.
    fn all_have_candidates(&self, candidates: PackedMasks) -> bool {
        (candidates.0 + CANDIDATES * EACH_FIELD) & self.carries == self.carries
    }

    /// Narrows one cell to one digit, and takes that digit from the cells that must differ from it.
    #[inline]
    pub fn putting(&self, candidates: PackedMasks, position: usize, digit: Digit) -> PackedMasks {
        candidates - PackedMasks(OF_CELL[position] ^ (self.reach[position] & OF_DIGIT[usize::from(digit)]))
    }

    /// Whether some permutation meets the demand.
    pub fn can_fill(&self, candidates: PackedMasks, demand: impl Demand) -> bool {
        self.first_permutation(candidates, demand).is_some()
    }

    fn first_permutation(&self, candidates: PackedMasks, demand: impl Demand) -> Option<PackedMasks> {
        self.search(candidates, demand, |_| true)
    }

    /// Appends every permutation that meets the demand. Returns false, and gives up, if the list gets too long.
    pub fn append_permutations(
        &self,
        candidates: PackedMasks,
        demand: impl Demand,
        list: &mut Vec<PackedMasks>,
    ) -> bool {
        let stopped_at = self.search(candidates, demand, |permutation| {
            list.push(permutation);
            list.len() > MAX_PERMUTATIONS
        });
        stopped_at.is_none()
    }

    /// Visits the permutations that meet the demand until `visit` returns true, and returns that one.
    pub fn search(
        &self,
        candidates: PackedMasks,
        demand: impl Demand,
        mut visit: impl FnMut(PackedMasks) -> bool,
    ) -> Option<PackedMasks> {
        if self.all_have_candidates(candidates) { self.search_from(0, candidates, demand, &mut visit) } else { None }
    }

    fn search_from(
        &self,
        position: usize,
        candidates: PackedMasks,
        demand: impl Demand,
        visit: &mut impl FnMut(PackedMasks) -> bool,
    ) -> Option<PackedMasks> {
        let options = (candidates.get(position) & demand.options(position)).digits();
        if position + 1 >= self.len {
            return options.map(|digit| candidates.fixing(position, digit)).find(|&permutation| visit(permutation));
        }
        for digit in options {
            let rest = self.putting(candidates, position, digit);
            if self.all_have_candidates(rest)
                && let Some(found) = self.search_from(position + 1, rest, demand.after(position, digit), visit)
            {
                return Some(found);
            }
        }
        None
    }

    /// The candidates that are part of some permutation which meets the demand.
    pub fn usable(&self, candidates: PackedMasks, demand: impl Demand) -> PackedMasks {
        self.add_usable(candidates, demand, PackedMasks::NONE)
    }

    /// Adds [`Self::usable`] to `usable`. The candidates that it has already are not searched for.
    pub fn add_usable(&self, candidates: PackedMasks, demand: impl Demand, mut usable: PackedMasks) -> PackedMasks {
        if candidates - usable == PackedMasks::NONE {
            return usable;
        }
        let Some(first) = self.first_permutation(candidates, demand) else { return usable };
        usable = usable | first;
        let mut left = candidates;
        while let Some((position, digit)) = (left - usable).first() {
            match self.first_permutation(self.putting(left, position, digit), demand) {
                Some(permutation) => usable = usable | permutation,
                None => left = left - PackedMasks::at(position, Mask::of(digit)),
            }
        }
        usable
    }
}
