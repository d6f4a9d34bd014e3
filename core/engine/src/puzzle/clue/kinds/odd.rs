//! The number is odd.

use crate::puzzle::Layout;
use crate::puzzle::clue::{Appearance, ClueExample, Declaration, FPuzzles, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 2,
    shape: Shape::Square,
    takes: Takes::Nothing,
    holds: |_, values| values[0] % 2 != 0,
    lower: |clue, out| out.one_of(clue.cells[0], |value| value % 2 != 0),
    absence: None,
    appearance: Appearance::Backdrop { round: true },
    words: Words {
        name: || phrase!("odd-name"),
        rule: || phrase!("odd-rule"),
        reminder: || phrase!("odd-reminder"),
        spoken: Layout::spoken_in,
    },
    example: ClueExample { squares: "11", numbers: &[7], written: &[], caption: || phrase!("odd-example") },
    code: 13,
    fpuzzles: FPuzzles::Cell("odd"),
};
