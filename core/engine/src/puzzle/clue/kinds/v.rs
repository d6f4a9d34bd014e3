//! The two numbers add up to 5.

use crate::puzzle::Layout;
use crate::puzzle::clue::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Setting, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 2,
    shape: Shape::Edge,
    takes: Takes::Nothing,
    holds: |_, values| relates(values[0], values[1]),
    lower: |clue, out| out.successive(&clue.cells, relates),
    absence: Some(Absence { family: "xv", relates, clause: || phrase!("v-absent"), fpuzzles: "xv" }),
    // The serifs keep it from being read as a greater-than sign that points down.
    appearance: Appearance::Sign {
        strokes: &[
            &[[-0.07, -0.09], [0.0, 0.105], [0.07, -0.09]],
            &[[-0.105, -0.09], [-0.04, -0.09]],
            &[[0.04, -0.09], [0.105, -0.09]],
        ],
        turns: false,
    },
    words: Words {
        name: || phrase!("v-name"),
        rule: || phrase!("v-rule"),
        reminder: || phrase!("v-reminder"),
        spoken: Layout::spoken_between,
    },
    example: ClueExample { squares: "11 12", numbers: &[1, 4], written: &[], caption: || phrase!("v-example") },
    code: 11,
    fpuzzles: FPuzzles::Cells("xv", Setting::Is("V")),
};

fn relates(a: i8, b: i8) -> bool {
    a.checked_add(b) == Some(5)
}
