//! Where a square's number and notes go, measured from its top-left corner. They keep below any target.

use std::ops::Range;

use super::figure::{DIGIT_HEIGHT, Frame, Point, ems, offset_from_middle};
use super::plan::BoardPlan;
use crate::puzzle::{Appearance, Digit, Mask};
use crate::words::numeral;

/// A lone note that was any larger, as a share of a number's size, could be taken for a number.
const LARGEST_PACKED: f32 = 0.6;
/// Notes that would be smaller than this take the room of a target, where there is none.
const COMFORTABLE: f32 = 0.3;
/// A row of notes takes this many ems of height.
pub(super) const ROW_HEIGHT: f32 = 0.86;
/// The ems between two notes, where 1 and 2 could be read as 12.
pub(super) const GAP: f32 = 0.34;

pub(super) struct Lettering {
    numerals: Vec<String>,
    /// Whether notes can stand side by side with no gap, as in 1257.
    pub has_single_figures: bool,
    /// The width of each numeral, in ems.
    widths: Vec<f32>,
    pub number_centre: Point,
    pub number_size: f32,
    /// The room for notes.
    pub area: Frame,
    /// The room for notes in a square that has nothing else in it.
    pub whole_area: Frame,
}

/// Where some notes go in one square.
pub(super) struct NoteLayout {
    pub size: f32,
    /// Each note's room, in reading order.
    pub places: Vec<(Digit, Frame)>,
}

/// Notes broken into rows.
struct Rows {
    digits: Vec<Digit>,
    /// Which of the digits each row has.
    spans: Vec<Range<usize>>,
    /// The width of the longest, in ems.
    longest: f32,
}

impl Lettering {
    pub fn of(plan: &BoardPlan<'_>) -> Self {
        let numerals: Vec<String> = plan.puzzle.values().iter().map(|&value| numeral(value)).collect();
        let widths: Vec<f32> = numerals.iter().map(|text| ems(text)).collect();
        let widest = widths.iter().copied().fold(0.0, f32::max);
        let has_circles = plan.clues().any(|clue| {
            matches!(
                clue.kind.appearance(),
                Appearance::Dot { .. } | Appearance::Circle | Appearance::Arrow | Appearance::Sign { .. }
            )
        });
        // These clues reach into a square from its edge. Wide numerals need all the room that there is.
        let margin = if has_circles {
            0.16
        } else if widest > ems("0") {
            0.105
        } else {
            0.125
        };
        let whole_area = Frame::new(0.0, 0.0, 1.0, 1.0).grown(-margin);
        let target_bottom = plan.target_corner().y + plan.target_size * DIGIT_HEIGHT;
        let has_targets = !plan.cages.is_empty() && plan.shows_targets();
        let top = target_bottom + 0.03;
        let area = if has_targets { Frame { y: top, height: 0.9 - top, ..whole_area } } else { whole_area };
        let number_size = (0.7 / widest).min(if has_targets { 0.56 } else { 0.64 });
        Self {
            number_centre: Point::new(0.5, (area.y + 0.06 + number_size * DIGIT_HEIGHT / 2.0).clamp(0.5, 0.61)),
            number_size,
            area,
            whole_area,
            has_single_figures: numerals.iter().all(|text| text.len() == 1),
            numerals,
            widths,
        }
    }

    pub fn numeral(&self, digit: Digit) -> &str {
        &self.numerals[usize::from(digit)]
    }

    /// The ems between two notes that are packed.
    pub fn gap(&self) -> f32 {
        if self.has_single_figures { 0.0 } else { GAP }
    }

    /// The ems that these notes take, packed in one row.
    pub fn width_of(&self, notes: Mask) -> f32 {
        let gaps = notes.len().saturating_sub(1) as f32 * self.gap();
        gaps + notes.digits().map(|digit| self.widths[usize::from(digit)]).sum::<f32>()
    }

    /// What is left of the room for notes, where the top of the square is taken down to `top`.
    pub fn area_below(&self, top: f32) -> Frame {
        let y = top.max(self.area.y);
        Frame { y, height: self.area.y + self.area.height - y, ..self.area }
    }

    /// A place for each value. The notes are no larger than a target, so that the target stands out.
    pub fn fixed(&self, area: Frame, target_size: f32) -> NoteLayout {
        let count = self.numerals.len();
        let row_count = match count {
            ..=3 => 1,
            4..=6 => 2,
            _ => 3,
        };
        let rows = self.break_into(Mask::first(count), row_count, GAP);
        let size = rows.size_in(area).min(target_size + 0.01);
        // What room is left goes between the notes.
        let most_in_a_row = rows.spans.iter().map(Range::len).max().unwrap_or(1);
        let spare = (area.width - size * rows.longest) / most_in_a_row as f32;
        let gap = (GAP * size + spare).min(0.11);
        let mut layout = self.place(&rows, size, area.centre(), Point::new(gap, area.height / row_count as f32));
        // A short row starts where the others do, so that a note with no neighbours still stands in a column.
        let left = layout.places.iter().map(|(_, place)| place.x).fold(1.0, f32::min);
        for span in rows.spans {
            let shift = left - layout.places[span.start].1.x;
            for (_, place) in &mut layout.places[span] {
                place.x += shift;
            }
        }
        layout
    }

    /// Places for just these notes, as large as fits. If the square `is_bare` of any target or badge, wide notes
    /// may take all of it.
    pub fn packed(&self, mut area: Frame, notes: Mask, is_bare: bool) -> NoteLayout {
        let gap = self.gap();
        let largest = LARGEST_PACKED * self.number_size.min(0.56);
        let (mut rows, mut size) = self.best_rows(notes, gap, area, largest);
        if is_bare && size < COMFORTABLE {
            area = self.whole_area;
            (rows, size) = self.best_rows(notes, gap, area, largest.min(COMFORTABLE));
        }
        self.place(&rows, size, area.centre(), Point::new(gap * size, ROW_HEIGHT * size))
    }

    /// The rows that give the largest type, and its size. Another row is used only if it gains a tenth.
    fn best_rows(&self, notes: Mask, gap: f32, area: Frame, largest: f32) -> (Rows, f32) {
        let in_rows = |count: usize| {
            let rows = self.break_into(notes, count, gap);
            let size = rows.size_in(area).min(largest);
            (rows, size)
        };
        let mut best = in_rows(1);
        for count in 2..=4 {
            if 1.1 * best.1 >= largest.min(area.height / (count as f32 * ROW_HEIGHT)) {
                break;
            }
            let next = in_rows(count);
            if next.1 > 1.1 * best.1 {
                best = next;
            }
        }
        best
    }

    /// Fills at most so many rows, in order, and keeps the longest as short as it can.
    fn break_into(&self, notes: Mask, row_count: usize, gap: f32) -> Rows {
        let digits: Vec<Digit> = notes.digits().collect();
        let room = |digit: &Digit| self.widths[usize::from(*digit)] + gap;
        let mut limit = digits.iter().map(room).sum::<f32>() / row_count as f32;
        loop {
            let mut rows: Vec<Range<usize>> = Vec::new();
            let (mut used, mut longest) = (0.0, 0.0_f32);
            for (index, digit) in digits.iter().enumerate() {
                match rows.last_mut() {
                    Some(row) if used + room(digit) <= limit + 0.01 => row.end += 1,
                    _ => {
                        rows.push(index..index + 1);
                        used = 0.0;
                    }
                }
                used += room(digit);
                longest = longest.max(used - gap);
            }
            if rows.len() <= row_count {
                return Rows { digits, spans: rows, longest };
            }
            limit += 0.3;
        }
    }

    /// Centres each row. `spacing` is the gap between two notes, and the distance from one row to the next.
    fn place(&self, rows: &Rows, size: f32, centre: Point, spacing: Point) -> NoteLayout {
        let room = |digit: &Digit| size * self.widths[usize::from(*digit)] + spacing.x;
        let mut places = Vec::with_capacity(rows.digits.len());
        for (index, row) in rows.spans.iter().enumerate() {
            let digits = &rows.digits[row.clone()];
            let y = centre.y + (offset_from_middle(index, rows.spans.len()) - 0.5) * spacing.y;
            let mut x = centre.x - digits.iter().map(room).sum::<f32>() / 2.0;
            for digit in digits {
                places.push((*digit, Frame::new(x, y, room(digit), spacing.y)));
                x += room(digit);
            }
        }
        NoteLayout { size, places }
    }
}

impl Rows {
    /// The largest type in which they fit.
    fn size_in(&self, area: Frame) -> f32 {
        (area.width / self.longest).min(area.height / (self.spans.len() as f32 * ROW_HEIGHT))
    }
}
