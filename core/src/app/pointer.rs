//! Turns what a finger or a mouse does on a board into gestures on its squares.

use std::time::Duration;

use calcudoku_engine::puzzle::Cell;

use super::{App, Route};
use crate::Point;
use crate::view::{Fault, Gesture, PointerKind, Selecting};

/// A second tap within this time is a double tap. The first has taken effect by then, so no tap has to wait.
const DOUBLE_TAP: Duration = Duration::from_millis(350);

/// What the last event leaves for the next. Any other gesture clears it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trail {
    Tapped(Cell, Duration),
    /// Where the finger was, in fractions of the board's side, and the last square that it chose.
    Dragging(Point, Option<Cell>),
}

impl App {
    pub(super) fn point(&mut self, at: Point, kind: PointerKind, with_key: bool) -> Result<(), Fault> {
        if let Some(Route::Corners(corners)) = self.routes.last_mut() {
            corners.drag(at, kind != PointerKind::DragMove);
            return Ok(());
        }
        let (now, trail) = (self.time.steady(), self.trail.take());
        let board = self.board()?;
        let cell = board.camera().square_at(at.x, at.y);
        if !board.selects_several() {
            let gesture = |cell| match kind {
                PointerKind::Tap | PointerKind::Hold => Gesture::Tap(cell),
                PointerKind::DragStart | PointerKind::DragMove => Gesture::Drag(cell, kind == PointerKind::DragStart),
            };
            return cell.map_or(Ok(()), |cell| self.gesture(gesture(cell)));
        }
        match (kind, cell, trail) {
            (PointerKind::DragMove, _, Some(Trail::Dragging(from, last))) => self.drag(from, at, last, with_key)?,
            (PointerKind::DragStart | PointerKind::DragMove, ..) => {
                cell.map_or(Ok(()), |cell| self.gesture(Gesture::Select(cell, Selecting::DragStart, with_key)))?;
                self.trail = Some(Trail::Dragging(at, cell));
            }
            (_, None, _) => {}
            (PointerKind::Hold, Some(cell), _) => self.gesture(Gesture::Select(cell, Selecting::Cage, with_key))?,
            (PointerKind::Tap, Some(cell), Some(Trail::Tapped(first, then)))
                if cell == first && now < then + DOUBLE_TAP =>
            {
                self.gesture(Gesture::Select(cell, Selecting::DoubleTap, with_key))?;
            }
            (PointerKind::Tap, Some(cell), _) => {
                self.gesture(if with_key {
                    Gesture::Select(cell, Selecting::Toggle, true)
                } else {
                    Gesture::Tap(cell)
                })?;
                self.trail = Some(Trail::Tapped(cell, now));
            }
        }
        Ok(())
    }

    fn drag(&mut self, from: Point, to: Point, mut last: Option<Cell>, with_key: bool) -> Result<(), Fault> {
        for cell in self.board()?.camera().squares_along(from, to) {
            if last != Some(cell) {
                // A drag may begin in the gap between two grids.
                let how = if last.is_some() { Selecting::DragOver } else { Selecting::DragStart };
                self.gesture(Gesture::Select(cell, how, with_key))?;
                last = Some(cell);
            }
        }
        self.trail = Some(Trail::Dragging(to, last));
        Ok(())
    }
}
