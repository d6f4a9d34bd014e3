//! Where a square's corner marks go: along its top, from the right. Those that find no room there go on below, and the
//! notes make way.

use super::figure::{DIGIT_HEIGHT, Frame};
use super::lettering::{GAP, Lettering, NoteLayout, ROW_HEIGHT};
use super::obstacles::Obstacles;
use super::plan::BoardPlan;
use super::square_set::Coords;
use crate::puzzle::{Digit, Mask};

/// Their size, as a share of a target's.
const USUAL_SIZE: f32 = 0.88;
/// To stay on one row they shrink to this share of their usual size, and no further.
const LEAST_ON_ONE_ROW: f32 = 0.82;
/// Each try at fitting them is this much smaller than the last.
const SHRINKING: f32 = 0.94;
/// So that a target and a mark do not read as one number.
const CLEARANCE: f32 = 0.055;
/// Between the marks and what is above or below them.
const LEADING: f32 = 0.025;

/// The top of one square, measured from its top-left corner.
pub(super) struct SquareTop {
    /// What is free of the row that targets stand in.
    free: Frame,
    /// Below this, no target, badge or sign is in the way.
    pub clear_from: f32,
}

pub(super) struct CornerLayout {
    pub marks: NoteLayout,
    /// Where the room for notes begins.
    pub bottom: f32,
    pub has_several_rows: bool,
}

impl SquareTop {
    pub fn of(plan: &BoardPlan<'_>, lettering: &Lettering, obstacles: &Obstacles, at: Coords) -> Self {
        let area = lettering.whole_area;
        let y = (area.y - 0.01).max(plan.target_corner().y);
        let row = Frame { y, height: USUAL_SIZE * plan.target_size * DIGIT_HEIGHT, ..area };
        let (across, down) = (at.x as f32, at.y as f32);
        let (mut left, mut right) = (row.x, row.x + row.width);
        let mut clear_from: f32 = 0.0;
        for obstacle in obstacles.within(row.moved(across, down)).map(|frame| frame.moved(-across, -down)) {
            // The marks take whichever side of it is wider.
            let (start, end) = (obstacle.x - CLEARANCE, obstacle.x + obstacle.width + CLEARANCE);
            if start - left > right - end {
                right = right.min(start);
            } else {
                left = left.max(end);
            }
            clear_from = clear_from.max(obstacle.y + obstacle.height + LEADING);
        }
        Self { free: Frame { x: left, width: (right - left).max(0.0), ..row }, clear_from }
    }

    /// The largest marks that leave room for `notes` of about their own size.
    pub fn lay_out(&self, lettering: &Lettering, marks: Mask, notes: Mask) -> CornerLayout {
        let usual = self.free.height / DIGIT_HEIGHT;
        let on_one_row = usual.min(self.free.width / lettering.width_of(marks));
        if on_one_row >= LEAST_ON_ONE_ROW * usual {
            // What room is left parts them, so that a 1 and a 2 do not look like a target of 12.
            let spare = (self.free.width / on_one_row - lettering.width_of(marks)) / marks.len() as f32;
            return self.fill(lettering, marks, on_one_row, (lettering.gap() + spare).min(GAP));
        }
        let area = lettering.whole_area;
        let mut size = usual;
        loop {
            let layout = self.fill(lettering, marks, size, lettering.gap());
            let rows_of_notes = (size * lettering.width_of(notes) / area.width).ceil();
            if layout.bottom + rows_of_notes * ROW_HEIGHT * size <= area.y + area.height + LEADING {
                return layout;
            }
            size *= SHRINKING;
        }
    }

    /// Fills rows in reading order, and pushes each to the right. The gap between two marks is in ems.
    fn fill(&self, lettering: &Lettering, marks: Mask, size: f32, gap: f32) -> CornerLayout {
        let gap = size * gap;
        let mut row = Frame { height: size * DIGIT_HEIGHT, ..self.free };
        let mut places: Vec<(Digit, Frame)> = Vec::with_capacity(marks.len());
        let mut row_start = 0;
        let mut has_several_rows = false;
        for digit in marks.digits() {
            let width = size * lettering.width_of(Mask::of(digit));
            let left_end = places.get(row_start).map_or(row.x + row.width, |(_, first)| first.x - gap);
            if left_end - width < row.x - 0.001 {
                let y = (row.y + ROW_HEIGHT * size).max(self.clear_from);
                row = Frame { y, height: row.height, ..lettering.whole_area };
                row_start = places.len();
                has_several_rows = true;
            }
            for (_, place) in &mut places[row_start..] {
                place.x -= width + gap;
            }
            places.push((digit, Frame { x: row.x + row.width - width, width, ..row }));
        }
        let bottom = (row.y + row.height + LEADING).max(self.clear_from);
        CornerLayout { marks: NoteLayout { size, places }, bottom, has_several_rows }
    }
}
