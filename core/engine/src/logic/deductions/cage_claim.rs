//! A number that a cage must put in a house cannot be anywhere else in that house.

use super::{Findings, State, Why};
use crate::logic::state::losses::Losses;
use crate::logic::state::open_cage::OpenCage;
use crate::puzzle::{Digit, Mask};
use crate::words::{Arg, phrase};

pub fn find(state: &State, cage: usize, findings: &mut Findings) {
    let Some(open) = state.open_cage(cage) else { return };
    let mut needed = open.available;
    for combination in open.combinations() {
        if !(needed - combination.mask()).is_empty() && open.fits(combination) {
            needed &= combination.mask();
        }
    }
    let (mut claims, mut losses) = (Vec::new(), Losses::default());
    for digit in needed.digits() {
        let homes = open.squares.cells().iter().copied().filter(|&cell| state.mask(cell).has(digit));
        for home in homes.clone() {
            for &house in state.layout.houses_of(home) {
                // Each house is met once, at its first home.
                if homes.clone().find(|&cell| state.lookups.areas[house].holds(cell)) == Some(home)
                    && claim(state, open, house, digit, &mut losses)
                {
                    claims.push((house, digit));
                }
            }
        }
    }
    findings.remove_each(&losses, || why(state, cage, open, claims));
}

/// Says whether the cage must put the digit in the house, where that takes it from other squares.
fn claim(state: &State, open: OpenCage, house: usize, digit: Digit, losses: &mut Losses) -> bool {
    let (area, only) = (&state.lookups.areas[house], Mask::of(digit));
    let has_it = area.cells.iter().copied().filter(|&cell| state.candidates(cell).has(digit));
    let others = has_it.filter(|cell| !open.squares.cells().contains(cell));
    let avoiding = || open.notes - open.squares.notes(|cell| if area.holds(cell) { only } else { Mask::EMPTY });
    let is_claimed = others.clone().next().is_some() && open.with_notes(avoiding()).fitting().next().is_none();
    losses.extend(others.take_while(|_| is_claimed).map(|cell| (cell, only)));
    is_claimed
}

fn why(state: &State, cage: usize, open: OpenCage, mut claims: Vec<(usize, Digit)>) -> Why {
    claims.sort_unstable();
    let mut groups: Vec<(Mask, Vec<usize>)> = Vec::new();
    for of_house in claims.chunk_by(|a, b| a.0 == b.0) {
        let digits: Mask = of_house.iter().map(|claim| claim.1).collect();
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1.push(of_house[0].0),
            None => groups.push((digits, vec![of_house[0].0])),
        }
    }
    let (needs, count) = (state.needs(cage), claims.iter().map(|claim| claim.1).collect::<Mask>().len());
    let part = |(digits, houses): (Mask, Vec<usize>)| {
        phrase!("hint-in", values = state.all_of(digits), place = state.each_house(&houses))
    };
    let claimed = Arg::and(groups.into_iter().map(part));
    let reason = match state.ways(cage, open.fitting()) {
        Some(ways) => phrase!("hint-cage-claim", needs = needs, ways = ways, claimed = claimed, count = count),
        None => phrase!("hint-cage-claim-many", needs = needs, claimed = claimed, count = count),
    };
    Why::of_cage(state, cage, reason).showing(state)
}
