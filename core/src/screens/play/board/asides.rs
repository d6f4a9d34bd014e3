//! What a reason has to say of the player's own notes: that it rests on them, or that some are out of date.

use calcudoku_engine::Language;
use calcudoku_engine::logic::{Step, Technique};
use calcudoku_engine::puzzle::{Cell, Layout, Mask};

use crate::game::Game;
use crate::words::{Arg, Phrase, phrase};

/// In more squares than this, stale notes go by their look on the board, and are not listed.
const MOST_LISTED: usize = 2;

/// The notes that seem to contradict a step, although a number or an earlier hint rules them out.
#[derive(Default)]
pub struct StaleNotes {
    pub notes: Vec<(Cell, Mask)>,
    is_any_by_number: bool,
    is_any_by_hint: bool,
}

impl StaleNotes {
    pub fn against(game: &Game, step: &Step) -> Self {
        if game.ignores_notes() {
            return Self::default();
        }
        let squares = game.squares();
        let possible = game.possible();
        let mut stale = Self::default();
        for (cell, read) in digits_read(game, step) {
            let held: Mask = game.puzzle().rivals(cell).filter_map(|rival| squares[rival].number).collect();
            let mut digits = (squares[cell].notes & read) - possible[cell];
            // These reasons go through the numbers that their square sees.
            if matches!(step.technique, Technique::NakedSingle | Technique::LastSquare) {
                digits -= held;
            }
            if !digits.is_empty() {
                stale.notes.push((cell, digits));
                stale.is_any_by_number |= !(digits & held).is_empty();
                stale.is_any_by_hint |= !(digits - held).is_empty();
            }
        }
        stale
    }

    pub fn aside(&self, layout: &Layout) -> Option<Phrase> {
        let by = match (self.is_any_by_number, self.is_any_by_hint) {
            (false, false) => return None,
            (true, false) => "numbers",
            (false, true) => "hints",
            (true, true) => "both",
        };
        if self.notes.len() > MOST_LISTED {
            return Some(phrase!("stale-notes-several", by = by));
        }
        let listed = self.notes.iter().map(|&(cell, digits)| {
            let square = Arg::Square(cell, Box::new(layout.square_name(cell)));
            phrase!("stale-in", values = Arg::and(layout.values_in(digits)), square = square)
        });
        Some(match self.notes[..] {
            [(_, digits)] if digits.len() == 1 => phrase!("stale-note", note = Arg::and(listed), by = by),
            _ => phrase!("stale-notes", notes = Arg::and(listed), by = by),
        })
    }
}

/// The squares in which a step looks for candidates, each with the digits that it looks for.
fn digits_read(game: &Game, step: &Step) -> Vec<(Cell, Mask)> {
    let candidates = game.candidates();
    let union = |all: Mask, digits: Mask| all | digits;
    let followed = match (step.technique, step.place) {
        (Technique::HiddenSingle, Some((_, digit))) => Mask::of(digit),
        (Technique::HiddenSubset, _) => {
            step.remove.iter().map(|&(cell, digits)| candidates[cell] - digits).fold(Mask::EMPTY, union)
        }
        // A step that shows only some candidates follows those digits through all its squares.
        _ if step.shown.iter().any(|&(cell, digits)| digits != candidates[cell]) => {
            step.shown.iter().map(|&(_, digits)| digits).fold(Mask::EMPTY, union)
        }
        _ => return step.shown.iter().map(|&(cell, _)| (cell, game.puzzle().layout().all_digits())).collect(),
    };
    step.premises.iter().map(|&cell| (cell, followed)).collect()
}

/// Every language says the same, so the English can tell.
pub fn speaks_of_notes(text: &Phrase) -> bool {
    text.say(Language::English)
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| matches!(word, "note" | "notes"))
}

/// Whether the board shows, as the step's own candidates, the notes of every square that the player has narrowed.
pub fn shows_notes_relied_on(game: &Game, step: &Step) -> bool {
    let possible = game.possible();
    let candidates = game.candidates();
    let mut narrowed = step.premises.iter().filter(|&&cell| candidates[cell] != possible[cell]);
    narrowed.all(|&cell| step.shown.contains(&(cell, candidates[cell])))
}
