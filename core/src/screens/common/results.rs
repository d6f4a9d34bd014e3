//! A solved puzzle as the record has it, and what is said of one.

use std::sync::Arc;

use calcudoku_engine::puzzle::{Digit, Puzzle};

use super::names::setters_words;
use crate::game::{GameStats, clock_text};
use crate::store::{GameLabel, Store};
use crate::ui::Ui;
use crate::view::{Block, Fault, GameError, Outcome};
use crate::words::{Phrase, phrase};

pub struct SolvedPuzzle {
    pub label: GameLabel,
    pub puzzle: Arc<Puzzle>,
    pub answer: Vec<Digit>,
    pub stats: GameStats,
    /// False where a backup had no room for them.
    pub has_moves: bool,
}

impl SolvedPuzzle {
    /// Reads it from its file, by its result's id.
    pub fn read(store: &Store, id: &str) -> Outcome<Self> {
        let result = store.results.find(id).ok_or_else(Fault::no_such_choice)?;
        let kept = store.record.get(result).ok_or_else(missing_from_record)?;
        let (puzzle, answer) = kept.puzzle().ok_or_else(missing_from_record)?;
        Ok(Self {
            label: result.label.clone(),
            puzzle: Arc::new(puzzle),
            answer,
            stats: result.stats(),
            has_moves: kept.has_moves(),
        })
    }
}

pub fn missing_from_record() -> Fault {
    Fault::new(GameError::Storage, phrase!("record-missing"))
}

pub fn solved_in(stats: GameStats) -> Phrase {
    phrase!("result-time", time = clock_text(stats.elapsed_ms))
}

/// The time, large, over the hints and refusals.
pub fn time_and_counts<M>(ui: &Ui<'_, M>, stats: GameStats) -> Block {
    let counts = phrase!("result-counts", hints = stats.hints, refusals = stats.refusals);
    Block::Facts { facts: vec![ui.fact(counts, ui.say(solved_in(stats)))] }
}

/// What the setter has to say to whoever solves it.
pub fn setters_message(puzzle: &Puzzle) -> Option<Phrase> {
    setters_words(puzzle.message()).map(|message| phrase!("setters-message", message = message))
}
