//! A short way to write the tiny puzzles of the gallery and the rules.

use super::clue::ClueKind;
use super::model::Puzzle;
use super::place::Place;

/// The squares of a list such as `"11 23"`, where 23 is the square in row 2, column 3.
pub fn squares(list: &str) -> Vec<Place> {
    let index = |figure: u8| usize::from(figure - b'1');
    list.split(' ').map(str::as_bytes).map(|square| Place::new(index(square[0]), index(square[1]))).collect()
}

/// An empty 9 by 9 grid with one clue, placed as in its kind's example.
pub fn with_example_clue(kind: ClueKind) -> Puzzle {
    let example = &kind.declaration().example;
    let builder = Puzzle::builder(1..=9).clue_with_written(kind, squares(example.squares), example.written);
    builder.build().expect("a kind's example is well formed")
}
