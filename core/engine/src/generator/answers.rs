//! A layout and an answer for each draft.

use std::sync::Arc;

use super::budget::Budget;
use super::fill::{STEPS_PER_CELL, fill, is_tight};
use super::rng::SeededRng;
use super::template::Template;
use super::{Feature, jigsaw};
use crate::puzzle::{Digit, Layout, LayoutSpec};

/// Where fillings are rare, so many drafts share one, with its digits exchanged.
const DRAFTS_PER_FILLING: usize = 12;
/// Some jigsaws have no filling at all.
const FILLINGS_PER_JIGSAW: usize = 12;
/// After the first filling, another is not worth more tries than this.
const TRIES_FOR_ANOTHER: usize = 60;

pub(super) struct Answers<'a> {
    template: &'a Template,
    last: Option<(Arc<Layout>, Vec<Digit>)>,
    given_out: usize,
}

impl<'a> Answers<'a> {
    pub fn new(template: &'a Template) -> Self {
        Self { template, last: None, given_out: 0 }
    }

    pub fn has_found_one(&self) -> bool {
        self.last.is_some()
    }

    /// None if the budget runs out before the first.
    pub fn next(&mut self, rng: &mut SeededRng, budget: &mut Budget) -> Option<(Arc<Layout>, Vec<Digit>)> {
        let is_due = !is_tight(&self.template.layout) || self.given_out.is_multiple_of(DRAFTS_PER_FILLING);
        self.given_out += 1;
        if let Some(fresh) = is_due.then(|| self.fresh(rng, budget)).flatten() {
            self.last = Some(fresh);
        } else if let Some((layout, answer)) = &mut self.last {
            let mut digits: Vec<Digit> = layout.all_digits().digits().collect();
            rng.shuffle(&mut digits);
            for digit in answer {
                *digit = digits[usize::from(*digit)];
            }
        }
        self.last.clone()
    }

    fn fresh(&self, rng: &mut SeededRng, budget: &mut Budget) -> Option<(Arc<Layout>, Vec<Digit>)> {
        let mut layout = Arc::clone(&self.template.layout);
        for tried in (0..).take_while(|&tried| self.last.is_none() || tried < TRIES_FOR_ANOTHER) {
            if self.template.recipe.has(Feature::Jigsaw) && tried % FILLINGS_PER_JIGSAW == 0 {
                let spec = LayoutSpec { regions: jigsaw::regions(layout.width(), rng), ..layout.spec().clone() };
                layout = Arc::new(Layout::new(spec).expect("the regions cover the grid"));
                budget.spend(8 * layout.len())?;
            }
            if let Some(answer) = fill(&layout, &[], rng) {
                return Some((layout, answer));
            }
            budget.spend(STEPS_PER_CELL * layout.len() * layout.len() / 200 + 8)?;
        }
        None
    }
}
