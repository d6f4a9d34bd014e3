//! What is still possible for a group: some cells that all differ, seen only as the set of digits that they hold.

use wide::u8x16;

use crate::puzzle::{Digit, Mask};

/// Sixteen things about a set of digits that add up when sets are joined. Lanes 0 to 8 say whether it has each digit,
/// the next is its sum, and the rest count its digits of each of the `SORTS`.
pub(super) type Tally = u8x16;

pub(super) const SUM: usize = 9;
pub(super) const ALL_BUT_SUM: Tally =
    Tally::from_array([!0, !0, !0, !0, !0, !0, !0, !0, !0, 0, !0, !0, !0, !0, !0, !0]);
pub(super) const FIRST_SORT: usize = SUM + 1;
/// Every other digit, the three and four lowest, the three and four highest, and the two at each end.
pub(super) const SORTS: [Mask; 6] = [Mask(0o525), Mask(0o007), Mask(0o017), Mask(0o700), Mask(0o740), Mask(0o603)];

/// In each lane, the group's tally is at least `least`, and at most `spare` more.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub least: Tally,
    pub spare: Tally,
}

impl Outlook {
    pub const ANY: Self =
        Self { least: Tally::ZERO, spare: Tally::from_array([1, 1, 1, 1, 1, 1, 1, 1, 1, 127, 7, 7, 7, 7, 7, 7]) };

    #[inline]
    pub fn most(&self) -> Tally {
        self.least + self.spare
    }

    /// False if the opposite is known already.
    pub fn decide(&mut self, digit: Digit, has_it: bool) -> bool {
        let lane = usize::from(digit);
        if std::mem::take(&mut self.spare.as_mut_array()[lane]) > 0 {
            self.least.as_mut_array()[lane] = has_it.into();
        }
        self.least.as_array()[lane] == u8::from(has_it)
    }
}

/// The digits whose lanes are not zero.
#[inline]
pub(super) fn digits(tally: Tally) -> Mask {
    Mask::first(9) - Mask(tally.simd_eq(Tally::ZERO).to_bitmask() as u16)
}
