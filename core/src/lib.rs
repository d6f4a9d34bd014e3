//! Calcudoku, Killer Sudoku and their relatives: the rules, a solver, hints, a generator, saves and every screen.
//!
//! Build a puzzle, solve it within a budget, and read the steps that a person would take:
//!
//! ```
//! use calcudoku_core::{
//!     Answers, Cancel, ClueKind, DEFAULT_BUDGET, Language, Op, Place, Puzzle, Technique, explain, solve_within,
//! };
//!
//! let puzzle = Puzzle::builder(1..=3)
//!     .clue(ClueKind::Thermo, [Place::at(0, 0), Place::at(0, 1), Place::at(0, 2)])
//!     .cage([Place::at(1, 0), Place::at(1, 1)], Op::Multiply, 6)
//!     .build()?;
//!
//! let answers = solve_within(&puzzle, DEFAULT_BUDGET, &Cancel::default());
//! assert_eq!(answers, Answers::One(vec![1, 2, 3, 2, 3, 1, 3, 1, 2]));
//!
//! let explanation = explain(&puzzle, Language::English);
//! assert!(explanation.solved);
//! assert!(explanation.steps.iter().any(|step| step.technique == Technique::Thermometer));
//! for step in &explanation.steps {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), calcudoku_core::PuzzleError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read a puzzle from JSON, a share code or another program | [`read_puzzle`], or [`read_puzzles`] for a list |
//! | Read one from a photo or screenshot | [`scan()`] |
//! | Make one | [`generate`], with an [`Offer`], or a [`Recipe`] for a mix of rules |
//! | Share or print one | [`share_code`], [`sudokupad_link`], [`Sheet`], [`booklet`] |
//! | Put a screen on the whole game | [`App`] |

#![deny(missing_docs)]

// Each module uses only the engine and those listed before it.
mod time;
mod words;

mod course;
mod daily;
mod scan;
mod workbench;

mod game;

mod store;
mod view;

mod ui;

mod screens;

mod app;

mod terminal;

#[cfg(test)]
mod samples;

pub use app::{App, Done, Job, catch_panic};
pub use calcudoku_engine::draw::{
    Drawing, Figure, Frame, Ink, Keyframe, Layers, Motion, Palette, Photo, Point, Sprite, Theme,
};
pub use calcudoku_engine::exchange::{
    ExchangeError, Listed, decode, read_puzzle, read_puzzles, share_code, share_link, sudokupad_link,
};
pub use calcudoku_engine::generator::{
    Changes, GenerateError, Generated, MixError, Offer, Recent, Recipe, Request, Variant, generate,
};
pub use calcudoku_engine::logic::{ExplainedLink, ExplainedStep, Explanation, Technique, effort, explain};
pub use calcudoku_engine::print::{Paper, Sheet, booklet};
pub use calcudoku_engine::puzzle::{
    ChessMove, ClueKind, Diagonal, Level, MAX_PUZZLE_BYTES, Op, Place, Puzzle, PuzzleBuilder, PuzzleError,
};
pub use calcudoku_engine::solver::{Answers, DEFAULT_BUDGET, solve, solve_within};
pub use calcudoku_engine::{Cancel, Language};
pub use scan::{Scanned, scan};
pub use screens::open::MAX_FILE_BYTES;
pub use screens::scan::LONGEST_PICTURE_SIDE;
pub use store::files_for_cloud;
pub use terminal::{COMMANDS, GameReport, KeptReport, ResultReport};
pub use time::{ManualTime, Time};
pub use view::*;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
