//! What a puzzle, or a whole kind, has that needs a rule.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::draw;
use crate::generator::{Feature, Recipe};
use crate::puzzle::{Cage, ClueKind, Layout, Op, Puzzle};

#[expect(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub(super) struct PuzzleTraits {
    pub layout: Arc<Layout>,
    /// The signs of the cages that have several squares and a target.
    pub signs: Vec<Op>,
    /// The signs of the cages of three or more squares.
    pub long_signs: Vec<Op>,
    pub hides_signs: bool,
    pub repeats: bool,
    pub has_singles: bool,
    pub has_bracketed_targets: bool,
    pub has_cages_without_target: bool,
    pub has_cages_in_pieces: bool,
    pub wraps: bool,
    pub clues: BTreeSet<ClueKind>,
    pub all_shown: Vec<ClueKind>,
}

impl PuzzleTraits {
    pub fn of(puzzle: &Puzzle) -> Self {
        let cages = || puzzle.cages().iter();
        Self {
            layout: Arc::clone(puzzle.layout()),
            signs: cages().filter_map(Cage::sign).collect(),
            long_signs: cages().filter(|cage| cage.cells.len() > 2).filter_map(Cage::sign).collect(),
            hides_signs: puzzle.hide_signs(),
            repeats: puzzle.cage_repeats(),
            has_singles: cages().any(Cage::is_single),
            has_bracketed_targets: cages().any(|cage| cage.target < 0 && puzzle.shown_sign(cage).is_some()),
            has_cages_without_target: cages().any(|cage| !cage.has_target()),
            has_cages_in_pieces: cages().any(|cage| puzzle.is_in_pieces(cage)),
            wraps: draw::has_wrapped_cage(puzzle),
            clues: puzzle.clues().iter().map(|clue| clue.kind).collect(),
            all_shown: puzzle.all_shown().to_vec(),
        }
    }

    pub fn of_recipe(recipe: &Recipe) -> Self {
        let blank = Puzzle::new(&recipe.blank()).expect("a recipe's blank puzzle is well formed");
        let shown = |op: Op| if recipe.has(Feature::HiddenSigns) { Op::Hidden } else { op };
        Self {
            signs: recipe.ops().iter().copied().map(shown).collect(),
            long_signs: recipe.long_ops().into_iter().map(shown).collect(),
            repeats: recipe.has(Feature::Repeats),
            has_singles: recipe.has(Feature::Singles),
            has_bracketed_targets: blank.values()[0] < 0,
            wraps: recipe.has(Feature::Wrap),
            clues: recipe.clues().collect(),
            ..Self::of(&blank)
        }
    }
}
