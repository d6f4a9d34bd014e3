//! The digits that some cells hold between them, in no order.

use super::layout::Layout;
use super::mask::{Digit, MAX_WIDTH, Mask};

/// Digits, each up to [`Self::MAX_REPEATS`] times.
///
/// It is a stack of masks in one word: layer `n` has the digits that occur more than `n` times. So adding a digit, or
/// comparing two combinations, takes no loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Combination(u64);

impl Combination {
    pub const MAX_REPEATS: usize = u64::BITS as usize / MAX_WIDTH;
    const FIRST_LAYER: u64 = (1 << MAX_WIDTH) - 1;
    /// Digit 0's bit in every layer. Multiplying a mask by it copies the mask into each.
    const EACH_LAYER: u64 = ((1 << (Self::MAX_REPEATS * MAX_WIDTH)) - 1) / Self::FIRST_LAYER;

    /// The digits that occur at all.
    #[inline]
    pub fn mask(self) -> Mask {
        Mask((self.0 & Self::FIRST_LAYER) as u16)
    }

    /// The digits that occur in any of the combinations.
    pub fn digits_in(combinations: impl Iterator<Item = Self>) -> Mask {
        combinations.fold(Mask::EMPTY, |all, combination| all | combination.mask())
    }

    pub fn repeats(self) -> bool {
        self.0 > Self::FIRST_LAYER
    }

    /// The combination with one more of each of these digits.
    #[inline]
    pub fn with(self, digits: Mask) -> Self {
        Self(self.0 | ((self.0 << MAX_WIDTH | Self::FIRST_LAYER) & (u64::from(digits.0) * Self::EACH_LAYER)))
    }

    /// The combination with one fewer of this digit.
    #[inline]
    pub fn without(self, digit: Digit) -> Self {
        let own = self.0 & (Self::EACH_LAYER << digit);
        Self(self.0 ^ own | own >> MAX_WIDTH)
    }

    /// Whether it has every digit at least as often as the other.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The digits that it has more often than the other.
    #[inline]
    pub fn digits_beyond(self, other: Self) -> Mask {
        let layers = self.0 & !other.0;
        Self((0..Self::MAX_REPEATS).fold(0, |all, layer| all | layers >> (layer * MAX_WIDTH))).mask()
    }

    /// Each digit as often as it occurs, lowest first.
    pub fn digits(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.mask().lowest()?;
            self = self.without(digit);
            Some(digit)
        })
    }

    /// The digits' values, lowest first.
    pub fn values(self, layout: &Layout) -> impl Iterator<Item = i8> {
        self.digits().map(|digit| layout.value(digit))
    }

    /// Visits every combination of `size` digits, lowest first. `visit` also gets the `entered` values, followed by
    /// the combination's own. A combination that has a digit more than [`Self::MAX_REPEATS`] times is left out.
    pub fn for_each(layout: &Layout, size: usize, repeats: bool, entered: &[i8], mut visit: impl FnMut(Self, &[i8])) {
        Self::default().extend(layout, size, 0, repeats, &mut entered.to_vec(), &mut visit);
    }

    /// The combinations of [`Self::for_each`] whose values pass a test.
    pub fn list(
        layout: &Layout,
        size: usize,
        repeats: bool,
        entered: &[i8],
        passes: impl Fn(&[i8]) -> bool,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        Self::for_each(layout, size, repeats, entered, |combination, values| {
            if passes(values) {
                found.push(combination);
            }
        });
        found
    }

    /// Adds `left` more digits in every way, none of them below `from`.
    fn extend(
        self,
        layout: &Layout,
        left: usize,
        from: Digit,
        repeats: bool,
        values: &mut Vec<i8>,
        visit: &mut impl FnMut(Self, &[i8]),
    ) {
        if left == 0 {
            return visit(self, values);
        }
        for digit in from..layout.width() as Digit {
            let longer = self.with(Mask::of(digit));
            if longer != self {
                values.push(layout.value(digit));
                longer.extend(layout, left - 1, digit + Digit::from(!repeats), repeats, values, visit);
                values.pop();
            }
        }
    }
}
