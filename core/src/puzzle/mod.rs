//! The rule model. A [`Description`] is a puzzle as written in format 1; [`Puzzle::new`] is the one place where it
//! becomes a valid [`Puzzle`]. Kinds are data: a Samurai, a wrapped cage and the Tenth Box are only lists of cells.

mod cage;
mod clue;
mod description;
mod error;
mod layout;
mod level;
mod mask;
mod names;
#[cfg(test)]
pub(crate) mod samples;
mod status;
#[cfg(test)]
mod tests;
mod validate;

use std::sync::Arc;

pub(crate) use cage::{Cage, Op};
pub(crate) use clue::{Clue, ClueKind};
pub(crate) use description::{CageDescription, ClueDescription, Description};
pub use error::PuzzleError;
pub use layout::Place;
pub(crate) use layout::{Cell, House, HouseKind, Layout};
pub use level::Level;
pub(crate) use mask::{Digit, Mask};
pub(crate) use status::Status;
pub(crate) use validate::{MAX_TARGET, MAX_TEXT_BYTES};

/// Everything in a puzzle but its layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parts {
    pub title: String,
    pub author: String,
    pub givens: Vec<(Cell, Digit)>,
    pub cages: Vec<Cage>,
    pub clues: Vec<Clue>,
    pub cage_repeats: bool,
    pub hide_signs: bool,
    pub all_shown: Vec<ClueKind>,
}

/// A well-formed puzzle. It may still have no answer, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Arc<Layout>,
    /// Its cages and clues are followed by their images in the Tenth Box.
    parts: Parts,
    own_cages: usize,
    own_clues: usize,
    givens: Vec<Option<Digit>>,
    cage_of: Vec<Option<usize>>,
    unmarked_edges: Vec<[Cell; 2]>,
}

impl Puzzle {
    /// Reads format 1.
    ///
    /// # Errors
    /// Names what is malformed.
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(PuzzleError::TooLong);
        }
        Self::new(&Description::from_json(text)?)
    }

    /// Writes format 1, on one line.
    pub fn to_json(&self) -> String {
        self.describe().to_json()
    }

    pub fn title(&self) -> &str {
        &self.parts.title
    }

    pub fn author(&self) -> &str {
        &self.parts.author
    }

    /// The numbers that every row holds, lowest first.
    pub fn values(&self) -> &[i8] {
        self.layout.values()
    }

    /// Every square, in reading order.
    pub fn places(&self) -> &[Place] {
        self.layout.places()
    }

    /// Joins parts that are already known to be well formed, as the generator's are.
    pub(crate) fn assemble(layout: Arc<Layout>, mut parts: Parts) -> Self {
        let (own_cages, own_clues) = (parts.cages.len(), parts.clues.len());
        parts.givens.sort_unstable();
        let mut givens = vec![None; layout.len()];
        for &(cell, digit) in &parts.givens {
            givens[cell] = Some(digit);
        }
        let mut cage_of = vec![None; layout.len()];
        for index in 0..own_cages {
            let cage = &parts.cages[index];
            for &cell in &cage.cells {
                cage_of[cell] = Some(index);
            }
            if let Some(cells) = layout.tenth_box_image(&cage.cells) {
                parts.cages.push(Cage { cells, mapped_from: Some(index), ..*cage });
            }
        }
        for index in 0..own_clues {
            if let Some(cells) = layout.tenth_box_image(&parts.clues[index].cells) {
                parts.clues.push(Clue { cells, mapped_from: Some(index), ..parts.clues[index].clone() });
            }
        }
        let is_marked = |&[a, b]: &[Cell; 2]| {
            parts.clues.iter().any(|c| c.kind.is_edge() && (c.cells == [a, b] || c.cells == [b, a]))
        };
        let unmarked_edges =
            if parts.all_shown.is_empty() { Vec::new() } else { layout.edges().filter(|e| !is_marked(e)).collect() };
        Self { layout, parts, own_cages, own_clues, givens, cage_of, unmarked_edges }
    }

    /// What [`Self::assemble`] was given.
    pub(crate) fn to_parts(&self) -> Parts {
        Parts { cages: self.cages().to_vec(), clues: self.clues().to_vec(), ..self.parts.clone() }
    }

    pub(crate) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// One entry for each cell.
    pub(crate) fn givens(&self) -> &[Option<Digit>] {
        &self.givens
    }

    /// The cages drawn on the tray, in the puzzle's order.
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.parts.cages[..self.own_cages]
    }

    /// The drawn cages, then their images in the Tenth Box, which may overlap other cages.
    pub(crate) fn all_cages(&self) -> &[Cage] {
        &self.parts.cages
    }

    /// The drawn cage that holds a cell.
    #[inline]
    pub(crate) fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell]
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.parts.clues[..self.own_clues]
    }

    /// The drawn clues, then their images in the Tenth Box.
    pub(crate) fn all_clues(&self) -> &[Clue] {
        &self.parts.clues
    }

    pub(crate) fn cage_repeats(&self) -> bool {
        self.parts.cage_repeats
    }

    pub(crate) fn hide_signs(&self) -> bool {
        self.parts.hide_signs
    }

    pub(crate) fn all_shown(&self) -> &[ClueKind] {
        &self.parts.all_shown
    }

    /// Side-by-side cells with no bar or dot between them. Empty unless some kind is all shown.
    pub(crate) fn unmarked_edges(&self) -> &[[Cell; 2]] {
        &self.unmarked_edges
    }

    /// Whether two values may sit either side of an unmarked edge.
    pub(crate) fn allows_unmarked(&self, a: i8, b: i8) -> bool {
        !self.all_shown().iter().any(|kind| kind.relates(a, b))
    }

    /// Whether a full tray keeps every rule. It shares nothing with the solver, so each can test the other.
    pub(crate) fn is_answer(&self, digits: &[Digit]) -> bool {
        let value = |cell: Cell| self.layout.value(digits[cell]);
        let values = |cells: &[Cell]| cells.iter().map(|&cell| value(cell)).collect::<Vec<i8>>();
        let distinct = |cells: &[Cell]| cells.iter().map(|&cell| digits[cell]).collect::<Mask>().len() == cells.len();
        let cage_holds = |cage: &Cage| {
            (self.cage_repeats() || distinct(&cage.cells)) && cage.op.reaches(cage.target, &values(&cage.cells))
        };
        self.parts.givens.iter().all(|&(cell, digit)| digits[cell] == digit)
            && self.layout.houses().iter().all(|house| distinct(&house.cells))
            && self.all_cages().iter().all(cage_holds)
            && self.all_clues().iter().all(|clue| clue.holds(&values(&clue.cells)))
            && self.unmarked_edges.iter().all(|&[a, b]| self.allows_unmarked(value(a), value(b)))
    }
}
