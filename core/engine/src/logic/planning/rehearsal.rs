//! Plays a puzzle's hints through, so that the generator knows how it will feel.

use super::grade::{Limits, grade_from};
use super::guide::Guide;
use super::position::Position;
use crate::Cancel;
use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Level, Mask, Puzzle};

/// These only place numbers, and a hint takes them before any other.
const SINGLES: [Technique; 4] =
    [Technique::SingleCage, Technique::LastSquare, Technique::NakedSingle, Technique::HiddenSingle];

/// What the hints do, as far as they were followed.
pub(crate) struct Rehearsal {
    /// The technique of each hint. A round of singles counts as one.
    pub techniques: Vec<Technique>,
    /// The run that ended the rehearsal by going on too long.
    pub long_run: Option<LongRun>,
}

/// Too many hints in a row that place no number.
pub(crate) struct LongRun {
    /// What each cell could hold before them.
    pub candidates: Vec<Mask>,
    /// The cells that they narrow.
    pub cells: Vec<Cell>,
}

/// Follows the hints until more than `longest_run` in a row place nothing, or to the end. It stops sooner if
/// `has_seen_enough` of the techniques, and no long run can be left.
pub(crate) fn rehearse(
    puzzle: &Puzzle,
    longest_run: usize,
    has_seen_enough: impl Fn(&[Technique]) -> bool,
    cancel: &Cancel,
) -> Rehearsal {
    let mut position = Position::new(puzzle, puzzle.givens(), &[]);
    let mut guide = Guide::default();
    let mut singles = Ladder::default();
    let mut techniques = Vec::new();
    loop {
        place_singles(&mut position.state, &mut singles, &mut techniques);
        if has_seen_enough(&techniques) && is_downhill(&position.state) {
            return Rehearsal { techniques, long_run: None };
        }
        let candidates = position.state.masks().to_vec();
        for length in 1.. {
            let Some(step) = guide.step_in(&position, cancel) else { return Rehearsal { techniques, long_run: None } };
            techniques.push(step.technique);
            position.apply(&step);
            if step.place.is_some() {
                break;
            }
            // A run is seldom shorter than its plan, so a long plan is not followed.
            let plan = guide.planned_steps();
            if length.max(plan.len()) > longest_run {
                let cells = plan.iter().flat_map(|step| step.deduction.outline.remove.cells()).collect();
                return Rehearsal { techniques, long_run: Some(LongRun { candidates, cells }) };
            }
        }
    }
}

/// Whether it has only cages and givens. Other clues, and cages that a Tenth Box lays over each other, narrow a cell or
/// two at a time, so one round of theirs can hide many steps.
pub(crate) fn has_plain_clues(puzzle: &Puzzle) -> bool {
    puzzle.clues().is_empty() && !puzzle.layout().has_tenth_box()
}

/// Whether no long run can be left. Gentle steps make none among plain clues, or on a board that is half full.
fn is_downhill(state: &State) -> bool {
    let is_half_full = 2 * state.fill_order().len() >= state.layout.len();
    let is_rest_gentle = || grade_from(state.clone(), Limits::up_to(Level::Gentle)).solved;
    (is_half_full || has_plain_clues(state.puzzle)) && is_rest_gentle()
}

/// Singles end in the same place whatever their order, so they need no plans.
fn place_singles(state: &mut State, ladder: &mut Ladder, techniques: &mut Vec<Technique>) {
    let mut findings = Findings::default();
    let mut next = 0;
    while let Some(&technique) = SINGLES.get(next) {
        let find = technique.finder();
        let has_placed = ladder.sweep(state, technique, |state, unit| {
            find(state, unit, &mut findings);
            // A cage's last square may only be narrowed, and a hint would do that only on the way to a number.
            findings.eliminations.clear();
            findings.apply(state);
        });
        if has_placed {
            techniques.push(technique);
            next = 0;
        } else {
            next += 1;
        }
    }
}
