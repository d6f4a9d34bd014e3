//! A house's product, divided by its cages, gives the product of a few leftover squares.

use super::{Findings, State};
use crate::logic::state::leftovers::{self, Leftovers, Total};
use crate::logic::state::squares::{Demand, Packed, Squares};
use crate::logic::state::sums::Term;
use crate::puzzle::{Digit, Mask, Op};

const MAX_LEFTOVERS: usize = 3;
/// The product of 1 to 9. Nobody multiplies out a row of two-digit numbers.
const MAX_PRODUCT: i64 = 362_880;

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    if Op::Multiply
        .apply(state.layout.values())
        .is_some_and(|product| (1..=MAX_PRODUCT).contains(&product.saturating_abs()))
    {
        leftovers::each(state, &state.lookups.areas[house], Total::Product, MAX_LEFTOVERS, |leftovers| {
            narrow(state, leftovers, findings);
        });
    }
}

fn narrow(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    let (whole, known) = (leftovers.whole(state), leftovers.known(state));
    let squares = Squares::new(leftovers.terms.iter().map(|term| term.0), |a, b| state.differ(a, b));
    let balance = Balance { state, terms: &leftovers.terms, counted: known, whole };
    let usable = squares.usable(squares.notes(|cell| state.mask(cell)), balance, Packed::NONE);
    match (&leftovers.terms[..], usable.get(0).single()) {
        (&[(cell, _)], Some(digit)) => findings.place(cell, digit, || leftovers.why_placed(state)),
        _ => findings.keep(state, &squares, usable, |losses| leftovers.why_narrowed(state, losses)),
    }
}

/// Squares inside multiply what is counted, and squares outside multiply the whole, until the two are equal.
#[derive(Clone, Copy)]
struct Balance<'b> {
    state: &'b State<'b>,
    terms: &'b [Term],
    counted: i64,
    whole: i64,
}

impl Demand for Balance<'_> {
    fn options(self, index: usize) -> Mask {
        let candidates = self.state.mask(self.terms[index].0);
        if index + 1 < self.terms.len() {
            return candidates;
        }
        let balances = |end: Self| end.counted == end.whole;
        candidates.digits().filter(|&digit| balances(self.after(index, digit))).collect()
    }

    fn after(mut self, index: usize, digit: Digit) -> Self {
        let side = if self.terms[index].1 > 0 { &mut self.counted } else { &mut self.whole };
        *side = side.wrapping_mul(self.state.value(digit));
        self
    }
}
