//! What has been read so far, and the evidence that each new clue is tested against.

use super::words::SettersWords;
use crate::puzzle::{ChessMove, Clue, ClueDescription, ClueKind, Description, Diagonal, Place, Puzzle};

pub struct Reading<'a> {
    pub puzzle: &'a mut Description,
    /// The setter's value for each square, in reading order.
    pub answer: &'a [i8],
    pub words: &'a SettersWords,
}

/// A clue with nothing written in it.
pub(super) fn plain_clue(kind: ClueKind, cells: Vec<Place>) -> ClueDescription {
    ClueDescription { kind, cells, values: Vec::new(), target: None }
}

impl Reading<'_> {
    pub(super) fn width(&self) -> usize {
        self.puzzle.values.len()
    }

    pub(super) fn value(&self, at: Place) -> i8 {
        self.answer[at.row * self.width() + at.column]
    }

    /// Whether the clue is true of the answer.
    pub(super) fn holds(&self, written: &ClueDescription) -> bool {
        let values = written.values.iter().map(|&value| value as i8).collect();
        let clue = Clue { target: written.target.unwrap_or(0), ..Clue::new(written.kind, Vec::new(), values) };
        clue.holds(&written.cells.iter().map(|&at| self.value(at)).collect::<Vec<_>>())
    }

    /// A figure may be drawn twice, and its clue counts once.
    pub(super) fn add(&mut self, clue: ClueDescription) {
        if !self.puzzle.clues.contains(&clue) {
            self.puzzle.clues.push(clue);
        }
    }

    /// Adds the diagonal if no number repeats on it, and says whether it did.
    pub(super) fn add_diagonal(&mut self, diagonal: Diagonal) -> bool {
        self.puzzle.diagonals.contains(&diagonal) || self.add_rule(|puzzle| puzzle.diagonals.push(diagonal))
    }

    /// The chess rules need no drawing, so setters often give them in words alone.
    pub fn add_chess_rules(&mut self) {
        for piece in [ChessMove::Knight, ChessMove::King] {
            if self.words.speak_of(piece) && !self.puzzle.apart.contains(&piece) {
                self.add_rule(|puzzle| puzzle.apart.push(piece));
            }
        }
    }

    /// Where the words say that all dots or all X and V are given, an edge without one means something too.
    pub fn add_all_shown(&mut self) {
        for kind in self.words.all_shown() {
            self.add_rule(|puzzle| puzzle.all_shown.push(kind));
        }
    }

    /// Changes the puzzle, unless the answer would then break it.
    pub fn add_rule(&mut self, change: impl FnOnce(&mut Description)) -> bool {
        let mut changed = self.puzzle.clone();
        change(&mut changed);
        let holds = self.is_answer_to(&changed);
        if holds {
            *self.puzzle = changed;
        }
        holds
    }

    fn is_answer_to(&self, description: &Description) -> bool {
        let digits: Vec<_> = self.answer.iter().map(|&value| value as u8 - 1).collect();
        Puzzle::new(description).is_ok_and(|puzzle| puzzle.is_answer(&digits))
    }
}
