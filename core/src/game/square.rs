//! What one cell holds during a game.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Digit, Mask};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub number: Option<Digit>,
    pub notes: Mask,
    /// Corner marks, which are the player's own shorthand. Check, hints and the workbench never read them.
    pub corners: Mask,
    /// The digits that applied hints have eliminated here.
    pub ruled_out: Mask,
    pub colour: Option<Colour>,
    pub hidden: HiddenNotes,
}

impl Square {
    pub(super) fn fill(&mut self, digit: Digit) {
        self.number = Some(digit);
        self.notes = Mask::EMPTY;
        self.corners = Mask::EMPTY;
    }

    /// Only what the player can see.
    pub(super) fn visible(self) -> Self {
        Self { ruled_out: Mask::EMPTY, hidden: HiddenNotes::default(), ..self }
    }

    /// The number and the notes, which are all that Check looks at.
    pub(super) fn writing(self) -> (Option<Digit>, Mask) {
        (self.number, self.notes)
    }

    /// Whether it has neither a number nor notes.
    pub(super) fn is_blank(self) -> bool {
        self.number.is_none() && self.notes.is_empty()
    }
}

/// Notes that the app keeps off the board because of a number, and gives back when that number goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HiddenNotes {
    /// Taken away by Tidy notes. A rival of the square holds each of them.
    pub(super) tidied: Mask,
    /// Not written when the app worked out the square's notes.
    pub(super) left_out: Mask,
    /// The corner marks that Tidy notes took away. A rival holds each of these too.
    pub(super) corners: Mask,
}

impl HiddenNotes {
    pub(super) fn has(self, digit: Digit) -> bool {
        (self.tidied | self.left_out).has(digit)
    }
}
