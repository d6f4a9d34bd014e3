//! One number is double the other.

use crate::puzzle::Layout;
use crate::puzzle::clue::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Setting, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 1,
    shape: Shape::Edge,
    takes: Takes::Nothing,
    holds: |_, values| relates(values[0], values[1]),
    lower: |clue, out| out.successive(&clue.cells, relates),
    absence: Some(Absence { family: "dots", relates, clause: || phrase!("black-dot-absent"), fpuzzles: "ratio" }),
    appearance: Appearance::Dot { black: true },
    words: Words {
        name: || phrase!("black-dot-name"),
        rule: || phrase!("black-dot-rule"),
        reminder: || phrase!("black-dot-reminder"),
        spoken: Layout::spoken_between,
    },
    example: ClueExample { squares: "11 12", numbers: &[3, 6], written: &[], caption: || phrase!("black-dot-example") },
    code: 2,
    fpuzzles: FPuzzles::Cells("ratio", Setting::Default("2")),
};

fn relates(a: i8, b: i8) -> bool {
    a.checked_mul(2) == Some(b) || b.checked_mul(2) == Some(a)
}
