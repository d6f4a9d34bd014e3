//! Turns clues into constraints.

use super::declaration::Absence;
use super::kinds::ClueKind;
use super::placed::Clue;
use crate::puzzle::constraint::{Constraint, Form, Lowering, Partners, Source};
use crate::puzzle::layout::Layout;
use crate::puzzle::place::Cell;

/// The constraints of each clue in turn, and then those of the unmarked edges.
pub(crate) fn lower(layout: &Layout, clues: &[Clue], all_shown: &[ClueKind]) -> Vec<Constraint> {
    let mut out = Lowering::new(layout);
    for (index, clue) in clues.iter().enumerate() {
        out.source = Source::Clue(index);
        (clue.kind.declaration().lower)(clue, &mut out);
    }
    for family in ClueKind::families(all_shown.iter().copied()) {
        let absences: Vec<Absence> =
            all_shown.iter().filter(|kind| kind.is_of(family)).filter_map(|kind| kind.absence()).collect();
        let unrelated = Partners::new(layout, |a, b| !absences.iter().any(|absence| (absence.relates)(a, b)));
        let marked = marked_edges(clues, family);
        out.source = Source::Unmarked(family);
        for edge in layout.edges().filter(|edge| marked.binary_search(edge).is_err()) {
            out.add(&edge, Form::Pair(unrelated));
        }
    }
    out.constraints
}

/// The edges that have a mark of this family, sorted, each with its earlier cell first.
fn marked_edges(clues: &[Clue], family: &str) -> Vec<[Cell; 2]> {
    let marks = clues.iter().filter(|clue| clue.kind.is_of(family));
    let mut edges: Vec<_> = marks.map(|Clue { cells, .. }| [cells[0].min(cells[1]), cells[0].max(cells[1])]).collect();
    edges.sort_unstable();
    edges
}
