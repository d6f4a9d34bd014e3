//! What the editor keeps between launches.

use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::{Description, Place, Puzzle};
use serde::{Deserialize, Serialize};

/// The most letters that are kept of a title or an author in the editor.
pub(crate) const LONGEST_TITLE: usize = 200;

/// A puzzle that is being typed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EditorDraft {
    pub variant: Variant,
    pub puzzle: Description,
    /// Jigsaw regions, while they are too few to be part of the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<Place>>,
}

impl EditorDraft {
    pub fn copy_of(puzzle: &Puzzle) -> Self {
        Self { variant: Variant::imported(), puzzle: puzzle.describe(), regions: Vec::new() }
    }

    /// Its cages, givens and other clues.
    pub fn clue_count(&self) -> usize {
        self.puzzle.cages.len() + self.puzzle.givens.len() + self.puzzle.clues.len()
    }

    /// Changes whenever the draft does.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&serde_json::to_vec(self).expect("a draft is plain data"))
    }

    /// How many things were entered: clues, regions and texts.
    pub fn work(&self) -> usize {
        let Description { regions, title, author, rules, message, .. } = &self.puzzle;
        let texts = [title, author, rules, message].into_iter().filter(|text| !text.is_empty()).count();
        self.clue_count() + regions.len() + self.regions.len() + texts
    }
}

/// Adds those of theirs that we lack, after ours.
pub(super) fn add_drafts(ours: &mut Vec<EditorDraft>, mut theirs: Vec<EditorDraft>) {
    theirs.retain(|draft| !ours.contains(draft));
    ours.append(&mut theirs);
}
