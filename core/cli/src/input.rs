//! The puzzles that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use calcudoku_core::{ExchangeError, Listed, Puzzle, read_puzzles};

#[derive(clap::Args)]
pub struct PuzzleInput {
    /// Any number of puzzles, in any forms that we import; standard input if absent or "-"
    file: Option<PathBuf>,
}

impl PuzzleInput {
    /// Hands over each puzzle as it is read, and stops at the first error, which names its line.
    pub fn for_each(&self, mut each: impl FnMut(Puzzle) -> Result<()>) -> Result<()> {
        let mut last_line = 0;
        for (number, Listed { line, puzzle, is_inferred, .. }) in (1_u64..).zip(read_puzzles(self.open()?)) {
            if let Err(error @ (ExchangeError::NoPuzzle | ExchangeError::Unreadable(_))) = puzzle {
                bail!(error);
            }
            let shares_line = line == last_line;
            last_line = line;
            let place = || if shares_line { format!("line {line}: puzzle {number}") } else { format!("line {line}") };
            if is_inferred {
                eprintln!("calcudoku: {}: The rules were read from the setter's drawing and words.", place());
            }
            each(puzzle.with_context(place)?).with_context(place)?;
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
            None => Box::new(io::stdin()),
        })
    }
}
