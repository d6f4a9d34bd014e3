//! The names of cells, houses, cages, clues and numbers in a reason.

use std::collections::BTreeSet;

use crate::logic::state::State;
use crate::puzzle::{Cell, ChessMove, House, HouseKind, Mask, PeerReason};
use crate::words::{Arg, Highlight, Phrase, phrase};

/// Words that have the same colour as some cells on the board.
pub(crate) fn highlighted(highlight: Highlight, cells: Vec<Cell>, words: Phrase) -> Arg {
    Arg::Highlighted(highlight, cells, Box::new(words))
}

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
        highlighted(Highlight::Area, cells, self.bare_name(houses))
    }

    /// Names houses that cross those named `before`. The shared cells keep the earlier houses' colour.
    pub fn crossing_name(&self, houses: &[usize], before: &[usize]) -> Arg {
        let is_free = |&cell: &Cell| !before.iter().any(|&house| self.is_in_house(cell, house));
        let cells = houses.iter().flat_map(|&house| self.house(house)).copied().filter(is_free).collect();
        highlighted(Highlight::Other, cells, self.bare_name(houses))
    }

    /// The name of some houses of one kind, without a colour.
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

    /// "its row or box", "a square a knight’s move away": where the cells lie that block this one.
    pub fn shared_with(&self, cell: Cell, blockers: &[Cell]) -> Arg {
        let mut house_kinds = BTreeSet::new();
        let mut moves = BTreeSet::new();
        let mut shares_cage = false;
        for &blocker in blockers {
            match self.layout.peer_reason(cell, blocker) {
                Some(PeerReason::House(house)) => {
                    house_kinds.insert(self.layout.houses()[house].kind);
                }
                Some(PeerReason::Move(piece)) => {
                    moves.insert(piece);
                }
                None => shares_cage = true,
            }
        }
        let mut shared: Vec<Phrase> = house_kinds.into_iter().map(kind_name).collect();
        // The two diagonals have one name.
        shared.dedup();
        if shares_cage {
            shared.push(phrase!("hint-shared-cage"));
        }
        let mut places = Vec::new();
        if !shared.is_empty() {
            places.push(phrase!("hint-shared", kinds = Arg::or(shared)));
        }
        if !moves.is_empty() {
            places.push(phrase!("hint-shared-move", moves = Arg::or(moves.into_iter().map(ChessMove::name))));
        }
        Arg::or(places)
    }

    /// "the 12+ cage"
    pub fn cage_name(&self, cage: usize) -> Arg {
        self.highlighted_cage(cage, Highlight::Cage)
    }

    pub fn highlighted_cage(&self, cage: usize, highlight: Highlight) -> Arg {
        let cage = self.cage(cage);
        let label = self.puzzle.cage_label(cage);
        let name = if cage.has_target() { phrase!("hint-cage", label = label) } else { phrase!("hint-cage-no-target") };
        highlighted(highlight, cage.cells.clone(), name)
    }

    pub fn cage_location(&self, cage: usize) -> Phrase {
        phrase!("hint-at", what = self.cage_name(cage), square = self.square_name(self.cage(cage).cells[0]))
    }

    pub fn clue_name(&self, clue: usize) -> Arg {
        let clue = &self.puzzle.all_clues()[clue];
        highlighted(Highlight::Cage, clue.cells.clone(), phrase!("hint-clue", name = clue.kind.name()))
    }

    pub fn clue_location(&self, clue: usize) -> Phrase {
        let square = self.square_name(self.puzzle.all_clues()[clue].cells[0]);
        phrase!("hint-at", what = self.clue_name(clue), square = square)
    }

    /// If a cage is in the Tenth Box, opens a reason by saying which box it comes from.
    pub fn cage_mapping(&self, cage: usize, reason: Phrase) -> Phrase {
        match self.cage(cage).mapped_from {
            Some(source) => self.mapping(self.cage_name(cage), self.cage(source).cells[0], reason),
            None => reason,
        }
    }

    /// If a clue is in the Tenth Box, opens a reason by saying which box it comes from.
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
