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
    let is_added = add_anywhere(draft, rng);
    // After a failure another turn helps only with a Tenth Box, where the answer changes between turns.
    let may_go_on = is_added || draft.layout.has_tenth_box();
    may_go_on && (draft.cages.list().len() < amount.first || !draft.has_enough(Ingredient::ScatteredCages(amount)))
}

/// Adds whichever of a few cages through open cells eliminates most.
pub(super) fn tighten(amount: Amount, draft: &mut DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> bool {
    if draft.cages.list().len() >= amount.most || draft.layout.has_tenth_box() {
        return false;
    }
    let room = Room::of(draft);
    let through_open_cell = |_| propose(draft, &room, rng.pick(&stall.open)?, CageSize::Usual, rng);
    let proposals = (0..3 * CAGES_COMPARED).filter_map(through_open_cell).take(CAGES_COMPARED);
    let best = proposals.max_by_key(|cage| cage.eliminations_among(&draft.template.signs, &stall.candidates));
    let Some(best) = best else { return false };
    draft.cages.add(best);
    true
}

/// Drops a cage. If that leaves too few, one elsewhere takes its place.
pub(super) fn loosen(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let mut looser = draft.clone();
    looser.cages.remove(rng.below(draft.cages.list().len()));
    if looser.shows_its_recipe() || (add_anywhere(&mut looser, rng) && looser.shows_its_recipe()) {
        *draft = looser;
    }
}

/// Adds a cage that keeps the quotas or, while they are missed, brings them nearer.
fn add_anywhere(draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let room = Room::of(draft);
    let shortfall = draft.cages.shortfall();
    let may_lack_big_cages = shortfall > 0 && draft.template.signs.rules.big.is_some();
    for _ in 0..PLACES_TRIED {
        let size = if may_lack_big_cages && rng.below(2) == 0 { CageSize::Big } else { CageSize::Usual };
        let start = rng.below(draft.layout.len());
        if let Some(cage) = propose(draft, &room, start, size, rng)
            && draft.cages.shortfall_after(&[], &[cage]) < shortfall.max(1)
        {
            draft.cages.add(cage);
            return true;
        }
    }
    false
}

/// A cage of several free cells, whose target has room.
fn propose(draft: &DraftPuzzle, room: &Room, start: Cell, size: CageSize, rng: &mut SeededRng) -> Option<DraftCage> {
    let template = draft.template;
    let mut free = draft.cages.free_cells();
    let cells = match size {
        CageSize::Big => template.grow_big(&mut free, start, &draft.answer, rng),
        CageSize::Usual => {
            let count = rng.weighted((2..=template.signs.rules.largest).zip(SIZE_WEIGHTS))?;
            template.grow(&mut free, start, count, rng)
        }
    };
    if cells.len() < 2 {
        return None;
    }
    let cage = template.cage(&draft.answer, cells, rng)?;
    let fits = room.is_free(&anchors_of_target(&draft.layout, &cage))
        && draft.holds(&cells.iter().collect::<Vec<_>>(), |values| cage.sign.op.reaches(cage.sign.target, values));
    fits.then_some(cage)
}
