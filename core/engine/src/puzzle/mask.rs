//! Digits, and sets of them as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The most values of a puzzle, and so the widest grid. Packed types that rely on it check it when they compile.
pub const MAX_WIDTH: usize = 12;

/// A position in the puzzle's table of values, lowest value first.
pub type Digit = u8;

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mask(pub u16);

impl Mask {
    pub const EMPTY: Self = Self(0);

    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit)
    }

    /// The digits below `count`.
    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub const fn has(self, digit: Digit) -> bool {
        self.0 & (1 << digit) != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The only digit, if there is just one.
    pub const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { Some(self.0.trailing_zeros() as Digit) } else { None }
    }

    pub const fn lowest(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as Digit) }
    }

    pub const fn highest(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(self.0.ilog2() as Digit) }
    }

    /// Its digits, lowest first.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let digit = (left != 0).then_some(left.trailing_zeros() as Digit);
            left &= left.wrapping_sub(1);
            digit
        })
    }
}

impl FromIterator<Digit> for Mask {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |mask, digit| mask | Self::of(digit))
    }
}

macro_rules! set_operation {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident, $bits:expr) => {
        impl $trait for Mask {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign_trait for Mask {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operation!(BitOr bitor, BitOrAssign bitor_assign, u16::bitor);
set_operation!(BitAnd bitand, BitAndAssign bitand_assign, u16::bitand);
set_operation!(Sub sub, SubAssign sub_assign, |ours: u16, theirs: u16| ours & !theirs);
