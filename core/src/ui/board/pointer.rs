//! Turns what a finger, a mouse or a screen reader does on a board into changes to its selection.

use std::time::Duration;

use calcudoku_engine::draw::Point;
use calcudoku_engine::puzzle::Cell;

use super::camera::Camera;
use super::keys::digit_on_keypad;
use crate::view::{Fault, Outcome, PointerKind, SquareChoice};

/// A second tap within this time is a double tap. The first has taken effect by then, so no tap has to wait.
const DOUBLE_TAP: Duration = Duration::from_millis(350);

/// What reaches a board without going through a button. Its cells are known to be on the board.
#[derive(Clone, Copy, Debug)]
pub enum BoardInput {
    Pointer(PointerEvent),
    Select(Cell, SquareChoice),
    Enter(Cell, i32),
    Scrub(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    /// In fractions of the board's side.
    pub at: Point,
    pub kind: PointerKind,
    pub with_key: bool,
}

/// One change to a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Select {
    pub cell: Cell,
    pub how: Selecting,
    /// Whether Ctrl or Shift is held.
    pub with_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selecting {
    Tap,
    /// Arrives by an arrow key, which never enters a number as a tap may.
    Focus,
    /// Only the cell that the arrow keys move from changes.
    Cursor,
    Add,
    Toggle,
    DragStart,
    DragOver,
    DoubleTap,
    Cage,
}

/// What one pointer event leaves for the next. A screen drops it when anything else happens.
#[derive(Clone, Copy, Debug)]
pub enum Trail {
    Tapped { cell: Cell, at: Duration },
    Dragging { from: Point, last: Option<Cell> },
}

impl Select {
    pub fn plain(cell: Cell, how: Selecting) -> Self {
        Self { cell, how, with_key: false }
    }

    pub fn with_key(cell: Cell, how: Selecting) -> Self {
        Self { cell, how, with_key: true }
    }

    pub fn of_choice(cell: Cell, choice: SquareChoice) -> Self {
        match choice {
            SquareChoice::Tap => Self::plain(cell, Selecting::Tap),
            SquareChoice::Toggle => Self::with_key(cell, Selecting::Toggle),
            SquareChoice::Cage => Self::plain(cell, Selecting::Cage),
            SquareChoice::ToggleCage => Self::with_key(cell, Selecting::Cage),
        }
    }

    /// For an arrow key that has reached `cell`, on a board where several cells can be selected.
    pub fn of_arrow(cell: Cell, command: bool, shift: bool) -> Self {
        match (shift, command) {
            (true, _) => Self::with_key(cell, Selecting::Add),
            (false, true) => Self::with_key(cell, Selecting::Cursor),
            (false, false) => Self::plain(cell, Selecting::Focus),
        }
    }
}

impl BoardInput {
    /// For a board that has one chosen cell at a time: the messages that choose it, and that type a value there.
    pub fn one_at_a_time<M>(
        self,
        camera: &Camera,
        values: &[i8],
        choose: fn(Cell) -> M,
        enter: fn(i32) -> M,
    ) -> Outcome<Vec<M>> {
        match self {
            Self::Pointer(PointerEvent { at, kind: PointerKind::Tap | PointerKind::Hold, .. }) => {
                Ok(camera.cell_at(at).into_iter().map(choose).collect())
            }
            Self::Pointer(_) => Ok(Vec::new()),
            Self::Select(cell, _) => Ok(vec![choose(cell)]),
            Self::Enter(cell, value) => {
                digit_on_keypad(values, value)?;
                Ok(vec![choose(cell), enter(value)])
            }
            Self::Scrub(_) => Err(Fault::no_such_choice()),
        }
    }
}

impl PointerEvent {
    /// For a board where several cells can be selected: the changes, and the trail for the next event.
    pub fn selections(self, trail: Option<Trail>, camera: &Camera, now: Duration) -> (Vec<Select>, Option<Trail>) {
        let under = camera.cell_at(self.at);
        let select = |how| under.into_iter().map(|cell| Select { cell, how, with_key: self.with_key }).collect();
        match (self.kind, trail) {
            (PointerKind::DragMove, Some(Trail::Dragging { from, last })) => self.drag(from, last, camera),
            (PointerKind::DragStart | PointerKind::DragMove, _) => {
                (select(Selecting::DragStart), Some(Trail::Dragging { from: self.at, last: under }))
            }
            (PointerKind::Hold, _) => (select(Selecting::Cage), None),
            (PointerKind::Tap, Some(Trail::Tapped { cell, at })) if under == Some(cell) && now < at + DOUBLE_TAP => {
                (select(Selecting::DoubleTap), None)
            }
            (PointerKind::Tap, _) => {
                let how = if self.with_key { Selecting::Toggle } else { Selecting::Tap };
                (select(how), under.map(|cell| Trail::Tapped { cell, at: now }))
            }
        }
    }

    fn drag(self, from: Point, mut last: Option<Cell>, camera: &Camera) -> (Vec<Select>, Option<Trail>) {
        let mut selections = Vec::new();
        for cell in camera.cells_along(from, self.at) {
            if last != Some(cell) {
                // A drag may begin in the gap between two grids.
                let how = if last.is_some() { Selecting::DragOver } else { Selecting::DragStart };
                selections.push(Select { cell, how, with_key: self.with_key });
                last = Some(cell);
            }
        }
        (selections, Some(Trail::Dragging { from: self.at, last }))
    }
}
