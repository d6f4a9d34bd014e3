//! Finds the kept cages, and makes groups of them.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::board::State;
use super::cage_counts::CageCounts;
use super::group::CellGroup;
use super::kept::KeptCage;
use super::leftovers::{Leftovers, TotalKind};
use super::origin::GroupOrigin;
use super::packed::{MAX_CELLS, PackedMasks};
use super::permutations::{PermutationCache, Permutations};
use super::shapes::Area;
use super::sums;
use super::terms::{CountedCage, SignedCell};
use crate::puzzle::{Cell, Op};

impl State<'_> {
    /// The innies and the outies of every area, fewest cells first. They depend on the numbers alone.
    pub fn kept_cages(&self) -> &[KeptCage] {
        self.kept_cache.get_or_init(|| list(self).into())
    }
}

/// Where several areas leave the same cells, the one with the fewest houses is used.
fn list(state: &State) -> Vec<KeptCage> {
    let mut all = Vec::new();
    if state.puzzle.cages().iter().all(|cage| cage.op != Op::Add) {
        return all;
    }
    let mut seen: FxHashSet<Vec<Cell>> = FxHashSet::default();
    let counts = CageCounts::of(state);
    for (index, area) in state.lookups.all_areas().iter().enumerate() {
        if counts.fewest_leftovers(area) > MAX_CELLS {
            continue;
        }
        for leftovers in innies_and_outies(state, area).into_iter().flatten() {
            if (2..=MAX_CELLS).contains(&leftovers.terms.len()) && seen.insert(leftovers.cells().collect()) {
                all.push(KeptCage::new(state, index, leftovers));
            }
        }
    }
    all.sort_by_key(|kept| kept.terms.len());
    all
}

/// An area's innies, and its outies if cages cover all of it. Only cages that add are counted, since the sums of the
/// others depend on the candidates.
fn innies_and_outies<'l>(state: &State, area: &'l Area) -> [Option<Leftovers<'l>>; 2] {
    let mut innies = Leftovers::new(area, TotalKind::Sum);
    let mut outies = Leftovers::new(area, TotalKind::Sum);
    let mut is_covered = true;
    for cell in state.empty_of(&area.cells) {
        let Some(cage) = state.puzzle.cage_of(cell).filter(|&cage| state.cage(cage).op == Op::Add) else {
            innies.terms.push(SignedCell::added(cell));
            is_covered = false;
            continue;
        };
        let outside = state.empty_of(&state.cage(cage).cells).filter(|&cell| !area.holds(cell));
        let sticks_out = outside.clone().next().is_some();
        if sticks_out {
            innies.terms.push(SignedCell::added(cell));
        }
        let is_new = outies.counted.iter().all(|counted| counted.cage != cage);
        if is_new {
            let counted = CountedCage { cage, amount: state.sum_needed(state.cage(cage)) };
            if !sticks_out {
                innies.counted.push(counted);
            }
            outies.counted.push(counted);
            outies.terms.extend(outside.map(SignedCell::subtracted));
        }
    }
    outies.terms.sort_unstable();
    // With no cage counted, the innies are just the houses' empty cells, which says nothing new.
    [(!innies.counted.is_empty()).then_some(innies), is_covered.then_some(outies)]
}

impl KeptCage {
    fn new(state: &State, area: usize, leftovers: Leftovers) -> Self {
        Self {
            total: leftovers.terms[0].sign * leftovers.sum_of_terms(state),
            area,
            cluster: state.cluster(leftovers.cells()),
            terms: leftovers.terms,
            counted: leftovers.counted,
            permutations: PermutationCache::default(),
        }
    }

    /// The sum by which the cage was found.
    pub fn leftovers<'s>(&self, state: &'s State) -> Leftovers<'s> {
        let area = &state.lookups.all_areas()[self.area];
        Leftovers { area, kind: TotalKind::Sum, terms: self.terms.clone(), counted: self.counted.clone() }
    }
}

impl CellGroup {
    /// `index` is into [`State::kept_cages`].
    pub fn of_kept(state: &State, index: usize) -> Option<Self> {
        let kept = &state.kept_cages()[index];
        let permutations = kept.permutations.get_or_list(kept.cluster.pack(|cell| state.mask(cell)), || {
            let terms: SmallVec<[SignedCell; 8]> = kept.cells().iter().copied().map(SignedCell::added).collect();
            sums::permutations(state, &terms, kept.total)
        });
        Self::new(GroupOrigin::Kept(index), kept.cluster.clone(), permutations)
    }

    /// The drawn cage that holds all of a kept one and more, with the permutations that make both totals.
    pub fn of_split(state: &State, index: usize) -> Option<Self> {
        let kept = &state.kept_cages()[index];
        let cage = state.puzzle.cage_of(kept.cells()[0])?;
        let is_inside = kept.cells().iter().all(|&cell| state.puzzle.cage_of(cell) == Some(cage));
        if !is_inside || kept.cells().len() == state.empty_in_cage(cage) || state.cage(cage).op != Op::Add {
            return None;
        }
        let whole = Self::of_cage(state, cage)?;
        let part = whole.selecting(kept.cells());
        let makes_kept_total = |&permutation: &PackedMasks| state.sum_of(permutation & part) == kept.total;
        let permutations = Permutations {
            all: Some(whole.permutations().iter().copied().filter(makes_kept_total).collect()),
            candidates: whole.cluster.pack(|cell| state.mask(cell)),
        };
        Self::new(GroupOrigin::Split { cage, kept: index }, whole.cluster, Rc::new(permutations))
    }
}
