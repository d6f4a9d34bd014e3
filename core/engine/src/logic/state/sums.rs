//! Cells that must add up to a total, some of them perhaps subtracted.

use super::board::State;
use super::cluster::{Cluster, Demand};
use super::lookups::SumQuery;
use super::packed::{MAX_CELLS, PackedMasks};
use super::terms::{Interval, SignedCell};
use crate::puzzle::{Cell, Digit, Mask};

/// The least and the most that a term can be.
#[inline]
pub(crate) fn span(state: &State, term: SignedCell) -> Interval {
    let mask = state.mask(term.cell);
    let (Some(lowest), Some(highest)) = (mask.lowest(), mask.highest()) else { return Interval::default() };
    let low = state.value(lowest);
    let high = state.value(highest);
    if term.is_added() { Interval { least: low, most: high } } else { Interval { least: -high, most: -low } }
}

pub(crate) fn total_span(state: &State, terms: impl Iterator<Item = SignedCell>) -> Interval {
    terms.fold(Interval::default(), |all, term| all + span(state, term))
}

/// The digits of a term with which the other terms can still reach the total.
fn within_reach(state: &State, term: SignedCell, total: i64, others: Interval) -> Mask {
    let low = total - others.most;
    let high = total - others.least;
    if term.is_added() { state.lookups.between(low, high) } else { state.lookups.between(-high, -low) }
}

/// Each term's cell, with its candidates that are too high or too low for the others to reach the total.
pub(crate) fn out_of_reach(
    state: &State,
    terms: impl Iterator<Item = SignedCell> + Clone,
    total: i64,
) -> impl Iterator<Item = (Cell, Mask)> {
    let all = total_span(state, terms.clone());
    terms.map(move |term| {
        let others = all - span(state, term);
        (term.cell, state.mask(term.cell) - within_reach(state, term, total, others))
    })
}

/// The terms' cells, and their candidates that are part of some permutation which makes the total.
pub(crate) fn usable(state: &State, terms: &[SignedCell], total: i64) -> (Cluster, PackedMasks) {
    let cluster = state.cluster(terms.iter().map(|term| term.cell));
    let query = SumQuery {
        candidates: cluster.pack(|cell| state.mask(cell)),
        differing: cluster.differing(),
        subtracted: (0..).zip(terms).filter(|(_, term)| !term.is_added()).map(|(position, _)| position).collect(),
        total,
    };
    let usable = state.lookups.usable_in_sum(query, || {
        let demand = SumDemand { sum: &SumTerms::new(state, terms), left: total };
        cluster.usable(candidates_in_reach(state, terms, total), demand)
    });
    (cluster, usable)
}

/// Every permutation that makes the total, unless there are too many.
pub(crate) fn permutations(state: &State, terms: &[SignedCell], total: i64) -> Option<Vec<PackedMasks>> {
    let cluster = state.cluster(terms.iter().map(|term| term.cell));
    let demand = SumDemand { sum: &SumTerms::new(state, terms), left: total };
    let mut all = Vec::new();
    let is_complete = cluster.append_permutations(candidates_in_reach(state, terms, total), demand, &mut all);
    is_complete.then_some(all)
}

fn candidates_in_reach(state: &State, terms: &[SignedCell], total: i64) -> PackedMasks {
    let mut candidates = PackedMasks::NONE;
    for (position, (cell, beyond)) in out_of_reach(state, terms.iter().copied(), total).enumerate() {
        candidates = candidates | PackedMasks::at(position, state.mask(cell) - beyond);
    }
    candidates
}

/// The part of a [`SumDemand`] that stays the same during a search.
struct SumTerms<'s> {
    state: &'s State<'s>,
    terms: &'s [SignedCell],
    /// For each term, the span of those after it.
    later: [Interval; MAX_CELLS],
}

impl<'s> SumTerms<'s> {
    fn new(state: &'s State, terms: &'s [SignedCell]) -> Self {
        let mut later = [Interval::default(); MAX_CELLS];
        for position in (1..terms.len()).rev() {
            later[position - 1] = later[position] + span(state, terms[position]);
        }
        Self { state, terms, later }
    }
}

/// The remaining terms must come to `left`.
#[derive(Clone, Copy)]
struct SumDemand<'s> {
    sum: &'s SumTerms<'s>,
    left: i64,
}

impl Demand for SumDemand<'_> {
    fn options(self, position: usize) -> Mask {
        within_reach(self.sum.state, self.sum.terms[position], self.left, self.sum.later[position])
    }

    fn after(self, position: usize, digit: Digit) -> Self {
        Self { left: self.left - self.sum.terms[position].sign * self.sum.state.value(digit), ..self }
    }
}
