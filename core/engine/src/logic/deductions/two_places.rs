//! Skyscraper and kite: two houses each have two places for a number. If one place of each cannot both have it, one of
//! the other two does, and no cell that sees both of those can.

use smallvec::SmallVec;

use super::findings::Findings;
use super::wings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Digit, HouseKind, MAX_WIDTH, Mask};
use crate::words::phrase;

/// A house's only two places for a digit. The base faces the other house, and the tip makes the elimination.
#[derive(Clone, Copy)]
struct StrongLink {
    house: usize,
    base: Cell,
    tip: Cell,
}

/// A skyscraper stands on two rows or two columns.
pub(super) fn find_skyscrapers(state: &State, _: usize, findings: &mut Findings) {
    find(state, findings, are_parallel);
}

/// A kite stands on any other two houses.
pub(super) fn find_kites(state: &State, _: usize, findings: &mut Findings) {
    find(state, findings, |one, other| !are_parallel(one, other));
}

fn are_parallel(one: HouseKind, other: HouseKind) -> bool {
    one == other && matches!(one, HouseKind::Row | HouseKind::Column)
}

fn find(state: &State, findings: &mut Findings, kinds_suit: impl Fn(HouseKind, HouseKind) -> bool) {
    // Each link is listed both ways round.
    let mut by_digit: [SmallVec<[StrongLink; 16]>; MAX_WIDTH] = Default::default();
    for house in 0..state.layout.houses().len() {
        for (links, positions) in by_digit.iter_mut().zip(state.positions(house)) {
            if positions.len() == 2 {
                let cells: SmallVec<[Cell; 2]> = state.cells_at(house, positions).collect();
                links.push(StrongLink { house, base: cells[0], tip: cells[1] });
                links.push(StrongLink { house, base: cells[1], tip: cells[0] });
            }
        }
    }
    let kind = |link: StrongLink| state.layout.houses()[link.house].kind;
    for (digit, links) in (0..).zip(&by_digit) {
        for &one in links {
            for &other in links.iter().filter(|other| other.house > one.house && state.differ(one.base, other.base)) {
                let are_apart = one.tip != other.tip && one.tip != other.base && one.base != other.tip;
                if are_apart && kinds_suit(kind(one), kind(other)) {
                    findings.narrow_all(
                        state,
                        state.seeing_all(&[one.tip, other.tip], Mask::of(digit)),
                        |eliminations| why(state, digit, one, other, eliminations),
                    );
                }
            }
        }
    }
}

fn why(state: &State, digit: Digit, one: StrongLink, other: StrongLink, eliminations: &Eliminations) -> Why {
    let reason = phrase!(
        "hint-two-places",
        value = state.value(digit),
        house = state.house_name(one.house),
        base = state.square_name(one.base),
        tip = state.square_name(one.tip),
        other = state.crossing_name(&[other.house], &[one.house]),
        otherbase = state.square_name(other.base),
        othertip = state.square_name(other.tip),
        ending = wings::ending(state, 2, eliminations),
    );
    let cells = [one, other].into_iter().flat_map(|link| state.house(link.house)).copied();
    Why::new(state.each_house(&[one.house, other.house]), reason).on(cells).showing_only(state, Mask::of(digit))
}
