//! Hints that are sound whatever the player has done.

use calcudoku_engine::logic::{self, NotedStep, Step};
use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::assist::Assists;
use super::event::{CellChange, Event};
use super::hint_effect::HintEffect;
use super::square::Square;
use super::state::Game;
use crate::Cancel;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A wrong number, and what it breaks if there is a short reason.
    Mistake {
        cell: Cell,
        digit: Digit,
        why: Option<Phrase>,
    },
    /// This square's notes leave out its number.
    WrongNotes(Cell),
    Step {
        step: Box<Step>,
        rests_on_notes: bool,
    },
    /// The ladder ends here, and all that is left is to give this square away.
    Reveal(Cell),
}

impl Hint {
    fn effect(&self) -> HintEffect<'_> {
        match *self {
            Self::Mistake { cell, digit, .. } => HintEffect::Erases(cell, digit),
            Self::WrongNotes(cell) => HintEffect::ClearsNotes(cell),
            Self::Reveal(cell) => HintEffect::Places(cell),
            Self::Step { ref step, .. } => match step.place {
                Some((cell, _)) => HintEffect::Places(cell),
                None => HintEffect::Eliminates(&step.remove),
            },
        }
    }

    pub fn step(&self) -> Option<&Step> {
        if let Self::Step { step, .. } = self { Some(step) } else { None }
    }
}

impl Game {
    pub fn ignores_notes(&self) -> bool {
        self.ignores_notes
    }

    pub fn ignore_notes(&mut self, ignores: bool) {
        if ignores != self.ignores_notes {
            self.record(Event::IgnoreNotes(ignores));
        }
    }

    /// Takes over the plan of a copy that has worked out a hint. False if this one has changed since.
    pub fn adopt_plan(&mut self, copy: Self) -> bool {
        let is_same =
            self.puzzle == copy.puzzle && self.position == copy.position && self.ignores_notes == copy.ignores_notes;
        if is_same {
            self.guide = copy.guide;
        }
        is_same
    }

    /// None once the puzzle is solved. After a cancellation, the hint that it gives means nothing.
    pub fn hint(&mut self, cancel: &Cancel) -> Option<Hint> {
        let numbers = self.numbers();
        if let Some(cell) = self.oldest_mistake() {
            let why = logic::why_wrong(&self.puzzle, &numbers, &self.answer, cell);
            return Some(Hint::Mistake { cell, digit: numbers[cell]?, why });
        }
        if !self.ignores_notes
            && let Some(cell) = self.puzzle.layout().cells().find(|&cell| self.has_wrong_notes(cell))
        {
            return Some(Hint::WrongNotes(cell));
        }
        let disproved = self.disproved();
        let notes = self.trusted_notes();
        if let Some(NotedStep { step, rests_on_notes }) =
            self.guide.next_from_notes(&self.puzzle, &numbers, &disproved, &notes, cancel)
        {
            return Some(Hint::Step { step: Box::new(step), rests_on_notes });
        }
        let candidates = self.candidates();
        let empty = self.puzzle.layout().cells().filter(|&cell| numbers[cell].is_none());
        empty.min_by_key(|&cell| candidates[cell].len()).map(Hint::Reveal)
    }

    /// Each square's notes, or none if hints ignore them. A square with none may hold anything.
    fn trusted_notes(&self) -> Vec<Mask> {
        self.squares().iter().map(|square| if self.ignores_notes { Mask::EMPTY } else { square.notes }).collect()
    }

    /// What each square can hold by its rivals' numbers and by earlier hints, whatever its notes say.
    pub fn possible(&self) -> Vec<Mask> {
        logic::candidates(&self.puzzle, &self.numbers(), &self.disproved())
    }

    /// What hints take each square to be able to hold.
    pub fn candidates(&self) -> Vec<Mask> {
        let mut eliminated = self.disproved();
        for (cell, notes) in self.trusted_notes().into_iter().enumerate().filter(|(_, notes)| !notes.is_empty()) {
            eliminated[cell] |= self.puzzle.layout().all_digits() - notes;
        }
        logic::candidates(&self.puzzle, &self.numbers(), &eliminated)
    }

    /// Counts a hint whose reason has been shown. It is no move.
    pub fn explain_hint(&mut self, hint: &Hint) {
        let effect = self.effect_text(&hint.effect());
        if !self.hint_effects.contains(&effect) {
            self.record(Event::Explained(effect));
        }
    }

    /// Whether these later squares show the move of this game's hint, whoever made it.
    pub fn is_made_in(&self, hint: &Hint, later: &[Square]) -> bool {
        let is_right = |cell: Cell| later[cell].number == Some(self.answer[cell]);
        match hint.effect() {
            HintEffect::Places(cell) => is_right(cell),
            HintEffect::Erases(cell, digit) => later[cell].number != Some(digit),
            HintEffect::ClearsNotes(cell) => later[cell].notes.is_empty() || later[cell].notes.has(self.answer[cell]),
            HintEffect::Eliminates(removals) => {
                let candidates = self.candidates();
                removals.iter().all(|&(cell, digits)| {
                    // A square that had no notes is not done until all that are left have been written.
                    let unwritten = candidates[cell] - digits - later[cell].notes;
                    is_right(cell) || ((later[cell].notes & digits) | unwritten).is_empty()
                })
            }
        }
    }

    /// Whether no number or note has changed since `before`, but for notes in the squares that the hint narrows.
    pub fn is_still_at(&self, hint: &Hint, before: &Self) -> bool {
        let is_narrowed = |cell| hint.step().is_some_and(|step| step.remove.iter().any(|&(other, _)| other == cell));
        self.squares()
            .iter()
            .zip(before.squares())
            .enumerate()
            .all(|(cell, (now, then))| now.number == then.number && (now.notes == then.notes || is_narrowed(cell)))
    }

    pub fn apply_hint(&mut self, hint: &Hint, assists: &Assists) {
        let changes = self.changes(assists, |squares| match *hint {
            Hint::Mistake { cell, .. } => squares[cell].number = None,
            Hint::Reveal(cell) => squares[cell].fill(self.answer[cell]),
            Hint::WrongNotes(cell) => squares[cell].notes = Mask::EMPTY,
            Hint::Step { ref step, .. } => self.write_step(step, squares),
        });
        if let Some(changes) = changes {
            self.record(Event::Hint { effect: self.effect_text(&hint.effect()), changes });
        }
    }

    /// An elimination shows as notes: the square gets all its remaining candidates.
    fn write_step(&self, step: &Step, squares: &mut [Square]) {
        let candidates = self.candidates();
        for &(cell, digits) in &step.remove {
            squares[cell].ruled_out |= digits;
            squares[cell].notes = candidates[cell] - squares[cell].ruled_out;
        }
        if let Some((cell, digit)) = step.place {
            squares[cell].fill(digit);
        }
    }

    /// Returns to the latest position with no wrong number, as one move. It counts as that mistake's hint.
    pub fn go_back(&mut self, mistake: &Hint) {
        let mut earlier = self.position.clone();
        for edit in self.undo_stack.iter().rev() {
            if self.is_sound(&earlier.squares) {
                break;
            }
            earlier.apply(edit.clone());
        }
        let edit = self.position.edit_towards(&earlier);
        self.record(Event::WentBack { effect: self.effect_text(&mistake.effect()), edit });
    }

    /// The hint is about the oldest wrong number, since later ones may only follow from it.
    fn oldest_mistake(&self) -> Option<Cell> {
        self.puzzle.layout().cells().filter(|&cell| self.is_wrong(cell)).min_by_key(|&cell| self.move_that_filled(cell))
    }

    /// The index of the move that gave a cell its present number.
    fn move_that_filled(&self, cell: Cell) -> Option<usize> {
        let takes_it_back =
            |change: &CellChange| change.cell == cell && change.square.number != self.squares()[cell].number;
        self.undo_stack.iter().rposition(|edit| edit.changes.iter().any(takes_it_back))
    }
}
