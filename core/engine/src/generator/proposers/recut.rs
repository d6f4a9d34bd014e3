//! The one change that is made to a tiling: one cage, or two neighbours, are cut anew.

use arrayvec::ArrayVec;

use crate::generator::draft::DraftPuzzle;
use crate::generator::draft_cage::DraftCage;
use crate::generator::rng::SeededRng;
use crate::generator::sets::BitSet;
use crate::generator::swap::Swap;
use crate::puzzle::{Cell, Level};

/// A recut within one cage seldom helps, so it looks for a neighbour several times.
const LOOKS_FOR_NEIGHBOUR: usize = 3;
/// Loosening would otherwise drift to the largest cages, on which the expert techniques are slow and find little.
const LARGEST_EXPERT_CUT: usize = 4;

/// A recut may merge cages, split one, move a wall or only change a sign.
pub(super) struct Recut {
    /// The indices of the old cages.
    pub removed: ArrayVec<usize, 2>,
    pub added: ArrayVec<DraftCage, 3>,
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
        let mut removed = ArrayVec::new();
        removed.push(own);
        if let Some(neighbour) = random_neighbour(draft, own, rng) {
            removed.push(neighbour);
        }
        let old = draft.cages.at(&removed);
        let mut left: BitSet = old.iter().flat_map(|cage| cage.cells.iter()).collect();
        let mut count_left: usize = old.iter().map(|cage| cage.cells.len()).sum();

        let is_expert = template.level == Level::Expert;
        let largest = template.signs.rules.largest.min(if is_expert { LARGEST_EXPERT_CUT } else { usize::MAX });
        let mut added = ArrayVec::<DraftCage, 3>::new();
        let mut start = at;
        let mut size = first_size(count_left, largest, rng);
        loop {
            let cells = template.grow(&mut left, start, size, rng);
            count_left -= cells.len();
            added.try_push(template.cage(&draft.answer, cells, rng)?).ok()?;
            if count_left == 0 {
                break;
            }
            start = left.first()?;
            size = count_left;
        }
        if added.iter().all(|new| old.iter().any(|cage| cage.is_same(new))) {
            return None;
        }
        let eliminations = gain(&old, &added, |cage| cage.sign.eliminations);
        let crossings = if is_expert { gain(&old, &added, |cage| box_walls_crossed(draft, cage)) } else { 0 };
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
fn gain(old: &[&DraftCage], new: &[DraftCage], measure: impl Fn(&DraftCage) -> i32) -> i32 {
    new.iter().map(&measure).sum::<i32>() - old.iter().copied().map(&measure).sum::<i32>()
}

fn box_walls_crossed(draft: &DraftPuzzle, cage: &DraftCage) -> i32 {
    let boxes: BitSet = cage.cells.iter().map(|cell| draft.layout.box_of(cell).unwrap_or_default()).collect();
    boxes.count() as i32 - 1
}
