//! The cells that a key applies to.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cell, KeptCage, Puzzle};

use crate::ui::board::{Select, Selecting};

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub cells: BTreeSet<Cell>,
    /// Taps and drags add and remove, as they do while Ctrl or Shift is held.
    pub adding: bool,
    /// The kept cage that was asked for. Its squares may be those of another cage too.
    pub kept: Option<KeptCage>,
    /// A drag that begins on a selected square removes.
    drag_removes: bool,
}

impl Selection {
    pub fn is_several(&self) -> bool {
        self.cells.len() > 1
    }

    pub fn to_vec(&self) -> Vec<Cell> {
        self.cells.iter().copied().collect()
    }

    pub fn replace(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.cells = cells.into_iter().collect();
        self.kept = None;
    }

    pub fn replace_with_kept(&mut self, cage: KeptCage) {
        self.replace(cage.all_cells());
        self.kept = Some(cage);
    }

    pub fn change(&mut self, puzzle: &Puzzle, kept: &[KeptCage], Select { cell, how, with_key }: Select) {
        let adding = self.adding || with_key;
        let has_cell = self.cells.contains(&cell);
        let cage = cage_around(puzzle, cell);
        match how {
            Selecting::Tap | Selecting::Focus => self.replace([cell]),
            Selecting::Cursor => {}
            Selecting::Add => self.set(&[cell], true),
            Selecting::Toggle => self.set(&[cell], !has_cell),
            Selecting::DragOver => self.set(&[cell], !self.drag_removes),
            Selecting::DragStart => {
                self.drag_removes = adding && has_cell;
                if !adding {
                    self.cells.clear();
                }
                self.set(&[cell], !self.drag_removes);
            }
            // The first tap has already added or removed the square, and its cage follows.
            Selecting::DoubleTap if adding => self.set(&cage, has_cell),
            Selecting::Cage if adding => self.set(&cage, !cage.iter().all(|cell| self.cells.contains(cell))),
            Selecting::DoubleTap | Selecting::Cage => match self.next_kept(puzzle, kept, cell) {
                Some(kept) => self.replace_with_kept(kept.clone()),
                None => self.replace(cage),
            },
        }
    }

    /// Asking for a square's cage again and again goes from the drawn one through the kept ones, and round.
    fn next_kept<'a>(&self, puzzle: &Puzzle, kept: &'a [KeptCage], cell: Cell) -> Option<&'a KeptCage> {
        let mut around = kept.iter().filter(|cage| cage.all_cells().any(|other| other == cell));
        let is_selected = |cage: &KeptCage| self.cells == cage.all_cells().collect();
        if let Some(shown) = self.kept.as_ref().filter(|&cage| is_selected(cage) && around.clone().any(|it| it == cage))
        {
            return around.skip_while(|&cage| cage != shown).nth(1);
        }
        let is_past_drawn = puzzle.cage_of(cell).is_none_or(|cage| self.cells.iter().eq(&puzzle.cages()[cage].cells));
        around.next().filter(|_| is_past_drawn)
    }

    /// With the rest of every cage that it touches.
    pub fn whole_cages(&self, puzzle: &Puzzle) -> BTreeSet<Cell> {
        self.cells.iter().flat_map(|&cell| cage_around(puzzle, cell)).collect()
    }

    fn set(&mut self, cells: &[Cell], selected: bool) {
        if selected { self.cells.extend(cells) } else { self.cells.retain(|cell| !cells.contains(cell)) }
    }
}

/// A square in no cage stands alone.
fn cage_around(puzzle: &Puzzle, cell: Cell) -> Vec<Cell> {
    puzzle.cage_of(cell).map_or_else(|| vec![cell], |cage| puzzle.cages()[cage].cells.clone())
}
