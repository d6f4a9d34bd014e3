//! The first number is greater than the second.

use crate::puzzle::clue::{Appearance, ClueExample, Declaration, FPuzzles, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 2,
    shape: Shape::Edge,
    takes: Takes::Nothing,
    holds: |_, values| relates(values[0], values[1]),
    lower: |clue, out| out.successive(&clue.cells, relates),
    absence: None,
    appearance: Appearance::Sign { strokes: &[&[[-0.05, -0.125], [0.06, 0.0], [-0.05, 0.125]]], turns: true },
    words: Words {
        name: || phrase!("greater-name"),
        rule: || phrase!("greater-rule"),
        reminder: || phrase!("greater-reminder"),
        spoken: |layout, clue| {
            phrase!(
                "greater-spoken",
                greater = layout.square_name(clue.cells[0]),
                lesser = layout.square_name(clue.cells[1])
            )
        },
    },
    example: ClueExample { squares: "11 12", numbers: &[7, 4], written: &[], caption: || phrase!("greater-example") },
    code: 9,
    fpuzzles: FPuzzles::Text(["∧", ">", "∨", "<"]),
};

fn relates(a: i8, b: i8) -> bool {
    a > b
}
