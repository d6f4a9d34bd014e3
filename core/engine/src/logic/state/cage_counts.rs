//! A quick count that rules out most areas before their innies and outies are listed.

use wide::u8x16;

use super::board::State;
use super::shapes::Area;

/// So many cages are counted at once.
const LANES: usize = 16;

/// How many empty cells each cage has in each house. The cells that are in no cage count as one more cage.
pub(crate) struct CageCounts {
    /// A row for each house, which is as long as `totals`.
    in_houses: Vec<[u8; LANES]>,
    totals: Vec<[u8; LANES]>,
}

impl CageCounts {
    pub fn of(state: &State) -> Self {
        let uncaged = state.puzzle.cages().len();
        // Cells in no cage can only be innies, as if their cage went on without end.
        let mut totals = vec![[u8::MAX; LANES]; uncaged / LANES + 1];
        for (cage, total) in totals.as_flattened_mut()[..uncaged].iter_mut().enumerate() {
            *total = state.empty_in_cage(cage).try_into().unwrap_or(u8::MAX);
        }
        let mut in_houses = vec![[0; LANES]; state.layout.houses().len() * totals.len()];
        for cell in state.layout.cells().filter(|&cell| state.is_empty(cell)) {
            let cage = state.puzzle.cage_of(cell).unwrap_or(uncaged);
            for &house in state.layout.houses_of(cell) {
                in_houses[house * totals.len() + cage / LANES][cage % LANES] += 1;
            }
        }
        Self { in_houses, totals }
    }

    /// No way to count the area leaves fewer innies and outies than this.
    pub fn fewest_leftovers(&self, area: &Area) -> usize {
        self.smaller_sides(area).map(|sides| sides.into_iter().map(usize::from).sum::<usize>()).sum()
    }

    /// Whether just one cage crosses the area's border, with several cells on either side.
    pub fn cuts_one_cage(&self, area: &Area) -> bool {
        let crossing = |sides: [u8; LANES]| sides.into_iter().filter(|&side| side > 0).count();
        self.smaller_sides(area).map(crossing).sum::<usize>() == 1 && self.fewest_leftovers(area) > 1
    }

    /// For each cage, its empty cells inside the area or those outside, whichever are fewer.
    fn smaller_sides(&self, area: &Area) -> impl Iterator<Item = [u8; LANES]> {
        self.totals.iter().enumerate().map(|(column, &total)| {
            let in_house = |&house: &usize| u8x16::from(self.in_houses[house * self.totals.len() + column]);
            let inside = area.houses.iter().map(in_house).fold(u8x16::splat(0), |sum, count| sum + count);
            inside.min(u8x16::from(total) - inside).to_array()
        })
    }
}
