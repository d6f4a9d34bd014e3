//! Small puzzles for tests.

use super::model::Puzzle;
use super::place::Cell;

/// Its answer is [`SMALL_ANSWER`].
pub const SMALL: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "cage_repeats": true, "cages": [
    {"cells": ["r1c1", "r1c2"], "op": "+", "target": 3},
    {"cells": ["r1c3", "r1c4", "r2c4"], "op": "*", "target": 36},
    {"cells": ["r2c1", "r3c1"], "op": "/", "target": 2},
    {"cells": ["r2c2", "r2c3"], "op": "-", "target": 3},
    {"cells": ["r3c2", "r4c1", "r4c2"], "op": "+", "target": 10},
    {"cells": ["r3c3"], "target": 1},
    {"cells": ["r3c4", "r4c3", "r4c4"], "op": "*", "target": 4}]}"#;

pub const SMALL_ANSWER: [i8; 16] = [1, 2, 3, 4, 2, 1, 4, 3, 4, 3, 1, 2, 3, 4, 2, 1];

/// One puzzle to a line, each with its `solution`. Between them they have every rule of format 2.
pub const FORMAT_2: &str = include_str!("../../../fixtures/puzzle-format-2/puzzles.jsonl");

pub fn small() -> Puzzle {
    Puzzle::from_json(SMALL).unwrap()
}

/// A puzzle from its fields, without the braces and the format number.
pub fn with(fields: &str) -> Puzzle {
    Puzzle::from_json(&format!(r#"{{"format": 2, {fields}}}"#)).unwrap()
}

pub fn cell(puzzle: &Puzzle, name: &str) -> Cell {
    puzzle.layout().cell_at(name.parse().unwrap()).unwrap()
}
