//! One puzzle of a text that has several.

use calcudoku_engine::exchange::Listed;
use calcudoku_engine::puzzle::{Description, Puzzle};

use crate::store::Store;
use crate::words::{Phrase, phrase};

pub struct ListedPuzzle {
    pub line: usize,
    /// Or why it cannot be played. Whether it has one answer is only found out when it is chosen or kept.
    /// A description is far smaller than its puzzle, and a text may have thousands.
    pub description: Result<Description, Phrase>,
    pub is_inferred: bool,
    /// Its game's id, once it has had one.
    pub game_id: Option<String>,
}

impl ListedPuzzle {
    pub fn new(Listed { line, puzzle, is_inferred, .. }: Listed) -> Self {
        let description = puzzle.map(|puzzle| puzzle.describe()).map_err(|error| error.phrase());
        Self { line, description, is_inferred, game_id: None }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Phrase> {
        Puzzle::new(self.description.as_ref().map_err(Phrase::clone)?).map_err(|error| error.phrase())
    }

    pub fn is_solved(&self, store: &Store) -> bool {
        self.game_id.as_ref().is_some_and(|id| store.results.find(id).is_some())
    }

    /// Whether it is waiting or solved. None if it has no game, or that was given up.
    pub fn standing(&self, store: &Store) -> Option<Phrase> {
        if store.journal(self.game_id.as_ref()?).is_some() {
            return Some(phrase!("listed-waiting"));
        }
        self.is_solved(store).then(|| phrase!("listed-solved"))
    }
}
