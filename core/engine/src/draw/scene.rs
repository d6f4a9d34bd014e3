//! What a game or a hint shows on the board.

use super::colour::Colour;
use super::ink::Ink;
use crate::puzzle::{Cage, Cell, Digit, KeptCage, Mask, Puzzle};
use crate::words::Highlight;

/// The state of a board, as far as it shows. The colours of cages and clues follow from the numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// The number in each cell, givens included.
    pub numbers: Vec<Option<Digit>>,
    /// The notes in each cell.
    pub notes: Vec<Mask>,
    /// The corner marks in each cell. The list may be empty if there are none.
    pub corners: Vec<Mask>,
    /// The player's own cages.
    pub kept: Vec<KeptCage>,
    /// A difference that the player could keep. Each of its squares has a plus or a minus.
    pub proposed: Option<KeptCage>,
    /// Whether notes stand together and larger, rather than each in its own place.
    pub packs_notes: bool,
    /// Whether neighbouring cages have faint tints of their own, where only a thin line parts them.
    pub tints_cages: bool,
    /// The player's colour for each cell. The list is empty if there are none.
    pub colours: Vec<Option<Colour>>,
    /// The chosen square is ringed. Unless others are selected, its cage, rows and columns are lightly lit.
    pub chosen: Option<Cell>,
    /// In play, the squares that a key applies to, unless that is just the chosen one.
    pub selected: Option<Vec<Cell>>,
    /// The squares that the workbench's sum leaves over in its rows, columns or boxes.
    pub left_over: Vec<Cell>,
    /// Several squares chosen at once, in the editor.
    pub picked: Vec<Cell>,
    /// Numbers and notes equal to this stand out.
    pub equal: Option<Digit>,
    /// The squares that refused a number, or that clash.
    pub ringed: Vec<Cell>,
    /// In the editor, the cages that have no answer together, as indices into `cages`.
    pub conflicting: Vec<usize>,
    /// The numbers that Check found wrong.
    pub marked: Vec<Cell>,
    /// The squares whose notes Check found to leave out the answer.
    pub doubted: Vec<Cell>,
    /// The numbers entered since the checkpoint.
    pub trial: Vec<Cell>,
    pub hint: HintScene,
}

/// A hint's reasoning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintScene {
    /// The squares that the step rests on.
    pub premises: Vec<Cell>,
    /// The cages that it names, as indices into `all_cages`.
    pub cages: Vec<usize>,
    /// The clues that it names, as indices into `all_clues`.
    pub clues: Vec<usize>,
    /// The squares that the step changes.
    pub targets: Vec<Cell>,
    /// Candidates drawn in place of those squares' notes.
    pub shown: Vec<(Cell, Mask)>,
    /// Notes drawn struck out.
    pub struck: Vec<(Cell, Mask)>,
    /// The player's notes that seem to contradict it, but are out of date.
    pub stale: Vec<(Cell, Mask)>,
    /// The number that it has placed, which is drawn as a note on a green plate.
    pub placed: Option<(Cell, Digit)>,
    /// Numbers that a chain supposes.
    pub supposed: Vec<(Cell, Digit)>,
    /// The squares that its highlighted words stand for, sorted.
    pub highlights: Vec<(Highlight, Cell)>,
    /// The squares that it calls by a letter.
    pub letters: Vec<(Cell, String)>,
}

impl HintScene {
    /// All the notes that are drawn in an empty square, where the player has written `notes`.
    pub fn notes_in(&self, cell: Cell, notes: Mask) -> Mask {
        let marked = self.struck.iter().chain(&self.stale).filter(|&&(other, _)| other == cell);
        let plain = listed_for(cell, &self.shown).unwrap_or(notes) | self.placed_in(cell);
        marked.fold(plain, |all, &(_, digits)| all | digits)
    }

    pub(super) fn placed_in(&self, cell: Cell) -> Mask {
        self.placed.iter().filter(|&&(other, _)| other == cell).map(|&(_, digit)| digit).collect()
    }

    pub(super) fn points_at_cells(&self) -> bool {
        !(self.premises.is_empty() && self.targets.is_empty() && self.letters.is_empty())
    }

    /// Whether the rest of the board is dimmed. It is for a step of reasoning, but not where squares are only pointed at.
    pub(super) fn dims(&self) -> bool {
        let has_grounds = !(self.premises.is_empty() && self.cages.is_empty() && self.clues.is_empty());
        !self.highlights.is_empty() || !self.letters.is_empty() || (has_grounds && !self.targets.is_empty())
    }

    /// All that it speaks of or writes in.
    pub(super) fn lit_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let mut cells = [&self.premises[..], &self.targets].concat();
        cells.extend(self.named_cells(puzzle));
        cells.extend(self.highlights.iter().map(|&(_, cell)| cell));
        cells.extend(self.letters.iter().map(|&(cell, _)| cell));
        cells.extend(self.shown.iter().chain(&self.struck).chain(&self.stale).map(|&(cell, _)| cell));
        cells.extend(self.supposed.iter().map(|&(cell, _)| cell));
        cells
    }

    /// The cells that are filled with blue. Where there are words, they are those that the words call blue.
    pub(super) fn blue_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        if !self.highlights.is_empty() {
            return self.cells_with(Highlight::Cage).collect();
        }
        // With nothing dimmed, only their colour would show the premises.
        let premises = if self.dims() { &[][..] } else { &self.premises };
        self.named_cells(puzzle).chain(premises.iter().copied()).collect()
    }

    pub(super) fn cells_with(&self, wanted: Highlight) -> impl Iterator<Item = Cell> {
        self.highlights.iter().filter(move |&&(highlight, _)| highlight == wanted).map(|&(_, cell)| cell)
    }

    /// The cells of the cages and clues that it names.
    fn named_cells(&self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
        let cages = self.cages.iter().flat_map(|&index| &puzzle.all_cages()[index].cells);
        let clues = self.clues.iter().flat_map(|&index| &puzzle.all_clues()[index].cells);
        cages.chain(clues).copied()
    }
}

impl Highlight {
    /// The colour of its words, and the one behind them. They are blue on blue where its squares are.
    pub fn inks(self) -> (Ink, Option<Ink>) {
        match self {
            Self::Area => (Ink::Body, None),
            Self::Cage => (Ink::Accent, Some(Ink::AccentFill)),
            Self::Other | Self::Number | Self::Changed => (Ink::Accent, None),
        }
    }
}

impl Scene {
    /// The board before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(puzzle.givens().to_vec())
    }

    /// A board with these numbers and nothing else.
    pub fn of(numbers: Vec<Option<Digit>>) -> Self {
        Self { notes: vec![Mask::EMPTY; numbers.len()], numbers, ..Self::default() }
    }

    /// A cage with a number that Check has marked is not called solved, even if it makes its target.
    pub fn has_mark_in(&self, cage: &Cage) -> bool {
        self.marked.iter().any(|cell| cage.cells.contains(cell))
    }

    pub(super) fn coloured_cells(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.colours.iter().enumerate().filter_map(|(cell, &colour)| Some((cell, colour?)))
    }

    pub fn corners_in(&self, cell: Cell) -> Mask {
        self.corners.get(cell).copied().unwrap_or_default()
    }

    pub(super) fn has_own_marks(&self) -> bool {
        !self.kept.is_empty() || self.proposed.is_some() || self.corners.iter().any(|marks| !marks.is_empty())
    }

    /// Whether a square shows a number, notes or corner marks.
    pub(super) fn is_written(&self, cell: Cell) -> bool {
        self.numbers[cell].is_some()
            || !self.hint.notes_in(cell, self.notes[cell]).is_empty()
            || !self.corners_in(cell).is_empty()
            || self.hint.supposed.iter().any(|&(tried, _)| tried == cell)
    }
}

/// All the digits that a hint's list has for a cell. None if it does not mention the cell.
pub(super) fn listed_for(cell: Cell, list: &[(Cell, Mask)]) -> Option<Mask> {
    list.iter().filter(|&&(listed, _)| listed == cell).map(|&(_, mask)| mask).reduce(|a, b| a | b)
}
