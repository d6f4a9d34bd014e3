//! The one change that is made to a tiling: one cage, or two neighbours, are cut anew.

use arrayvec::ArrayVec;

use crate::generator::draft::DraftPuzzle;
use crate::generator::draft_cage::DraftCage;
use crate::generator::rng::SeededRng;
use crate::generator::sets::{BitSet, MOST_CELLS};
use crate::generator::swap::Swap;
use crate::generator::symmetry::MOST_IMAGES;
use crate::puzzle::{Cell, Level};

/// A recut within one cage seldom helps, so it looks for a neighbour several times.
const LOOKS_FOR_NEIGHBOUR: usize = 3;
/// The most cages that a recut makes, not counting their images.
const MOST_PIECES: usize = 3;

/// A recut may merge cages, split one, move a wall or only change a sign. It does the same to their images.
pub(super) struct Recut {
    /// The indices of the old cages.
    pub removed: ArrayVec<usize, { 2 * MOST_IMAGES }>,
    pub added: Vec<DraftCage>,
    /// How many more candidates the new cages eliminate from an empty board than the old ones did.
    pub eliminations: i32,
    /// How many more box walls they cross. This is counted only at the expert level.
    pub crossings: i32,
}

impl Recut {
    /// Grows a new cage from `at`, within its own cage and one neighbour. What is left over falls into further cages.
    /// None if one of them is not allowed, or nothing changes.
    pub fn random(draft: &DraftPuzzle, at: Cell, rng: &mut SeededRng) -> Option<Self> {
        let template = draft.template;
        let own = draft.cages.index_of(at);
        let neighbour = random_neighbour(draft, own, rng);
        let mut removed: ArrayVec<usize, { 2 * MOST_IMAGES }> = draft.orbit_of_cage(own).into_iter().collect();
        if let Some(neighbour) = neighbour.filter(|neighbour| !removed.contains(neighbour)) {
            removed.extend(draft.orbit_of_cage(neighbour));
        }
        let size_of = |index: usize| draft.cages.list()[index].cells.len();
        let size = first_size(size_of(own) + neighbour.map_or(0, size_of), template.signs.rules.largest, rng);
        let added = cut(draft, &removed, at, size, rng)?;
        let old = || draft.cages.at(&removed);
        if added.iter().all(|new| old().any(|cage| cage.is_same(new))) {
            return None;
        }
        let eliminations = gain(old(), &added, |cage| cage.sign.eliminations);
        let is_expert = template.level == Level::Expert;
        let crossings = if is_expert { gain(old(), &added, |cage| box_walls_crossed(draft, cage)) } else { 0 };
        Some(Self { removed, added, eliminations, crossings })
    }

    /// By how many cages the quotas would be missed afterwards.
    pub fn shortfall(&self, draft: &DraftPuzzle) -> i32 {
        draft.cages.shortfall_after(&self.removed, &self.added)
    }

    /// Whether some swap through the new cages would be a second answer.
    pub fn allows_a_swap(&self, draft: &DraftPuzzle) -> bool {
        let mut swaps = draft.swaps.through(self.added.iter().flat_map(|cage| cage.cells.iter()));
        swaps.any(|swap| is_second_answer(draft, swap, &self.removed, &self.added))
    }

    pub fn apply(&self, draft: &mut DraftPuzzle) {
        draft.cages.exchange(&self.removed, &self.added);
    }
}

/// Whether every cage would still hold after the swap, once the `removed` ones are exchanged for the `added`.
pub(super) fn is_second_answer(draft: &DraftPuzzle, swap: &Swap, removed: &[usize], added: &[DraftCage]) -> bool {
    let kept = swap.cells().map(|cell| draft.cages.index_of(cell)).filter(|index| !removed.contains(index));
    let mut cages = kept.map(|index| &draft.cages.list()[index]).chain(added);
    cages.all(|cage| cage.allows(&draft.template.signs, |cell| swap.digit_at(&draft.answer, cell)))
}

/// Cuts the cells of some cages into new ones, the first of which grows from `start` to about `size`.
fn cut(draft: &DraftPuzzle, old: &[usize], start: Cell, size: usize, rng: &mut SeededRng) -> Option<Vec<DraftCage>> {
    let mut left: BitSet = draft.cages.at(old).flat_map(|cage| cage.cells.iter()).collect();
    let mut cages = Vec::with_capacity(2 * MOST_PIECES);
    let mut piece = draft.grow(&left, start, size, rng);
    for _ in 0..MOST_PIECES {
        for image in draft.symmetry.images(piece) {
            cages.push(draft.template.cage(&draft.layout, &draft.answer, image, rng)?);
            image.iter().for_each(|cell| left.remove(cell));
        }
        let Some(next) = left.first() else { return Some(cages) };
        piece = draft.grow(&left, next, MOST_CELLS, rng);
    }
    None
}

fn random_neighbour(draft: &DraftPuzzle, own: usize, rng: &mut SeededRng) -> Option<usize> {
    let cells = &draft.cages.list()[own].cells;
    for _ in 0..LOOKS_FOR_NEIGHBOUR {
        let inside = cells.at(rng.below(cells.len()));
        let beside = draft.cages.index_of(rng.pick(&draft.template.neighbours[inside])?);
        if beside != own {
            return Some(beside);
        }
    }
    None
}

/// How many of some cells to cut off, so that the rest could be a cage too. The quotas refuse most single cells, so a
/// size that makes one is drawn once more.
fn first_size(count: usize, largest: usize, rng: &mut SeededRng) -> usize {
    let most = count.min(largest);
    let least = count.saturating_sub(largest).clamp(1, most);
    let mut draw = || least + rng.below(most - least + 1);
    let size = draw();
    if size == 1 || size + 1 == count { draw() } else { size }
}

/// How much more of some measure the new cages have than the old.
fn gain<'c>(old: impl Iterator<Item = &'c DraftCage>, new: &[DraftCage], measure: impl Fn(&DraftCage) -> i32) -> i32 {
    new.iter().map(&measure).sum::<i32>() - old.map(&measure).sum::<i32>()
}

fn box_walls_crossed(draft: &DraftPuzzle, cage: &DraftCage) -> i32 {
    let box_at = |index: usize| draft.layout.box_of(cage.cells.at(index));
    (1..cage.cells.len()).filter(|&index| (0..index).all(|earlier| box_at(earlier) != box_at(index))).count() as i32
}
