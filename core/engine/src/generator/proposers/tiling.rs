//! Cages that cover the board. They are laid at random, and then improved by recuts.

use std::rc::Rc;

use super::recut::{Recut, is_second_answer};
use crate::generator::draft::{DraftPuzzle, Stall};
use crate::generator::quota::fewest_big_cages;
use crate::generator::rng::SeededRng;
use crate::generator::sets::{BitSet, DraftCells};
use crate::generator::swap::Swaps;
use crate::puzzle::{Cell, Level};

/// How often a cage starts out with 2 to 7 cells, level by level.
const SIZE_WEIGHTS: [[usize; 6]; 4] =
    [[12, 6, 3, 0, 0, 0], [10, 7, 3, 1, 0, 0], [16, 14, 8, 3, 2, 1], [10, 14, 10, 4, 2, 1]];
/// A cell that gets no legal cage in so many tries is left single. The quotas remove it later if need be.
const TRIES_PER_CAGE: usize = 8;

/// How many recuts are tried, for each cell, to meet the quotas.
const RECUTS_PER_CELL: usize = 4;
/// After so many for each cell, a recut that merely does no harm is made too, since it may open a way.
const STRICT_RECUTS_PER_CELL: usize = 1;

// How many recuts are compared before the best is made.
const COMPARED_TO_LAY: usize = 12;
const COMPARED_TO_TIGHTEN: usize = 14;
const COMPARED_TO_LOOSEN: usize = 20;

/// A board this small is mostly gentle as it comes.
const CELLS_NOT_TIGHTENED: usize = 16;
const CELLS_PER_FIRST_TIGHTENING: usize = 8;
const FIRST_LOOSENINGS: usize = 2;
const CELLS_PER_LOOSENING: usize = 45;
/// Cages that cross from box to box leave fewer innies and outies. A crossing counts as so many fewer eliminations.
const ELIMINATIONS_PER_CROSSING: i32 = 8;

/// Covers a new draft with cages. A recut costs far less than a grade, so it also does what it can for the level.
pub(super) fn lay(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    cover(draft, rng);
    if meet_quotas(draft, rng) {
        draft.swaps = Rc::new(Swaps::of(&draft.layout, &draft.answer));
        rule_out_swaps(draft, rng);
        aim_at_level(draft, rng);
    }
}

/// Makes a recut among the open cells, best of all one that eliminates some of their candidates.
pub(super) fn tighten(draft: &mut DraftPuzzle, stall: &Stall, rng: &mut SeededRng) -> bool {
    let signs = &draft.template.signs;
    let score = |recut: &Recut| {
        let eliminated: i32 = recut.added.iter().map(|cage| cage.eliminations_among(signs, &stall.candidates)).sum();
        (eliminated > 0, 3 * eliminated + recut.eliminations)
    };
    apply_best_recut(draft, &stall.open, COMPARED_TO_TIGHTEN, score, rng)
}

/// Makes recuts in the opening that eliminate as little as possible.
pub(super) fn loosen(draft: &mut DraftPuzzle, opening: &[Cell], rng: &mut SeededRng) {
    let score = |recut: &Recut| ELIMINATIONS_PER_CROSSING * recut.crossings - recut.eliminations;
    // Each recut is made to every image too, so a symmetric draft needs fewer.
    for _ in 0..=draft.layout.len() / draft.symmetry.maps().len() / CELLS_PER_LOOSENING {
        apply_best_recut(draft, opening, COMPARED_TO_LOOSEN, score, rng);
    }
}

/// The cages that need most room go first: big ones, and those that must be their own image. The rest follow in reading
/// order, which strands the fewest cells.
fn cover(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let mut free = draft.cages.free_cells();
    while draft.cages.list().len() < fewest_big_cages(&draft.template.recipe) * 3 / 2 {
        if !lay_big_cage(draft, &mut free, rng) {
            break;
        }
    }
    let symmetry = draft.symmetry;
    for cell in draft.layout.cells().filter(|&cell| symmetry.fixes(cell)).chain(draft.layout.cells()) {
        if free.has(cell) {
            lay_cage_from(draft, cell, &mut free, rng);
        }
    }
}

/// False if it finds no room for one.
fn lay_big_cage(draft: &mut DraftPuzzle, free: &mut BitSet, rng: &mut SeededRng) -> bool {
    let Some(big) = &draft.template.signs.rules.big else { return false };
    for _ in 0..TRIES_PER_CAGE {
        let size = rng.among(big.sizes.clone()).unwrap_or_default();
        let cells = draft.grow(free, rng.below(draft.layout.len()), size, rng);
        if big.sizes.contains(&cells.len()) && try_cage(draft, cells, free, rng) {
            return true;
        }
    }
    false
}

fn lay_cage_from(draft: &mut DraftPuzzle, start: Cell, free: &mut BitSet, rng: &mut SeededRng) {
    let template = draft.template;
    for _ in 0..TRIES_PER_CAGE {
        let sizes = (2..=template.signs.rules.largest).zip(SIZE_WEIGHTS[template.level as usize]);
        let size = rng.weighted(sizes).unwrap_or(1);
        let cells = draft.grow(free, start, size, rng);
        if cells.len() > 1 && try_cage(draft, cells, free, rng) {
            return;
        }
    }
    try_cage(draft, DraftCells::from_iter([start]), free, rng);
}

/// Adds a cage on these cells, and on each of their images. False if they make no legal ones.
fn try_cage(draft: &mut DraftPuzzle, cells: DraftCells, free: &mut BitSet, rng: &mut SeededRng) -> bool {
    let Some(cages) = draft.cages_on(cells, rng) else { return false };
    for cell in cages.iter().flat_map(|cage| cage.cells.iter()) {
        free.remove(cell);
    }
    draft.cages.add(&cages);
    true
}

fn meet_quotas(draft: &mut DraftPuzzle, rng: &mut SeededRng) -> bool {
    let cells = draft.layout.len();
    let mut shortfall = draft.cages.shortfall();
    for tried in 0..RECUTS_PER_CELL * cells {
        if shortfall == 0 {
            break;
        }
        // Choosing by cage rather than by cell lets singles come up as often as any other cage.
        let cages = draft.cages.list();
        let at = cages[rng.below(cages.len())].cells.at(0);
        let Some(recut) = Recut::random(draft, at, rng) else { continue };
        let after = recut.shortfall(draft);
        if after < shortfall || (after == shortfall && tried > STRICT_RECUTS_PER_CELL * cells) {
            shortfall = after;
            recut.apply(draft);
        }
    }
    shortfall == 0
}

/// Makes a recut at each swap that no cage would notice.
fn rule_out_swaps(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let is_gentle = draft.template.level == Level::Gentle;
    let score = |recut: &Recut| if is_gentle { recut.eliminations } else { -recut.eliminations };
    for swap in Rc::clone(&draft.swaps).all() {
        if is_second_answer(draft, swap, &[], &[]) {
            let cells: Vec<Cell> = swap.cells().collect();
            apply_best_recut(draft, &cells, COMPARED_TO_LAY, score, rng);
        }
    }
}

/// Tightens a gentle tiling, and loosens a hard or expert one, before the first grade.
fn aim_at_level(draft: &mut DraftPuzzle, rng: &mut SeededRng) {
    let everywhere: Vec<Cell> = draft.layout.cells().collect();
    match draft.template.level {
        Level::Gentle => {
            for _ in 0..everywhere.len().saturating_sub(CELLS_NOT_TIGHTENED) / CELLS_PER_FIRST_TIGHTENING {
                apply_best_recut(draft, &everywhere, COMPARED_TO_LAY, |recut| recut.eliminations, rng);
            }
        }
        Level::Medium => {}
        Level::Hard | Level::Expert => {
            for _ in 0..FIRST_LOOSENINGS {
                loosen(draft, &everywhere, rng);
            }
        }
    }
}

/// Tries recuts at some of these cells, and makes the best of those that keep the quotas and allow no swap. False if
/// there is none.
fn apply_best_recut<S: Ord>(
    draft: &mut DraftPuzzle,
    cells: &[Cell],
    tries: usize,
    score_of: impl Fn(&Recut) -> S,
    rng: &mut SeededRng,
) -> bool {
    let mut best: Option<(S, Recut)> = None;
    for _ in 0..tries {
        let Some(at) = rng.pick(cells) else { continue };
        let Some(recut) = Recut::random(draft, at, rng) else { continue };
        let score = score_of(&recut);
        let is_better = best.as_ref().is_none_or(|(highest, _)| score > *highest);
        if is_better && recut.shortfall(draft) == 0 && !recut.allows_a_swap(draft) {
            best = Some((score, recut));
        }
    }
    let Some((_, recut)) = best else { return false };
    recut.apply(draft);
    true
}
