//! Squares that must add up to a total, some of them perhaps taken away.

use super::State;
use super::lookups::SumTask;
use super::open_cage::MAX_FILLINGS;
use super::squares::{Demand, MAX_SQUARES, Packed, Squares};
use crate::puzzle::{Cell, Digit, Mask};

/// A square, and 1 if it is added or −1 if it is taken away.
pub type Term = (Cell, i64);

/// The least and the most that a term can be.
#[inline]
pub fn span(state: &State, (cell, sign): Term) -> [i64; 2] {
    let Some((low, high)) = state.mask(cell).lowest().zip(state.mask(cell).highest()) else { return [0, 0] };
    let (low, high) = (state.value(low), state.value(high));
    if sign > 0 { [low, high] } else { [-high, -low] }
}

pub fn total_span(state: &State, terms: impl Iterator<Item = Term>) -> [i64; 2] {
    terms.map(|term| span(state, term)).fold([0, 0], |all, one| [all[0] + one[0], all[1] + one[1]])
}

/// The digits of a term that leave the others, which span `others`, able to reach the total.
pub fn within_reach(state: &State, sign: i64, total: i64, [least, most]: [i64; 2]) -> Mask {
    let (low, high) = (total - most, total - least);
    if sign > 0 { state.lookups.between(low, high) } else { state.lookups.between(-high, -low) }
}

/// For each term, the span of all the others.
pub fn others_spans(
    state: &State,
    terms: impl Iterator<Item = Term> + Clone,
) -> impl Iterator<Item = (Term, [i64; 2])> {
    let all = total_span(state, terms.clone());
    terms.map(move |term| {
        let own = span(state, term);
        (term, [all[0] - own[0], all[1] - own[1]])
    })
}

/// The terms' squares, and the candidates that are part of some way to make the total.
pub fn usable(state: &State, terms: &[Term], total: i64) -> (Squares, Packed) {
    let squares = squares_of(state, terms);
    let taken_away = (0..).zip(terms).filter(|(_, term)| term.1 < 0).map(|(at, _)| at).collect();
    let task =
        SumTask { notes: squares.notes(|cell| state.mask(cell)), differing: squares.differing(), taken_away, total };
    let usable = state.lookups.usable_in_sum(task, || {
        let (notes, sum) = prepare(state, terms, total);
        squares.usable(notes, Remainder { sum: &sum, left: total }, Packed::NONE)
    });
    (squares, usable)
}

/// Every way to make the total, unless there are too many.
pub fn fillings(state: &State, terms: &[Term], total: i64) -> Option<Vec<Packed>> {
    let (squares, (notes, sum), mut found) = (squares_of(state, terms), prepare(state, terms, total), Vec::new());
    let is_one_too_many = |filling| {
        found.push(filling);
        found.len() > MAX_FILLINGS
    };
    squares.fill_until(notes, Remainder { sum: &sum, left: total }, is_one_too_many).is_none().then_some(found)
}

fn squares_of(state: &State, terms: &[Term]) -> Squares {
    Squares::new(terms.iter().map(|term| term.0), |a, b| state.differ(a, b))
}

/// The terms' candidates that are not too high or too low.
fn prepare<'s>(state: &'s State, terms: &'s [Term], total: i64) -> (Packed, Sum<'s>) {
    let mut later = [[0; 2]; MAX_SQUARES];
    for index in (1..terms.len()).rev() {
        let own = span(state, terms[index]);
        later[index - 1] = [later[index][0] + own[0], later[index][1] + own[1]];
    }
    let in_reach = others_spans(state, terms.iter().copied()).enumerate().map(|(index, ((cell, sign), others))| {
        Packed::at(index, state.mask(cell) & within_reach(state, sign, total, others))
    });
    (in_reach.fold(Packed::NONE, |all, one| all | one), Sum { state, terms, later })
}

struct Sum<'s> {
    state: &'s State<'s>,
    terms: &'s [Term],
    /// For each term, the span of those after it.
    later: [[i64; 2]; MAX_SQUARES],
}

#[derive(Clone, Copy)]
struct Remainder<'s> {
    sum: &'s Sum<'s>,
    left: i64,
}

impl Demand for Remainder<'_> {
    fn options(self, index: usize) -> Mask {
        within_reach(self.sum.state, self.sum.terms[index].1, self.left, self.sum.later[index])
    }

    fn after(self, index: usize, digit: Digit) -> Self {
        Self { left: self.left - self.sum.terms[index].1 * self.sum.state.value(digit), ..self }
    }
}
