//! Depth-first search over guesses of whether a group has a digit.

use super::answers::Answers;
use super::bounds::Domain;
use super::brancher::{Brancher, Guess};
use super::propagate::Propagator;
use super::tables::Tables;
use crate::Cancel;
use crate::puzzle::Digit;

const WORK_PER_UNIT: u64 = 1000;
/// In dead ends. The gaps then grow, so that a search always ends.
const FIRST_RESTART: u64 = 8;
/// Once the opposite of one of these has been tried, the search is too far along to restart.
const FIRST_GUESSES: usize = 4;

pub(super) fn run(
    mut propagator: Propagator<impl Tables>,
    mut brancher: Brancher,
    cells: usize,
    budget: u64,
    cancel: &Cancel,
) -> Answers<Digit> {
    let root = propagator.domains.clone();
    let groups = root.len();
    // The guesses whose opposites are still to be tried, and the domains before each.
    let (mut pending, mut saved) = (Vec::<Guess>::new(), Vec::<Domain>::new());
    let (mut first, mut is_open, mut depth) = (None::<Vec<Digit>>, true, 0);
    let (mut dead_ends, mut next_restart) = (0, FIRST_RESTART);
    while propagator.work / WORK_PER_UNIT <= budget.saturating_add(100) && !cancel.is_cancelled() {
        if is_open {
            propagator.work += 2 * groups as u64;
            if let Some(guess) = brancher.choose(&propagator.domains, depth + 1) {
                pending.push(Guess { has_it: !guess.has_it, ..guess });
                saved.extend_from_slice(&propagator.domains);
                (is_open, depth) = (brancher.follow(guess, &mut propagator), guess.depth);
                continue;
            }
            let answer: Vec<Digit> = propagator.domains[..cells].iter().filter_map(|cell| cell.may.single()).collect();
            // After a restart, the first answer comes up again.
            if let Some(first) = first.replace(answer.clone()).filter(|first| *first != answer) {
                return Answers::Several([first, answer]);
            }
        }
        dead_ends += 1;
        if dead_ends == next_restart {
            next_restart += 1 + next_restart * 2 / 5;
            if has_barely_begun(&pending) {
                brancher.decay_blame();
                propagator.domains.copy_from_slice(&root);
                (pending, is_open, depth) = (Vec::new(), true, 0);
                saved.clear();
                continue;
            }
        }
        let Some(guess) = pending.pop() else { return first.map_or(Answers::None, Answers::One) };
        propagator.domains.copy_from_slice(&saved[pending.len() * groups..]);
        saved.truncate(pending.len() * groups);
        (is_open, depth) = (brancher.follow(guess, &mut propagator), guess.depth);
    }
    Answers::Unknown
}

/// The first guesses matter most and were made knowing least, so they are made anew while that loses little.
fn has_barely_begun(pending: &[Guess]) -> bool {
    pending.get(FIRST_GUESSES - 1).is_some_and(|guess| guess.depth == FIRST_GUESSES)
}
