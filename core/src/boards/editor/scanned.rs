//! A draft that was scanned: its picture, and the doubtful squares, which are visited in turn.

use calcudoku_engine::draw::{Figure, Ink, Photo};
use calcudoku_engine::puzzle::{Cell, Op};

use super::{Editor, Verdict};
use crate::store::{Draft, IMPORTED};
use crate::view::{BoardView, Control, DraftTool, Gesture, Intent, Notice, Tone, Tool, Wording};
use crate::words::{Phrase, phrase};
use crate::{Language, Scanned};

/// Enough to see where the picture's lines run, and little enough to read the draft.
const FAINT: f32 = 0.22;

#[derive(Debug)]
pub(super) struct Original {
    photo: Photo,
    /// Whether the picture hides the draft.
    is_in_front: bool,
    doubts: Vec<Cell>,
    /// The one that is being looked at. Those before it are done.
    current: usize,
    /// Each cage that was seen, even if its target was not.
    cages: Vec<Vec<Cell>>,
}

impl Draft {
    pub fn of_scan(scanned: &Scanned) -> Self {
        let (puzzle, read) = (&scanned.puzzle, &scanned.reading.transcript);
        let signs = || puzzle.cages().iter().filter_map(calcudoku_engine::puzzle::Cage::sign);
        // A kind limits the signs that the editor offers, so a mixture has none.
        let variant = match read.rules.boxes {
            Some(_) if read.rules.is_killer => "killer",
            Some(_) if read.cages.is_empty() => "sudoku",
            None if signs().all(|sign| sign != Op::Hidden) => "calcudoku",
            None if signs().all(|sign| sign == Op::Hidden) => "mystery",
            _ => IMPORTED,
        };
        Self { variant: variant.to_owned(), ..Self::copy_of(puzzle) }
    }
}

impl Editor {
    pub fn compare_with(&mut self, photo: Photo, scanned: &Scanned) {
        let cages = scanned.reading.transcript.cages.iter().map(|cage| cage.cells.clone()).collect();
        let doubts = scanned.reading.doubts.clone();
        self.original = Some(Original { photo, is_in_front: false, doubts, current: 0, cages });
        self.visit_doubt();
        self.redraw();
    }

    pub(super) fn photo(&self) -> Option<Photo> {
        let Original { photo, is_in_front, .. } = self.original.as_ref()?;
        Some(Photo { opacity: if *is_in_front { 1.0 } else { FAINT }, ..photo.clone() })
    }

    pub(super) fn show_picture(&mut self, in_front: bool) {
        self.original.iter_mut().for_each(|original| original.is_in_front = in_front);
        self.redraw();
    }

    /// Gives the words for the next one, if there is one.
    pub(super) fn next_doubt(&mut self) -> Option<Phrase> {
        self.original.as_mut()?.current += 1;
        self.visit_doubt();
        if self.doubts().is_empty() {
            self.show_picture(false);
        }
        self.doubt()
    }

    /// Those still to be checked, from the current one on.
    fn doubts(&self) -> &[Cell] {
        self.original.as_ref().and_then(|original| original.doubts.get(original.current..)).unwrap_or_default()
    }

    /// Picks what a key should then change: the square's cage, or else its given.
    fn visit_doubt(&mut self) {
        let Some((&cell, original)) = self.doubts().first().zip(self.original.as_ref()) else { return };
        let seen = original.cages.iter().find(|cells| cells.contains(&cell)).cloned();
        let is_given = self.puzzle.givens()[cell].is_some();
        let seen = seen.filter(|cells| !is_given || cells[0] == cell);
        self.use_tool(if seen.is_some() { DraftTool::Cage } else { DraftTool::Given });
        self.tap(cell);
        if let Some(cells) = seen.filter(|cells| cells.iter().all(|&cell| self.puzzle.cage_of(cell).is_none())) {
            self.picked = cells;
        }
    }

    /// What the draft now has on the current one.
    fn doubt(&self) -> Option<Phrase> {
        let (&cell, original) = self.doubts().first().zip(self.original.as_ref())?;
        let (puzzle, layout) = (&self.puzzle, self.puzzle.layout());
        let (square, given) = (layout.square_name(cell), puzzle.givens()[cell].map(|digit| layout.value(digit)));
        let reading = match (puzzle.cage_of(cell).map(|cage| &puzzle.cages()[cage]), given) {
            (Some(cage), _) => {
                let target = puzzle.cage_label(cage);
                let first = phrase!("scan-doubt-cage", square = square, target = target, squares = cage.cells.len());
                match given {
                    Some(value) => phrase!(
                        "editor-notice",
                        first = first,
                        second = phrase!("scan-doubt-also-given", value = value)
                    ),
                    None => first,
                }
            }
            (None, Some(value)) => phrase!("scan-doubt-given", square = square, value = value),
            (None, None) if original.cages.is_empty() => phrase!("scan-doubt-empty", square = square),
            (None, None) => phrase!("scan-doubt-no-target", square = square),
        };
        Some(phrase!("scan-doubt", number = original.current + 1, count = original.doubts.len(), reading = reading))
    }

    /// Swaps the picture and the draft.
    pub(super) fn picture_control(&self, words: Language) -> Option<Control> {
        let is_in_front = self.original.as_ref()?.is_in_front;
        let label = if is_in_front { phrase!("scan-reading") } else { phrase!("scan-picture") };
        Some(words.control(label, Gesture::ShowPicture(!is_in_front)).being(Tool::Picture))
    }

    /// It takes the place of the usual notice until every doubt has been seen.
    pub(super) fn doubt_notice(&self, words: Language) -> Option<Notice> {
        let text = self.doubt()?.say(words);
        let onward = match self.doubts() {
            [_] if self.verdict == Verdict::One && self.forgotten().is_empty() => {
                words.control(phrase!("editor-play"), Intent::PlayDraft)
            }
            [_] => words.control(phrase!("scan-done"), Gesture::Next),
            _ => words.control(phrase!("scan-next"), Gesture::Next),
        };
        Some(Notice::new(text, Tone::Normal, vec![onward.primary()]))
    }

    /// Marks the doubts above the picture, for the eye and for a screen reader.
    pub(super) fn mark_doubts(&self, board: &mut BoardView, words: Language) {
        if self.original.as_ref().is_some_and(|original| original.is_in_front) {
            board.layers.marks.clear();
        }
        for (index, (&cell, frame)) in
            self.doubts().iter().zip(self.camera.frames(self.doubts().iter().copied())).enumerate()
        {
            let stroke = if index == 0 { 0.07 } else { 0.03 };
            // Outside the square, so as not to hide its target.
            let ring = Figure::Tile { frame: frame.grown(stroke / 2.0), radius: 0.1, stroke, ink: Ink::Bad };
            board.layers.marks.push(ring);
            board.labels[cell].extend([" ", &phrase!("scan-doubtful").say(words)]);
        }
    }
}
