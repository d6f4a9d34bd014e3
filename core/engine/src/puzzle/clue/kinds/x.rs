//! The two numbers add up to 10.

use crate::puzzle::Layout;
use crate::puzzle::clue::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Setting, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 2,
    shape: Shape::Edge,
    takes: Takes::Nothing,
    holds: |_, values| relates(values[0], values[1]),
    lower: |clue, out| out.successive(&clue.cells, relates),
    absence: Some(Absence { family: "xv", relates, clause: || phrase!("x-absent"), fpuzzles: "xv" }),
    // The serifs keep it from being read as a times sign.
    appearance: Appearance::Sign {
        strokes: &[
            &[[-0.065, -0.095], [0.065, 0.095]],
            &[[0.065, -0.095], [-0.065, 0.095]],
            &[[-0.1, -0.095], [-0.04, -0.095]],
            &[[0.04, -0.095], [0.1, -0.095]],
            &[[-0.1, 0.095], [-0.04, 0.095]],
            &[[0.04, 0.095], [0.1, 0.095]],
        ],
        turns: false,
    },
    words: Words {
        name: || phrase!("x-name"),
        rule: || phrase!("x-rule"),
        reminder: || phrase!("x-reminder"),
        spoken: Layout::spoken_between,
    },
    example: ClueExample { squares: "11 12", numbers: &[3, 7], written: &[], caption: || phrase!("x-example") },
    code: 10,
    fpuzzles: FPuzzles::Cells("xv", Setting::Is("X")),
};

fn relates(a: i8, b: i8) -> bool {
    a.checked_add(b) == Some(10)
}
