//! Faint tints that tell neighbouring cages apart where only a thin line parts them.

use super::board::fill;
use super::outline::Region;
use super::plan::{CageStyle, Plan};
use super::{Figure, Ink};

pub(super) const TINTS: [Ink; 5] = [Ink::CageTint1, Ink::CageTint2, Ink::CageTint3, Ink::CageTint4, Ink::CageTint5];

/// The first tint that no earlier neighbour has, for each drawn cage. A cage that touches all five stays plain.
pub(super) fn choose(plan: &Plan<'_>) -> Vec<Option<Ink>> {
    let (puzzle, layout) = (plan.puzzle, plan.puzzle.layout());
    let mut order: Vec<usize> = (0..puzzle.cages().len()).collect();
    order.sort_by_key(|&index| puzzle.cages()[index].cells[0]);
    let mut tints = vec![None; order.len()];
    for index in order {
        let beside = puzzle.cages()[index].cells.iter().flat_map(|&cell| layout.neighbours(cell));
        let taken: Vec<Ink> = beside.filter_map(|cell| tints[puzzle.cage_of(cell)?]).collect();
        tints[index] = TINTS.into_iter().find(|tint| !taken.contains(tint));
    }
    tints
}

/// None for a tray with walls, or one so small that its cages are plain to see. Squares with a tint of their own,
/// such as the Tenth Box's, keep it.
pub(super) fn draw(plan: &Plan<'_>) -> Vec<Figure> {
    if plan.style == CageStyle::Walls || plan.puzzle.layout().width() < 6 {
        return Vec::new();
    }
    let (tints, mut figures) = (choose(plan), Vec::new());
    for ink in TINTS {
        let cages = plan.cages().zip(&tints).filter(|&(_, &tint)| tint == Some(ink));
        let spots = cages.flat_map(|(cage, _)| plan.spots_of(&cage.cells));
        figures.extend(fill(&spots.filter(|&spot| !plan.tinted.has(spot)).collect::<Region>(), ink));
    }
    figures
}
