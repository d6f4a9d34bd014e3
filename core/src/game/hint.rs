//! Hints that are sound whatever the player has done.

use calcudoku_engine::logic::{self, NotedStep, Step};
use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::{Assists, Event, Game, Square};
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
    /// Equal for hints that do the same. Journals hold it, so its form is fixed.
    fn effect(&self, answer: &[Digit]) -> String {
        let placing = |cell: Cell| format!("{cell}={}", answer[cell]);
        match self {
            Self::Mistake { cell, digit, .. } => format!("{cell}!{digit}"),
            Self::Reveal(cell) => placing(*cell),
            Self::WrongNotes(cell) => format!("{cell}?"),
            Self::Step { step, .. } => {
                let removals = step.remove.iter().map(|(cell, digits)| format!("{cell}-{}", digits.0));
                let mut parts: Vec<String> =
                    step.place.map(|(cell, _)| placing(cell)).into_iter().chain(removals).collect();
                parts.sort_unstable();
                parts.join(" ")
            }
        }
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
            (&self.puzzle, &self.position, self.ignores_notes) == (&copy.puzzle, &copy.position, copy.ignores_notes);
        if is_same {
            self.guide = copy.guide;
        }
        is_same
    }

    /// None once the tray is solved. If it is cancelled, what it gives means nothing.
    pub fn hint(&mut self, cancel: &Cancel) -> Option<Hint> {
        let (numbers, ruled_out) = (self.numbers(), self.ruled_out());
        if let Some(cell) = self.oldest_mistake() {
            let digit = numbers[cell]?;
            return Some(Hint::Mistake {
                cell,
                digit,
                why: logic::why_wrong(&self.puzzle, &numbers, &self.answer, cell),
            });
        }
        if let Some(cell) = self.puzzle.layout().cells().find(|&cell| !self.ignores_notes && self.has_wrong_notes(cell))
        {
            return Some(Hint::WrongNotes(cell));
        }
        let unnoted = self.unnoted();
        let step = self.guide.next_from_notes(&self.puzzle, &numbers, &ruled_out, &unnoted, cancel);
        step.map(|NotedStep { step, rests_on_notes }| Hint::Step { step: Box::new(step), rests_on_notes }).or_else(
            || {
                let candidates = self.candidates();
                let empty = self.puzzle.layout().cells().filter(|&cell| numbers[cell].is_none());
                empty.min_by_key(|&cell| candidates[cell].len()).map(Hint::Reveal)
            },
        )
    }

    /// For each square, the digits that the player's notes leave out. One with no notes may hold anything.
    fn unnoted(&self) -> Vec<Mask> {
        let all = self.puzzle.layout().all_digits();
        let is_read = |square: &Square| !self.ignores_notes && !square.notes.is_empty();
        self.squares().iter().map(|square| if is_read(square) { all - square.notes } else { Mask::EMPTY }).collect()
    }

    fn candidates(&self) -> Vec<Mask> {
        let gone: Vec<Mask> =
            self.ruled_out().into_iter().zip(self.unnoted()).map(|(one, other)| one | other).collect();
        logic::candidates(&self.puzzle, &self.numbers(), &gone)
    }

    pub fn apply_hint(&mut self, hint: &Hint, assists: &Assists) {
        let effect = Some(hint.effect(&self.answer));
        match *hint {
            Hint::Mistake { cell, .. } => self.play(assists, effect, |squares| squares[cell].number = None),
            Hint::Reveal(cell) => {
                let digit = self.answer[cell];
                self.play(assists, effect, |squares| squares[cell].fill(digit));
            }
            Hint::WrongNotes(cell) => self.play(assists, effect, |squares| squares[cell].notes = Mask::EMPTY),
            Hint::Step { ref step, .. } => {
                let candidates = self.candidates();
                self.play(assists, effect, |squares| {
                    for &(cell, digits) in &step.remove {
                        squares[cell].ruled_out |= digits;
                        squares[cell].notes = candidates[cell] - squares[cell].ruled_out;
                    }
                    step.place.into_iter().for_each(|(cell, digit)| squares[cell].fill(digit));
                });
            }
        }
    }

    /// Returns to the latest position with no wrong number, as one move. It counts as that mistake's hint.
    pub fn go_back(&mut self, mistake: &Hint) {
        let mut earlier = self.position.clone();
        for edit in self.past.iter().rev() {
            if self.is_sound(&earlier.squares) {
                break;
            }
            earlier.apply(edit.clone());
        }
        let changes = self.position.changes_towards(&earlier.squares);
        self.record(Event::Hint { effect: mistake.effect(&self.answer), changes });
    }

    /// Later mistakes may only follow from the first.
    fn oldest_mistake(&self) -> Option<Cell> {
        let entered_at = |&cell: &Cell| {
            let enters =
                |(changed, before): (Cell, Square)| changed == cell && before.number != self.squares()[cell].number;
            self.past.iter().rposition(|edit| edit.changes.iter().map(|change| change.parts()).any(enters))
        };
        self.puzzle.layout().cells().filter(|&cell| self.is_wrong(cell)).min_by_key(entered_at)
    }
}
