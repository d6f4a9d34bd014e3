//! Cuts a step down to the squares that matter, so that a hint neither fills the board with notes nor runs on.

use super::deduction::Deduction;
use super::position::Position;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::step::Step;
use crate::puzzle::{Cell, Mask};

/// Words a deduction for the widest of its [`parts`] that is short enough and not crowded, or else for the lightest.
pub(super) fn trim(deduction: &Deduction, needed: &Eliminations, position: &Position) -> Option<Step> {
    let whole = deduction.clone().into_step(&position.state)?;
    if whole.place.is_some() {
        return Some(whole);
    }
    let mut unwieldy: Vec<Step> = Vec::new();
    for part in parts(&whole, needed, position) {
        // A step is split only to shorten it. To spread its notes over several hints would just repeat it.
        let is_split =
            whole.remove.iter().any(|&(cell, digits)| !((digits & needed.of(cell)) - part.of(cell)).is_empty());
        if is_split && unwieldy.iter().any(|step| !step.is_too_long()) {
            break;
        }
        let step = if *part == *whole.remove { whole.clone() } else { deduction.part(&position.state, part)? };
        if !step.is_unwieldy_in(position) {
            return Some(step);
        }
        if !is_split {
            unwieldy.push(step);
        }
    }
    unwieldy.into_iter().min_by_key(|step| step.load_in(position)).or(Some(whole))
}

/// Ever smaller parts of a step's eliminations, each of which makes some that are needed.
fn parts(step: &Step, needed: &Eliminations, position: &Position) -> Vec<Eliminations> {
    let all = step.remove.iter().copied();
    let needed: Eliminations = all.clone().map(|(cell, digits)| (cell, digits & needed.of(cell))).collect();
    let Some(&(first, digits)) = needed.first() else { return Vec::new() };
    let is_needed = |cell: Cell| !needed.of(cell).is_empty();
    let within = |keeps: &dyn Fn(Cell) -> bool| all.clone().filter(|&(cell, _)| keeps(cell)).collect();
    let mut parts = vec![
        // A player strikes every note that a step allows, and notes the squares that it is about, such as its cage.
        within(&|cell| is_needed(cell) || position.has_notes[cell] || step.premises.contains(&cell)),
        within(&|cell| is_needed(cell) || position.has_notes[cell]),
        within(&is_needed),
        needed.clone(),
        Eliminations::single(first, digits),
        Eliminations::single(first, digits.lowest().map_or(digits, Mask::of)),
    ];
    parts.dedup();
    parts
}
