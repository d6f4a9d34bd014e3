use super::squares::{Packed, Squares};
use crate::puzzle::{Combination, Mask};

/// A cage with more fillings than this is quicker searched than read through.
pub const MAX_FILLINGS: usize = 1500;

/// Every way to fill a cage from some candidates.
pub struct Fillings {
    pub notes: Packed,
    /// None if there are too many.
    pub all: Option<Vec<Packed>>,
}

/// The empty squares of a cage, and what they could hold.
#[derive(Clone, Copy)]
pub struct OpenCage<'b> {
    pub squares: &'b Squares,
    pub notes: Packed,
    /// The digits that at least one of the squares can take.
    pub available: Mask,
    /// Whatever the candidates.
    pub listed: &'b [Combination],
}

impl OpenCage<'_> {
    /// Those that need no number which the cage cannot take.
    pub fn combinations(self) -> impl Iterator<Item = Combination> + Clone {
        self.listed.iter().copied().filter(move |combination| (combination.mask() - self.available).is_empty())
    }

    /// The digits of [`Self::combinations`].
    pub fn digits(self) -> Mask {
        Combination::digits_in(self.combinations())
    }

    /// The digits of every combination, whatever the candidates.
    pub fn listed_digits(self) -> Mask {
        Combination::digits_in(self.listed.iter().copied())
    }

    /// Those whose numbers can each be given a square.
    pub fn fitting(self) -> impl Iterator<Item = Combination> {
        self.combinations().filter(move |&combination| self.fits(combination))
    }

    pub fn fits(self, combination: Combination) -> bool {
        self.takes_any_order(combination) || self.squares.fill(self.notes_for(combination), combination).is_some()
    }

    /// On an open tray this spares most searches.
    fn takes_any_order(self, combination: Combination) -> bool {
        !combination.repeats() && self.notes_for(combination) == self.squares.each_with(combination.mask())
    }

    /// The candidates that some way of filling the cage uses.
    pub fn usable(self) -> Packed {
        self.usable_beside(Packed::NONE)
    }

    pub fn usable_beside(self, known: Packed) -> Packed {
        self.combinations().fold(known, |usable, all| match self.notes_for(all) {
            notes if self.takes_any_order(all) => usable | notes,
            notes => self.squares.usable(notes, all, usable),
        })
    }

    pub fn fillings(self) -> Fillings {
        let mut found = Vec::with_capacity(32);
        let is_complete = self.combinations().all(|combination| {
            let is_one_too_many = |filling| {
                found.push(filling);
                found.len() > MAX_FILLINGS
            };
            self.squares.fill_until(self.notes_for(combination), combination, is_one_too_many).is_none()
        });
        Fillings { notes: self.notes, all: is_complete.then_some(found) }
    }

    pub fn with_notes(self, notes: Packed) -> Self {
        Self { notes, ..self }
    }

    pub fn notes_for(self, combination: Combination) -> Packed {
        self.notes & Packed::everywhere(combination.mask())
    }
}
