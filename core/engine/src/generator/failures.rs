//! Counts which rules the drafts fail by, so that a search that finds nothing can suggest what to drop.

use std::cmp::Reverse;

use super::feature::Feature;
use super::recipe::Recipe;
use crate::sorting::sort_by_key;

const MOST_SUSPECTS: usize = 2;

pub(super) struct FailureCounts(Vec<(Feature, usize)>);

impl FailureCounts {
    pub fn new(rules: &[Feature]) -> Self {
        Self(rules.iter().map(|&rule| (rule, 0)).collect())
    }

    /// A rule that [`Self::new`] was not given is ignored.
    pub fn add(&mut self, failed: Feature) {
        if let Some((_, count)) = self.0.iter_mut().find(|(rule, _)| *rule == failed) {
            *count += 1;
        }
    }

    /// The rules most worth dropping: those that failed most often, and then the demanding rules of cages.
    pub fn suspects(&mut self, recipe: &Recipe) -> Vec<Feature> {
        // Bars come first, since they say so much that the other rules fail by not being needed.
        sort_by_key(&mut self.0, |&(rule, count)| (rule != Feature::Bars, Reverse(count)));
        let of_cages =
            [Feature::BigCages, Feature::Wrap, Feature::HiddenSigns].into_iter().filter(|&rule| recipe.has(rule));
        self.0.iter().map(|&(rule, _)| rule).chain(of_cages).take(MOST_SUSPECTS).collect()
    }
}
