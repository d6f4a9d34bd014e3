//! If only one cage can give a house some number, that cage must be filled in a way that does.

use smallvec::SmallVec;

use super::{Findings, State, Why};
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::squares::Packed;
use crate::puzzle::{Combination, Digit, Mask};
use crate::words::phrase;

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    let mut suppliers: SmallVec<[(usize, Mask); 8]> = SmallVec::new();
    for (digit, positions) in (0..).zip(state.homes(house)) {
        let mut homes = state.cells_at(house, positions);
        let Some(first) = homes.next() else { continue };
        for cage in state.cages_at(first) {
            if homes.clone().all(|home| state.cage(cage).cells.contains(&home)) {
                match suppliers.iter_mut().find(|supplier| supplier.0 == cage) {
                    Some(supplier) => supplier.1 |= Mask::of(digit),
                    None => suppliers.push((cage, Mask::of(digit))),
                }
            }
        }
    }
    for (cage, digits) in suppliers {
        supply(state, house, digits, cage, findings);
    }
}

/// The candidates of the ways to fill the cage that put a digit in the house.
fn usable_with(state: &State, house: usize, digit: Digit, open: OpenCage) -> Packed {
    let mut usable = Packed::NONE;
    for (index, &cell) in open.squares.cells().iter().enumerate() {
        if state.lookups.areas[house].holds(cell) && state.mask(cell).has(digit) {
            usable = open.with_notes(open.notes.fixing(index, digit)).usable_beside(usable);
        }
    }
    usable
}

fn supply(state: &State, house: usize, digits: Mask, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let usable = digits.digits().fold(open.notes, |usable, digit| usable & usable_with(state, house, digit, open));
    findings.keep(state, open.squares, usable, |losses| {
        let lost = open.squares.notes(|cell| losses.of(cell));
        let needed: Mask =
            digits.digits().filter(|&digit| lost - usable_with(state, house, digit, open) != Packed::NONE).collect();
        let with_them = || open.fitting().filter(|combination| (needed - combination.mask()).is_empty());
        let is_in_none = (Combination::digits_in(with_them()) & losses.digits()).is_empty();
        let (name, count, conclusion) = (state.house_name(house), needed.len(), state.conclusions(losses));
        let rest = match state.ways(cage, with_them()) {
            Some(ways) if is_in_none => phrase!("hint-supply-ways", ways = ways, conclusion = conclusion),
            Some(ways) => phrase!("hint-supply-order", ways = ways, count = count, conclusion = conclusion),
            None => phrase!("hint-supply-trial", count = count, conclusion = conclusion),
        };
        let only = phrase!(
            "hint-limit-only",
            house = name.clone(),
            values = state.all_of(needed),
            group = state.cage_name(cage)
        );
        let reason = phrase!("hint-sentences", first = only, second = rest);
        let why = Why::new(name, state.cage_mapping(cage, reason)).with_cage(state, cage);
        why.on(state.house(house).iter().copied()).showing(state)
    });
}
