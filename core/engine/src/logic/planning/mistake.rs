//! Why a number is wrong, in words that the tray bears out even where it has other wrong numbers.

use crate::logic::deductions::consequences::Consequences;
use crate::logic::state::State;
use crate::logic::state::outcome::{Candidate, Cause, Effect, Outcome};
use crate::logic::wording::chain::{cells, impossibility, name};
use crate::puzzle::{Cell, Digit, Mask, Puzzle, Source, Status};
use crate::words::{Phrase, phrase};

/// None only if the number breaks no rule and there is no short reason. `seen` holds every number on the tray.
pub fn why_wrong(puzzle: &Puzzle, seen: &[Option<Digit>], answer: &[Digit], cell: Cell) -> Option<Phrase> {
    let wrong = seen[cell]?;
    let right: Vec<Option<Digit>> =
        seen.iter().zip(answer).map(|(&number, &right)| number.filter(|&digit| digit == right)).collect();
    let state = State::new(puzzle, &right, &[]);
    let value = state.value(wrong);
    let repeats = |twin: Cell| {
        let (shared, square) = (state.shared_with(cell, &[twin]), state.square_name(twin));
        phrase!("hint-wrong-twice", value = value, shared = shared, square = square)
    };
    if let Some(twin) = state.blockers(cell, Mask::of(wrong)).next() {
        return Some(repeats(twin));
    }
    let (outcome, broken) = (Consequences::new(&state).of(Candidate::new(cell, wrong)), broken_rules(puzzle, seen));
    if is_borne_out(&state, &outcome, seen, cell, &broken) {
        return impossibility(&state, &outcome, phrase!("hint-wrong-lead", value = value));
    }
    if let Some(twin) = state.puzzle.rivals(cell).find(|&rival| seen[rival] == Some(wrong)) {
        return Some(repeats(twin));
    }
    let rule = broken.into_iter().find(|&rule| cells(&state, rule).contains(&cell))?;
    Some(phrase!("hint-wrong-broken", rule = name(&state, rule), value = value))
}

/// The cages, clues and unmarked edges that are red.
fn broken_rules(puzzle: &Puzzle, seen: &[Option<Digit>]) -> Vec<Cause> {
    let cages = puzzle.all_cages().iter().enumerate().filter(|(_, cage)| puzzle.cage_status(cage, seen) == Status::Red);
    let clues = puzzle.clue_statuses(seen).into_iter().enumerate().filter(|&(_, status)| status == Status::Red);
    let edges = puzzle.constraints().iter().enumerate().filter(|(_, constraint)| {
        matches!(constraint.source, Source::Unmarked(_)) && puzzle.is_broken(constraint, seen)
    });
    let cages = cages.map(|(index, _)| Cause::Cage(index));
    let clues = clues.map(|(index, _)| Cause::Clue(index));
    cages.chain(clues).chain(edges.map(|(index, _)| Cause::UnmarkedEdge(index))).collect()
}

/// Whether there is a dead end that no other wrong number seems to get past.
fn is_borne_out(state: &State, outcome: &Outcome, seen: &[Option<Digit>], cell: Cell, broken: &[Cause]) -> bool {
    let Some(rule) = outcome.dead_end else { return false };
    let read = cells(state, rule);
    let is_entered = |&Effect { candidate, rule: by }: &Effect| {
        by != rule
            && candidate.cell != cell
            && read.contains(&candidate.cell)
            && seen[candidate.cell] == Some(candidate.digit)
    };
    let looks_kept = match rule {
        Cause::House(_, digit) => read.iter().any(|&other| seen[other] == Some(digit)),
        _ => read.iter().all(|&other| seen[other].is_some()) && !broken.contains(&rule),
    };
    !looks_kept && !outcome.struck.iter().any(is_entered)
}
