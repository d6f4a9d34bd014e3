//! Keeping cages of one's own, and removing them. Each is a move.

use calcudoku_engine::puzzle::KeptCage;

use super::event::{CageId, Event, Strike};
use super::position::MOST_KEPT;
use super::state::Game;
use crate::words::{Phrase, phrase};

impl Game {
    /// The oldest comes first.
    pub fn kept(&self) -> &[KeptCage] {
        &self.position.kept
    }

    /// It replaces a cage of the same squares with another total. The error tells the player that there are too many.
    pub fn keep(&mut self, cage: KeptCage) -> Result<(), Phrase> {
        if self.kept().contains(&cage) {
            return Ok(());
        }
        let mut kept = self.kept().to_vec();
        kept.retain(|other| !other.has_squares_of(&cage));
        if kept.len() >= MOST_KEPT {
            return Err(phrase!("kept-too-many", most = MOST_KEPT));
        }
        kept.push(cage);
        self.set_kept(kept);
        Ok(())
    }

    pub fn remove_kept(&mut self, cage: &KeptCage) {
        if self.kept().contains(cage) {
            self.set_kept(self.kept().iter().filter(|&other| other != cage).cloned().collect());
        }
    }

    /// The struck combinations of a cage go with it.
    fn set_kept(&mut self, kept: Vec<KeptCage>) {
        let mut next = self.position.clone();
        next.struck.retain(|Strike(cage, _)| match cage {
            CageId::Drawn(_) => true,
            CageId::Kept(cage) => kept.contains(cage),
        });
        next.kept = kept;
        self.record(Event::Edit(self.position.edit_towards(&next)));
    }
}
