//! The answer that a setter embeds, so that the site can say when the puzzle is solved.

use serde_json::Value;

use super::json::text_of;
use crate::puzzle::{Digit, Puzzle};

/// The text for each square. A setter may leave some blank.
pub struct EmbeddedAnswer(Vec<String>);

impl EmbeddedAnswer {
    /// None if every square is blank.
    pub fn new(value: &Value) -> Option<Self> {
        let squares = match value {
            Value::Array(_) => flattened(value),
            _ => match text_of(value) {
                text if text.contains(',') => text.split(',').map(|square| square.trim().to_owned()).collect(),
                text => text.chars().filter(|letter| !letter.is_whitespace()).map(String::from).collect(),
            },
        };
        squares.iter().any(|square| !is_blank(square)).then_some(Self(squares))
    }

    /// Each square's value. None unless it fills a grid of this width with numbers from 1.
    pub fn values(&self, width: usize) -> Option<Vec<i8>> {
        let in_range = |square: &String| value(square).filter(|value| (1..=width as i64).contains(value));
        let values = self.0.iter().map(|square| in_range(square).map(|value| value as i8));
        values.collect::<Option<Vec<_>>>().filter(|values| values.len() == width * width)
    }

    /// Whether the answer keeps the puzzle's rules. None unless it has one of the values for every square.
    pub fn solves(&self, puzzle: &Puzzle) -> Option<bool> {
        let digits = self.0.iter().map(|square| puzzle.layout().digit(value(square)?)).collect::<Option<Vec<_>>>()?;
        (digits.len() == puzzle.places().len()).then(|| puzzle.is_answer(&digits))
    }

    /// Whether every square that is not blank has the value of our answer.
    pub fn agrees_with(&self, puzzle: &Puzzle, ours: &[Digit]) -> bool {
        let ours: Vec<i64> = ours.iter().map(|&digit| puzzle.layout().value(digit).into()).collect();
        let agrees = |(square, &ours): (&String, &i64)| is_blank(square) || value(square) == Some(ours);
        // In one string, numbers of two digits run together.
        let is_same_string = self.0.concat() == ours.iter().map(i64::to_string).collect::<String>();
        is_same_string || (self.0.len() == ours.len() && self.0.iter().zip(&ours).all(agrees))
    }
}

fn flattened(value: &Value) -> Vec<String> {
    value.as_array().map_or_else(|| vec![text_of(value)], |items| items.iter().flat_map(flattened).collect())
}

fn is_blank(square: &str) -> bool {
    ["", ".", "?", "0"].contains(&square)
}

/// Large grids write 10 as A.
fn value(square: &str) -> Option<i64> {
    square.parse().ok().or_else(|| square.parse::<char>().ok()?.to_digit(36).map(i64::from))
}
