//! Everything about a puzzle, from its rules to the printed page. It knows nothing of screens or files.
//!
//! Programs should use `calcudoku-core`, which exports the names that stay the same from release to release. The rest
//! is public only for that crate.

#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "`calcudoku-core` is the documented API")]

// Each module uses only those listed before it.
pub mod sorting;
pub mod words;

mod cancel;
pub mod puzzle;

pub mod solver;

pub mod logic;

pub mod generator;

pub mod draw;
pub mod rules;

pub mod exchange;
pub mod print;

pub use cancel::Cancel;
pub use words::Language;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
