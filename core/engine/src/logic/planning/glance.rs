//! What a practised player sees at a glance. Nobody would pass over such a step for one of a higher level, so a hint
//! does not either, even where the next number can do without it.

use super::deduction::Deduction;
use super::plan::Choice;
use super::position::Position;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Level, Mask};

/// Words a deduction, if it can be seen at a glance.
type Glance = fn(&Deduction, &Position) -> Option<Step>;

const GLANCES: [(Technique, Glance); 2] =
    [(Technique::NakedPair, pair_in_notes), (Technique::RegionSum, two_leftovers)];

/// A step in one house that catches the eye, and is easier than `level`.
pub(super) fn glance(position: &Position, level: Level) -> Option<Choice> {
    let state = &position.state;
    for (technique, at_a_glance) in GLANCES.into_iter().filter(|(technique, _)| technique.level() < level) {
        for deduction in (0..state.layout.houses().len()).flat_map(|house| Deduction::all_in(state, technique, house)) {
            if let Some(step) = at_a_glance(&deduction, position).filter(|step| !step.is_too_long()) {
                return Some(Choice { deduction, step });
            }
        }
    }
    None
}

/// A pair that stands in the notes, and strikes other notes.
fn pair_in_notes(pair: &Deduction, Position { state, has_notes }: &Position) -> Option<Step> {
    let noted: Eliminations = pair.outline.remove.pairs().filter(|&(cell, _)| has_notes[cell]).collect();
    if noted.is_empty() {
        return None;
    }
    pair.part(state, noted).filter(|step| step.premises.iter().all(|&cell| has_notes[cell]))
}

/// A sum or difference of just two squares, which rules out a third of their candidates or more.
fn two_leftovers(total: &Deduction, position: &Position) -> Option<Step> {
    let count = |candidates: &[(Cell, Mask)]| candidates.iter().map(|(_, digits)| digits.len()).sum::<usize>();
    let step = total.clone().into_step(&position.state)?;
    (step.shown.len() == 2 && 3 * count(&step.remove) >= count(&step.shown)).then_some(step)
}
