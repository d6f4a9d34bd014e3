//! Cages, and the arithmetic that makes their targets.

use serde::{Deserialize, Serialize};

use super::place::Cell;

/// How a cage's numbers make its target. A cage of one square adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Op {
    /// The numbers add up to the target.
    #[serde(rename = "+")]
    Add,
    /// The highest number, less all the others, is the target.
    #[serde(rename = "-", alias = "−", alias = "–")]
    Subtract,
    /// The numbers multiply to the target.
    #[serde(rename = "*", alias = "x", alias = "X", alias = "×")]
    Multiply,
    /// The highest number, divided by all the others, is exactly the target.
    #[serde(rename = "/", alias = "÷", alias = ":")]
    Divide,
    /// Any of the four.
    #[serde(rename = "?")]
    Hidden,
    /// The cage has no target, and only forbids repeats. It does so even where other cages allow them.
    #[serde(skip)]
    Distinct,
}

impl Op {
    pub const ARITHMETIC: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
            Self::Hidden => "?",
            Self::Distinct => "",
        }
    }

    /// The name that chooses a message's variant.
    pub fn id(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Subtract => "subtract",
            Self::Multiply => "multiply",
            Self::Divide => "divide",
            Self::Hidden => "hidden",
            Self::Distinct => "distinct",
        }
    }

    /// What the values make, in any order. There is no result for an inexact division, a product too large for
    /// any target, a hidden sign, or no sign.
    pub fn apply(self, values: &[i8]) -> Option<i64> {
        let sum = || values.iter().map(|&value| i64::from(value)).sum::<i64>();
        match self {
            _ if values.is_empty() => None,
            Self::Add => Some(sum()),
            Self::Subtract => Some(2 * i64::from(*values.iter().max()?) - sum()),
            Self::Multiply if values.contains(&0) => Some(0),
            Self::Multiply => values.iter().try_fold(1_i64, |product, &value| product.checked_mul(value.into())),
            Self::Divide => divide_highest(values),
            Self::Hidden | Self::Distinct => None,
        }
    }

    /// Whether the values make the target.
    pub fn reaches(self, target: i64, values: &[i8]) -> bool {
        match self {
            Self::Hidden => Self::ARITHMETIC.iter().any(|op| op.apply(values) == Some(target)),
            Self::Distinct => true,
            _ => self.apply(values) == Some(target),
        }
    }
}

/// The highest value divided by all the others, if that leaves no remainder.
fn divide_highest(values: &[i8]) -> Option<i64> {
    let (position, &highest) = values.iter().enumerate().max_by_key(|&(_, &value)| value)?;
    let mut quotient = i16::from(highest);
    for &divisor in values[..position].iter().chain(&values[position + 1..]) {
        if quotient.checked_rem(divisor.into())? != 0 {
            return None;
        }
        quotient /= i16::from(divisor);
    }
    Some(quotient.into())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub op: Op,
    /// This is 0 for a cage that has no target.
    pub target: i64,
    /// For an image in the Tenth Box, the cage that it comes from.
    pub mapped_from: Option<usize>,
}

impl Cage {
    pub fn new(mut cells: Vec<Cell>, op: Op, target: i64) -> Self {
        cells.sort_unstable();
        let op = if cells.len() == 1 && op != Op::Distinct { Op::Add } else { op };
        Self { cells, op, target, mapped_from: None }
    }

    pub fn has_target(&self) -> bool {
        self.op != Op::Distinct
    }

    /// Whether it is one square that holds its target.
    pub fn is_single(&self) -> bool {
        self.cells.len() == 1 && self.has_target()
    }

    /// The operation that combines its numbers, if there are several and a target.
    pub fn sign(&self) -> Option<Op> {
        (self.cells.len() > 1 && self.has_target()).then_some(self.op)
    }
}
