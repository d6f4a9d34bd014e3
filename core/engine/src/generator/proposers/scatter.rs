//! Cages on part of the board, which leave other clues something to say.

use crate::generator::draft::{DraftPuzzle, Stall};
use crate::generator::draft_cage::DraftCage;
use crate::generator::ingredient::{Amount, Ingredient};
use crate::generator::rng::SeededRng;
use crate::generator::room::{Room, anchors_of_target};
use crate::puzzle::Cell;

const PLACES_TRIED: usize = 150;
const CAGES_COMPARED: usize = 16;
/// How often a cage has 2, 3, 4 and 5 cells.
const SIZE_WEIGHTS: [usize; 4] = [6, 6, 3, 1];

#[derive(Clone, Copy)]
enum CageSize {
    Usual,
    Big,
}

/// Tries to add one cage to a new draft, and says whether more are wanted.
pub(super) fn lay_one(amount: Amount, draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let is_added = add_anywhere(amount, draft, rng);
    // After a failure another turn helps only with a Tenth Box, where the answer changes between turns.
    let may_go_on = is_added || draft.layout.has_tenth_box();
    may_go_on && (draft.cages.list().len() < amount.first || !draft.has_enough(Ingredient::ScatteredCages(amount)))
}

/// Adds whichever of a few cages through open cells eliminates most.
pub(super) fn tighten(amount: Amount, draft: &mut DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> bool {
    let places_left = amount.most.saturating_sub(draft.cages.list().len());
    if places_left == 0 || draft.layout.has_tenth_box() {
        return false;
    }
    let room = Room::of(draft);
    let through_open_cell = |_| propose(draft, &room, rng.pick(&stall.open)?, CageSize::Usual, rng);
    let proposals = (0..3 * CAGES_COMPARED).filter_map(through_open_cell).filter(|cages| cages.len() <= places_left);
    let eliminations = |cages: &Vec<DraftCage>| -> i32 {
        cages.iter().map(|cage| cage.eliminations_among(&draft.template.signs, &stall.candidates)).sum()
    };
    let Some(best) = proposals.take(CAGES_COMPARED).max_by_key(eliminations) else { return false };
    draft.cages.add(&best);
    true
}

/// Drops a cage. If that leaves too few, one elsewhere takes its place.
pub(super) fn loosen(amount: Amount, draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let mut looser = draft.clone();
    looser.cages.exchange(&draft.orbit_of_cage(rng.below(draft.cages.list().len())), &[]);
    if looser.shows_its_recipe() || (add_anywhere(amount, &mut looser, rng) && looser.shows_its_recipe()) {
        *draft = looser;
    }
}

/// Adds a cage that keeps the quotas or, while they are missed, brings them nearer.
fn add_anywhere(amount: Amount, draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let room = Room::of(draft);
    let shortfall = draft.cages.shortfall();
    let may_lack_big_cages = shortfall > 0 && draft.template.signs.rules.big.is_some();
    for _ in 0..PLACES_TRIED {
        let size = if may_lack_big_cages && rng.below(2) == 0 { CageSize::Big } else { CageSize::Usual };
        let start = rng.below(draft.layout.len());
        if let Some(cages) = propose(draft, &room, start, size, rng)
            && draft.cages.shortfall_after(&[], &cages) < shortfall.max(1)
            && (shortfall > 0 || draft.cages.list().len() + cages.len() <= amount.most)
        {
            draft.cages.add(&cages);
            return true;
        }
    }
    false
}

/// A cage of several free cells, with its images, whose targets have room.
fn propose(
    draft: &DraftPuzzle,
    room: &Room,
    start: Cell,
    size: CageSize,
    rng: &mut SeededRng,
) -> Option<Vec<DraftCage>> {
    let rules = &draft.template.signs.rules;
    let count = match size {
        CageSize::Big => rng.among(rules.big.as_ref()?.sizes.clone())?,
        CageSize::Usual => rng.weighted((2..=rules.largest).zip(SIZE_WEIGHTS))?,
    };
    let cells = draft.grow(&draft.cages.free_cells(), start, count, rng);
    if cells.len() < 2 {
        return None;
    }
    let fits = |cage: &DraftCage| {
        let cells: Vec<Cell> = cage.cells.iter().collect();
        room.is_free(&anchors_of_target(&draft.layout, cage))
            && draft.holds(&cells, |values| cage.sign.op.reaches(cage.sign.target, values))
    };
    draft.cages_on(cells, rng).filter(|cages| cages.iter().all(fits))
}
