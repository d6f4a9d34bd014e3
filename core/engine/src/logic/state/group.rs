//! A few squares with every way to fill them: a cage, a kept cage or a split one. Some techniques treat these alike.

use std::rc::Rc;

use smallvec::SmallVec;

use super::State;
use super::losses::Losses;
use super::open_cage::Fillings;
use super::squares::{Packed, Squares};
use crate::puzzle::{Cell, MAX_WIDTH, Mask};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A square that is alone in a house, as far as its cage goes.
    Square(Cell),
    Cage(usize),
    /// An index into [`State::kept`].
    Kept(usize),
    /// The whole cage that a kept one lies in, filled so that both make their totals.
    Split(usize),
}

pub struct Group {
    pub origin: Origin,
    pub squares: Squares,
    fillings: Rc<Fillings>,
}

impl Group {
    /// None if there are too many ways to list.
    pub fn new(origin: Origin, squares: Squares, fillings: Rc<Fillings>) -> Option<Self> {
        fillings.all.is_some().then_some(Self { origin, squares, fillings })
    }

    /// None for a cage with one empty square, which its candidates describe.
    pub fn of_cage(state: &State, cage: usize) -> Option<Self> {
        let squares = state.open_squares(cage).filter(|squares| squares.cells().len() > 1)?;
        Self::new(Origin::Cage(cage), squares.clone(), state.fillings(cage)?)
    }

    pub fn cells(&self) -> &[Cell] {
        self.squares.cells()
    }

    pub fn fillings(&self) -> &[Packed] {
        self.fillings.all.as_deref().unwrap_or_default()
    }

    /// The positions of some of its squares.
    pub fn positions(&self, is_wanted: impl Fn(Cell) -> bool) -> Mask {
        (0..).zip(self.cells()).filter(|&(_, &cell)| is_wanted(cell)).map(|(at, _)| at).collect()
    }

    /// Every candidate of some of its squares, which picks those out of a filling.
    pub fn part(&self, cells: &[Cell]) -> Packed {
        self.squares.notes(|cell| if cells.contains(&cell) { Mask::first(MAX_WIDTH) } else { Mask::EMPTY })
    }

    /// The houses that hold several of its squares.
    pub fn houses(&self, state: &State) -> SmallVec<[usize; 8]> {
        let mut all: SmallVec<[usize; 32]> =
            self.cells().iter().flat_map(|&cell| state.layout.houses_of(cell)).copied().collect();
        all.sort_unstable();
        all.chunk_by(usize::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()
    }

    /// What follows if it is filled in one of these ways, for its own squares and for those that see them.
    pub fn losses(&self, state: &State, ways: &[Packed]) -> Losses {
        let usable = ways.iter().fold(Packed::NONE, |all, &way| all | way);
        let mut losses = self.losses_around(state, ways);
        losses.extend(self.cells().iter().enumerate().map(|(at, &cell)| (cell, state.mask(cell) - usable.get(at))));
        losses
    }

    /// A square outside loses each number that all of these ways put in a square that it sees.
    pub fn losses_around(&self, state: &State, ways: &[Packed]) -> Losses {
        let mut losses = Losses::default();
        for (at, &home) in self.cells().iter().enumerate() {
            // Any one way shows which squares can be affected.
            let digit = ways.first().map_or(Mask::EMPTY, |way| way.get(at));
            let is_always_in = |places: Packed| ways.iter().rev().all(|&way| way & places != Packed::NONE);
            if !is_always_in(Packed::everywhere(digit)) {
                continue;
            }
            let has_it = state.puzzle.rivals(home).filter(|&cell| !(state.candidates(cell) & digit).is_empty());
            for cell in has_it.filter(|cell| !self.cells().contains(cell)) {
                if is_always_in(self.squares.notes(|own| if state.differ(own, cell) { digit } else { Mask::EMPTY })) {
                    losses.add(cell, digit);
                }
            }
        }
        losses
    }
}
