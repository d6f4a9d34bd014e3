//! Words what follows for a cage, drawn or kept, from the ways that are left to fill it.

use std::collections::BTreeSet;

use super::Why;
use super::names::{in_words, joined, short_list};
use crate::logic::state::State;
use crate::logic::state::group::{Group, Origin};
use crate::logic::state::limits::{Holder, Limit};
use crate::logic::state::losses::Losses;
use crate::logic::state::squares::Packed;
use crate::puzzle::{Cell, Op};
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

impl State<'_> {
    pub fn group_name(&self, origin: Origin, tint: Highlight) -> Arg {
        match origin {
            Origin::Square(cell) => self.square_name(cell),
            Origin::Cage(cage) => self.tinted_cage(cage, tint),
            Origin::Split(cage) => {
                Arg::Highlighted(tint, self.cage(cage).cells.clone(), Box::new(phrase!("hint-split-cage")))
            }
            Origin::Kept(index) => {
                let kept = &self.kept()[index];
                Arg::Highlighted(tint, kept.cells().to_vec(), Box::new(phrase!("hint-kept-cage", total = kept.total)))
            }
        }
    }

    /// How a kept cage is found, and how it splits the drawn one if `origin` is that.
    pub fn why_kept(&self, index: usize, origin: Origin) -> Why {
        let kept = &self.kept()[index];
        let ending = match origin {
            Origin::Split(cage) => {
                let rest = self.empty_of(&self.cage(cage).cells).filter(|cell| !kept.cells().contains(cell));
                let entered = self.entered(&self.cage(cage).cells).map(i64::from);
                let terms = [self.cage(cage).target].into_iter().chain(entered).chain([kept.total]);
                let sum = Arg::equation([
                    Arg::joined(rest.clone().map(|cell| self.square_name(cell)), " + "),
                    joined(Op::Subtract, terms).into(),
                    numeral(self.sum_needed(self.cage(cage)) - kept.total).into(),
                ]);
                phrase!("hint-splits", label = self.cage(cage).target, rest = self.square_names(rest), sum = sum)
            }
            _ => phrase!("hint-keep", total = kept.total),
        };
        kept.leftovers(self).why(self, Some(ending))
    }

    /// "The 12+ cage can only be 3 + 9 or 5 + 7. So A cannot be 4."
    pub fn group_conclusion(&self, group: &Group, ways: &[Packed], is_limited: bool, losses: &Losses) -> Phrase {
        let name = self.group_name(group.origin, Highlight::Cage);
        let how = match group.origin {
            _ if is_limited => "limited",
            Origin::Split(_) => "split",
            _ if losses.cells().any(|cell| group.cells().contains(&cell)) => "own",
            _ => "notes",
        };
        let mut sentences = vec![match self.spelled(group, ways) {
            Some(ways) => phrase!("hint-group-ways", how = how, group = name, ways = ways),
            None => phrase!("hint-group-many", how = how, group = name),
        }];
        let [own, around]: [Losses; 2] = [true, false]
            .map(|inside| losses.pairs().filter(|loss| group.cells().contains(&loss.0) == inside).collect());
        sentences.extend((!own.is_empty()).then(|| phrase!("hint-so", conclusion = self.conclusions(&own))));
        if !around.is_empty() {
            let (values, conclusion) = (self.all_of(around.digits()), self.conclusions(&around));
            let (count, squares) = (around.digits().len(), self.changed_squares(around.cells().collect()));
            sentences.push(phrase!(
                "hint-group-around",
                values = values,
                squares = squares,
                count = count,
                conclusion = conclusion
            ));
        }
        phrase!("hint-text", text = Arg::joined(sentences, " "))
    }

    /// A link of a chain, which leaves a cage only some of its ways.
    pub fn group_link(&self, group: &Group, ways: &[Packed], ruled_out: Phrase) -> Phrase {
        let name = self.group_name(group.origin, Highlight::Cage);
        match self.spelled(group, ways) {
            Some(ways) => phrase!("hint-link-ways", cage = name, ways = ways, what = ruled_out),
            None => phrase!("hint-link-any-way", cage = name, what = ruled_out),
        }
    }

    /// The combinations among some fillings, if they are few.
    fn spelled(&self, group: &Group, ways: &[Packed]) -> Option<Arg> {
        let values = |way: &Packed| {
            let each = (0..group.cells().len()).flat_map(|at| self.layout.values_in(way.get(at)));
            let mut values: Vec<i8> = each.collect();
            values.sort_unstable();
            values
        };
        let combinations = ways.iter().map(values).collect::<BTreeSet<_>>().into_iter();
        match group.origin {
            Origin::Cage(cage) | Origin::Split(cage) if !self.cage(cage).has_target() => None,
            Origin::Cage(cage) | Origin::Split(cage) => short_list(combinations.map(|mut values| {
                values.extend(self.entered(&self.cage(cage).cells));
                self.calculation(cage, values)
            })),
            _ => short_list(combinations.map(|values| joined(Op::Add, values.into_iter().map(i64::from)))),
        }
    }

    /// "In row 1, the 5 cage must have 1 or 2. So the 12 cage cannot have both there."
    pub fn limit_reason(&self, limit: &Limit) -> Phrase {
        let (house, subject) = (self.house_name(limit.house), self.holder_name(limit, &limit.subject, Highlight::Cage));
        let (values, size, count) = (self.all_of(limit.digits), limit.digits.len(), limit.subject.count);
        let amount = phrase!("hint-so-many", count = count, words = in_words(count), size = size);
        let names = Arg::and(limit.others.iter().map(|other| self.holder_name(limit, other, Highlight::Other)));
        if !limit.is_minimum {
            let needs = Arg::and(limit.others.iter().map(|other| self.holder_needs(limit, other)));
            return match count {
                0 => phrase!("hint-limit-none", house = house, needs = needs, values = values),
                1 if size == 2 => {
                    phrase!("hint-limit-not-both", house = house, needs = needs, group = subject, values = values)
                }
                _ => phrase!(
                    "hint-limit-most",
                    house = house,
                    needs = needs,
                    group = subject,
                    amount = amount,
                    values = values
                ),
            };
        }
        if limit.others.is_empty() {
            return phrase!("hint-limit-only", house = house, values = values, group = subject);
        }
        let (taken, group) = (in_words(size - count), subject.clone());
        let room =
            phrase!("hint-limit-least", house = house, values = values, group = group, others = names, taken = taken);
        if matches!(limit.subject.origin, Origin::Square(_)) {
            return room;
        }
        phrase!("hint-sentences", first = room, second = phrase!("hint-limit-rest", group = subject, amount = amount))
    }

    /// Two cages with the same target are told apart by a square of each.
    fn holder_name(&self, limit: &Limit, holder: &Holder, tint: Highlight) -> Arg {
        let label = |holder: &Holder| match holder.origin {
            Origin::Cage(cage) => Some(self.puzzle.cage_label(self.cage(cage))),
            _ => None,
        };
        let named = limit.others.iter().chain((!limit.leaves_none()).then_some(&limit.subject));
        let name = self.group_name(holder.origin, tint);
        match named.filter_map(label).filter(|other| Some(other) == label(holder).as_ref()).count() {
            0 | 1 => name,
            _ => phrase!("hint-at", what = name, square = self.square_name(holder.cells[0])).into(),
        }
    }

    fn holder_needs(&self, limit: &Limit, holder: &Holder) -> Phrase {
        let name = self.holder_name(limit, holder, Highlight::Other);
        match (holder.origin, holder.count) {
            (Origin::Square(cell), _) => {
                phrase!("hint-holder-square", square = name, values = self.any_of(self.mask(cell)))
            }
            (_, 1) => phrase!("hint-holder-one", group = name, values = self.any_of(limit.digits)),
            (_, count) => {
                phrase!(
                    "hint-holder-several",
                    group = name,
                    count = in_words(count),
                    values = self.all_of(limit.digits)
                )
            }
        }
    }

    /// The squares whose candidates a limit rests on.
    pub fn read_by(&self, limit: &Limit) -> Vec<Cell> {
        let mut cells = if limit.is_minimum { self.house(limit.house).to_vec() } else { limit.subject.cells.to_vec() };
        for holder in &limit.others {
            cells.extend(match holder.origin {
                Origin::Square(_) => &holder.cells[..],
                Origin::Cage(cage) | Origin::Split(cage) => &self.cage(cage).cells,
                Origin::Kept(index) => self.kept()[index].cells(),
            });
        }
        if limit.is_minimum {
            // That a cage can take none of the numbers may rest on its squares outside the house.
            let cages = self.house(limit.house).iter().filter_map(|&cell| self.puzzle.cage_of(cell));
            cells.extend(cages.flat_map(|cage| &self.cage(cage).cells));
        }
        cells
    }
}
