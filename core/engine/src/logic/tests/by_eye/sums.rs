//! Follows a total from its houses down to an equation, and then what is said of that equation.

use std::collections::BTreeMap;

use super::reader::{Board, Reader};
use super::sentence::{Checked, Words, cells, ensure, numbers, numbers_in, parts};
use crate::puzzle::{Cell, Digit, Mask, Op};
use crate::words::{Arg, Phrase};

/// Some cells, each counted so many times, and what they come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Total {
    counts: BTreeMap<Cell, i64>,
    amount: i64,
}

impl Total {
    /// "A + 3 − B" is A less B, which would have to come to −3 for it to be nothing.
    fn of(expression: &Arg) -> Self {
        let mut total = Self::default();
        let mut sign = 1;
        for part in parts(expression) {
            match part {
                Arg::Text(text) if text == "+" => sign = 1,
                Arg::Text(text) if text == "−" => sign = -1,
                _ => total.add(sign, &cells(part), -numbers(part).iter().sum::<i64>()),
            }
        }
        total
    }

    fn add(&mut self, sign: i64, cells: &[Cell], amount: i64) {
        for &cell in cells {
            *self.counts.entry(cell).or_default() += sign;
        }
        self.counts.retain(|_, count| *count != 0);
        self.amount += sign * amount;
    }

    fn turned(&self) -> Self {
        Self { counts: self.counts.iter().map(|(&cell, count)| (cell, -count)).collect(), amount: -self.amount }
    }

    fn is(&self, other: &Self) -> bool {
        self == other || *self == other.turned()
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.counts.keys().copied().collect()
    }

    fn made_by(&self, board: &Board, digits: &[Digit]) -> i64 {
        self.counts.values().zip(digits).map(|(count, &digit)| count * board.value(digit)).sum()
    }

    pub fn is_made_by(&self, board: &Board, digits: &[Digit]) -> bool {
        self.made_by(board, digits) == self.amount
    }

    /// The ways to make it from some options. There must be few enough cells to try.
    fn ways(&self, board: &Board, options: &dyn Fn(Cell) -> Mask) -> Vec<Vec<Digit>> {
        board.fillings(&self.cells(), options).into_iter().filter(|way| self.is_made_by(board, way)).collect()
    }
}

impl Reader<'_> {
    /// An equation with squares in it must be what the lines before it have left.
    pub fn read_equation(&mut self, sides: &[Arg]) -> Checked {
        if cells(&sides[0]).is_empty() {
            return Ok(());
        }
        let stated = Total { amount: numbers(sides.last().unwrap())[0], ..Total::of(&sides[0]) };
        if !stated.is(&self.total) {
            return Err(format!("the parts leave {:?}", self.total));
        }
        if let [cell] = stated.cells()[..] {
            self.left[cell] &= self.board.layout.digit(stated.amount).into_iter().collect();
        }
        self.total = stated;
        Ok(())
    }

    pub fn read_about_sums(&mut self, sentence: &Phrase) -> Checked {
        let board = self.board;
        let holds = match sentence.id {
            "hint-total" => {
                let area = sentence.cells("region");
                let each: i64 = board.layout.values().iter().copied().map(i64::from).sum();
                self.total.add(1, &area, sentence.number("whole"));
                sentence.number("whole") * board.layout.width() as i64 == each * area.len() as i64
            }
            "hint-total-part" if sentence.says("part", "cages") => {
                let blue = sentence.cells("name");
                let cages = board.puzzle.cages().iter().filter(|cage| blue.contains(&cage.cells[0]));
                let amounts: Option<Vec<i64>> = cages
                    .map(|cage| if cage.op == Op::Add { Some(cage.target) } else { self.agreed_sum(&cage.cells) })
                    .collect();
                self.total.add(-1, &blue, sentence.number("amount"));
                amounts.is_some_and(|amounts| amounts.iter().sum::<i64>() == sentence.number("amount"))
            }
            "hint-total-part" => {
                let circled = sentence.cells("name");
                self.total.add(
                    if sentence.says("part", "inside") { -1 } else { 1 },
                    &circled,
                    sentence.number("amount"),
                );
                board.entered(&circled).into_iter().map(i64::from).sum::<i64>() == sentence.number("amount")
            }
            // The parts and the equation that follow bear these out.
            "hint-total-always" | "hint-left-over" | "hint-sticks-out" | "hint-left-and-out" => true,
            "hint-bound" => self.bound_holds(sentence),
            "hint-trial" => {
                let cell = sentence.cells("square")[0];
                let tried = sentence.digits("values", board.layout);
                self.left[cell] -= tried;
                let options = |other| if other == cell { tried } else { board.notes[other] };
                self.total.cells().len() <= 3 && self.total.ways(board, &options).is_empty()
            }
            "hint-trial-bound" | "hint-trial-table" => self.trial_fails(sentence)?,
            "hint-ways" => self.ways_are_all(sentence),
            _ => false,
        };
        ensure(holds, sentence)
    }

    /// What a cage adds up to, if all the combinations that its table has left agree.
    fn agreed_sum(&self, cage: &[Cell]) -> Option<i64> {
        let board = self.board;
        let table = self.tables.iter().find(|table| table.cells == board.empty(cage))?;
        let entered: i64 = board.entered(cage).into_iter().map(i64::from).sum();
        let mut sums =
            table.live.iter().map(|placing| placing.digits.iter().map(|&digit| board.value(digit)).sum::<i64>());
        let first = sums.next()?;
        sums.all(|sum| sum == first).then_some(entered + first)
    }

    /// "A is 12 − B − C, so at most 12 − 1 − 2 = 9."
    fn bound_holds(&mut self, sentence: &Phrase) -> bool {
        let board = self.board;
        let cell = sentence.cells("square")[0];
        let formula = Total::of(sentence.arg("formula"));
        let mut equation = formula.clone();
        equation.add(-1, &[cell], 0);
        let side = if sentence.says("side", "most") { 1 } else { -1 };
        let furthest = if sentence.number("differ") == 1 {
            let ways = board.fillings(&formula.cells(), &|other| board.notes[other]);
            ways.iter().map(|way| side * formula.made_by(board, way)).max().unwrap()
        } else {
            let furthest_of = |(&other, count): (&Cell, &i64)| {
                board.notes[other].digits().map(|digit| side * count * board.value(digit)).max()
            };
            formula.counts.iter().filter_map(furthest_of).sum()
        };
        let limit = sentence.number("result");
        self.left[cell] &=
            board.notes[cell].digits().filter(|&digit| side * board.value(digit) <= side * limit).collect();
        equation.is(&self.total) && limit == side * furthest - formula.amount
    }

    /// "With 9 in D, A + B + C would be 21", and then a bound or a table by which they cannot.
    fn trial_fails(&mut self, sentence: &Phrase) -> Checked<bool> {
        let cell = sentence.cells("square")[0];
        let tried = sentence.digits("value", self.board.layout);
        let mut board = Board { notes: self.board.notes.clone(), ..*self.board };
        for rival in board.puzzle.rivals(cell) {
            board.notes[rival] -= tried;
        }
        let others = Total { amount: sentence.number("needed"), ..Total::of(sentence.arg("others")) };
        let mut rest = self.total.clone();
        rest.add(-self.total.counts[&cell], &[cell], sentence.number("value"));
        self.left[cell] -= tried;

        let fails = if let Some(Arg::Phrase(table)) = sentence.get("table") {
            let left = Reader { total: others.clone(), ..Reader::new(&board) }.read(table)?;
            left[others.cells()[0]].is_empty()
        } else {
            let side = if sentence.says("side", "most") { 1 } else { -1 };
            let ways = board.fillings(&others.cells(), &|other| board.notes[other]);
            let furthest = ways.iter().map(|way| side * others.made_by(&board, way)).max().unwrap();
            furthest == side * sentence.number("result") && furthest < side * others.amount
        };
        Ok(fails && rest.is(&others))
    }

    /// "For A − B, the notes allow only 9 − 6 or 8 − 5."
    fn ways_are_all(&mut self, sentence: &Phrase) -> bool {
        let board = self.board;
        let Arg::Row(row) = sentence.arg("row") else { return false };
        let order = sentence.cells("formula");
        let listed: Vec<Vec<i64>> = row.combinations.iter().map(|chip| numbers_in(&chip.calculation)).collect();
        for (at, &cell) in order.iter().enumerate() {
            self.left[cell] &= listed.iter().filter_map(|way| board.layout.digit(way[at])).collect();
        }
        let cells = self.total.cells();
        let in_order = |way: &Vec<Digit>| -> Vec<i64> {
            order.iter().map(|cell| board.value(way[cells.binary_search(cell).unwrap()])).collect()
        };
        let ways = self.total.ways(board, &|cell| board.notes[cell]);
        ways.len() == listed.len() && ways.iter().all(|way| listed.contains(&in_order(way)))
    }
}
