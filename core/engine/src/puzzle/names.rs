//! What players call the parts of a puzzle. Rows and columns are counted across the whole board, as in `r1c1`.

use super::cage::{Cage, Op};
use super::clue::{Clue, ClueKind};
use super::house::{House, HouseKind};
use super::layout::Layout;
use super::model::Puzzle;
use super::place::Cell;
use super::spec::{ChessMove, Diagonal};
use crate::words::{Arg, Phrase, numeral, phrase};

impl Layout {
    /// "row 2, column 3"
    pub fn square_name(&self, cell: Cell) -> Phrase {
        let place = self.place(cell);
        phrase!("square-name", row = place.row + 1, column = place.column + 1)
    }

    /// "row 2, column 3 and row 2, column 4"
    pub fn square_names(&self, cells: &[Cell]) -> Arg {
        Arg::and(cells.iter().map(|&cell| self.square_name(cell)))
    }

    /// "Even square in row 2, column 3."
    pub(crate) fn spoken_in(&self, clue: &Clue) -> Phrase {
        phrase!("clue-in", clue = clue.kind.name(), square = self.square_name(clue.cells[0]))
    }

    /// "Black dot between row 2, column 3 and row 2, column 4."
    pub(crate) fn spoken_between(&self, clue: &Clue) -> Phrase {
        phrase!("clue-between", clue = clue.kind.name(), squares = self.square_names(&clue.cells))
    }

    /// "Renban line along row 2, column 3 and row 2, column 4."
    pub(crate) fn spoken_along(&self, clue: &Clue) -> Phrase {
        phrase!("clue-along", clue = clue.kind.name(), squares = self.square_names(&clue.cells))
    }

    /// Chooses the variant of a message that lists the houses.
    pub(crate) fn house_kinds(&self) -> &'static str {
        match self.spec() {
            spec if spec.boxes.is_some() => "boxes",
            spec if !spec.regions.is_empty() => "regions",
            _ => "lines",
        }
    }

    /// "row 2", "box 5 of grid 3", "the Tenth Box"
    pub fn house_name(&self, house: &House) -> Phrase {
        let first = self.place(house.cells[0]);
        let name = match house.kind {
            HouseKind::Row => phrase!("house-row", number = first.row + 1),
            HouseKind::Column => phrase!("house-column", number = first.column + 1),
            HouseKind::Box => phrase!("house-box", number = house.index + 1),
            HouseKind::Region => phrase!("house-region", number = house.index + 1),
            HouseKind::Diagonal(Diagonal::Down) => phrase!("house-diagonal-down"),
            HouseKind::Diagonal(Diagonal::Up) => phrase!("house-diagonal-up"),
            HouseKind::TenthBox => phrase!("house-tenth-box"),
        };
        if self.grids().len() == 1 { name } else { phrase!("house-in-grid", house = name, grid = house.grid + 1) }
    }
}

impl Puzzle {
    /// The sign drawn after a cage's target, if any.
    pub(crate) fn shown_sign(&self, cage: &Cage) -> Option<Op> {
        cage.sign().filter(|_| !self.hide_signs())
    }

    /// For a cage in pieces, the letter that each piece bears: "a", "b", and after "z" two of them.
    pub fn piece_letter(&self, cage: &Cage) -> Option<String> {
        if cage.mapped_from.is_some() || !self.is_in_pieces(cage) {
            return None;
        }
        let earlier =
            self.cages().iter().filter(|other| other.cells[0] < cage.cells[0] && self.is_in_pieces(other)).count();
        let letter = |index: usize| char::from(b'a' + index as u8);
        let last = letter(earlier % 26);
        Some(if earlier < 26 { last.to_string() } else { format!("{}{last}", letter(earlier / 26 - 1)) })
    }

    /// A cage's corner as it is drawn: "12+", "7", "(−3)×". The brackets keep a negative target from reading as a sign.
    pub fn cage_label(&self, cage: &Cage) -> String {
        match self.shown_sign(cage) {
            _ if !cage.has_target() => String::new(),
            Some(op) if cage.target < 0 => format!("({}){}", numeral(cage.target), op.sign()),
            sign => numeral(cage.target) + sign.map_or("", Op::sign),
        }
    }
}

impl ChessMove {
    /// "knight’s move"
    pub fn name(self) -> Phrase {
        match self {
            Self::Knight => phrase!("move-knight"),
            Self::King => phrase!("move-king"),
        }
    }
}

/// The words that say what an edge without a mark of one family means.
pub(crate) struct UnmarkedWords {
    /// "X or V": the marks that the puzzle has, or says are all shown.
    pub marks: Arg,
    /// "their sum is not 5"
    pub clauses: Arg,
}

impl UnmarkedWords {
    pub fn new(family: &str, is_on_board: impl Fn(ClueKind) -> bool, all_shown: &[ClueKind]) -> Self {
        let kinds = || ClueKind::ALL.iter().copied().filter(|kind| kind.is_of(family));
        let marks = kinds().filter(|&kind| is_on_board(kind) || all_shown.contains(&kind)).map(ClueKind::name);
        let absences = kinds().filter(|kind| all_shown.contains(kind)).filter_map(ClueKind::absence);
        let mut clauses: Vec<Phrase> = absences.map(|absence| (absence.clause)()).collect();
        clauses.dedup();
        Self { marks: Arg::or(marks), clauses: Arg::and(clauses) }
    }
}
