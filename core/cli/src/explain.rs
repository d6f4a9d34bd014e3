//! `explain` solves each puzzle step by step.

use anyhow::Result;
use calcudoku_core::Language;

use crate::input::PuzzleInput;
use crate::output;

pub fn run(input: &PuzzleInput) -> Result<()> {
    input.for_each(|puzzle| output::emit_json(&calcudoku_core::explain(&puzzle, Language::English)))
}
