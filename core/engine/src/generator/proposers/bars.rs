//! A bar between every pair that differs by 1. The answer leaves no choice.

use super::Proposer;
use crate::generator::Feature;
use crate::generator::draft::Draft;
use crate::generator::rng::SeededRng;
use crate::puzzle::{Clue, ClueKind};

pub(super) struct Bars;

impl Proposer for Bars {
    fn feature(&self) -> Feature {
        Feature::Bars
    }

    fn lay(&self, draft: &mut Draft, _: &mut SeededRng) -> bool {
        let bars = draft.layout.edges().map(|edge| Clue::new(ClueKind::Bar, edge.into(), Vec::new()));
        let bars: Vec<Clue> = bars.filter(|bar| bar.holds(&draft.values(&bar.cells))).collect();
        draft.clues.extend(bars);
        false
    }

    fn is_shown(&self, draft: &Draft) -> bool {
        draft.clues.iter().any(|clue| clue.kind == ClueKind::Bar)
    }
}
