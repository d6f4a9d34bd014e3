//! The names and fragments that reasons are made of.

use std::collections::BTreeSet;

use crate::logic::state::State;
use crate::puzzle::{Cell, ChessMove, Combination, House, HouseKind, Mask, Op, PeerReason};
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

/// More combinations than this are counted, not listed.
pub const FEW: usize = 3;
/// The letters that a list of combinations may take.
const MAX_LIST: usize = 42;

impl State<'_> {
    pub fn square_name(&self, cell: Cell) -> Arg {
        Arg::Square(cell, Box::new(self.layout.square_name(cell)))
    }

    pub fn square_names(&self, cells: impl IntoIterator<Item = Cell>) -> Arg {
        Arg::and(cells.into_iter().map(|cell| self.square_name(cell)))
    }

    pub fn house_name(&self, house: usize) -> Arg {
        self.houses_name(&[house])
    }

    /// "rows 2 and 3", for houses of one kind.
    pub fn houses_name(&self, houses: &[usize]) -> Arg {
        let cells = houses.iter().flat_map(|&house| self.house(house)).copied().collect();
        Arg::Highlighted(Highlight::Area, cells, Box::new(self.bare_name(houses)))
    }

    /// For houses that cross those named before. They keep their colour where they do.
    pub fn crossing_name(&self, houses: &[usize], before: &[usize]) -> Arg {
        let is_free = |&cell: &Cell| !before.iter().any(|&house| self.lookups.areas[house].holds(cell));
        let cells = houses.iter().flat_map(|&house| self.house(house)).copied().filter(is_free).collect();
        Arg::Highlighted(Highlight::Other, cells, Box::new(self.bare_name(houses)))
    }

    fn bare_name(&self, houses: &[usize]) -> Phrase {
        let all = self.layout.houses();
        let first = &all[houses[0]];
        if houses.len() == 1 {
            return self.layout.house_name(first);
        }
        if houses.iter().any(|&house| all[house].grid != first.grid) {
            return phrase!("hint-shared-boxes", count = houses.len());
        }
        let numbers = |number: &dyn Fn(&House) -> usize| Arg::and(houses.iter().map(|&house| number(&all[house]) + 1));
        let corner = |house: &House| self.layout.place(house.cells[0]);
        let name = match first.kind {
            HouseKind::Row => phrase!("hint-rows", numbers = numbers(&|house| corner(house).row)),
            HouseKind::Column => phrase!("hint-columns", numbers = numbers(&|house| corner(house).column)),
            HouseKind::Box => phrase!("hint-boxes", numbers = numbers(&|house| house.index)),
            HouseKind::Region => phrase!("hint-regions", numbers = numbers(&|house| house.index)),
            HouseKind::Diagonal(_) | HouseKind::TenthBox => unreachable!("each is alone in its family"),
        };
        if self.layout.grids().len() == 1 {
            name
        } else {
            phrase!("house-in-grid", house = name, grid = first.grid + 1)
        }
    }

    /// "row 2 and box 1"
    pub fn each_house(&self, houses: &[usize]) -> Arg {
        Arg::and(houses.iter().map(|&house| self.house_name(house)))
    }

    /// The houses that hold all of some squares.
    pub fn common_houses(&self, cells: &[Cell]) -> Vec<usize> {
        let holds_all = |&house: &usize| cells.iter().all(|&cell| self.lookups.areas[house].holds(cell));
        self.layout.houses_of(cells[0]).iter().copied().filter(holds_all).collect()
    }

    /// For each of some digits, a number on the tray that keeps it out of a square, if there is one.
    pub fn blockers(&self, cell: Cell, digits: Mask) -> impl Iterator<Item = Cell> {
        digits
            .digits()
            .filter_map(move |digit| self.puzzle.rivals(cell).find(|&rival| self.number(rival) == Some(digit)))
    }

    /// "its row or box", "a square a knight’s move away": where the squares lie that block this one.
    pub fn shared_with(&self, cell: Cell, blockers: &[Cell]) -> Arg {
        let (mut kinds, mut moves, mut in_cage) = (BTreeSet::new(), BTreeSet::new(), false);
        for &blocker in blockers {
            match self.layout.peer_reason(cell, blocker) {
                Some(PeerReason::House(house)) => _ = kinds.insert(self.layout.houses()[house].kind),
                Some(PeerReason::Move(piece)) => _ = moves.insert(piece),
                None => in_cage = true,
            }
        }
        let mut own: Vec<Phrase> = kinds.into_iter().map(kind_name).collect();
        own.dedup();
        own.extend(in_cage.then(|| phrase!("hint-shared-cage")));
        let own = (!own.is_empty()).then(|| phrase!("hint-shared", kinds = Arg::or(own)));
        let moves = (!moves.is_empty())
            .then(|| phrase!("hint-shared-move", moves = Arg::or(moves.into_iter().map(ChessMove::name))));
        Arg::or(own.into_iter().chain(moves))
    }

    /// "the 12+ cage"
    pub fn cage_name(&self, cage: usize) -> Arg {
        self.tinted_cage(cage, Highlight::Cage)
    }

    pub fn tinted_cage(&self, cage: usize, tint: Highlight) -> Arg {
        let cage = self.cage(cage);
        let label = self.puzzle.cage_label(cage);
        let name = if cage.has_target() { phrase!("hint-cage", label = label) } else { phrase!("hint-cage-no-target") };
        Arg::Highlighted(tint, cage.cells.clone(), Box::new(name))
    }

    pub fn cage_location(&self, cage: usize) -> Phrase {
        phrase!("hint-at", what = self.cage_name(cage), square = self.square_name(self.cage(cage).cells[0]))
    }

    pub fn clue_name(&self, clue: usize) -> Arg {
        let clue = &self.puzzle.all_clues()[clue];
        Arg::Highlighted(Highlight::Cage, clue.cells.clone(), Box::new(phrase!("hint-clue", name = clue.kind.name())))
    }

    pub fn clue_location(&self, clue: usize) -> Phrase {
        let square = self.square_name(self.puzzle.all_clues()[clue].cells[0]);
        phrase!("hint-at", what = self.clue_name(clue), square = square)
    }

    /// Opens a reason by saying where a cage in the Tenth Box comes from.
    pub fn cage_mapping(&self, cage: usize, reason: Phrase) -> Phrase {
        match self.cage(cage).mapped_from {
            Some(source) => self.mapping(self.cage_name(cage), self.cage(source).cells[0], reason),
            None => reason,
        }
    }

    pub fn clue_mapping(&self, clue: usize, reason: Phrase) -> Phrase {
        let clues = self.puzzle.all_clues();
        match clues[clue].mapped_from {
            Some(source) => self.mapping(self.clue_name(clue), clues[source].cells[0], reason),
            None => reason,
        }
    }

    fn mapping(&self, what: Arg, source: Cell, reason: Phrase) -> Phrase {
        let house = self.layout.box_of(source).expect("the Tenth Box needs boxes");
        phrase!("hint-mapped", what = what, house = self.bare_name(&[house]), reason = reason)
    }

    /// "1, 2 and 3"
    pub fn all_of(&self, mask: Mask) -> Arg {
        Arg::and(self.layout.values_in(mask))
    }

    /// "1, 2 or 3"
    pub fn any_of(&self, mask: Mask) -> Arg {
        Arg::or(self.layout.values_in(mask))
    }

    /// "The 12+ cage needs a sum of 9 from its 2 empty squares."
    pub fn needs(&self, cage: usize) -> Phrase {
        let (name, squares) = (self.cage_name(cage), self.empty_in_cage(cage));
        let (op, target) = (self.cage(cage).op.id(), self.cage(cage).target);
        match self.still_needed(cage) {
            Some(needed) if squares < self.cage(cage).cells.len() => {
                phrase!(
                    "hint-still-needs",
                    cage = name,
                    op = op,
                    needed = needed,
                    squares = squares,
                    count = in_words(squares)
                )
            }
            _ if !self.cage(cage).has_target() => phrase!("hint-needs-different", cage = name),
            _ => {
                let squares = self.cage(cage).cells.len();
                phrase!(
                    "hint-needs",
                    cage = name,
                    op = op,
                    target = target,
                    squares = squares,
                    count = in_words(squares)
                )
            }
        }
    }

    /// "1 + 5 or 2 + 4", if the list is short. Sums and products leave out the numbers already entered.
    pub fn ways(&self, cage: usize, combinations: impl Iterator<Item = Combination>) -> Option<Arg> {
        if !self.cage(cage).has_target() {
            return None;
        }
        let spell = |combination: Combination| {
            let mut values: Vec<i8> = combination.values(self.layout).collect();
            if self.still_needed(cage).is_none() {
                values.extend(self.entered(&self.cage(cage).cells));
            }
            self.calculation(cage, values)
        };
        short_list(combinations.map(spell))
    }

    /// "5 − 2". A hidden sign becomes one that reaches the target.
    pub fn calculation(&self, cage: usize, mut values: Vec<i8>) -> String {
        let cage = self.cage(cage);
        let works = |op: &Op| op.reaches(cage.target, &values);
        let op =
            if cage.op == Op::Hidden { Op::ARITHMETIC.into_iter().find(works).unwrap_or(Op::Hidden) } else { cage.op };
        values.sort_unstable();
        if matches!(op, Op::Subtract | Op::Divide) {
            values.reverse();
        }
        joined(op, values.into_iter().map(i64::from))
    }
}

fn kind_name(kind: HouseKind) -> Phrase {
    match kind {
        HouseKind::Row => phrase!("hint-shared-row"),
        HouseKind::Column => phrase!("hint-shared-column"),
        HouseKind::Box => phrase!("hint-shared-box"),
        HouseKind::Region => phrase!("hint-shared-region"),
        HouseKind::Diagonal(_) => phrase!("hint-shared-diagonal"),
        HouseKind::TenthBox => phrase!("hint-shared-tenth-box"),
    }
}

/// "three". Among a puzzle's numbers, a count reads better as a word.
pub fn in_words(count: usize) -> Phrase {
    phrase!("hint-count", count = count)
}

/// "1 + 5 or 2 + 4", unless there are too many to read.
pub fn short_list(ways: impl Iterator<Item = String>) -> Option<Arg> {
    let ways: Vec<String> = ways.take(FEW + 1).collect();
    let letters: usize = ways.iter().map(|way| way.chars().count()).sum();
    ((1..=FEW).contains(&ways.len()) && letters <= MAX_LIST).then(|| Arg::or(ways))
}

/// "3 + (−1) + 4"
pub fn joined(op: Op, terms: impl Iterator<Item = i64>) -> String {
    let write = |(at, term): (usize, i64)| if at == 0 { numeral(term) } else { operand(term) };
    terms.enumerate().map(write).collect::<Vec<_>>().join(&format!(" {} ", op.sign()))
}

/// A number after a sign.
pub fn operand(term: i64) -> String {
    if term < 0 { format!("({})", numeral(term)) } else { numeral(term) }
}

/// "3" or "−2/3", in lowest terms.
pub fn fraction(above: i64, below: i64) -> String {
    let (mut common, mut rest) = (above, below);
    while rest != 0 {
        (common, rest) = (rest, common % rest);
    }
    let common = if below < 0 { -common.abs() } else { common.abs() };
    match below / common {
        1 => numeral(above / common),
        below => format!("{}/{below}", numeral(above / common)),
    }
}
