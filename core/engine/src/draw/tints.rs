//! Faint tints that tell neighbouring cages apart where only a thin line parts them.

use super::ink::Ink;
use super::plan::BoardPlan;
use crate::puzzle::Cell;
use crate::sorting::sort_by_key;

pub(super) const TINTS: [Ink; 5] = [Ink::CageTint1, Ink::CageTint2, Ink::CageTint3, Ink::CageTint4, Ink::CageTint5];

/// The first tint that no earlier neighbour has, for each drawn cage. A cage that touches all five stays plain.
pub(super) fn choose(plan: &BoardPlan<'_>) -> Vec<Option<Ink>> {
    let puzzle = plan.puzzle;
    let mut order: Vec<usize> = (0..puzzle.cages().len()).collect();
    sort_by_key(&mut order, |&index| puzzle.cages()[index].cells[0]);
    let mut tints = vec![None; order.len()];
    for index in order {
        let beside = puzzle.cages()[index].cells.iter().flat_map(|&cell| puzzle.layout().neighbours(cell));
        let taken: Vec<Ink> = beside.filter_map(|cell| tints[puzzle.cage_of(cell)?]).collect();
        tints[index] = TINTS.into_iter().find(|tint| !taken.contains(tint));
    }
    tints
}

/// Nothing is tinted on a board with walls, or where only some squares are shown. Squares with a tint of their own, such
/// as the Tenth Box's, keep it.
pub(super) fn of_cells(plan: &BoardPlan<'_>) -> Vec<(Cell, Ink)> {
    if plan.has_walls() || plan.grids.is_empty() {
        return Vec::new();
    }
    let tints = choose(plan);
    let untinted = plan.cells().filter(|&(_, at)| !plan.tinted.has(at));
    untinted.filter_map(|(cell, _)| Some((cell, tints[plan.puzzle.cage_of(cell)?]?))).collect()
}
