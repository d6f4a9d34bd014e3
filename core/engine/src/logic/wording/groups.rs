//! Words what follows for a cage, drawn or kept, from the permutations that are left to it.

use std::collections::BTreeSet;

use super::arithmetic::joined;
use super::lists::short_list;
use super::names::highlighted;
use super::why::Why;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::group::CellGroup;
use crate::logic::state::origin::GroupOrigin;
use crate::logic::state::packed::PackedMasks;
use crate::puzzle::Op;
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

/// What has narrowed a group's permutations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NarrowedBy {
    Candidates,
    /// Limits, which the reason has just stated.
    Limits,
}

impl State<'_> {
    pub fn group_name(&self, origin: GroupOrigin, highlight: Highlight) -> Arg {
        match origin {
            GroupOrigin::Cell(cell) => self.square_name(cell),
            GroupOrigin::Cage(cage) => self.highlighted_cage(cage, highlight),
            GroupOrigin::Split(cage) => {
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
            GroupOrigin::Split(cage) => {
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
        kept.leftovers(self).why(self, Some(ending))
    }

    /// "The 12+ cage can only be 3 + 9 or 5 + 7. So A cannot be 4."
    pub fn group_conclusion(
        &self,
        group: &CellGroup,
        permutations: &[PackedMasks],
        narrowed_by: NarrowedBy,
        eliminations: &Eliminations,
    ) -> Phrase {
        let (inside, outside): (Eliminations, Eliminations) =
            eliminations.pairs().partition(|(cell, _)| group.cells().contains(cell));
        let name = self.group_name(group.origin, Highlight::Cage);
        let how = match group.origin {
            _ if narrowed_by == NarrowedBy::Limits => "limited",
            GroupOrigin::Split(_) => "split",
            _ if inside.is_empty() => "notes",
            _ => "own",
        };
        let mut sentences = vec![match self.spell_permutations(group, permutations) {
            Some(spelled) => phrase!("hint-group-combinations", how = how, group = name, combinations = spelled),
            None => phrase!("hint-group-many", how = how, group = name),
        }];
        if !inside.is_empty() {
            sentences.push(phrase!("hint-so", conclusion = self.conclusions(&inside)));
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

    /// A link of a chain, which leaves a cage only some of its permutations.
    pub fn group_link(&self, group: &CellGroup, permutations: &[PackedMasks], ruled_out: Phrase) -> Phrase {
        let name = self.group_name(group.origin, Highlight::Cage);
        match self.spell_permutations(group, permutations) {
            Some(spelled) => phrase!("hint-link-combinations", cage = name, combinations = spelled, what = ruled_out),
            None => phrase!("hint-link-any-permutation", cage = name, what = ruled_out),
        }
    }

    /// The combinations among some permutations, if they are few.
    fn spell_permutations(&self, group: &CellGroup, permutations: &[PackedMasks]) -> Option<Arg> {
        let sorted_values = |permutation: &PackedMasks| {
            let each = (0..group.cells().len()).flat_map(|position| self.layout.values_in(permutation.get(position)));
            let mut values: Vec<i8> = each.collect();
            values.sort_unstable();
            values
        };
        let combinations = permutations.iter().map(sorted_values).collect::<BTreeSet<_>>().into_iter();
        match group.origin {
            GroupOrigin::Cage(cage) | GroupOrigin::Split(cage) if !self.cage(cage).has_target() => None,
            GroupOrigin::Cage(cage) | GroupOrigin::Split(cage) => short_list(combinations.map(|mut values| {
                values.extend(self.entered(&self.cage(cage).cells));
                self.calculation(cage, values)
            })),
            _ => short_list(combinations.map(|values| joined(Op::Add, values.into_iter().map(i64::from)))),
        }
    }
}
