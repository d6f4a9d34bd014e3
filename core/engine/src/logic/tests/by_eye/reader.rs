//! The board as it is seen, and the sentences that need no more than its numbers and notes.

use super::sentence::{Checked, Item, Words, ensure, items, sentences};
use super::sums::Total;
use super::tables::{Limit, Table};
use crate::puzzle::{Cage, Cell, Digit, Layout, Mask, Op, Puzzle};
use crate::words::Phrase;

pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    pub numbers: &'a [Option<Digit>],
    /// What is written in each empty square, less the numbers that it sees.
    pub notes: Vec<Mask>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, numbers: &'a [Option<Digit>], written: &[Mask]) -> Self {
        let notes_at = |cell: Cell| match numbers[cell] {
            Some(_) => Mask::EMPTY,
            None => written[cell] - puzzle.rivals(cell).filter_map(|rival| numbers[rival]).collect(),
        };
        Self { puzzle, layout: puzzle.layout(), numbers, notes: puzzle.layout().cells().map(notes_at).collect() }
    }

    pub fn notes_of(&self, cells: &[Cell]) -> Vec<String> {
        let values = |cell: Cell| self.layout.values_in(self.notes[cell]).collect::<Vec<_>>();
        self.empty(cells).into_iter().map(|cell| format!("{} {:?}", self.layout.place(cell), values(cell))).collect()
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.puzzle.rivals(a).any(|rival| rival == b)
    }

    pub fn empty(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.numbers[cell].is_none()).collect()
    }

    pub fn value(&self, digit: Digit) -> i64 {
        self.layout.value(digit).into()
    }

    pub fn entered(&self, cells: &[Cell]) -> Vec<i8> {
        cells.iter().filter_map(|&cell| self.numbers[cell]).map(|digit| self.layout.value(digit)).collect()
    }

    pub fn noted_in(&self, cells: &[Cell]) -> Mask {
        cells.iter().fold(Mask::EMPTY, |all, &cell| all | self.notes[cell])
    }

    pub fn cage_at(&self, cell: Cell) -> &'a Cage {
        &self.puzzle.cages()[self.puzzle.cage_of(cell).unwrap()]
    }

    /// Whether a cage makes its target with these digits in its empty squares.
    pub fn completes(&self, cage: &Cage, digits: &[Digit]) -> bool {
        let mut values = self.entered(&cage.cells);
        values.extend(digits.iter().map(|&digit| self.layout.value(digit)));
        cage.op.reaches(cage.target, &values)
    }

    /// Each way to give some cells one of their options, with no repeat where they see each other.
    pub fn fillings(&self, cells: &[Cell], options: &dyn Fn(Cell) -> Mask) -> Vec<Vec<Digit>> {
        let mut all = vec![Vec::new()];
        for &cell in cells {
            let is_free = |way: &[Digit], digit| {
                !cells.iter().zip(way).any(|(&other, &own)| own == digit && self.sees(cell, other))
            };
            let longer = |way: &Vec<Digit>| {
                let free = options(cell).digits().filter(|&digit| is_free(way, digit));
                free.map(|digit| [&way[..], &[digit]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all
    }

    fn digits_where(&self, is_wanted: impl Fn(Digit) -> bool) -> Mask {
        self.layout.all_digits().digits().filter(|&digit| is_wanted(digit)).collect()
    }

    /// The empty squares of a house that have any of some digits in their notes.
    fn places(&self, house: &[Cell], digits: Mask) -> Vec<Cell> {
        house.iter().copied().filter(|&cell| !(self.notes[cell] & digits).is_empty()).collect()
    }
}

pub struct Reader<'a> {
    pub board: &'a Board<'a>,
    /// The notes that the reason has not ruled out so far.
    pub left: Vec<Mask>,
    /// The cage that a sentence such as "Try the combinations" speaks of.
    pub cage: Option<&'a Cage>,
    pub open_table: Option<Table>,
    pub tables: Vec<Table>,
    pub limits: Vec<Limit>,
    pub total: Total,
}

impl<'a> Reader<'a> {
    pub fn new(board: &'a Board<'a>) -> Self {
        let left = board.notes.clone();
        Self {
            board,
            left,
            cage: None,
            open_table: None,
            tables: Vec::new(),
            limits: Vec::new(),
            total: Total::default(),
        }
    }

    /// Gives the notes that are left at the end.
    pub fn read(mut self, reason: &Phrase) -> Checked<Vec<Mask>> {
        for item in items(reason) {
            match item {
                Item::Row(row) => self.read_row(row)?,
                Item::Sum(sides) => self.read_equation(sides)?,
                Item::Sentence(sentence) if sentence.id.starts_with("hint-table-") => self.read_heading(sentence)?,
                Item::Sentence(sentence) => {
                    self.close_table()?;
                    self.read_sentence(sentence)?;
                }
            }
        }
        self.close_table()?;
        Ok(self.left)
    }

    fn read_sentence(&mut self, sentence: &Phrase) -> Checked {
        let board = self.board;
        let digits = |name| sentence.digits(name, board.layout);
        let holds = match sentence.id {
            "hint-single-cage" => {
                let cage = board.cage_at(sentence.cells("square")[0]);
                self.left[cage.cells[0]] &= digits("value");
                cage.cells.len() == 1 && cage.target == sentence.number("value")
            }
            "hint-last-square" | "hint-last-square-only" => {
                let cell = sentence.cells("square")[0];
                let cage = board.cage_at(cell);
                let named = digits(if sentence.get("value").is_some() { "value" } else { "values" });
                let completing = board.digits_where(|digit| board.completes(cage, &[digit]));
                let in_sight = cage.cells.iter().filter(|&&other| board.sees(cell, other));
                let repeats: Mask = in_sight.filter_map(|&other| board.numbers[other]).collect();
                self.left[cell] &= named;
                board.empty(&cage.cells) == [cell] && completing - repeats == named - repeats
            }
            "hint-last-square-taken" | "hint-last-square-notes" => {
                return self.read_sentence(sentences(sentence.arg("choice"))[0]);
            }
            "hint-naked-single" | "hint-naked-single-struck" | "hint-naked-single-both" => {
                board.notes[sentence.cells("square")[0]] == digits("value")
            }
            "hint-last-in-house" | "hint-hidden-single" | "hint-hidden-single-notes" => {
                let places = board.places(&sentence.cells("house"), digits("value"));
                self.left[places[0]] &= digits("value");
                places.len() == 1
            }
            "hint-needs" | "hint-still-needs" => {
                let cage = board.cage_at(sentence.cells("cage")[0]);
                self.cage = Some(cage);
                let entered = board.entered(&cage.cells).into_iter().map(i64::from);
                sentence.get("needed").is_none()
                    || match cage.op {
                        Op::Multiply => entered.product::<i64>() * sentence.number("needed") == cage.target,
                        _ => entered.sum::<i64>() + sentence.number("needed") == cage.target,
                    }
            }
            "hint-factors" => {
                self.read_sentence(sentences(sentence.arg("needs"))[0])?;
                self.remove(&self.cage.unwrap().cells, digits("values"));
                digits("values").digits().all(|digit| sentence.number("needed") % board.value(digit) != 0)
            }
            "hint-bounds" => self.bounds_hold(sentence),
            "hint-partner-lacking" => {
                let cell = sentence.cells("square")[0];
                let has_partner =
                    |digit| digits("values").digits().any(|own| board.completes(board.cage_at(cell), &[own, digit]));
                let other = sentence.cells("other")[0];
                let repeat = if board.sees(cell, other) { digits("values") } else { Mask::EMPTY };
                self.left[cell] -= digits("values");
                (board.digits_where(has_partner) - digits("partners") - repeat).is_empty()
                    && (board.notes[other] & digits("partners")).is_empty()
            }
            "hint-box-line" => {
                let places = board.places(&sentence.cells("house"), digits("values"));
                let rest = sentence.cells("other");
                self.remove(&rest, digits("values"));
                places == sentence.cells("squares")
                    && places.iter().all(|&one| rest.iter().all(|&other| board.sees(one, other)))
            }
            "hint-naked-subset" => {
                let subset = sentence.cells("squares");
                let sees_all = |&cell: &Cell| subset.iter().all(|&own| board.sees(cell, own));
                self.remove(
                    &sentence.cells("houses").into_iter().filter(sees_all).collect::<Vec<_>>(),
                    digits("values"),
                );
                board.noted_in(&subset) == digits("values") && digits("values").len() == subset.len()
            }
            "hint-hidden-subset" => {
                let places = board.places(&sentence.cells("house"), digits("values"));
                self.remove(&places, board.layout.all_digits() - digits("values"));
                places == sentence.cells("squares") && places.len() == digits("values").len()
            }
            "hint-combinations" => {
                let cells = &self.tables.last().unwrap().cells;
                cells.iter().all(|&cell| (self.left[cell] & digits("values")).is_empty())
            }
            "hint-so-first" | "hint-so-further" => sentence.cells("squares").into_iter().all(|cell| {
                let stray = if sentence.says("how", "not") {
                    self.left[cell] & digits("values")
                } else {
                    self.left[cell] - digits("values")
                };
                stray.is_empty()
            }),
            // The step's own eliminations are checked at the end.
            "hint-so-struck" => true,
            _ => return self.read_about_cages(sentence).unwrap_or_else(|| self.read_about_sums(sentence)),
        };
        ensure(holds, sentence)
    }

    /// "Any two of them make at least 1 + 2 = 3, so none can be higher than 7."
    fn bounds_hold(&mut self, sentence: &Phrase) -> bool {
        let board = self.board;
        let cage = self.cage.unwrap();
        let cells = board.empty(&cage.cells);
        let side = if sentence.says("side", "high") { 1 } else { -1 };
        let mut values: Vec<i64> = board.noted_in(&cells).digits().map(|digit| side * board.value(digit)).collect();
        values.sort_unstable();
        let all_differ = cells.iter().all(|&a| cells.iter().all(|&b| a == b || board.sees(a, b)));
        let extreme: i64 = (0..cells.len() - 1).map(|at| values[if all_differ { at } else { 0 }]).sum();
        let bound = sentence.number("bound");
        self.remove(&cells, board.digits_where(|digit| side * board.value(digit) > side * bound));
        let entered: i64 = board.entered(&cage.cells).into_iter().map(i64::from).sum();
        side * extreme == sentence.number("limit") && entered + side * extreme + bound == cage.target
    }

    pub fn remove(&mut self, cells: &[Cell], digits: Mask) {
        for &cell in cells {
            self.left[cell] -= digits;
        }
    }
}
