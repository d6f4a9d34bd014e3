//! Some clues of one kind, wherever they hold and have room.

use super::{Amount, Proposer, shapes};
use crate::generator::Feature;
use crate::generator::draft::{Draft, Stall};
use crate::generator::rng::SeededRng;
use crate::generator::room::Room;
use crate::puzzle::{Cell, Clue, ClueKind};

const PLACES_TRIED: usize = 60;
const CLUES_COMPARED: usize = 4;
/// How many ways to fill a clue's squares are drawn, to see whether it would tell anything.
const SAMPLES: usize = 8;

pub(super) struct Clues {
    pub feature: Feature,
    pub kind: ClueKind,
    pub amount: Amount,
}

impl Clues {
    fn indices<'a>(&self, draft: &'a Draft) -> impl Iterator<Item = usize> + use<'a> {
        let kind = self.kind;
        draft.clues.iter().enumerate().filter(move |(_, clue)| clue.kind == kind).map(|(index, _)| index)
    }

    fn add_anywhere(&self, draft: &mut Draft, is_short: bool, rng: &mut SeededRng) -> bool {
        let room = Room::of(draft);
        let propose = |_| shapes::propose(self.kind, draft, &room, rng.below(draft.layout.len()), is_short, rng);
        let clue = (0..PLACES_TRIED).find_map(propose);
        clue.map(|clue| draft.clues.push(clue)).is_some()
    }
}

impl Proposer for Clues {
    fn feature(&self) -> Feature {
        self.feature
    }

    fn lay(&self, draft: &mut Draft, rng: &mut SeededRng) -> bool {
        // Only beside a Tenth Box does the answer change between turns.
        let may_go_on = self.add_anywhere(draft, false, rng) || draft.layout.has_tenth_box();
        may_go_on && self.count(draft) < self.amount.first
    }

    fn is_shown(&self, draft: &Draft) -> bool {
        self.count(draft) >= self.amount.least
    }

    fn tighten(&self, draft: &mut Draft, stall: &Stall, rng: &mut SeededRng) -> bool {
        if self.count(draft) >= self.amount.most || draft.layout.has_tenth_box() {
            return false;
        }
        let room = Room::of(draft);
        let propose = |_| {
            let clue = shapes::propose(self.kind, draft, &room, rng.pick(&stall.open)?, false, rng)?;
            Some((worth(&clue, draft, stall, rng), clue)).filter(|&(worth, _)| worth > 0)
        };
        let best = (0..PLACES_TRIED / 2).filter_map(propose).take(CLUES_COMPARED).max_by_key(|&(worth, _)| worth);
        best.map(|(_, clue)| draft.clues.push(clue)).is_some()
    }

    /// Where there would be too few, a short one elsewhere takes its place.
    fn loosen(&self, draft: &mut Draft, way_in: &[Cell], rng: &mut SeededRng) {
        let weight = |index: usize| 1 + draft.clues[index].cells.iter().filter(|cell| way_in.contains(cell)).count();
        let weighted: Vec<_> = self.indices(draft).map(|index| (index, weight(index))).collect();
        let Some(index) = rng.weighted(weighted.into_iter()) else { return };
        let old = draft.clues.remove(index);
        if !draft.shows_its_recipe() && !self.add_anywhere(draft, true, rng) {
            draft.clues.push(old);
        }
    }

    fn count(&self, draft: &Draft) -> usize {
        self.indices(draft).count()
    }

    fn remove(&self, draft: &mut Draft, index: usize) {
        let at = self.indices(draft).nth(index).expect("it was counted");
        draft.clues.remove(at);
    }
}

/// The more often random candidates break it, the more it tells; and the more so where few are left.
fn worth(clue: &Clue, draft: &Draft, stall: &Stall, rng: &mut SeededRng) -> usize {
    let mut values = Vec::with_capacity(clue.cells.len());
    let is_broken = |_: &usize| {
        let digits = clue.cells.iter().filter_map(|&cell| rng.among(stall.candidates[cell].digits()));
        values.clear();
        values.extend(digits.map(|digit| draft.layout.value(digit)));
        !clue.holds(&values)
    };
    let open = clue.cells.iter().filter(|&&cell| stall.candidates[cell].len() > 1).count();
    // The squares of a long diagonal are too many for its sum to tell much about any.
    let reach = if clue.target == 0 { open } else { draft.layout.width() + 1 - open };
    (0..SAMPLES).filter(is_broken).count() * (reach + 2)
}
