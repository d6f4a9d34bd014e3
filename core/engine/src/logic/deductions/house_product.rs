//! A house's product, divided by its cages, gives the product of a few leftover cells.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::cluster::Demand;
use crate::logic::state::leftovers::{self, Leftovers, TotalKind};
use crate::logic::state::terms::SignedCell;
use crate::puzzle::{Digit, Mask, Op};

const MAX_LEFTOVERS: usize = 3;
/// The product of 1 to 9. Nobody multiplies out a row of two-digit numbers.
const MAX_PRODUCT: i64 = 362_880;

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    let Some(product) = Op::Multiply.apply(state.layout.values()) else { return };
    if (1..=MAX_PRODUCT).contains(&product.saturating_abs()) {
        leftovers::each(state, &state.lookups.areas[house], TotalKind::Product, MAX_LEFTOVERS, |leftovers| {
            narrow(state, leftovers, findings);
        });
    }
}

fn narrow(state: &State, leftovers: &Leftovers, findings: &mut Findings) {
    let cluster = state.cluster(leftovers.cells());
    let demand = ProductDemand {
        state,
        terms: &leftovers.terms,
        counted: leftovers.known(state),
        whole: leftovers.whole(state),
    };
    let candidates = cluster.pack(|cell| state.mask(cell));
    let usable = cluster.usable(candidates, demand);
    match (cluster.cells(), usable.get(0).single()) {
        (&[cell], Some(digit)) => findings.place(cell, digit, || leftovers.why_placed(state)),
        _ => findings.narrow_to(state, &cluster, usable, |eliminations| {
            let mut ways = Vec::new();
            cluster.append_permutations(candidates, demand, &mut ways);
            leftovers.why_multiplied(state, &ways, eliminations)
        }),
    }
}

/// The innies multiply `counted` and the outies multiply `whole`, and the two must end up equal.
#[derive(Clone, Copy)]
struct ProductDemand<'b> {
    state: &'b State<'b>,
    terms: &'b [SignedCell],
    counted: i64,
    whole: i64,
}

impl Demand for ProductDemand<'_> {
    fn options(self, position: usize) -> Mask {
        let candidates = self.state.mask(self.terms[position].cell);
        if position + 1 < self.terms.len() {
            return candidates;
        }
        let is_met = |end: Self| end.counted == end.whole;
        candidates.digits().filter(|&digit| is_met(self.after(position, digit))).collect()
    }

    fn after(mut self, position: usize, digit: Digit) -> Self {
        let side = if self.terms[position].is_added() { &mut self.counted } else { &mut self.whole };
        *side = side.wrapping_mul(self.state.value(digit));
        self
    }
}
