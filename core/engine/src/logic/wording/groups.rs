//! Names cages, drawn or kept, and words what follows from the combinations that are left to them.

use super::arithmetic::joined;
use super::names::highlighted;
use super::why::Why;
use super::working::Table;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::group::CellGroup;
use crate::logic::state::origin::GroupOrigin;
use crate::puzzle::Op;
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

impl State<'_> {
    pub fn group_name(&self, origin: GroupOrigin, highlight: Highlight) -> Arg {
        match origin {
            GroupOrigin::Cell(cell) => self.square_name(cell),
            GroupOrigin::Cage(cage) => self.highlighted_cage(cage, highlight),
            GroupOrigin::Split { cage, .. } => {
                highlighted(highlight, self.cage(cage).cells.clone(), phrase!("hint-split-cage"))
            }
            GroupOrigin::Kept(index) => {
                let kept = &self.kept_cages()[index];
                highlighted(highlight, kept.cells().to_vec(), phrase!("hint-kept-cage", total = kept.total))
            }
        }
    }

    /// How a kept cage is found, and how it splits a drawn cage if `origin` is a split one.
    pub fn why_kept(&self, index: usize, origin: GroupOrigin) -> Why {
        let kept = &self.kept_cages()[index];
        let ending = match origin {
            GroupOrigin::Split { cage, .. } => {
                let cage = self.cage(cage);
                let rest = self.empty_of(&cage.cells).filter(|cell| !kept.cells().contains(cell));
                let entered = self.entered(&cage.cells).map(i64::from);
                let terms = [cage.target].into_iter().chain(entered).chain([kept.total]);
                let sum = Arg::equation([
                    Arg::joined(rest.clone().map(|cell| self.square_name(cell)), " + "),
                    joined(Op::Subtract, terms).into(),
                    numeral(self.sum_needed(cage) - kept.total).into(),
                ]);
                phrase!("hint-splits", label = cage.target, rest = self.square_names(rest), sum = sum)
            }
            _ => phrase!("hint-keep", total = kept.total),
        };
        kept.leftovers(self).why(self, vec![ending.into()])
    }

    /// "So A cannot be 4.", after a table of the group's combinations.
    pub fn group_conclusion(&self, group: &CellGroup, eliminations: &Eliminations) -> Phrase {
        let (inside, outside): (Eliminations, Eliminations) =
            eliminations.pairs().partition(|(cell, _)| group.cells().contains(cell));
        let mut sentences = Vec::new();
        if !inside.is_empty() {
            sentences.push(self.so(&inside));
        }
        if !outside.is_empty() {
            sentences.push(phrase!(
                "hint-group-around",
                values = self.all_of(outside.digits()),
                squares = self.changed_squares(outside.cells().collect()),
                count = outside.digits().len(),
                conclusion = self.conclusions(&outside),
            ));
        }
        phrase!("hint-text", text = Arg::joined(sentences, " "))
    }

    pub fn group_table(&self, origin: GroupOrigin, highlight: Highlight) -> Table<'_> {
        Table::of_group(self, origin, self.group_name(origin, highlight))
    }
}
