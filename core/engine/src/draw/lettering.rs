//! Where a square's number and notes go, measured from its top-left corner. They keep below any target.

use super::figure::{DIGIT_HEIGHT, Frame, Point, ems, offset_from_middle};
use super::plan::BoardPlan;
use crate::puzzle::{Appearance, Digit, Mask};
use crate::words::numeral;

/// A lone note that was any larger could be taken for a number.
const LARGEST_PACKED: f32 = 0.35;
/// A row of notes takes this many ems of height.
const ROW_HEIGHT: f32 = 0.87;

pub(super) struct Lettering {
    numerals: Vec<String>,
    pub number_centre: Point,
    pub number_size: f32,
    /// The room for notes.
    area: Frame,
    /// The widest numeral, in ems.
    widest: f32,
    /// How many notes in fixed places make a row.
    columns: usize,
}

/// Where some notes go in one square.
pub(super) struct NoteGrid {
    pub size: f32,
    pub columns: usize,
    centre: Point,
    /// The distance from one place to the next, across and down.
    pitch: Point,
    /// How many places there are. A last row that is not full is centred.
    count: usize,
}

impl Lettering {
    pub fn of(plan: &BoardPlan<'_>) -> Self {
        let numerals: Vec<String> = plan.puzzle.values().iter().map(|&value| numeral(value)).collect();
        let widest = numerals.iter().map(|text| ems(text)).fold(0.0, f32::max);
        let has_circles = plan.clues().any(|clue| {
            matches!(
                clue.kind.appearance(),
                Appearance::Dot { .. } | Appearance::Circle | Appearance::Arrow | Appearance::Sign { .. }
            )
        });
        // These clues reach into a square from its edge.
        let margin = if has_circles { 0.17 } else { 0.12 };
        let target_bottom = plan.target_corner().y + plan.target_size * DIGIT_HEIGHT;
        let (top, bottom) = if plan.cages.is_empty() { (margin, 1.0 - margin) } else { (target_bottom + 0.035, 0.89) };
        let number_size = (0.7 / widest).min(if plan.cages.is_empty() { 0.62 } else { 0.54 });
        Self {
            number_centre: Point::new(0.5, (top + 0.05 + number_size * DIGIT_HEIGHT / 2.0).clamp(0.5, 0.61)),
            number_size,
            area: Frame::new(margin, top, 1.0 - 2.0 * margin, bottom - top),
            widest,
            columns: match numerals.len() {
                4 => 2,
                ..=9 => 3,
                _ => 4,
            },
            numerals,
        }
    }

    pub fn numeral(&self, digit: Digit) -> &str {
        &self.numerals[usize::from(digit)]
    }

    /// Whether notes can stand side by side with no gap, as in 1257.
    pub fn has_single_figures(&self) -> bool {
        self.numerals.iter().all(|text| text.len() == 1)
    }

    /// A place for each value. The notes are no larger than a target, so that the target stands out.
    pub fn fixed(&self, target_size: f32) -> NoteGrid {
        let columns = self.columns;
        let rows = self.numerals.len().div_ceil(columns);
        let pitch = Point::new((self.area.width / columns as f32).min(0.3), self.area.height / rows as f32);
        let size = (pitch.x / (self.widest + 0.15)).min(pitch.y / ROW_HEIGHT).min(target_size + 0.01);
        NoteGrid { size, columns, centre: self.area.centre(), pitch, count: columns * rows }
    }

    /// Places for just these notes, as large as fits. Another row is used only if it gains a tenth.
    pub fn packed(&self, notes: Mask) -> NoteGrid {
        let count = notes.len().max(1);
        let gap = if self.has_single_figures() { 0.0 } else { 0.2 };
        let ems_per_note = self.widest + gap;
        let in_rows = |rows: usize| {
            let columns = count.div_ceil(rows);
            let size = (self.area.width / (columns as f32 * ems_per_note))
                .min(self.area.height / (rows as f32 * ROW_HEIGHT))
                .min(LARGEST_PACKED.min(0.65 * self.number_size));
            let pitch = Point::new(size * ems_per_note, size * ROW_HEIGHT);
            NoteGrid { size, columns, centre: self.area.centre(), pitch, count }
        };
        (2..=4).map(in_rows).fold(in_rows(1), |best, next| if next.size > 1.1 * best.size { next } else { best })
    }
}

impl NoteGrid {
    /// The room of one place, within a square.
    pub fn place(&self, square: Frame, index: usize) -> Frame {
        let row = index / self.columns;
        let in_row = self.columns.min(self.count - row * self.columns);
        let across = offset_from_middle(index % self.columns, in_row) * self.pitch.x;
        let down = offset_from_middle(row, self.count.div_ceil(self.columns)) * self.pitch.y;
        Frame::around(self.centre.moved(square.x + across, square.y + down), self.pitch.x, self.pitch.y)
    }
}
