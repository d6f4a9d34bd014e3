//! Why a number is wrong, in words that the board bears out even where it has other wrong numbers.

use crate::logic::deductions::consequences::Consequences;
use crate::logic::state::State;
use crate::logic::state::outcome::{Candidate, Cause, Inference, TrialOutcome};
use crate::logic::wording::chain::{impossibility, rule_cells, rule_name};
use crate::puzzle::{Cell, Digit, Mask, Puzzle, Source, Status};
use crate::words::{Phrase, phrase};

/// Why a cell's number is wrong. None only if it breaks no rule and there is no short reason. `entered` holds every
/// number on the board, right or wrong.
pub fn why_wrong(puzzle: &Puzzle, entered: &[Option<Digit>], answer: &[Digit], cell: Cell) -> Option<Phrase> {
    let wrong = entered[cell]?;
    let right_numbers: Vec<Option<Digit>> =
        entered.iter().zip(answer).map(|(&number, &right)| number.filter(|&digit| digit == right)).collect();
    let state = State::new(puzzle, &right_numbers, &[]);
    // The reasons that rest only on right numbers come first.
    if let Some(other) = state.blockers(cell, Mask::of(wrong)).next() {
        return Some(repeated(&state, wrong, cell, other));
    }
    let value = state.value(wrong);
    let outcome = Consequences::new(&state).of(Candidate::new(cell, wrong));
    let broken = broken_rules(puzzle, entered);
    if is_visible_dead_end(&state, &outcome, entered, cell, &broken) {
        return impossibility(&state, &outcome, phrase!("hint-wrong-lead", value = value));
    }
    if let Some(other) = puzzle.rivals(cell).find(|&rival| entered[rival] == Some(wrong)) {
        return Some(repeated(&state, wrong, cell, other));
    }
    let rule = broken.into_iter().find(|&rule| rule_cells(&state, rule).contains(&cell))?;
    Some(phrase!("hint-wrong-broken", rule = rule_name(&state, rule), value = value))
}

/// Says that another cell, which must differ from this one, has the same digit.
fn repeated(state: &State, digit: Digit, cell: Cell, other: Cell) -> Phrase {
    let shared = state.shared_with(cell, &[other]);
    phrase!("hint-wrong-twice", value = state.value(digit), shared = shared, square = state.square_name(other))
}

/// The cages, clues and unmarked edges that the board shows as broken.
fn broken_rules(puzzle: &Puzzle, entered: &[Option<Digit>]) -> Vec<Cause> {
    let mut broken = Vec::new();
    for (index, cage) in puzzle.all_cages().iter().enumerate() {
        if puzzle.cage_status(cage, entered) == Status::Red {
            broken.push(Cause::Cage(index));
        }
    }
    for (index, status) in puzzle.clue_statuses(entered).into_iter().enumerate() {
        if status == Status::Red {
            broken.push(Cause::Clue(index));
        }
    }
    for (index, constraint) in puzzle.constraints().iter().enumerate() {
        if matches!(constraint.source, Source::Unmarked(_)) && puzzle.is_broken(constraint, entered) {
            broken.push(Cause::UnmarkedEdge(index));
        }
    }
    broken
}

/// Whether the outcome is a dead end that the player can see. Other wrong numbers can make its rule look kept, or hold
/// a candidate that the reason says is struck out.
fn is_visible_dead_end(
    state: &State,
    outcome: &TrialOutcome,
    entered: &[Option<Digit>],
    cell: Cell,
    broken: &[Cause],
) -> bool {
    let Some(rule) = outcome.dead_end else { return false };
    let read = rule_cells(state, rule);
    let looks_kept = match rule {
        Cause::House(_, digit) => read.iter().any(|&other| entered[other] == Some(digit)),
        _ => read.iter().all(|&other| entered[other].is_some()) && !broken.contains(&rule),
    };
    let is_on_the_board = |&Inference { candidate, rule: struck_by }: &Inference| {
        struck_by != rule
            && candidate.cell != cell
            && read.contains(&candidate.cell)
            && entered[candidate.cell] == Some(candidate.digit)
    };
    !looks_kept && !outcome.struck.iter().any(is_on_the_board)
}
