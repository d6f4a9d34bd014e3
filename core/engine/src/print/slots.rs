//! Boards under their headings, set out on part of a page. Lengths are in points.

use super::font::Font;
use crate::draw::{self, Drawing, Figure, Frame, Ink, Point};
use crate::puzzle::{Digit, Parts, Puzzle};

pub(super) const GUTTER: f32 = 20.0;
/// A 3 by 3 grid that filled the page would look absurd.
const LARGEST_SQUARE: f32 = 85.0;
/// No target or other text is set smaller while fewer puzzles on the page would help.
const SMALLEST_TYPE: f32 = 6.0;

pub(super) fn is_legible(figure: &Figure) -> bool {
    // Sizes are written with two decimals.
    !matches!(figure, Figure::Glyphs { size, .. } if *size < SMALLEST_TYPE - 0.004)
}

/// Part of a page, divided into equal places for boards.
pub(super) struct BoardSlots {
    pub room: Frame,
    pub columns: usize,
    pub rows: usize,
    pub heading: Font,
}

impl BoardSlots {
    /// Sets the boards out in reading order, and says how far down the page they reach.
    pub fn fill(&self, page: &mut Vec<Figure>, boards: &[HeadedBoard<'_>]) -> f32 {
        let Self { room, columns, rows, heading } = *self;
        let byline = Font { size: 0.8 * heading.size, bold: false };
        let share = |length: f32, count: usize| (length + GUTTER) / count as f32 - GUTTER;
        let has_bylines = boards.iter().any(|board| board.byline.is_some());
        let above = 1.5 * heading.size + if has_bylines { byline.leading() } else { 0.0 };
        let width = share(room.width, columns);
        let height = (share(room.height, rows) - above).min(width);
        let mut bottom = room.y;
        for (index, board) in boards.iter().enumerate() {
            let Drawing { bounds, under: figures, .. } = board.drawn(width, height);
            let margin = (width - bounds.width) / 2.0;
            let x = room.x + (index % columns) as f32 * (width + GUTTER) + margin;
            let y = room.y + (index / columns) as f32 * (above + height + GUTTER);
            let at = Point::new(x, y + heading.size);
            page.push(heading.line(heading.clipped(&board.heading, width - margin), at, Ink::Body));
            if let Some(text) = &board.byline {
                page.push(byline.line(
                    byline.clipped(text, width - margin),
                    at.moved(0.0, byline.leading()),
                    Ink::Muted,
                ));
            }
            page.extend(figures.into_iter().map(|figure| figure.moved(x, y + above)));
            bottom = bottom.max(y + above + bounds.height);
        }
        bottom
    }
}

/// A puzzle or its answer, under a heading.
pub(super) struct HeadedBoard<'a> {
    pub heading: String,
    pub byline: Option<String>,
    pub puzzle: &'a Puzzle,
    pub answer: Option<&'a [Digit]>,
}

impl HeadedBoard<'_> {
    /// An answer is there for its numbers, so it leaves out clues that would be too small to read.
    fn drawn(&self, width: f32, height: f32) -> Drawing {
        let Some(answer) = self.answer else { return scaled_board(self.puzzle, self.puzzle.givens(), width, height) };
        let numbers: Vec<_> = answer.iter().copied().map(Some).collect();
        let whole = scaled_board(self.puzzle, &numbers, width, height);
        if whole.figures().all(is_legible) {
            return whole;
        }
        let parts = Parts { givens: self.puzzle.to_parts().givens, ..Parts::default() };
        scaled_board(&Puzzle::assemble(self.puzzle.layout().clone(), parts), &numbers, width, height)
    }
}

/// The board in points, as large as fits, with its top left at the origin.
fn scaled_board(puzzle: &Puzzle, numbers: &[Option<Digit>], width: f32, height: f32) -> Drawing {
    let Frame { width: across, height: down, .. } = draw::for_paper(puzzle, numbers.to_vec()).bounds;
    let scale = (width / across).min(height / down).min(LARGEST_SQUARE);
    let drawing = draw::for_paper_with_targets(puzzle, numbers.to_vec(), SMALLEST_TYPE / scale);
    let Frame { x, y, .. } = drawing.bounds;
    let under = drawing.figures().map(|figure| figure.clone().moved(-x, -y).scaled(scale)).collect();
    Drawing { bounds: Frame::new(0.0, 0.0, scale * across, scale * down), under, ..Drawing::default() }
}
