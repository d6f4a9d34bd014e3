//! The two numbers differ by 1.

use crate::puzzle::Layout;
use crate::puzzle::clue::{Absence, Appearance, ClueExample, Declaration, FPuzzles, Setting, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 1,
    shape: Shape::Edge,
    takes: Takes::Nothing,
    holds: |_, values| relates(values[0], values[1]),
    lower: |clue, out| out.successive(&clue.cells, relates),
    absence: Some(Absence { family: "dots", relates, clause: || phrase!("not-consecutive"), fpuzzles: "difference" }),
    appearance: Appearance::Bar,
    words: Words {
        name: || phrase!("bar-name"),
        rule: || phrase!("bar-rule"),
        reminder: || phrase!("bar-reminder"),
        spoken: Layout::spoken_between,
    },
    example: ClueExample { squares: "11 12", numbers: &[4, 3], written: &[], caption: || phrase!("bar-example") },
    code: 0,
    fpuzzles: FPuzzles::Cells("difference", Setting::Default("1")),
};

fn relates(a: i8, b: i8) -> bool {
    a.abs_diff(b) == 1
}
