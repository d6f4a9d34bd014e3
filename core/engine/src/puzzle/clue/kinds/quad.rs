//! Each listed value is in one of the four squares.

use crate::puzzle::Form;
use crate::puzzle::clue::{Appearance, ClueExample, Declaration, FPuzzles, Setting, Shape, Takes, Words};
use crate::words::{Arg, phrase};

pub(super) const DECLARATION: Declaration = Declaration {
    format: 1,
    shape: Shape::Corner,
    takes: Takes::Values(1..=4),
    holds: |clue, values| clue.values.iter().all(|&value| times(values, value) >= times(&clue.values, value)),
    lower: |clue, out| out.add(&clue.cells, Form::Includes(clue.values.clone())),
    absence: None,
    appearance: Appearance::Circle,
    words: Words {
        name: || phrase!("quad-name"),
        rule: || phrase!("quad-rule"),
        reminder: || phrase!("quad-reminder"),
        spoken: |layout, clue| {
            phrase!(
                "quad-spoken",
                values = Arg::and(clue.values.iter().copied()),
                squares = layout.square_names(&clue.cells)
            )
        },
    },
    example: ClueExample {
        squares: "11 12 21 22",
        numbers: &[3, 8, 5, 2],
        written: &[2, 3],
        caption: || phrase!("quad-example"),
    },
    code: 3,
    fpuzzles: FPuzzles::Cells("quadruple", Setting::None),
};

fn times(values: &[i8], wanted: i8) -> usize {
    values.iter().filter(|&&value| value == wanted).count()
}
