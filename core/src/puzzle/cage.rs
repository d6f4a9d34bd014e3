use serde::{Deserialize, Serialize};

use super::Cell;

/// A cage's sign. A cage of one cell adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Op {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-", alias = "−", alias = "–")]
    Subtract,
    #[serde(rename = "*", alias = "x", alias = "X", alias = "×")]
    Multiply,
    #[serde(rename = "/", alias = "÷", alias = ":")]
    Divide,
    /// Any of the four.
    #[serde(rename = "?")]
    Hidden,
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
        }
    }

    /// For choosing a message's variant.
    pub fn id(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Subtract => "subtract",
            Self::Multiply => "multiply",
            Self::Divide => "divide",
            Self::Hidden => "hidden",
        }
    }

    /// What the values make, in any order. There is no result for an inexact division, a product too large for
    /// any target, or a hidden sign.
    pub fn apply(self, values: &[i8]) -> Option<i64> {
        let sum = || values.iter().map(|&value| i64::from(value)).sum::<i64>();
        match self {
            _ if values.is_empty() => None,
            Self::Add => Some(sum()),
            Self::Subtract => Some(2 * i64::from(*values.iter().max()?) - sum()),
            Self::Multiply if values.contains(&0) => Some(0),
            Self::Multiply => values.iter().try_fold(1_i64, |product, &value| product.checked_mul(value.into())),
            Self::Divide => {
                let (top_at, &top) = values.iter().enumerate().max_by_key(|&(_, &value)| value)?;
                let mut others = values[..top_at].iter().chain(&values[top_at + 1..]).map(|&value| i16::from(value));
                let divide = |left: i16, divisor| (left.checked_rem(divisor)? == 0).then(|| left / divisor);
                others.try_fold(top.into(), divide).map(i64::from)
            }
            Self::Hidden => None,
        }
    }

    pub fn reaches(self, target: i64, values: &[i8]) -> bool {
        match self {
            Self::Hidden => Self::ARITHMETIC.iter().any(|op| op.apply(values) == Some(target)),
            _ => self.apply(values) == Some(target),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cage {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub op: Op,
    pub target: i64,
    /// For an image in the Tenth Box, the cage that it comes from.
    pub mapped_from: Option<usize>,
}

impl Cage {
    pub fn new(mut cells: Vec<Cell>, op: Op, target: i64) -> Self {
        cells.sort_unstable();
        Self { op: if cells.len() == 1 { Op::Add } else { op }, cells, target, mapped_from: None }
    }
}
