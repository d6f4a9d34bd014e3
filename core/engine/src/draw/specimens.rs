//! One puzzle of each kind for tests. They come from our generator, and are stored whole so that tuning it cannot
//! change a snapshot.

use crate::puzzle::{Digit, Puzzle, samples};
use crate::solver::solve;

/// Each kind's id, puzzle and answer.
pub(crate) fn all() -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    include_str!("specimens.jsonl").lines().map(|line| {
        let kind = serde_json::from_str::<serde_json::Value>(line).unwrap()["variant"].as_str().unwrap().to_owned();
        let puzzle: Puzzle = serde_json::from_str(line).unwrap();
        let answer = solve(&puzzle)[0].iter().map(|&value| puzzle.layout().digit(value).unwrap()).collect();
        (kind, puzzle, answer)
    })
}

/// The name, puzzle and answer of some that have every rule of format 2 between them.
pub(crate) fn of_format_2() -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    samples::FORMAT_2.lines().map(|line| {
        let puzzle = Puzzle::from_json(line).unwrap();
        let answer = solve(&puzzle)[0].iter().map(|&value| puzzle.layout().digit(value).unwrap()).collect();
        (format!("format-2-{}", puzzle.title()), puzzle, answer)
    })
}
