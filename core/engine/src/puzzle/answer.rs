//! Checks a full board against the rules. It shares nothing with the solver, so each can test the other.

use super::cage::Cage;
use super::clue::Absence;
use super::mask::{Digit, Mask};
use super::model::Puzzle;
use super::place::Cell;

impl Puzzle {
    /// Whether these digits, one for each cell, keep every rule.
    pub fn is_answer(&self, digits: &[Digit]) -> bool {
        let layout = self.layout();
        let values = |cells: &[Cell]| cells.iter().map(|&cell| layout.value(digits[cell])).collect::<Vec<i8>>();
        let distinct = |cells: &[Cell]| cells.iter().map(|&cell| digits[cell]).collect::<Mask>().len() == cells.len();
        let cage_holds = |cage: &Cage| {
            (self.may_repeat(cage) || distinct(&cage.cells)) && cage.op.reaches(cage.target, &values(&cage.cells))
        };
        let mut absences = self.all_shown().iter().filter_map(|kind| kind.absence());
        self.givens().iter().zip(digits).all(|(given, &digit)| given.is_none_or(|given| given == digit))
            && layout.houses().iter().all(|house| distinct(&house.cells))
            && self.all_cages().iter().all(cage_holds)
            && self.all_clues().iter().all(|clue| clue.holds(&values(&clue.cells)))
            && layout.move_pairs().iter().all(|pair| distinct(pair))
            && absences.all(|absence| self.no_mark_is_missing(absence, digits))
    }

    /// Whether every edge whose two numbers are related has a mark of the family.
    fn no_mark_is_missing(&self, absence: Absence, digits: &[Digit]) -> bool {
        let value = |cell: Cell| self.layout().value(digits[cell]);
        let mut related = self.layout().edges().filter(|&[a, b]| (absence.relates)(value(a), value(b)));
        related.all(|edge| {
            let mut marks = self.clues().iter().filter(|clue| clue.kind.is_of(absence.family));
            marks.any(|mark| edge.iter().all(|cell| mark.cells.contains(cell)))
        })
    }
}
