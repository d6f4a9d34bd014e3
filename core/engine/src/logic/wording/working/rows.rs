//! Judges a table's combinations one by one, and gathers those that share a fate into rows.

use super::condition::Condition;
use super::fit::Fit;
use super::table::{Doubted, Table};
use crate::logic::state::packed::PackedMasks;
use crate::logic::wording::lists::{group_by_key, join_clauses};
use crate::puzzle::{Cell, Combination, Mask};
use crate::words::{Arg, Phrase, Row, phrase};

#[derive(PartialEq)]
struct Verdict {
    is_struck: bool,
    remark: Option<Phrase>,
}

impl Table<'_> {
    /// The struck rows come first. A live row says why it cannot use those of the `doubted` candidates that it has.
    pub(super) fn rows(&self, combinations: &[Combination], doubted: Doubted) -> Vec<Row> {
        let verdicts =
            combinations.iter().map(|&combination| (self.judge(combination, doubted(combination)), combination));
        let to_row = |(Verdict { is_struck, remark }, alike): (Verdict, Vec<Combination>)| Row {
            combinations: self.chips(&alike),
            is_struck,
            remark,
        };
        let (mut rows, live): (Vec<Row>, Vec<Row>) =
            group_by_key(verdicts).into_iter().map(to_row).partition(|row| row.is_struck);
        rows.extend(live);
        rows
    }

    fn judge(&self, combination: Combination, doubted: PackedMasks) -> Verdict {
        if self.unordered.contains(&combination) {
            return Verdict { is_struck: false, remark: None };
        }
        let candidates = self.candidates & PackedMasks::everywhere(combination.mask());
        let fit = Fit { state: self.state, cluster: &self.cluster, combination, candidates };
        let fitting = self.cluster.usable(candidates, combination);
        if fitting == PackedMasks::NONE {
            return Verdict { is_struck: true, remark: Some(fit.misfit()) };
        }
        let usable = if self.conditions.is_empty() {
            fitting
        } else {
            self.used_where(&fit, &|permutation| self.conditions.iter().all(|condition| (condition.holds)(permutation)))
        };
        if usable == PackedMasks::NONE {
            return Verdict { is_struck: true, remark: Some(self.failure(&fit, candidates - fitting)) };
        }
        let (mut clauses, mut unexplained) = fit.order((candidates - fitting) & doubted);
        let trials = unexplained.candidates().map(|(at, digit)| (fit.with(at, digit).misfit(), (at, digit)));
        for (misfit, tried) in group_by_key(trials) {
            let each = tried.into_iter().map(|(at, digit)| PackedMasks::at(at, Mask::of(digit)));
            clauses.push(self.trying(each.collect(), misfit));
        }
        unexplained = (fitting - usable) & doubted;
        for condition in &self.conditions {
            let failing = unexplained - self.used_where(&fit, &condition.holds);
            if failing != PackedMasks::NONE {
                clauses.push(self.trying(failing, condition.failure.clone()));
                unexplained = unexplained - failing;
            }
        }
        if unexplained != PackedMasks::NONE {
            clauses.push(self.trying(unexplained, self.one_failure_or_another(&fit)));
        }
        Verdict { is_struck: false, remark: (!clauses.is_empty()).then(|| join_clauses(clauses)) }
    }

    /// The candidates of those permutations that pass a test.
    fn used_where(&self, fit: &Fit, passes: &dyn Fn(PackedMasks) -> bool) -> PackedMasks {
        let mut used = PackedMasks::NONE;
        self.cluster.search(fit.candidates, fit.combination, |permutation| {
            if permutation - used != PackedMasks::NONE && passes(permutation) {
                used = used | permutation;
            }
            used == fit.candidates
        });
        used
    }

    /// The condition that a combination cannot meet, after what keeps it from an order that would.
    fn failure(&self, fit: &Fit, unused: PackedMasks) -> Phrase {
        let failed =
            self.conditions.iter().find(|condition| self.used_where(fit, &condition.holds) == PackedMasks::NONE);
        let Some(failed) = failed else { return self.one_failure_or_another(fit) };
        // A repeated digit can settle the order from either side of the house.
        let (clauses, _) = fit.order(if fit.combination.repeats() { unused } else { unused & failed.ways_out });
        if clauses.is_empty() {
            failed.failure.clone()
        } else {
            phrase!("hint-fails-because", order = join_clauses(clauses), failure = failed.failure.clone())
        }
    }

    fn one_failure_or_another(&self, fit: &Fit) -> Phrase {
        let can_fail =
            |condition: &&Condition| self.used_where(fit, &|one| !(condition.holds)(one)) != PackedMasks::NONE;
        let failures = self.conditions.iter().filter(can_fail).map(|condition| condition.failure.clone());
        phrase!("hint-fails-either", failures = Arg::or(failures))
    }

    /// "with 5 in A or B, row 1 gets no 5"
    fn trying(&self, tried: PackedMasks, failure: Phrase) -> Phrase {
        let state = self.state;
        let cells = self.cluster.cells().iter().enumerate().map(|(at, &cell)| (tried.get(at), cell));
        let placing = |(digits, cells): (Mask, Vec<Cell>)| {
            let place = Arg::or(cells.into_iter().map(|cell| state.square_name(cell)));
            phrase!("hint-in", values = state.any_of(digits), place = place)
        };
        let tried = group_by_key(cells.filter(|(digits, _)| !digits.is_empty())).into_iter().map(placing);
        phrase!("hint-order-tried", tried = Arg::or(tried), failure = failure)
    }
}
