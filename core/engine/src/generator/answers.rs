//! A layout and an answer for each draft.

use std::sync::Arc;

use super::budget::Budget;
use super::feature::Feature;
use super::fill::{STEPS_PER_CELL, fill, is_hard_to_fill};
use super::jigsaw;
use super::rng::SeededRng;
use super::template::Template;
use crate::puzzle::{Digit, Layout, LayoutSpec};

/// Where a board is hard to fill, so many drafts share one filling, each with its digits permuted.
const DRAFTS_PER_FILLING: usize = 12;
/// Some jigsaws cannot be filled at all, so after so many tries new regions are drawn.
const TRIES_PER_JIGSAW: usize = 12;
/// Once there is a filling to reuse, another is not worth more tries than this.
const TRIES_FOR_ANOTHER: usize = 60;

#[derive(Clone)]
pub(super) struct FilledBoard {
    pub layout: Arc<Layout>,
    pub answer: Vec<Digit>,
}

impl FilledBoard {
    fn permute_digits(&mut self, rng: &mut SeededRng) {
        let mut permutation: Vec<Digit> = self.layout.all_digits().digits().collect();
        rng.shuffle(&mut permutation);
        for digit in &mut self.answer {
            *digit = permutation[usize::from(*digit)];
        }
    }
}

pub(super) struct AnswerSource<'a> {
    template: &'a Template,
    last: Option<FilledBoard>,
    given_out: usize,
}

impl<'a> AnswerSource<'a> {
    pub fn new(template: &'a Template) -> Self {
        Self { template, last: None, given_out: 0 }
    }

    pub fn has_found_one(&self) -> bool {
        self.last.is_some()
    }

    /// None if the budget runs out before the first is found.
    pub fn next(&mut self, rng: &mut SeededRng, budget: &mut Budget) -> Option<FilledBoard> {
        let wants_fresh = !is_hard_to_fill(&self.template.layout) || self.given_out.is_multiple_of(DRAFTS_PER_FILLING);
        self.given_out += 1;
        if wants_fresh && let Some(fresh) = self.fresh(rng, budget) {
            self.last = Some(fresh);
        } else if let Some(last) = &mut self.last {
            last.permute_digits(rng);
        }
        self.last.clone()
    }

    fn fresh(&self, rng: &mut SeededRng, budget: &mut Budget) -> Option<FilledBoard> {
        let mut layout = Arc::clone(&self.template.layout);
        let cells = layout.len();
        let most_tries = if self.has_found_one() { TRIES_FOR_ANOTHER } else { usize::MAX };
        for tried in 0..most_tries {
            if self.template.recipe.has(Feature::Jigsaw) && tried % TRIES_PER_JIGSAW == 0 {
                let regions = jigsaw::regions(layout.width(), self.template.recipe.has(Feature::Symmetry), rng);
                let spec = LayoutSpec { regions, ..layout.spec().clone() };
                layout = Arc::new(Layout::new(spec).expect("the regions cover the grid"));
                budget.spend(8 * cells).ok()?;
            }
            if let Some(answer) = fill(&layout, &[], rng) {
                return Some(FilledBoard { layout, answer });
            }
            budget.spend(STEPS_PER_CELL * cells * cells / 200 + 8).ok()?;
        }
        None
    }
}
