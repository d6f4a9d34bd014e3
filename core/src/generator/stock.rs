//! What all puzzles of a kind and size are made from, built once.

use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::Kind;
use super::dice::Dice;
use super::sets::{Bits, Cells, MOST_CELLS};
use super::signs::Signs;
use crate::puzzle::{Cell, Layout, Parts, Puzzle};

pub(super) struct Stock {
    pub kind: &'static Kind,
    pub layout: Arc<Layout>,
    /// The kind's switches, with nothing on the tray.
    pub blank: Parts,
    /// For each cell, those that a cage may go on to. At an edge, the cell itself stands in for those it lacks.
    pub neighbours: Vec<[Cell; 4]>,
    pub signs: Signs,
}

impl Stock {
    pub fn of(kind: &'static Kind, size: u8) -> &'static Self {
        // Boxed, or the empty ones would take up room in the library.
        type Slot = OnceCell<Box<Stock>>;
        static STOCKS: [[Slot; 10]; Kind::COUNT] = [const { [const { Slot::new() }; 10] }; Kind::COUNT];
        let index = Kind::all().iter().position(|other| other.id == kind.id).expect("every kind is in the table");
        STOCKS[index][usize::from(size)].get_or_init(|| Box::new(Self::new(kind, size)))
    }

    fn new(kind: &'static Kind, size: u8) -> Self {
        let blank = Puzzle::new(&kind.blank(size)).expect("every kind is well formed");
        let layout = Arc::clone(blank.layout());
        let neighbours = |cell| {
            let mut found: Vec<Cell> = if kind.wraps() {
                layout.wrapping_neighbours(cell).collect()
            } else {
                layout.neighbours(cell).collect()
            };
            std::array::from_fn(|_| found.pop().unwrap_or(cell))
        };
        Self {
            kind,
            blank: Parts { cage_repeats: kind.repeats, ..blank.to_parts() },
            neighbours: layout.cells().map(neighbours).collect(),
            signs: Signs::new(kind, &layout),
            layout,
        }
    }

    /// Takes up to `size` joined cells out of the free ones, from `start` on. There are none unless it is free.
    pub fn grow(&self, free: &mut Bits, start: Cell, size: usize, dice: &mut Dice) -> Cells {
        // A cell is in the fringe once for each that it touches, which keeps cages compact.
        let (mut fringe, mut count) = ([start as u16; 4 * MOST_CELLS + 1], 1);
        let mut cells = Cells::default();
        while count > 0 && cells.len() < size.min(MOST_CELLS) {
            let picked = dice.below(count);
            let cell = usize::from(fringe[picked]);
            count -= 1;
            fringe[picked] = fringe[count];
            if free.has(cell) {
                free.flip(cell);
                cells.push(cell);
                for &other in &self.neighbours[cell] {
                    fringe[count] = other as u16;
                    count += usize::from(free.has(other));
                }
            }
        }
        cells
    }

    pub fn assemble(&self, parts: Parts) -> Puzzle {
        Puzzle::assemble(Arc::clone(&self.layout), parts)
    }
}
