//! A number that a cage must put in a house cannot be anywhere else in that house.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::wording::Why;
use crate::logic::wording::lists::{group_by_key, join_clauses};
use crate::logic::wording::working::{Table, concluded};
use crate::puzzle::{Digit, Mask};
use crate::words::phrase;

/// The cage must put this digit in this house.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    house: usize,
    digit: Digit,
}

pub(super) fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let mut claims = Vec::new();
    let mut eliminations = Eliminations::default();
    for digit in needed_digits(open).digits() {
        let positions = open.cluster.cells().iter().copied().filter(|&cell| state.mask(cell).has(digit));
        for cell in positions.clone() {
            for &house in state.layout.houses_of(cell) {
                // Each house is looked at once, from the first of these cells that it holds.
                if positions.clone().find(|&other| state.is_in_house(other, house)) != Some(cell) {
                    continue;
                }
                let has_it = |other: &_| state.candidates(*other).has(digit) && !open.cluster.cells().contains(other);
                let others = state.lookups.areas[house].cells.iter().copied().filter(has_it);
                if others.clone().next().is_some() && must_put_in(state, open, house, digit) {
                    eliminations.extend(others.map(|other| (other, Mask::of(digit))));
                    claims.push(Claim { house, digit });
                }
            }
        }
    }
    findings.eliminate_each(&eliminations, |made| {
        claims.retain(|claim| state.house(claim.house).iter().any(|&cell| made.of(cell).has(claim.digit)));
        why(state, cage, claims)
    });
}

/// The digits that are in every combination that fits.
fn needed_digits(open: OpenCage) -> Mask {
    let mut needed = open.available;
    for combination in open.combinations() {
        if !(needed - combination.mask()).is_empty() && open.fits(combination) {
            needed &= combination.mask();
        }
    }
    needed
}

/// Whether the cage cannot be filled without putting the digit in the house.
fn must_put_in(state: &State, open: OpenCage, house: usize, digit: Digit) -> bool {
    let in_house = open.cluster.pack(|cell| if state.is_in_house(cell, house) { Mask::of(digit) } else { Mask::EMPTY });
    open.with_candidates(open.candidates - in_house).fitting().next().is_none()
}

fn why(state: &State, cage: usize, mut claims: Vec<Claim>) -> Why {
    claims.sort_unstable();
    let digits_of = |claims: &[Claim]| claims.iter().map(|claim| claim.digit).collect::<Mask>();
    let by_house = claims.chunk_by(|a, b| a.house == b.house).map(|claims| (digits_of(claims), claims[0].house));
    let clause = |(digits, houses): (Mask, Vec<usize>)| {
        phrase!("hint-in", values = state.all_of(digits), place = state.each_house(&houses))
    };
    let claimed = join_clauses(group_by_key(by_house).into_iter().map(clause).collect());
    let table = Table::of_cage(state, cage);
    let elsewhere = |claim: &Claim| table.pick(Mask::of(claim.digit), |cell| !state.is_in_house(cell, claim.house));
    let working = table.lines(&|_| claims.iter().map(elsewhere).collect());
    let reason = concluded(working, phrase!("hint-cage-claim", claimed = claimed, count = digits_of(&claims).len()));
    Why::of_cage(state, cage, reason).showing(state)
}
