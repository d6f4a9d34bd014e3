//! If only one cage can give a house some number, that cage must be filled in a way that does.

use smallvec::SmallVec;

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::packed::PackedMasks;
use crate::logic::wording::Why;
use crate::logic::wording::working::{Condition, Table, concluded};
use crate::puzzle::{Digit, Mask};
use crate::words::phrase;

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    // Each cage with the digits that it alone can supply.
    let mut suppliers: SmallVec<[(usize, Mask); 8]> = SmallVec::new();
    for (digit, positions) in (0..).zip(state.positions(house)) {
        let mut cells = state.cells_at(house, positions);
        let Some(first) = cells.next() else { continue };
        for cage in state.cages_at(first) {
            if cells.clone().all(|cell| state.cage(cage).cells.contains(&cell)) {
                match suppliers.iter_mut().find(|(supplier, _)| *supplier == cage) {
                    Some((_, digits)) => *digits |= Mask::of(digit),
                    None => suppliers.push((cage, Mask::of(digit))),
                }
            }
        }
    }
    for (cage, digits) in suppliers {
        let Some(open) = state.open_cage(cage) else { continue };
        let usable =
            digits.digits().fold(open.candidates, |usable, digit| usable & usable_with(state, house, digit, open));
        findings
            .narrow_to(state, open.cluster, usable, |eliminations| why(state, house, digits, cage, open, eliminations));
    }
}

/// The candidates that are used by the cage's permutations which put a digit in the house.
fn usable_with(state: &State, house: usize, digit: Digit, open: OpenCage) -> PackedMasks {
    let mut usable = PackedMasks::NONE;
    for (position, &cell) in open.cluster.cells().iter().enumerate() {
        if state.is_in_house(cell, house) && state.mask(cell).has(digit) {
            usable = open.with_candidates(open.candidates.fixing(position, digit)).add_usable(usable);
        }
    }
    usable
}

fn why(state: &State, house: usize, supplied: Mask, cage: usize, open: OpenCage, eliminations: &Eliminations) -> Why {
    // The reason names only the supplied digits that eliminate something.
    let eliminated = open.cluster.pack(|cell| eliminations.of(cell));
    let needed: Mask = supplied
        .digits()
        .filter(|&digit| eliminated - usable_with(state, house, digit, open) != PackedMasks::NONE)
        .collect();
    let only = phrase!(
        "hint-limit-only",
        house = state.house_name(house),
        values = state.all_of(needed),
        group = state.cage_name(cage),
    );
    let table = Table::of_cage(state, cage);
    let supplying = |digit: Digit| {
        let in_house = table.pick(Mask::of(digit), |cell| state.is_in_house(cell, house));
        Condition {
            holds: Box::new(move |permutation| permutation & in_house != PackedMasks::NONE),
            ways_out: in_house,
            failure: phrase!("hint-fails-none", house = state.house_name(house), values = state.value(digit)),
        }
    };
    let conditions: Vec<Condition> = needed.digits().map(supplying).collect();
    let mut working = vec![only.into()];
    working.extend(table.given(conditions).ruling_out(eliminations));
    let reason = state.cage_mapping(cage, concluded(working, state.so(eliminations)));
    Why::of_house(state, house, reason).with_cage(state, cage).showing(state)
}
