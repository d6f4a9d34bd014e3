//! Lays, tightens and loosens a draft. Each ingredient has a proposer, and all that one adds is true of the answer.

mod bars;
mod clues;
mod lines;
mod recut;
mod scatter;
mod shapes;
mod tiling;

use std::sync::Arc;

use super::draft::{DraftPuzzle, Stall};
use super::feature::Feature;
use super::fill::fill;
use super::ingredient::Ingredient;
use super::rng::SeededRng;
use super::template::Template;
use crate::puzzle::{Cell, Digit, Layout};
use crate::sorting::sort_by_key;

/// The most turns that each ingredient gets at laying a new draft.
const LAYING_ROUNDS: usize = 40;
const OPEN_CELLS_PER_TIGHTENING: usize = 30;

/// A draft with the first cages and clues of every ingredient, as far as they could be laid.
pub(super) fn first_draft<'a>(
    template: &'a Template,
    layout: Arc<Layout>,
    answer: Vec<Digit>,
    rng: &mut SeededRng,
) -> DraftPuzzle<'a> {
    let mut draft = DraftPuzzle::blank(template, layout, answer, template.random_symmetry(rng));
    let mut unfinished = template.ingredients.clone();
    for _ in 0..LAYING_ROUNDS {
        let mut turn = 0;
        while let Some(&ingredient) = unfinished.get(turn) {
            if draft.layout.has_tenth_box() {
                refill_around_clues(&mut draft, rng);
            }
            if ingredient.lay(&mut draft, rng) {
                turn += 1;
            } else {
                unfinished.remove(turn);
            }
        }
    }
    draft
}

/// With a Tenth Box a clue must hold twice, which few do in a random answer. So the cells of those found so far keep
/// their digits, and the rest are filled anew.
fn refill_around_clues(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let cages = draft.cages.list().iter().map(|cage| cage.cells.iter().collect());
    let clues = draft.clues.iter().map(|clue| clue.cells.clone());
    let mut pinned = Vec::new();
    for cells in cages.chain(clues) {
        let image = draft.layout.tenth_box_image(&cells).unwrap_or_default();
        pinned.extend(image.into_iter().chain(cells).map(|cell| (cell, draft.answer[cell])));
    }
    if let Some(answer) = fill(&draft.layout, &pinned, rng) {
        draft.answer = answer.into();
    }
}

/// Tells the player more where the ladder stalled. False if no ingredient can.
///
/// The `unproven` rules, which the draft is not yet known to need, go first, since that may make them needed.
pub(super) fn tighten(draft: &mut DraftPuzzle, stall: &Stall, unproven: &[Feature], rng: &mut SeededRng) -> bool {
    let mut ingredients = draft.template.ingredients.clone();
    let mut changed = false;
    for _ in 0..=stall.open.len() / OPEN_CELLS_PER_TIGHTENING {
        rng.shuffle(&mut ingredients);
        sort_by_key(&mut ingredients, |ingredient| !unproven.contains(&ingredient.feature()));
        for ingredient in &ingredients {
            if ingredient.tighten(draft, stall, rng) {
                changed = true;
                break;
            }
        }
    }
    changed
}

/// Tells the player less, by dropping a given or by weakening a rule that is not `unproven`. `opening` has the cells
/// that the ladder filled first.
pub(super) fn loosen(draft: &mut DraftPuzzle, opening: &[Cell], unproven: &[Feature], rng: &mut SeededRng) {
    let ingredients = draft.template.ingredients.iter().copied();
    let needed = ingredients.clone().filter(|ingredient| !unproven.contains(&ingredient.feature()));
    let chosen = rng.weighted(needed.map(|ingredient| (ingredient, draft.droppable(ingredient) + 1)));
    match chosen.or_else(|| rng.among(ingredients)) {
        Some(ingredient) if draft.givens.is_empty() || rng.below(3) == 0 => ingredient.loosen(draft, opening, rng),
        _ => draft.drop_a_given(rng),
    }
}

impl Ingredient {
    /// Takes one turn at laying a new draft. False once it wants no more turns.
    fn lay(self, draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
        match self {
            Self::Tiling => tiling::lay(draft, rng),
            Self::Bars => bars::lay(draft),
            Self::ScatteredCages(amount) => return scatter::lay_one(amount, draft, rng),
            Self::Clues(ingredient) => return clues::lay_one(ingredient, draft, rng),
        }
        false
    }

    /// Adds or changes a cage or clue where the ladder stalled. False if it cannot.
    fn tighten(self, draft: &mut DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> bool {
        match self {
            Self::Tiling => tiling::tighten(draft, stall, rng),
            Self::Bars => false,
            Self::ScatteredCages(amount) => scatter::tighten(amount, draft, stall, rng),
            Self::Clues(ingredient) => clues::tighten(ingredient, draft, stall, rng),
        }
    }

    /// Drops or changes a cage or clue, so that the player learns less.
    fn loosen(self, draft: &mut DraftPuzzle, opening: &[Cell], rng: &mut SeededRng) {
        match self {
            Self::Tiling => tiling::loosen(draft, opening, rng),
            Self::Bars => {}
            Self::ScatteredCages(amount) => scatter::loosen(amount, draft, rng),
            Self::Clues(ingredient) => clues::loosen(ingredient.kind, draft, opening, rng),
        }
    }
}
