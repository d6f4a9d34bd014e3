//! Some clues of one kind, wherever they hold and have room.

use super::lines::LineLength;
use super::shapes;
use crate::generator::draft::{DraftPuzzle, Stall};
use crate::generator::ingredient::ClueIngredient;
use crate::generator::rng::SeededRng;
use crate::generator::room::Room;
use crate::puzzle::{Cell, Clue, ClueKind};

const PLACES_TRIED: usize = 60;
const CLUES_COMPARED: usize = 4;
/// How many times a clue's cells are filled with random candidates, to see how much it would tell.
const SAMPLES: usize = 8;

/// Tries to add one clue to a new draft, and says whether more are wanted.
pub(super) fn lay_one(ingredient: ClueIngredient, draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let is_added = add_anywhere(ingredient.kind, LineLength::Any, draft, rng);
    // After a failure another turn helps only with a Tenth Box, where the answer changes between turns.
    let may_go_on = is_added || draft.layout.has_tenth_box();
    may_go_on && draft.indices_of(ingredient.kind).count() < ingredient.amount.first
}

/// Adds the most telling of a few clues through open cells.
pub(super) fn tighten(ingredient: ClueIngredient, draft: &mut DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> bool {
    if draft.indices_of(ingredient.kind).count() >= ingredient.amount.most || draft.layout.has_tenth_box() {
        return false;
    }
    let room = Room::of(draft);
    let propose = |_| {
        let clue = shapes::propose(ingredient.kind, LineLength::Any, draft, &room, rng.pick(&stall.open)?, rng)?;
        let score = score(&clue, draft, stall, rng);
        (score > 0).then_some((score, clue))
    };
    let proposals = (0..PLACES_TRIED / 2).filter_map(propose).take(CLUES_COMPARED);
    let Some((_, best)) = proposals.max_by_key(|&(score, _)| score) else { return false };
    draft.clues.push(best);
    true
}

/// Drops a clue, preferring one in the opening. If that leaves too few, a short one elsewhere takes its place.
pub(super) fn loosen(kind: ClueKind, draft: &mut DraftPuzzle, opening: &[Cell], rng: &mut SeededRng) {
    let weight = |index: usize| 1 + draft.clues[index].cells.iter().filter(|cell| opening.contains(cell)).count();
    let weights: Vec<_> = draft.indices_of(kind).map(|index| (index, weight(index))).collect();
    let Some(index) = rng.weighted(weights.iter().copied()) else { return };
    let dropped = draft.clues.remove(index);
    if !draft.shows_its_recipe() && !add_anywhere(kind, LineLength::Shortest, draft, rng) {
        draft.clues.push(dropped);
    }
}

fn add_anywhere(kind: ClueKind, length: LineLength, draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let room = Room::of(draft);
    for _ in 0..PLACES_TRIED {
        let at = rng.below(draft.layout.len());
        if let Some(clue) = shapes::propose(kind, length, draft, &room, at, rng) {
            draft.clues.push(clue);
            return true;
        }
    }
    false
}

/// Estimates how much a clue would tell: how often random candidates break it, times how many open cells it helps.
fn score(clue: &Clue, draft: &DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> usize {
    let mut broken = 0;
    let mut values = Vec::with_capacity(clue.cells.len());
    for _ in 0..SAMPLES {
        values.clear();
        for &cell in &clue.cells {
            if let Some(digit) = rng.among(stall.candidates[cell].digits()) {
                values.push(draft.layout.value(digit));
            }
        }
        broken += usize::from(!clue.holds(&values));
    }
    let open = clue.cells.iter().filter(|&&cell| stall.candidates[cell].len() > 1).count();
    // A sum is the exception: the more open cells share it, the less it tells about any one.
    let reach = if clue.target == 0 { open } else { draft.layout.width() + 1 - open };
    broken * (reach + 2)
}
