use crate::puzzle::{MAX_WIDTH, Mask};

/// A set of sets of digits, with a bit for each.
pub(crate) struct MaskSet([u64; (1 << MAX_WIDTH) / 64]);

impl Default for MaskSet {
    fn default() -> Self {
        Self([0; _])
    }
}

impl MaskSet {
    pub fn contains(&self, mask: Mask) -> bool {
        self.0[usize::from(mask.0 / 64)] & 1 << (mask.0 % 64) != 0
    }

    /// Returns whether the mask is new.
    pub fn insert(&mut self, mask: Mask) -> bool {
        let is_new = !self.contains(mask);
        self.0[usize::from(mask.0 / 64)] |= 1 << (mask.0 % 64);
        is_new
    }
}
