//! Small puzzles for tests.

use calcudoku_engine::puzzle::Digit;

use crate::{Puzzle, solve};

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

/// A line for each of some puzzles that have every rule of format 2 between them, with its `solution`.
pub const FORMAT_2: &str = include_str!("../fixtures/puzzle-format-2/puzzles.jsonl");

/// A puzzle from its fields, without the braces and the format number.
pub fn with(fields: &str) -> Puzzle {
    Puzzle::from_json(&format!(r#"{{"format": 2, {fields}}}"#)).unwrap()
}

/// A puzzle of each kind, with the kind's id and the answer.
pub fn of_each_kind() -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    named_by("variant", include_str!("../engine/src/draw/specimens.jsonl"))
}

/// The puzzles of [`FORMAT_2`], with their titles and answers.
pub fn of_format_2() -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    named_by("title", FORMAT_2)
}

fn named_by(field: &'static str, lines: &'static str) -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    lines.lines().map(move |line| {
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        let puzzle: Puzzle = serde_json::from_str(line).unwrap();
        let answer = solve(&puzzle)[0].iter().map(|&value| puzzle.layout().digit(value).unwrap()).collect();
        (fields[field].as_str().unwrap().to_owned(), puzzle, answer)
    })
}
