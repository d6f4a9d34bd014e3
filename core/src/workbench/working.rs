//! A total, with the terms that it is worked out from.

use calcudoku_engine::puzzle::{Op, Puzzle};

use super::amount::Amount;

/// Where a term's amount comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// An index into the layout's houses.
    House(usize),
    /// A drawn or a kept cage, with its target.
    Cage(i64),
    Number(i8),
    /// An earlier working.
    Total(Amount),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub source: Source,
    pub amount: Amount,
    /// Negative for one that is taken off.
    pub times: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Working {
    /// Adding or multiplying.
    pub op: Op,
    pub terms: Vec<Term>,
    /// The terms count every square so many times, which is nearly always once.
    pub divisor: i32,
    pub result: Amount,
}

impl Working {
    /// None if there are no terms, or if a wrong number keeps them from coming to a whole one.
    pub(super) fn new(puzzle: &Puzzle, op: Op, parts: &[(Source, i32)], divisor: i32) -> Option<Self> {
        let mut terms = Vec::new();
        let mut result = Amount::nothing(op);
        for &(source, times) in parts {
            let amount = source.amount(puzzle, op)?;
            result = result.with(amount, times)?;
            terms.push(Term { source, amount, times });
        }
        let result = result.shared_by(divisor).filter(|_| !terms.is_empty())?;
        Some(Self { op, terms, divisor, result })
    }

    /// With every term taken the other way.
    pub(super) fn turned_round(&self, puzzle: &Puzzle) -> Option<Self> {
        let parts: Vec<(Source, i32)> = self.terms.iter().map(|term| (term.source, -term.times)).collect();
        Self::new(puzzle, self.op, &parts, self.divisor)
    }

    /// Indices into the layout's houses.
    pub fn houses(&self) -> impl Iterator<Item = usize> {
        self.terms.iter().filter_map(|term| if let Source::House(house) = term.source { Some(house) } else { None })
    }

    pub fn uses_a_cage(&self) -> bool {
        self.terms.iter().any(|term| matches!(term.source, Source::Cage(_)))
    }
}

impl Source {
    fn amount(self, puzzle: &Puzzle, op: Op) -> Option<Amount> {
        match self {
            Self::House(_) => {
                let mut values = puzzle.values().iter();
                values.try_fold(Amount::nothing(op), |all, &value| all.with(Amount::of(op, value.into())?, 1))
            }
            Self::Cage(target) => Amount::of(op, target),
            Self::Number(value) => Amount::of(op, value.into()),
            Self::Total(amount) => Some(amount),
        }
    }
}

/// What a cage's other squares must make. Only a sum or a product has such a rest.
pub(crate) fn rest_of_target(op: Op, target: i64, entered: &[i8]) -> Option<i64> {
    let mut entered = entered.iter().map(|&value| i64::from(value));
    match op {
        Op::Add => Some(target - entered.sum::<i64>()),
        Op::Multiply => entered.try_fold(target, |rest, value| (rest.checked_rem(value)? == 0).then(|| rest / value)),
        _ => None,
    }
}
