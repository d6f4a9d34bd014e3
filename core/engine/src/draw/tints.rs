//! Faint tints that tell neighbouring cages apart where only a thin line parts them.

use super::figure::Figure;
use super::ink::Ink;
use super::plan::BoardPlan;
use super::square_set::SquareSet;

pub(super) const TINTS: [Ink; 5] = [Ink::CageTint1, Ink::CageTint2, Ink::CageTint3, Ink::CageTint4, Ink::CageTint5];

/// The first tint that no earlier neighbour has, for each drawn cage. A cage that touches all five stays plain.
pub(super) fn choose(plan: &BoardPlan<'_>) -> Vec<Option<Ink>> {
    let puzzle = plan.puzzle;
    let mut order: Vec<usize> = (0..puzzle.cages().len()).collect();
    order.sort_by_key(|&index| puzzle.cages()[index].cells[0]);
    let mut tints = vec![None; order.len()];
    for index in order {
        let beside = puzzle.cages()[index].cells.iter().flat_map(|&cell| puzzle.layout().neighbours(cell));
        let taken: Vec<Ink> = beside.filter_map(|cell| tints[puzzle.cage_of(cell)?]).collect();
        tints[index] = TINTS.into_iter().find(|tint| !taken.contains(tint));
    }
    tints
}

/// Nothing is tinted on a board with walls, or on one so small that its cages are plain to see. Squares with a tint of
/// their own, such as the Tenth Box's, keep it.
pub(super) fn draw(plan: &BoardPlan<'_>) -> Vec<Figure> {
    if plan.has_walls() || plan.puzzle.layout().width() < 6 {
        return Vec::new();
    }
    let tints = choose(plan);
    let mut figures = Vec::new();
    for ink in TINTS {
        let cages = plan.cages().zip(&tints).filter(|&(_, &tint)| tint == Some(ink));
        let squares: SquareSet =
            cages.flat_map(|(cage, _)| plan.coords_of(&cage.cells)).filter(|&at| !plan.tinted.has(at)).collect();
        figures.extend(squares.fill(ink));
    }
    figures
}
