//! Shows what some cells cannot be, once their sum or difference is known.

use super::table::Table;
use super::{passage, shortest};
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::packed::{MAX_CELLS, PackedMasks};
use crate::logic::state::terms::{Interval, SignedCell};
use crate::logic::state::{State, sums};
use crate::logic::wording::arithmetic::{Term, expression, joined};
use crate::logic::wording::lists::group_by_key;
use crate::puzzle::{Cell, Digit, Mask, Op};
use crate::words::{Arg, Chip, Phrase, Row, phrase};

/// The notes of more cells than this cannot be tried against each other in the head.
const MAX_TRIED: usize = 2;
/// Of more cells than this, the least and the most are taken cell by cell, even where they must differ.
const MAX_WEIGHED: usize = 6;
/// A longer list of ways would be no use to anyone.
const MAX_WAYS: usize = 60;

pub(crate) struct Equation<'e> {
    state: &'e State<'e>,
    /// The added cells come first.
    terms: Vec<SignedCell>,
    total: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Least,
    Most,
}

impl Side {
    fn id(self) -> &'static str {
        if self == Self::Most { "most" } else { "least" }
    }

    fn is_passed(self, limit: i64, value: i64) -> bool {
        if self == Self::Most { value > limit } else { value < limit }
    }
}

impl<'e> Equation<'e> {
    pub fn new(state: &'e State<'e>, added: &[Cell], subtracted: &[Cell], total: i64) -> Self {
        let added = added.iter().copied().map(SignedCell::added);
        Self { state, terms: added.chain(subtracted.iter().copied().map(SignedCell::subtracted)).collect(), total }
    }

    /// The shortest working for some eliminations.
    pub fn ruling_out(&self, eliminations: &Eliminations) -> Vec<Arg> {
        let cells: Vec<Cell> = self.terms.iter().map(|term| term.cell).collect();
        let only_adds = self.terms.iter().all(|term| term.is_added());
        if cells.len() == 1 {
            return Vec::new();
        }
        if only_adds
            && cells.len() > MAX_WEIGHED
            && let Some(lines) = self.by_slack(eliminations)
        {
            return lines;
        }
        let mut workings = Vec::from_iter(self.cell_by_cell(eliminations));
        if only_adds && cells.len() <= MAX_CELLS {
            workings.push(Table::of_sum(self.state, &cells, self.total).ruling_out(eliminations));
        }
        // That no way is missing from a list is easy to see only for two cells.
        if workings.is_empty() || cells.len() <= MAX_TRIED {
            let ways = sums::permutations(self.state, &self.terms, self.total);
            workings.push(vec![list_ways(self.state, Op::Add, &self.terms, ways.as_deref())]);
        }
        shortest(workings).unwrap_or_default()
    }

    /// For a long sum: its lowest notes, or its highest, come so near the total that no cell can stray far from them.
    fn by_slack(&self, eliminations: &Eliminations) -> Option<Vec<Arg>> {
        let spans = || self.terms.iter().map(|&term| sums::span(self.state, term));
        let Interval { least, most } = sums::total_span(self.state, self.terms.iter().copied());
        let (below, above) = (self.total - least, most - self.total);
        let (mut is_too_high, mut is_too_low) = (false, false);
        for (cell, digits) in eliminations.pairs() {
            let own = sums::span(self.state, SignedCell::added(cell));
            for value in digits.digits().map(|digit| self.state.value(digit)) {
                match value {
                    _ if value - own.least > below => is_too_high = true,
                    _ if own.most - value > above => is_too_low = true,
                    _ => return None,
                }
            }
        }
        let mut lines = Vec::new();
        if is_too_high {
            let sum = joined(Op::Add, spans().map(|span| span.least));
            lines.push(phrase!("hint-slack-low", sum = sum, least = least, slack = below).into());
        }
        if is_too_low {
            let sum = joined(Op::Add, spans().map(|span| span.most));
            lines.push(phrase!("hint-slack-high", sum = sum, most = most, slack = above).into());
        }
        Some(lines)
    }

    /// Each cell's least and most, and a trial of what lies between. None if a trial would be too hard.
    fn cell_by_cell(&self, eliminations: &Eliminations) -> Option<Vec<Arg>> {
        let mut lines = Vec::new();
        for &term in &self.terms {
            let mut left = eliminations.of(term.cell);
            for side in [Side::Least, Side::Most] {
                if !left.is_empty()
                    && let Some((sentence, beyond)) = self.bound(term, side, left)
                {
                    lines.push(sentence.into());
                    left -= beyond;
                }
            }
            if self.terms.len() - 1 > MAX_TRIED {
                for digit in left.digits() {
                    lines.push(self.trial_by_bound(term, digit).or_else(|| self.trial_by_table(term, digit))?.into());
                }
            } else {
                let by_repeat = group_by_key(left.digits().map(|digit| (self.only_repeats(term, digit), digit)));
                for (repeats, digits) in by_repeat {
                    lines.push(self.trial(term, digits.into_iter().collect(), repeats).into());
                }
            }
        }
        Some(lines)
    }

    /// "A is 12 − B − C, which is at most 12 − 1 − 2 = 9.", with those of the digits that it rules out, if any.
    fn bound(&self, term: SignedCell, side: Side, digits: Mask) -> Option<(Phrase, Mask)> {
        let state = self.state;
        let constant = term.sign * self.total;
        let others = self.others(term, -term.sign);
        let limit_by = |chosen: &[Digit]| constant + total_of(state, &others, chosen);
        let beyond = |limit: i64| -> Mask {
            digits.digits().filter(|&digit| side.is_passed(limit, state.value(digit))).collect()
        };
        let mut chosen: Vec<Digit> = others.iter().map(|&other| best_first(state, other, side)[0]).collect();
        let differing = (others.len() <= MAX_WEIGHED).then(|| extreme(state, &others, side, Vec::new())).flatten();
        let stricter = differing.filter(|differing| beyond(limit_by(differing)) != beyond(limit_by(&chosen)));
        let must_differ = stricter.is_some();
        chosen = stricter.unwrap_or(chosen);
        let limit = limit_by(&chosen);
        if beyond(limit).is_empty() {
            return None;
        }

        let values = with_constant(constant, numbers(state, &others, &chosen));
        let result = if values.len() > 1 {
            Arg::joined([expression(Op::Add, values), limit.into()], " = ")
        } else {
            limit.into()
        };
        let sentence = phrase!(
            "hint-bound",
            square = state.square_name(term.cell),
            formula = expression(Op::Add, with_constant(constant, state.letters(&others))),
            side = side.id(),
            result = result,
            differ = u8::from(must_differ),
        );
        Some((sentence, beyond(limit)))
    }

    /// "With 8 in A, B + C would be 7, which their notes cannot make."
    fn trial(&self, term: SignedCell, digits: Mask, repeats: bool) -> Phrase {
        let state = self.state;
        let sign = self.sign_of_rest(term);
        let others = self.others(term, sign);
        let needed = digits.digits().map(|digit| sign * (self.total - term.sign * state.value(digit)));
        phrase!(
            "hint-trial",
            values = state.any_of(digits),
            square = state.square_name(term.cell),
            others = expression(Op::Add, state.letters(&others)),
            count = others.len(),
            repeats = u8::from(repeats),
            needed = Arg::or(needed),
        )
    }

    /// Whether the other cells' notes would complete a digit that fails, if only numbers could repeat.
    fn only_repeats(&self, term: SignedCell, digit: Digit) -> bool {
        let state = self.state;
        let mut made = vec![term.sign * state.value(digit)];
        for other in self.others(term, 1) {
            let values = state.mask(other.cell).digits().map(|digit| other.sign * state.value(digit));
            made = values.flat_map(|value| made.iter().map(move |sum| sum + value)).collect();
        }
        made.contains(&self.total)
    }

    /// "With 9 in D, A + B + C would be 21, but is at most 8 + 6 + 5 = 19 without a repeat."
    fn trial_by_bound(&self, term: SignedCell, digit: Digit) -> Option<Phrase> {
        let state = self.state;
        let sign = self.sign_of_rest(term);
        let others = self.others(term, sign);
        let needed = sign * (self.total - term.sign * state.value(digit));
        let all = [&[term], &others[..]].concat();
        [Side::Least, Side::Most].into_iter().filter(|_| others.len() <= MAX_WEIGHED).find_map(|side| {
            let chosen = extreme(state, &all, side, vec![digit])?.split_off(1);
            let limit = total_of(state, &others, &chosen);
            side.is_passed(limit, needed).then(|| {
                phrase!(
                    "hint-trial-bound",
                    value = state.value(digit),
                    square = state.square_name(term.cell),
                    others = expression(Op::Add, state.letters(&others)),
                    needed = needed,
                    side = side.id(),
                    result = Arg::joined([expression(Op::Add, numbers(state, &others, &chosen)), limit.into()], " = "),
                )
            })
        })
    }

    /// For the one subtracted cell, or the one added: a table of what the others would then have to make.
    fn trial_by_table(&self, term: SignedCell, digit: Digit) -> Option<Phrase> {
        let state = self.state;
        let others = self.others(term, -term.sign);
        if self.terms.len() > MAX_CELLS || !others.iter().all(|other| other.is_added()) {
            return None;
        }
        let needed = state.value(digit) - term.sign * self.total;
        let cells: Vec<Cell> = others.iter().map(|other| other.cell).collect();
        let taken = |cell| if state.differ(cell, term.cell) { Mask::of(digit) } else { Mask::EMPTY };
        let table = Table::of_sum(state, &cells, needed).supposing(|cell| state.mask(cell) - taken(cell));
        Some(phrase!(
            "hint-trial-table",
            value = state.value(digit),
            square = state.square_name(term.cell),
            others = expression(Op::Add, state.letters(&others)),
            needed = needed,
            table = passage(table.lines(&|_| PackedMasks::NONE)),
        ))
    }

    /// The sign by which the other terms are multiplied, so that one of them is added.
    fn sign_of_rest(&self, term: SignedCell) -> i64 {
        if self.terms.iter().any(|other| *other != term && other.is_added()) { 1 } else { -1 }
    }

    /// The other terms, each multiplied by a sign. The added ones come first.
    fn others(&self, term: SignedCell, sign: i64) -> Vec<SignedCell> {
        let others = self.terms.iter().filter(|other| **other != term);
        let (mut added, subtracted): (Vec<_>, Vec<_>) =
            others.map(|other| SignedCell { sign: sign * other.sign, ..*other }).partition(|other| other.is_added());
        added.extend(subtracted);
        added
    }
}

/// "For A − B, the notes allow only 9 − 6 or 8 − 5." The ways are None if there are too many to find.
pub(crate) fn list_ways(state: &State, op: Op, terms: &[SignedCell], ways: Option<&[PackedMasks]>) -> Arg {
    let formula = expression(op, state.letters(terms));
    let Some(ways) = ways.filter(|ways| ways.len() <= MAX_WAYS) else {
        return phrase!("hint-ways-many", formula = formula, count = Arg::Unlisted(MAX_WAYS)).into();
    };
    let chip = |way: &PackedMasks| {
        let digits: Vec<Digit> = way.candidates().map(|(_, digit)| digit).collect();
        Chip::spelled(passage([expression(op, numbers(state, terms, &digits))]).to_string())
    };
    let row = Row { combinations: ways.iter().map(chip).collect(), is_struck: false, remark: None };
    phrase!("hint-ways", formula = formula, row = row).into()
}

/// A positive constant goes first, and so does any other if nothing is added.
fn with_constant(constant: i64, mut terms: Vec<Term>) -> Vec<Term> {
    if constant > 0 || !terms[0].is_added {
        terms.insert(0, Term::number(true, constant));
    } else if constant < 0 {
        terms.push(Term::number(false, -constant));
    }
    terms
}

fn numbers(state: &State, terms: &[SignedCell], digits: &[Digit]) -> Vec<Term> {
    terms.iter().zip(digits).map(|(term, &digit)| Term::number(term.is_added(), state.value(digit))).collect()
}

fn total_of(state: &State, terms: &[SignedCell], digits: &[Digit]) -> i64 {
    terms.iter().zip(digits).map(|(term, &digit)| term.sign * state.value(digit)).sum()
}

/// A term's candidates, starting with the one that takes the total furthest to a side.
fn best_first(state: &State, term: SignedCell, side: Side) -> Vec<Digit> {
    let mut digits: Vec<Digit> = state.mask(term.cell).digits().collect();
    if term.is_added() == (side == Side::Most) {
        digits.reverse();
    }
    digits
}

/// Goes on from the `chosen` digits to those that take the total furthest, where cells that see each other differ.
fn extreme(state: &State, terms: &[SignedCell], side: Side, chosen: Vec<Digit>) -> Option<Vec<Digit>> {
    let Some(&term) = terms.get(chosen.len()) else { return Some(chosen) };
    let is_taken = |digit: Digit| {
        terms.iter().zip(&chosen).any(|(other, &own)| own == digit && state.differ(term.cell, other.cell))
    };
    // The cells that are left cannot use up more of its best digits than there are of them.
    let options =
        best_first(state, term, side).into_iter().filter(|&digit| !is_taken(digit)).take(terms.len() - chosen.len());
    let ways = options.filter_map(|digit| extreme(state, terms, side, [&chosen[..], &[digit]].concat()));
    ways.min_by_key(|way| if side == Side::Most { -total_of(state, terms, way) } else { total_of(state, terms, way) })
}
