//! The numbers on a diagonal add up to the target outside the grid. They may repeat.

use crate::puzzle::Form;
use crate::puzzle::clue::{Appearance, ClueExample, Declaration, FPuzzles, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 2,
    shape: Shape::Diagonal,
    takes: Takes::Target,
    holds: |clue, values| clue.target == values.iter().copied().map(i64::from).sum::<i64>(),
    lower: |clue, out| out.add(&clue.cells, Form::Sum(clue.target)),
    absence: None,
    appearance: Appearance::Outside,
    words: Words {
        name: || phrase!("little-killer-name"),
        rule: || phrase!("little-killer-rule"),
        reminder: || phrase!("little-killer-reminder"),
        spoken: |layout, clue| {
            phrase!("little-killer-spoken", target = clue.target, squares = layout.square_names(&clue.cells))
        },
    },
    example: ClueExample {
        squares: "13 22 31",
        numbers: &[4, 1, 7],
        written: &[12],
        caption: || phrase!("little-killer-example"),
    },
    code: 14,
    fpuzzles: FPuzzles::Outside("littlekillersum"),
};
