//! Squares that must add up to a total, some of them perhaps taken away.

use super::board::Board;
use super::squares::{Demand, MAX_SQUARES, Notes, Squares};
use crate::puzzle::{Cell, Digit, Mask};

/// A square, and 1 if it is added or −1 if it is taken away.
pub(super) type Term = (Cell, i64);

/// The least and the most that a term can be.
#[inline]
pub(super) fn span(board: &Board, (cell, sign): Term) -> [i64; 2] {
    let bits = board.mask(cell).0;
    if bits == 0 {
        return [0, 0];
    }
    let (low, high) = (board.value(bits.trailing_zeros() as Digit), board.value(bits.ilog2() as Digit));
    if sign > 0 { [low, high] } else { [-high, -low] }
}

pub(super) fn total_span(board: &Board, terms: impl Iterator<Item = Term>) -> [i64; 2] {
    terms.map(|term| span(board, term)).fold([0, 0], |all, one| [all[0] + one[0], all[1] + one[1]])
}

/// The digits of a term that leave the others, which span `others`, able to reach the total.
pub(super) fn within_reach(board: &Board, sign: i64, total: i64, [least, most]: [i64; 2]) -> Mask {
    let (low, high) = (total - most, total - least);
    if sign > 0 { board.tables.between(low, high) } else { board.tables.between(-high, -low) }
}

/// For each term, the span of all the others.
pub(super) fn others_spans(
    board: &Board,
    terms: impl Iterator<Item = Term> + Clone,
) -> impl Iterator<Item = (Term, [i64; 2])> {
    let all = total_span(board, terms.clone());
    terms.map(move |term| {
        let own = span(board, term);
        (term, [all[0] - own[0], all[1] - own[1]])
    })
}

/// The terms' squares, and the candidates that are part of some way to make the total.
pub(super) fn usable(board: &Board, terms: &[Term], total: i64) -> (Squares, Notes) {
    let squares = Squares::new(terms.iter().map(|term| term.0), |a, b| board.differ(a, b));
    let mut later = [[0; 2]; MAX_SQUARES];
    for index in (1..terms.len()).rev() {
        let own = span(board, terms[index]);
        later[index - 1] = [later[index][0] + own[0], later[index][1] + own[1]];
    }
    let in_reach = others_spans(board, terms.iter().copied()).enumerate().map(|(index, ((cell, sign), others))| {
        Notes::at(index, board.mask(cell) & within_reach(board, sign, total, others))
    });
    let notes = in_reach.fold(Notes::NONE, |all, one| all | one);
    let usable = squares.usable(notes, Remainder { sum: &Sum { board, terms, later }, left: total }, Notes::NONE);
    (squares, usable)
}

struct Sum<'s> {
    board: &'s Board<'s>,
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
        within_reach(self.sum.board, self.sum.terms[index].1, self.left, self.sum.later[index])
    }

    fn after(self, index: usize, digit: Digit) -> Self {
        Self { left: self.left - self.sum.terms[index].1 * self.sum.board.value(digit), ..self }
    }
}
