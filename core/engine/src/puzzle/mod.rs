//! The rule model. A [`Description`] is a puzzle as JSON has it; [`Puzzle::new`] is the one place where it becomes a
//! valid [`Puzzle`]. Rules are data: houses and peers are lists of cells, and clues are lowered to [`Constraint`]s.

mod builder;
mod cage;
mod clue;
mod combination;
mod constraint;
mod description;
mod error;
mod house;
mod layout;
mod level;
mod mask;
mod names;
mod place;
#[cfg(test)]
pub(crate) mod random;
#[cfg(test)]
pub(crate) mod samples;
mod shorthand;
mod spec;
mod status;
#[cfg(test)]
mod tests;
mod texts;
mod validate;

use std::sync::Arc;

pub use builder::PuzzleBuilder;
pub use cage::{Cage, Op};
pub use clue::{Appearance, Clue, ClueKind, FPuzzles, Hue, Setting, Shape, Takes};
pub(crate) use combination::Combination;
pub(crate) use constraint::{Constraint, Form, Partners, Source};
pub use description::{CageDescription, ClueDescription, Description, FORMAT};
pub use error::PuzzleError;
pub use house::{House, HouseFamily, HouseKind};
pub use layout::{Cell, Layout, PeerReason};
pub use level::Level;
pub use mask::{Digit, MAX_WIDTH, Mask};
pub(crate) use names::UnmarkedWords;
pub use place::Place;
pub use shorthand::{squares, with_example_clue};
pub(crate) use spec::LayoutSpec;
pub use spec::{ChessMove, Diagonal};
pub use status::Status;
pub use texts::{escaped, safe_to_show, without_overrides};

/// The most that one puzzle's text may hold, also after unpacking.
pub const MAX_PUZZLE_BYTES: usize = 1_000_000;
pub const MAX_TARGET: i64 = 1_000_000_000_000_000;
/// More than a dot on every edge and a quad on every corner of the largest tray.
const MAX_CLUES: usize = 2000;
/// The most squares of one clue.
const MAX_LINE: usize = 100;

/// Everything in a puzzle but its layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parts {
    pub title: String,
    pub author: String,
    pub rules: String,
    pub message: String,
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
    constraints: Vec<Constraint>,
}

impl Puzzle {
    /// Reads a puzzle in format 1 or 2.
    ///
    /// # Errors
    /// Names what is malformed.
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        if text.len() > MAX_PUZZLE_BYTES {
            return Err(PuzzleError::TooLong);
        }
        Self::new(&Description::from_json(text)?)
    }

    /// Writes one line of JSON: format 1 if that can hold the puzzle, and otherwise format 2.
    pub fn to_json(&self) -> String {
        self.describe().to_json()
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        &self.parts.title
    }

    /// Empty if it names none.
    pub fn author(&self) -> &str {
        &self.parts.author
    }

    /// The rules in the setter's own words, or nothing. They are only text, and bind no solver.
    pub fn setters_rules(&self) -> &str {
        &self.parts.rules
    }

    /// What the setter wants shown once it is solved, or nothing.
    pub fn message(&self) -> &str {
        &self.parts.message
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
            let clue = &parts.clues[index];
            if let Some(cells) = layout.tenth_box_image(&clue.cells).filter(|_| clue.kind.shape().maps_to_tenth_box()) {
                parts.clues.push(Clue { cells, mapped_from: Some(index), ..clue.clone() });
            }
        }
        let constraints = clue::lower(&layout, &parts.clues, &parts.all_shown);
        Self { layout, parts, own_cages, own_clues, givens, cage_of, constraints }
    }

    /// What [`Self::assemble`] was given.
    pub(crate) fn to_parts(&self) -> Parts {
        Parts { cages: self.cages().to_vec(), clues: self.clues().to_vec(), ..self.parts.clone() }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// One entry for each cell.
    pub fn givens(&self) -> &[Option<Digit>] {
        &self.givens
    }

    /// The cages drawn on the tray, in the puzzle's order.
    pub fn cages(&self) -> &[Cage] {
        &self.parts.cages[..self.own_cages]
    }

    /// The drawn cages, then their images in the Tenth Box, which may overlap other cages.
    pub fn all_cages(&self) -> &[Cage] {
        &self.parts.cages
    }

    /// The drawn cage that holds a cell.
    #[inline]
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell]
    }

    pub fn clues(&self) -> &[Clue] {
        &self.parts.clues[..self.own_clues]
    }

    /// The drawn clues, then their images in the Tenth Box.
    pub fn all_clues(&self) -> &[Clue] {
        &self.parts.clues
    }

    /// The drawn cage that holds a cell, if a number may not repeat in it.
    #[inline]
    pub fn distinct_cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of(cell).filter(|&cage| !self.may_repeat(&self.parts.cages[cage]))
    }

    /// The cells that cannot repeat this one's number: its peers, and then the rest of its cage. Some come twice.
    #[inline]
    pub fn rivals(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let mates = self.distinct_cage_of(cell).map_or(&[][..], |cage| &self.parts.cages[cage].cells);
        self.layout.peers(cell).iter().chain(mates.iter().filter(move |&&mate| mate != cell)).copied()
    }

    /// Whether a number may be twice in this cage.
    #[inline]
    pub fn may_repeat(&self, cage: &Cage) -> bool {
        self.cage_repeats() && cage.has_target()
    }

    /// Whether some of its squares are joined to the rest neither side by side nor across opposite edges.
    pub fn is_in_pieces(&self, cage: &Cage) -> bool {
        self.layout.pieces(&cage.cells, true).len() > 1
    }

    /// Whether the cages that have a target may repeat a number.
    pub fn cage_repeats(&self) -> bool {
        self.parts.cage_repeats
    }

    pub(crate) fn hide_signs(&self) -> bool {
        self.parts.hide_signs
    }

    pub(crate) fn all_shown(&self) -> &[ClueKind] {
        &self.parts.all_shown
    }

    /// What all the clues say, in their order, and then what the unmarked edges say.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Whether a full tray keeps every rule. It shares nothing with the solver, so each can test the other.
    pub fn is_answer(&self, digits: &[Digit]) -> bool {
        let value = |cell: Cell| self.layout.value(digits[cell]);
        let values = |cells: &[Cell]| cells.iter().map(|&cell| value(cell)).collect::<Vec<i8>>();
        let distinct = |cells: &[Cell]| cells.iter().map(|&cell| digits[cell]).collect::<Mask>().len() == cells.len();
        let cage_holds = |cage: &Cage| {
            (self.may_repeat(cage) || distinct(&cage.cells)) && cage.op.reaches(cage.target, &values(&cage.cells))
        };
        self.parts.givens.iter().all(|&(cell, digit)| digits[cell] == digit)
            && self.layout.houses().iter().all(|house| distinct(&house.cells))
            && self.all_cages().iter().all(cage_holds)
            && self.all_clues().iter().all(|clue| clue.holds(&values(&clue.cells)))
            && self.layout.move_pairs().iter().all(|pair| distinct(pair))
            && self.all_shown().iter().filter_map(|kind| kind.absence()).all(|absence| {
                let is_marked = |edge: [Cell; 2]| {
                    let mut marks = self.clues().iter().filter(|clue| clue.kind.is_of(absence.family));
                    marks.any(|mark| edge.iter().all(|cell| mark.cells.contains(cell)))
                };
                self.layout.edges().all(|[a, b]| !(absence.relates)(value(a), value(b)) || is_marked([a, b]))
            })
    }
}
