//! Holds one combination against a cage's notes, as its remark directs.

use super::reader::Board;
use super::sentence::{Checked, Item, Words, ensure, items, sentences};
use super::tables::Limit;
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::Phrase;

/// A combination, and which of its digits each cell may still take.
#[derive(Clone)]
pub struct Placing {
    cells: Vec<Cell>,
    pub digits: Vec<Digit>,
    allowed: Vec<Mask>,
}

impl Placing {
    pub fn new(board: &Board, cells: &[Cell], digits: Vec<Digit>) -> Self {
        let own: Mask = digits.iter().copied().collect();
        Self { cells: cells.to_vec(), allowed: cells.iter().map(|&cell| board.notes[cell] & own).collect(), digits }
    }

    /// Whether the cage's shape has room for a combination, whatever the notes.
    pub fn has_room_for_repeats(board: &Board, cells: &[Cell], digits: &[Digit]) -> bool {
        let own: Mask = digits.iter().copied().collect();
        let anywhere = Self { cells: cells.to_vec(), digits: digits.to_vec(), allowed: vec![own; cells.len()] };
        let may_repeat = cells.iter().any(|&a| cells.iter().any(|&b| a != b && !board.sees(a, b)));
        own.len() == digits.len() || (may_repeat && !anywhere.fillings(board, cells).is_empty())
    }

    pub fn allowed(&self, cell: Cell) -> Mask {
        self.allowed[self.cells.iter().position(|&own| own == cell).unwrap()]
    }

    fn times(&self, digits: Mask) -> usize {
        self.digits.iter().filter(|&&digit| digits.has(digit)).count()
    }

    fn able(&self, digits: Mask) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&cell| !(self.allowed(cell) & digits).is_empty()).collect()
    }

    /// Gives some digits to some cells, and if `only`, to no others.
    fn give(&mut self, cells: &[Cell], digits: Mask, only: bool) {
        for (cell, allowed) in self.cells.iter().zip(&mut self.allowed) {
            if cells.contains(cell) {
                *allowed &= digits;
            } else if only {
                *allowed -= digits;
            }
        }
    }

    fn keep_from_rivals(&mut self, board: &Board, holder: Cell, digit: Mask) {
        let rivals: Vec<Cell> = board.puzzle.rivals(holder).collect();
        self.give(&rivals, board.layout.all_digits() - digit, false);
    }

    /// The ways to fill some of the cells from the combination, without a thought for the others.
    fn fillings(&self, board: &Board, cells: &[Cell]) -> Vec<Vec<Digit>> {
        let mut all = board.fillings(cells, &|cell| self.allowed(cell));
        all.retain(|way| {
            let mut unused = self.digits.clone();
            way.iter().all(|digit| unused.iter().position(|own| own == digit).map(|at| unused.remove(at)).is_some())
        });
        all
    }

    /// The fewest and the most of some digits that go among some cells. It looks at those cells, and then at the
    /// others, but never tries both together.
    pub fn count(&self, board: &Board, among: &[Cell], digits: Mask) -> (usize, usize) {
        let (inside, outside): (Vec<Cell>, Vec<Cell>) = self.cells.iter().partition(|cell| among.contains(cell));
        let span = |cells: &[Cell]| {
            let held = |way: Vec<Digit>| way.into_iter().filter(|&digit| digits.has(digit)).count();
            let counts: Vec<usize> = self.fillings(board, cells).into_iter().map(held).collect();
            (counts.iter().copied().min().unwrap_or(0), counts.iter().copied().max().unwrap_or(self.times(digits)))
        };
        let ((least, most), (least_outside, most_outside)) = (span(&inside), span(&outside));
        (least.max(self.times(digits) - most_outside), most.min(self.times(digits) - least_outside))
    }

    /// Returns whether the remark leaves the combination dead.
    pub fn read(&mut self, board: &Board, limits: &[Limit], remark: &Phrase) -> Checked<bool> {
        let mut is_dead = false;
        for item in items(remark) {
            if let Item::Sentence(clause) = item {
                is_dead |= self.read_clause(board, limits, clause)?;
            }
        }
        Ok(is_dead)
    }

    fn read_clause(&mut self, board: &Board, limits: &[Limit], clause: &Phrase) -> Checked<bool> {
        let name = if clause.get("value").is_some() { "value" } else { "values" };
        let digits = clause.get(name).map_or(Mask::EMPTY, |_| clause.digits(name, board.layout));
        let squares = clause.get("squares").map_or(Vec::new(), |_| clause.cells("squares"));
        let take_only_them = squares.iter().all(|&cell| (self.allowed(cell) - digits).is_empty());
        let go_only_there = self.able(digits).iter().all(|cell| squares.contains(cell));
        let holds = match clause.id {
            "hint-order-any" => true,
            "hint-misfit-missing" => self.times(digits) > 0 && self.able(digits).is_empty(),
            "hint-misfit-square" => self.allowed(clause.cells("square")[0]).is_empty(),
            "hint-misfit-squares" => take_only_them && self.times(digits) < squares.len(),
            "hint-misfit-numbers" => go_only_there && self.times(digits) > squares.len(),
            "hint-misfit-repeat" => self.places_apart(board, digits).is_empty(),
            "hint-order-squares" | "hint-order-numbers" => {
                self.give(&squares, digits, true);
                self.times(digits) == squares.len()
                    && if clause.id == "hint-order-squares" { take_only_them } else { go_only_there }
            }
            "hint-order-repeats" | "hint-order-one-repeat" => {
                let places = self.places_apart(board, digits);
                self.give(&squares, digits, self.times(digits) == squares.len());
                for &square in &squares {
                    self.keep_from_rivals(board, square, digits);
                }
                places.iter().all(|place| squares.iter().all(|cell| place.contains(cell)))
            }
            "hint-fails-because" => {
                let clauses = [sentences(clause.arg("order")), sentences(clause.arg("failure"))].concat();
                return clauses.into_iter().try_fold(false, |_, clause| self.read_clause(board, limits, clause));
            }
            "hint-order-tried" => {
                self.read_trials(board, limits, clause)?;
                true
            }
            "hint-fails-either" => self.fillings(board, &self.cells).into_iter().all(|way| {
                let placed = Self { allowed: way.into_iter().map(Mask::of).collect(), ..self.clone() };
                sentences(clause.arg("failures")).into_iter().any(|failure| placed.breaks(board, limits, failure))
            }),
            id if id.starts_with("hint-fails-") => self.breaks(board, limits, clause),
            _ => false,
        };
        ensure(holds, clause).map_err(|fault| format!("{fault}, of the digits {:?}", self.digits))?;
        Ok(!clause.id.starts_with("hint-order-"))
    }

    /// "with 5 in A or B, row 1 gets no 5"
    fn read_trials(&mut self, board: &Board, limits: &[Limit], clause: &Phrase) -> Checked {
        let before = self.clone();
        for tried in sentences(clause.arg("tried")) {
            for cell in tried.cells("place") {
                for digit in tried.digits("values", board.layout).digits() {
                    let mut trial = before.clone();
                    trial.give(&[cell], Mask::of(digit), self.times(Mask::of(digit)) == 1);
                    trial.keep_from_rivals(board, cell, Mask::of(digit));
                    ensure(trial.read(board, limits, sentences(clause.arg("failure"))[0])?, clause)?;
                    self.give(&[cell], board.layout.all_digits() - Mask::of(digit), false);
                }
            }
        }
        Ok(())
    }

    /// Whether it breaks, in the way that a clause says, a limit that the reason has shown.
    fn breaks(&self, board: &Board, limits: &[Limit], clause: &Phrase) -> bool {
        let digits = clause.digits("values", board.layout);
        let house = clause.cells("house");
        let (least, most) = self.count(board, &house, digits);
        let is_bound = |limit: &&Limit| {
            limit.house == house && self.cells.iter().all(|cell| limit.cells.contains(cell) || !house.contains(cell))
        };
        limits.iter().filter(is_bound).any(|limit| {
            let others = (limit.digits - digits).len();
            (digits - limit.digits).is_empty() && (least > limit.most || most + others < limit.least)
        })
    }

    /// Each set of cells that could take all of a digit's repeats.
    fn places_apart(&self, board: &Board, digit: Mask) -> Vec<Vec<Cell>> {
        let mut all: Vec<Vec<Cell>> = vec![Vec::new()];
        for cell in self.able(digit) {
            let apart = all.iter().filter(|others| others.iter().all(|&other| !board.sees(cell, other)));
            all.extend(apart.map(|others| [&others[..], &[cell]].concat()).collect::<Vec<_>>());
        }
        all.retain(|cells| cells.len() == self.times(digit));
        all
    }
}
