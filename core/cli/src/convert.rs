//! `convert` writes each puzzle in another form.

use anyhow::{Result, bail};
use calcudoku_core::{Language, share_code, solve, sudokupad_link};

use crate::input::PuzzleInput;
use crate::output;

#[derive(clap::Args)]
pub struct ConvertArgs {
    /// The form to write
    #[arg(long, value_enum)]
    to: OutputForm,
    #[command(flatten)]
    input: PuzzleInput,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputForm {
    /// JSON, in the earliest puzzle format that holds it
    Json,
    /// A share code
    Code,
    /// A link to solve it on that site, with the answer embedded
    Sudokupad,
}

pub fn run(args: &ConvertArgs) -> Result<()> {
    args.input.for_each(|puzzle| {
        output::emit(&match args.to {
            OutputForm::Json => puzzle.to_json(),
            OutputForm::Code => share_code(&puzzle),
            OutputForm::Sudokupad => match &solve(&puzzle)[..] {
                [answer] => sudokupad_link(&puzzle, answer, Language::English)?,
                [] => bail!("This puzzle has no answer to embed."),
                _ => bail!("This puzzle has several answers, and a link embeds only one."),
            },
        })
    })
}
