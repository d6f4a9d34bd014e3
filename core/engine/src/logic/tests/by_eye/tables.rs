//! Reads a list of combinations, and what is then said of the cage and the houses that it lies in.

use super::reader::Reader;
use super::rows::Placing;
use super::sentence::{Checked, Words, cells, ensure, numbers, numbers_in, parts, sentences};
use crate::puzzle::{Cell, Combination, Digit, Mask, Op};
use crate::words::{Arg, Phrase, Row};

pub struct Table {
    pub cells: Vec<Cell>,
    /// The numbers already entered, if its combinations spell those too.
    entered: Vec<i8>,
    /// The combinations that the reason still owes the reader.
    unread: Vec<Vec<Digit>>,
    pub live: Vec<Placing>,
}

/// How many of some digits a cage has in a house.
pub struct Limit {
    pub house: Vec<Cell>,
    pub cells: Vec<Cell>,
    pub digits: Mask,
    pub least: usize,
    pub most: usize,
}

impl Reader<'_> {
    pub fn read_heading(&mut self, sentence: &Phrase) -> Checked {
        let board = self.board;
        if let Some(group) = sentence.get("group") {
            self.close_table()?;
            self.cage = Some(board.cage_at(cells(group)[0]));
        }
        let mut table = self.open_table.take().unwrap_or_else(|| self.new_table());
        let values = sentence.get("values").map_or(Mask::EMPTY, |_| sentence.digits("values", board.layout));
        let has_any = |combination: &Vec<Digit>| combination.iter().any(|&digit| values.has(digit));
        if sentence.id.starts_with("hint-table-lacks") {
            ensure((board.noted_in(&table.cells) & values).is_empty(), sentence)?;
            table.unread.retain(|combination| !has_any(combination));
        } else if !values.is_empty() {
            let unlisted = table.unread.extract_if(.., |combination| !has_any(combination));
            table.live.extend(unlisted.map(|combination| Placing::new(board, &table.cells, combination)));
        }
        self.open_table = Some(table);
        if let Some(Arg::Row(row)) = sentence.get("row") { self.read_row(row) } else { Ok(()) }
    }

    /// Works out the combinations of the cage that was last named, or else of the last sum.
    fn new_table(&mut self) -> Table {
        let board = self.board;
        let cage = self.cage.take();
        let cells = cage.map_or_else(|| self.total.cells(), |cage| board.empty(&cage.cells));
        let mut unread = Vec::new();
        Combination::for_each(board.layout, cells.len(), true, &[], |combination, _| {
            let digits: Vec<Digit> = combination.digits().collect();
            let reaches =
                cage.map_or_else(|| self.total.is_made_by(board, &digits), |cage| board.completes(cage, &digits));
            let repeats_an_entered = cage.is_some_and(|cage| {
                !board.puzzle.may_repeat(cage)
                    && cage.cells.iter().any(|&cell| board.numbers[cell].is_some_and(|own| digits.contains(&own)))
            });
            if reaches && !repeats_an_entered && Placing::has_room_for_repeats(board, &cells, &digits) {
                unread.push(digits);
            }
        });
        let spells_entered = cage.filter(|cage| !matches!(cage.op, Op::Add | Op::Multiply));
        let entered = spells_entered.map_or(Vec::new(), |cage| board.entered(&cage.cells));
        Table { cells, entered, unread, live: Vec::new() }
    }

    pub fn read_row(&mut self, row: &Row) -> Checked {
        let board = self.board;
        let table = self.open_table.as_mut().ok_or("a row has no heading")?;
        for chip in &row.combinations {
            let mut values = numbers_in(&chip.calculation);
            for &entered in &table.entered {
                values.remove(values.iter().position(|&value| value == i64::from(entered)).unwrap());
            }
            let mut digits: Vec<Digit> = values.into_iter().map(|value| board.layout.digit(value).unwrap()).collect();
            digits.sort_unstable();
            let at = table.unread.iter().position(|unread| *unread == digits);
            let mut placing = Placing::new(board, &table.cells, digits);
            let is_dead = row.remark.as_ref().map_or(Ok(false), |remark| placing.read(board, &self.limits, remark))?;
            if is_dead != row.is_struck || (at.is_none() && !is_dead) {
                return Err(format!("{} is misjudged", chip.calculation));
            }
            if let Some(at) = at {
                table.unread.remove(at);
            }
            if !is_dead {
                table.live.push(placing);
            }
        }
        Ok(())
    }

    /// Once a list is complete, each square keeps only what some live combination allows it.
    pub fn close_table(&mut self) -> Checked {
        let Some(table) = self.open_table.take() else { return Ok(()) };
        if !table.unread.is_empty() {
            return Err(format!("the digits {:?} are not listed", table.unread));
        }
        for &cell in &table.cells {
            self.left[cell] &= table.live.iter().fold(Mask::EMPTY, |all, placing| all | placing.allowed(cell));
        }
        self.tables.push(table);
        Ok(())
    }

    /// None if it is some other sentence.
    pub fn read_about_cages(&mut self, sentence: &Phrase) -> Option<Checked> {
        let board = self.board;
        let holds = match sentence.id {
            "hint-cage-claim" => sentences(sentence.arg("claimed")).into_iter().all(|claim| {
                let houses: Vec<Vec<Cell>> = parts(claim.arg("place")).iter().map(cells).collect();
                let digits = claim.digits("values", board.layout);
                houses.iter().all(|house| digits.digits().all(|digit| self.claim(house, house, digit)))
            }),
            "hint-group-around" => {
                for square in sentence.cells("squares") {
                    let seen: Vec<Cell> = board.puzzle.rivals(square).collect();
                    for digit in sentence.digits("values", board.layout).digits() {
                        self.claim(&seen, &[square], digit);
                    }
                }
                true
            }
            "hint-limit-none" | "hint-limit-most" | "hint-limit-not-both" => self.others_need(sentence),
            "hint-limit-only" | "hint-limit-least" => self.others_take(sentence),
            // Each of these repeats a part of the sentence before it, or of the one after.
            "hint-no-other-square" | "hint-limit-rest" | "hint-holder-room" => true,
            _ => return None,
        };
        Some(ensure(holds, sentence))
    }

    /// If the last table's cage must put a digit among some cells, the `others` that are not its own lose it.
    fn claim(&mut self, among: &[Cell], others: &[Cell], digit: Digit) -> bool {
        let table = self.tables.last().unwrap();
        let is_claimed = table.live.iter().all(|placing| placing.count(self.board, among, Mask::of(digit)).0 > 0);
        if is_claimed {
            let others: Vec<Cell> = others.iter().copied().filter(|cell| !table.cells.contains(cell)).collect();
            self.remove(&others, Mask::of(digit));
        }
        is_claimed
    }

    /// The fewest and the most of some digits that some cells of one house hold, by their notes and any table.
    fn count(&self, cells: &[Cell], digits: Mask) -> (usize, usize) {
        let board = self.board;
        let mut least = cells.iter().filter(|&&cell| (board.notes[cell] - digits).is_empty()).count();
        let able = cells.iter().filter(|&&cell| !(board.notes[cell] & digits).is_empty()).count();
        let mut most = able.min((board.noted_in(cells) & digits).len());
        for table in self.tables.iter().filter(|table| cells.iter().all(|cell| table.cells.contains(cell))) {
            let counts = || table.live.iter().map(|placing| placing.count(board, cells, digits));
            least = least.max(counts().map(|(least, _)| least).min().unwrap());
            most = most.min(counts().map(|(_, most)| most).max().unwrap());
        }
        (least, most)
    }

    fn in_house(&self, group: &Arg, house: &[Cell]) -> Vec<Cell> {
        self.board.empty(&cells(group)).into_iter().filter(|cell| house.contains(cell)).collect()
    }

    /// "In row 1, the 5 cage must have 1 or 2. So the 12 cage cannot have both there."
    fn others_need(&mut self, sentence: &Phrase) -> bool {
        let house = sentence.cells("house");
        let digits = sentence.digits("values", self.board.layout);
        let holders: Vec<Vec<Cell>> =
            sentences(sentence.arg("needs")).iter().map(|need| self.in_house(&need.args[0].1, &house)).collect();
        let needed: usize = holders.iter().map(|holder| self.count(holder, digits).0).sum();
        let most = digits.len().saturating_sub(needed);
        let rest: Vec<Cell> = house.iter().copied().filter(|cell| !holders.concat().contains(cell)).collect();
        if most == 0 {
            self.remove(&rest, digits);
        }
        self.limits.push(Limit { house, cells: rest, digits, least: 0, most });
        match sentence.id {
            "hint-limit-none" => most == 0,
            "hint-limit-not-both" => most <= 1,
            _ => most as i64 <= numbers(sentences(sentence.arg("amount"))[0].arg("count"))[0],
        }
    }

    /// "Row 1 needs 7 and 8. Apart from the 12 cage, only A can take any, and no more than one."
    fn others_take(&mut self, sentence: &Phrase) -> bool {
        let board = self.board;
        let house = sentence.cells("house");
        let digits = sentence.digits("values", board.layout);
        let subject = self.in_house(sentence.arg("group"), &house);
        let mut rest: Vec<Cell> = board.empty(&house).into_iter().filter(|cell| !subject.contains(cell)).collect();
        let mut taken = 0;
        while let Some(&first) = rest.first() {
            let is_alongside = |cell: &mut Cell| board.puzzle.cage_of(*cell) == board.puzzle.cage_of(first);
            taken += self.count(&rest.extract_if(.., is_alongside).collect::<Vec<_>>(), digits).1;
        }
        let least = digits.len().saturating_sub(taken);
        if least >= subject.len() {
            self.remove(&subject, board.layout.all_digits() - digits);
        }
        let is_lacking = house.iter().all(|&cell| board.numbers[cell].is_none_or(|digit| !digits.has(digit)));
        self.limits.push(Limit { house, cells: subject, digits, least, most: digits.len() });
        is_lacking && taken as i64 <= sentence.get("taken").map_or(0, |taken| numbers(taken)[0])
    }
}
