//! A valid puzzle, and what can be asked of it.

use std::sync::Arc;

use super::cage::Cage;
use super::clue;
use super::clue::{Clue, ClueKind};
use super::constraint::Constraint;
use super::layout::Layout;
use super::mask::Digit;
use super::place::{Cell, Place};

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
    /// How many of the cages are drawn on the board, and so are no images.
    drawn_cages: usize,
    drawn_clues: usize,
    givens: Vec<Option<Digit>>,
    cage_of: Vec<Option<usize>>,
    constraints: Vec<Constraint>,
}

impl Puzzle {
    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.parts.title
    }

    /// Its setter's name, which may be empty.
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
        let drawn_cages = parts.cages.len();
        let drawn_clues = parts.clues.len();
        parts.givens.sort_unstable();
        let mut givens = vec![None; layout.len()];
        for &(cell, digit) in &parts.givens {
            givens[cell] = Some(digit);
        }
        let mut cage_of = vec![None; layout.len()];
        for index in 0..drawn_cages {
            let cage = &parts.cages[index];
            for &cell in &cage.cells {
                cage_of[cell] = Some(index);
            }
            if let Some(cells) = layout.tenth_box_image(&cage.cells) {
                parts.cages.push(Cage { cells, mapped_from: Some(index), ..*cage });
            }
        }
        for index in 0..drawn_clues {
            let clue = &parts.clues[index];
            if clue.kind.shape().maps_to_tenth_box()
                && let Some(cells) = layout.tenth_box_image(&clue.cells)
            {
                parts.clues.push(Clue { cells, mapped_from: Some(index), ..clue.clone() });
            }
        }
        let constraints = clue::lower(&layout, &parts.clues, &parts.all_shown);
        Self { layout, parts, drawn_cages, drawn_clues, givens, cage_of, constraints }
    }

    /// What [`Self::assemble`] was given.
    pub(crate) fn to_parts(&self) -> Parts {
        Parts { cages: self.cages().to_vec(), clues: self.clues().to_vec(), ..self.parts.clone() }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The given digit of each cell, if it has one.
    pub fn givens(&self) -> &[Option<Digit>] {
        &self.givens
    }

    /// The cages drawn on the board, in the puzzle's order.
    pub fn cages(&self) -> &[Cage] {
        &self.parts.cages[..self.drawn_cages]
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

    /// The clues drawn on the board, in the puzzle's order.
    pub fn clues(&self) -> &[Clue] {
        &self.parts.clues[..self.drawn_clues]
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
        self.layout.wrapping_pieces(&cage.cells).len() > 1
    }

    /// Whether the cages that have a target may repeat a number.
    pub fn cage_repeats(&self) -> bool {
        self.parts.cage_repeats
    }

    pub(crate) fn hide_signs(&self) -> bool {
        self.parts.hide_signs
    }

    /// The kinds of mark that are drawn wherever they hold, so that a missing one is a clue too.
    pub(crate) fn all_shown(&self) -> &[ClueKind] {
        &self.parts.all_shown
    }

    /// The constraints of all the clues, in their order, and then those of the unmarked edges.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }
}
