//! Clues other than cages. A kind is one [`Declaration`], and nothing else in the engine tells the kinds apart.

mod declaration;
mod kinds;
mod shape;
#[cfg(test)]
mod tests;

pub use declaration::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Hue, Setting, Takes, Words};
pub use kinds::ClueKind;
pub use shape::Shape;

use super::constraint::{Constraint, Form, Lowering, Partners, Source};
use super::{Cell, Layout};
use crate::words::Phrase;

impl ClueKind {
    /// The kind with this name in JSON.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    /// The kind with this number in a share code.
    pub(crate) fn from_code(code: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.declaration().code == code)
    }

    /// "black dot"
    pub fn name(self) -> Phrase {
        (self.declaration().words.name)()
    }

    pub fn shape(self) -> Shape {
        self.declaration().shape
    }

    pub(crate) fn appearance(self) -> Appearance {
        self.declaration().appearance
    }

    pub fn absence(self) -> Option<Absence> {
        self.declaration().absence
    }

    /// Whether it is a mark of this family.
    pub(crate) fn is_of(self, family: &str) -> bool {
        self.absence().is_some_and(|absence| absence.family == family)
    }

    /// The families of marks among some kinds, each once.
    pub(crate) fn families(kinds: impl IntoIterator<Item = Self>) -> Vec<&'static str> {
        let mut families: Vec<_> = kinds.into_iter().filter_map(|kind| Some(kind.absence()?.family)).collect();
        families.sort_unstable();
        families.dedup();
        families
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: ClueKind,
    /// In the order that its shape gives them.
    pub cells: Vec<Cell>,
    /// Lowest first. Empty unless its kind takes values.
    pub values: Vec<i8>,
    /// 0 unless its kind takes a target.
    pub target: i64,
    /// For an image in the Tenth Box, the clue that it comes from.
    pub mapped_from: Option<usize>,
}

impl Clue {
    pub fn new(kind: ClueKind, cells: Vec<Cell>, mut values: Vec<i8>) -> Self {
        values.sort_unstable();
        Self { kind, cells, values, target: 0, mapped_from: None }
    }

    /// Whether it holds with these values in its cells.
    pub fn holds(&self, values: &[i8]) -> bool {
        (self.kind.declaration().holds)(self, values)
    }

    /// What a screen reader says of it.
    pub fn spoken(&self, layout: &Layout) -> Phrase {
        (self.kind.declaration().words.spoken)(layout, self)
    }
}

/// The constraints of each clue in turn, and then those of the unmarked edges.
pub(super) fn lower(layout: &Layout, clues: &[Clue], all_shown: &[ClueKind]) -> Vec<Constraint> {
    let mut out = Lowering::new(layout);
    for (index, clue) in clues.iter().enumerate() {
        out.source = Source::Clue(index);
        (clue.kind.declaration().lower)(clue, &mut out);
    }
    for family in ClueKind::families(all_shown.iter().copied()) {
        let absent: Vec<Absence> =
            all_shown.iter().filter(|kind| kind.is_of(family)).filter_map(|k| k.absence()).collect();
        let partners = Partners::new(layout, |a, b| !absent.iter().any(|absence| (absence.relates)(a, b)));
        let marks = clues.iter().filter(|clue| clue.kind.is_of(family));
        let mut marked: Vec<_> =
            marks.map(|Clue { cells, .. }| [cells[0].min(cells[1]), cells[0].max(cells[1])]).collect();
        marked.sort_unstable();
        out.source = Source::Unmarked(family);
        for edge in layout.edges().filter(|edge| marked.binary_search(edge).is_err()) {
            out.add(&edge, Form::Pair(partners));
        }
    }
    out.constraints
}
