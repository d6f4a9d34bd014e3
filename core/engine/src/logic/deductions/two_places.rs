//! Skyscraper and kite: two houses each have two places for a number. If one place of each cannot both have it, one of
//! the other two does, and no square that sees both of those can.

use smallvec::SmallVec;

use super::{Findings, State, Why, wings};
use crate::logic::state::losses::Losses;
use crate::puzzle::{Cell, Digit, HouseKind, MAX_WIDTH, Mask};
use crate::words::phrase;

/// A house's two places for a digit.
#[derive(Clone, Copy)]
struct Places {
    house: usize,
    base: Cell,
    tip: Cell,
}

/// A skyscraper stands on two rows or two columns, and a kite on any other two houses.
pub fn find<const IS_SKYSCRAPER: bool>(state: &State, _: usize, findings: &mut Findings) {
    let mut by_digit: [SmallVec<[Places; 16]>; MAX_WIDTH] = Default::default();
    for house in 0..state.layout.houses().len() {
        for (all, homes) in by_digit.iter_mut().zip(state.homes(house)).filter(|(_, homes)| homes.len() == 2) {
            let cells: SmallVec<[Cell; 2]> = state.cells_at(house, homes).collect();
            all.extend([(cells[0], cells[1]), (cells[1], cells[0])].map(|(base, tip)| Places { house, base, tip }));
        }
    }
    let kind = |places: Places| state.layout.houses()[places.house].kind;
    for (digit, all) in (0..).zip(&by_digit) {
        for &one in all {
            for &other in all.iter().filter(|other| other.house > one.house && state.differ(one.base, other.base)) {
                let are_parallel = kind(one) == kind(other) && matches!(kind(one), HouseKind::Row | HouseKind::Column);
                let are_apart = one.tip != other.tip && one.tip != other.base && one.base != other.tip;
                if are_apart && are_parallel == IS_SKYSCRAPER {
                    findings.narrow_all(state, state.seeing_all(&[one.tip, other.tip], Mask::of(digit)), |losses| {
                        why(state, digit, [one, other], losses)
                    });
                }
            }
        }
    }
}

fn why(state: &State, digit: Digit, [one, other]: [Places; 2], losses: &Losses) -> Why {
    let reason = phrase!(
        "hint-two-places",
        value = state.value(digit),
        house = state.house_name(one.house),
        base = state.square_name(one.base),
        tip = state.square_name(one.tip),
        other = state.crossing_name(&[other.house], &[one.house]),
        otherbase = state.square_name(other.base),
        othertip = state.square_name(other.tip),
        ending = wings::ending(state, 2, losses),
    );
    let cells = [one, other].into_iter().flat_map(|places| state.house(places.house)).copied();
    Why::new(state.each_house(&[one.house, other.house]), reason).on(cells).showing_only(state, Mask::of(digit))
}
