//! The shaft adds up to the circle, which is the first cell.

use crate::puzzle::Form;
use crate::puzzle::clue::{Appearance, ClueExample, Declaration, FPuzzles, Shape, Takes, Words};
use crate::words::phrase;

pub(super) const DECLARATION: Declaration = Declaration {
    format: 1,
    shape: Shape::Line { revisits: false },
    takes: Takes::Nothing,
    holds: |_, values| i64::from(values[0]) == values[1..].iter().copied().map(i64::from).sum::<i64>(),
    lower: |clue, out| out.add(&clue.cells, Form::SumToFirst),
    absence: None,
    appearance: Appearance::Arrow,
    words: Words {
        name: || phrase!("arrow-name"),
        rule: || phrase!("arrow-rule"),
        reminder: || phrase!("arrow-reminder"),
        spoken: |layout, clue| {
            phrase!(
                "arrow-spoken",
                circle = layout.square_name(clue.cells[0]),
                shaft = layout.square_names(&clue.cells[1..])
            )
        },
    },
    example: ClueExample {
        squares: "11 12 13",
        numbers: &[7, 2, 5],
        written: &[],
        caption: || phrase!("arrow-example"),
    },
    code: 7,
    fpuzzles: FPuzzles::Arrow("arrow"),
};
