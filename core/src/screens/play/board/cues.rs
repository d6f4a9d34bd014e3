//! What a game's board is to show in motion, after a move or a refusal.

use std::collections::BTreeSet;
use std::sync::Arc;

use calcudoku_engine::draw::{self, Cue, Scene};
use calcudoku_engine::puzzle::{Cell, Digit, Status};

use super::state::GameBoard;
use crate::game::Position;
use crate::ui::Context;

impl GameBoard {
    pub(super) fn cue_move(&self, before: &Position, cx: &mut Context) {
        let placed = self.placed_since(before);
        if placed.is_empty() {
            return;
        }
        let mut finished = self.turned_green_since(before);
        if self.game.puzzle().cages().is_empty() {
            finished.extend(placed.iter().flat_map(|&cell| self.full_houses_of(cell)).flatten());
        }
        let camera = self.shown_camera();
        cx.cue = Some(Cue::Placed { squares: camera.frames(placed), finished: camera.frames(finished) });
    }

    pub(super) fn cue_finale(&self, before: &Position, cx: &mut Context) {
        cx.cue = Some(Cue::Solved {
            last: self.camera.frames(self.placed_since(before)),
            groups: self.game.groups_as_finished().into_iter().map(|cells| self.camera.frames(cells)).collect(),
            puzzle: Some(Arc::clone(self.game.puzzle())),
        });
    }

    /// For a drill, whose board stays as it is when the step is found.
    pub fn cue_found(&self, cell: Cell, cx: &mut Context) {
        let square = self.shown_camera().frames([cell]);
        cx.cue = Some(Cue::Placed { squares: square.clone(), finished: square });
    }

    /// `rival` is the cell that holds the number already.
    pub fn cue_refusal(&self, cell: Cell, digit: Digit, rival: Option<Cell>, cx: &mut Context) {
        // The enlarged Tenth Box has other squares. A refusal that names a rival has closed it.
        if self.enlarged.is_some() {
            return;
        }
        let mut alone = vec![None; self.game.squares().len()];
        alone[cell] = Some(digit);
        let marks = draw::layers(self.game.puzzle(), &Scene::of(alone)).marks;
        let squares = &self.camera.drawing.squares;
        cx.cue = Cue::refused(&marks, squares[cell], rival.map(|rival| squares[rival]));
    }

    fn placed_since(&self, before: &Position) -> Vec<Cell> {
        let now = self.game.squares();
        let is_placed = |&cell: &Cell| now[cell].number.is_some() && now[cell].number != before.squares[cell].number;
        (0..now.len()).filter(is_placed).collect()
    }

    fn turned_green_since(&self, before: &Position) -> BTreeSet<Cell> {
        let puzzle = self.game.puzzle();
        let then: Vec<Option<Digit>> = before.squares.iter().map(|square| square.number).collect();
        let now = self.game.numbers();
        let is_green = |cage, numbers| puzzle.cage_status(cage, numbers) == Status::Green;
        let cages = puzzle.all_cages().iter().filter(|cage| is_green(cage, &now) && !is_green(cage, &then));
        cages.flat_map(|cage| &cage.cells).copied().collect()
    }

    /// Those that hold each number once. They may still be wrong, so a ripple gives nothing away.
    fn full_houses_of(&self, cell: Cell) -> impl Iterator<Item = &[Cell]> {
        let layout = self.game.puzzle().layout();
        let is_full = |cells: &&[Cell]| {
            let numbers: BTreeSet<Digit> = cells.iter().filter_map(|&cell| self.game.squares()[cell].number).collect();
            numbers.len() == cells.len()
        };
        layout.houses_of(cell).iter().map(|&house| &layout.houses()[house].cells[..]).filter(is_full)
    }
}
