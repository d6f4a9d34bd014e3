//! `solve` counts each puzzle's answers.

use anyhow::Result;

use crate::input::PuzzleInput;
use crate::output;

#[derive(serde::Serialize)]
struct SolveReport<'a> {
    solutions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Vec<i8>>,
}

pub fn run(input: &PuzzleInput) -> Result<()> {
    input.for_each(|puzzle| {
        let answers = calcudoku_core::solve(&puzzle);
        output::emit_json(&SolveReport { solutions: answers.len(), solution: answers.first() })
    })
}
