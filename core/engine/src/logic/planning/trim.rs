//! Cuts a step down to the squares that matter, so that a hint does not fill the board with notes.

use super::deduction::Deduction;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::step::Step;
use crate::puzzle::Cell;

/// The most squares without notes that a hint should write into, unless they are all of one cage.
const MAX_BLANKS: usize = 4;

/// Words a deduction for the squares that lose something `needed`, those that have notes, and those that it reasons
/// about, such as its cage. The last are left out if they are too many.
pub(super) fn trim(deduction: &Deduction, state: &State, needed: &Eliminations, has_notes: &[bool]) -> Option<Step> {
    let whole = deduction.clone().into_step(state)?;
    let remove = &deduction.outline.remove;
    let is_needed = |cell: Cell| !(needed.of(cell) & remove.of(cell)).is_empty();
    if whole.place.is_some() || !remove.cells().any(is_needed) {
        return Some(whole);
    }
    let within = |keeps: &dyn Fn(Cell) -> bool| remove.pairs().filter(|&(cell, _)| keeps(cell)).collect();
    let mut part: Eliminations = within(&|cell| is_needed(cell) || has_notes[cell] || whole.premises.contains(&cell));
    if is_crowded(state, &part, has_notes) {
        part = within(&|cell| is_needed(cell) || has_notes[cell]);
    }
    if part == *remove { Some(whole) } else { deduction.part(state, part) }
}

/// Whether some eliminations would write notes into too many squares.
fn is_crowded(state: &State, eliminations: &Eliminations, has_notes: &[bool]) -> bool {
    let blanks: Vec<Cell> = eliminations.cells().filter(|&cell| !has_notes[cell]).collect();
    let holds_all = |cage| blanks.iter().all(|cell| state.cage(cage).cells.contains(cell));
    blanks.len() > MAX_BLANKS && !state.puzzle.cage_of(blanks[0]).is_some_and(holds_all)
}
