//! Every small set of a layout's digits, laid out so that a loop over all of them is vectorised.

use std::cell::OnceCell;

use crate::puzzle::Mask;

/// The most numbers that are counted together, as in a killer quad.
pub(crate) const MAX_COUNTED: usize = 4;

pub(crate) struct SmallSets {
    /// Smallest first.
    sets: Vec<Mask>,
    /// The cache behind [`Self::counts`], with an entry for each mask.
    counts: Vec<OnceCell<Box<[i8]>>>,
}

impl SmallSets {
    pub fn of(all: Mask) -> Self {
        let mut sets: Vec<Mask> = all.digits().map(Mask::of).collect();
        // Each set in turn grows by every digit above its highest, so no set comes twice.
        let mut next = 0;
        while next < sets.len() && sets[next].len() < MAX_COUNTED {
            let set = sets[next];
            let higher = all - Mask::first(set.highest().map_or(0, usize::from) + 1);
            sets.extend(higher.digits().map(|digit| set | Mask::of(digit)));
            next += 1;
        }
        Self { sets, counts: vec![OnceCell::new(); usize::from(all.0) + 1] }
    }

    pub fn len(&self) -> usize {
        self.sets.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Mask> {
        self.sets.iter().copied()
    }

    /// How many of these digits each set has.
    pub fn counts(&self, digits: Mask) -> &[i8] {
        self.counts[usize::from(digits.0)].get_or_init(|| self.iter().map(|set| (set & digits).len() as i8).collect())
    }
}
