//! Changes to a draft as a whole: its houses, and the rules that are no clue.

use calcudoku_engine::generator::{Kind, Variant};
use calcudoku_engine::puzzle::{
    ChessMove, ClueKind, Description, Diagonal, FORMAT, Place, Puzzle, PuzzleError, usual_boxes,
};
use serde::{Deserialize, Serialize};

use crate::store::EditorDraft;
use crate::words::{Phrase, phrase};

/// A rule of the whole draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DraftRule {
    /// A box's rows and columns.
    Boxes(Option<[usize; 2]>),
    Diagonal(Diagonal),
    Apart(ChessMove),
    TenthBox,
    CageRepeats,
    HideSigns,
    AllShown(ClueKind),
}

impl EditorDraft {
    pub fn blank(kind: &'static Kind, size: u8) -> Self {
        Self { variant: Variant::Kind(kind), puzzle: kind.blank(size), regions: Vec::new() }
    }

    /// The puzzle so far, in whichever format that needs.
    pub fn to_puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(&Description { format: FORMAT, ..self.puzzle.clone() })
    }

    /// Its jigsaw regions, finished or not.
    pub(super) fn all_regions(&self) -> &[Vec<Place>] {
        if self.regions.is_empty() { &self.puzzle.regions } else { &self.regions }
    }

    /// Regions take the place of boxes, and are part of the puzzle once they are all there.
    pub(super) fn set_regions(&mut self, regions: Vec<Vec<Place>>) {
        let is_whole = regions.len() == self.puzzle.values.len();
        self.regions.clear();
        self.puzzle.regions.clear();
        if is_whole {
            self.puzzle.regions = regions;
        } else {
            self.regions = regions;
        }
        self.puzzle.boxes = None;
        self.puzzle.tenth_box = false;
    }

    pub fn has(&self, rule: DraftRule) -> bool {
        let puzzle = &self.puzzle;
        match rule {
            DraftRule::Boxes(shape) => puzzle.boxes == shape && self.all_regions().is_empty(),
            DraftRule::Diagonal(diagonal) => puzzle.diagonals.contains(&diagonal),
            DraftRule::Apart(piece) => puzzle.apart.contains(&piece),
            DraftRule::TenthBox => puzzle.tenth_box,
            DraftRule::CageRepeats => puzzle.allows_cage_repeats(),
            DraftRule::HideSigns => puzzle.hide_signs,
            DraftRule::AllShown(kind) => puzzle.all_shown.contains(&kind),
        }
    }

    /// The same clues on a grid of these values. Boxes keep up with its size, as far as that can have any.
    pub fn with_values(&self, values: &[i8]) -> Result<Self, Phrase> {
        let mut draft = self.clone();
        draft.puzzle.values = values.iter().copied().map(i64::from).collect();
        let width = values.len();
        if width != self.puzzle.values.len() {
            if !self.all_regions().is_empty() {
                return Err(phrase!("draft-values-regions", count = self.puzzle.values.len()));
            }
            draft.puzzle.boxes = self.puzzle.boxes.and(usual_boxes(width));
        }
        draft.to_puzzle().map_err(|error| error.phrase())?;
        Ok(draft)
    }

    /// The result may be no well-formed puzzle. Boxes are only ever turned on, in place of others.
    pub fn with(&self, rule: DraftRule, on: bool) -> Self {
        fn list<T: PartialEq>(items: &mut Vec<T>, item: T, on: bool) {
            items.retain(|other| *other != item);
            if on {
                items.push(item);
            }
        }
        let mut draft = self.clone();
        match rule {
            DraftRule::Boxes(_) if self.has(rule) => {}
            DraftRule::Boxes(shape) => {
                draft.set_regions(Vec::new());
                draft.puzzle.boxes = shape;
            }
            DraftRule::Diagonal(diagonal) => list(&mut draft.puzzle.diagonals, diagonal, on),
            DraftRule::Apart(piece) => list(&mut draft.puzzle.apart, piece, on),
            DraftRule::TenthBox => draft.puzzle.tenth_box = on,
            DraftRule::CageRepeats => draft.puzzle.cage_repeats = Some(on),
            DraftRule::HideSigns => draft.puzzle.hide_signs = on,
            DraftRule::AllShown(kind) => list(&mut draft.puzzle.all_shown, kind, on),
        }
        draft
    }
}
