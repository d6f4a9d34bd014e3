//! A quick impression of a mix, for the screen on which it is put together.

use std::sync::Arc;

use super::draft::DraftPuzzle;
use super::feature::Feature::{Diagonals, Jigsaw, King, Knight};
use super::fill::fill;
use super::proposers;
use super::recipe::Recipe;
use super::rng::SeededRng;
use super::template::Template;
use crate::puzzle::{Level, Parts, Puzzle};

const FILLS_TRIED: usize = 20;
const DRAFTS_TRIED: usize = 4;

impl Recipe {
    /// Shows at once what its puzzles look like. The result is not graded, and its answer may not keep every house.
    pub fn picture(&self) -> Puzzle {
        let blank = Puzzle::new(&self.blank()).expect("a recipe with no conflict is well formed");
        let easy_to_fill = [Jigsaw, Diagonals, Knight, King].into_iter().fold(self.clone(), Self::without);
        let template = Template::of(&easy_to_fill, Level::Medium);
        let Some(mut draft) = sample_draft(&template) else { return blank };
        if template.has_only_givens() {
            // Any rule that scatters the givens would do.
            let is_first_image = |cell| draft.symmetry.orbit(cell).all(|image| image >= cell);
            draft.givens = draft.layout.cells().filter(|&cell| cell * cell % 7 == 2 && is_first_image(cell)).collect();
        }
        Puzzle::assemble(Arc::clone(blank.layout()), Parts { hide_signs: blank.hide_signs(), ..draft.parts() })
    }
}

/// The first draft that shows every ingredient, or else the last one tried.
fn sample_draft(template: &Template) -> Option<DraftPuzzle<'_>> {
    let mut rng = SeededRng::new(0);
    let mut drafts = 0;
    for _ in 0..FILLS_TRIED {
        let Some(answer) = fill(&template.layout, &[], &mut rng) else { continue };
        let draft = proposers::first_draft(template, Arc::clone(&template.layout), answer, &mut rng);
        drafts += 1;
        if draft.shows_its_recipe() || drafts == DRAFTS_TRIED {
            return Some(draft);
        }
    }
    None
}
