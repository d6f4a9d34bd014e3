//! The `calcudoku` command, for setters, printing, benchmarks and reproducing bugs.

mod convert;
mod explain;
mod generate;
mod input;
mod output;
mod play;
mod print;
mod scan;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use output::{emit_json, printable};

/// Calcudoku and Killer Sudoku. Output is one JSON object a line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// List every kind, size and level on offer
    Variants,
    /// Make puzzles
    Generate(generate::GenerateArgs),
    /// Count each puzzle's answers (2 means several) and give one
    Solve(input::PuzzleInput),
    /// Solve each puzzle step by step, as the hints do
    Explain(input::PuzzleInput),
    /// Write each puzzle in another form
    Convert(convert::ConvertArgs),
    /// Write a picture (.svg) or a booklet (.pdf)
    Print(print::PrintArgs),
    /// Read a puzzle from a photo or screenshot
    Scan(scan::ScanArgs),
    /// Play in the terminal, a command a line
    Play(play::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Variants => calcudoku_core::Offer::all().iter().try_for_each(emit_json),
        Command::Generate(args) => generate::run(&args),
        Command::Solve(input) => solve::run(&input),
        Command::Explain(input) => explain::run(&input),
        Command::Convert(args) => convert::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Scan(args) => scan::run(&args),
        Command::Play(args) => play::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wants.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("calcudoku: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
