//! What a hint does, as the text by which it is counted. Journals hold that text, so its form is fixed.

use calcudoku_engine::puzzle::{Cell, Digit, Mask};

use super::state::Game;

/// What a hint does.
pub(super) enum HintEffect<'a> {
    Places(Cell),
    Eliminates(&'a [(Cell, Mask)]),
    /// It takes this square's wrong number away.
    Erases(Cell, Digit),
    ClearsNotes(Cell),
}

impl Game {
    /// It is equal for hints that do the same. What is left of a step that was counted goes by that step's text.
    pub(super) fn effect_text(&self, effect: &HintEffect<'_>) -> String {
        match *effect {
            HintEffect::Places(cell) => format!("{cell}={}", self.answer[cell]),
            HintEffect::Erases(cell, digit) => format!("{cell}!{digit}"),
            HintEffect::ClearsNotes(cell) => format!("{cell}?"),
            HintEffect::Eliminates(removals) => {
                if let Some(counted) = self.hint_effects.iter().find(|counted| covers(counted, removals)) {
                    return counted.clone();
                }
                let mut parts: Vec<String> =
                    removals.iter().map(|(cell, digits)| format!("{cell}-{}", digits.0)).collect();
                parts.sort_unstable();
                parts.join(" ")
            }
        }
    }

    /// For each square, what hints have proved that it cannot hold: by their own move, or by the player's, who read the
    /// reason and left those digits out of the square's notes.
    pub(super) fn disproved(&self) -> Vec<Mask> {
        let mut disproved = self.ruled_out();
        for (cell, digits) in self.hint_effects.iter().flat_map(|text| eliminations(text)) {
            // The text may come from a damaged or edited file.
            if let Some(square) = self.squares().get(cell).filter(|square| !square.notes.is_empty()) {
                let known = self.puzzle.layout().all_digits() - Mask::of(self.answer[cell]);
                disproved[cell] |= (digits & known) - square.notes;
            }
        }
        disproved
    }
}

fn eliminations(text: &str) -> impl Iterator<Item = (Cell, Mask)> {
    text.split(' ').filter_map(|part| {
        let (cell, digits) = part.split_once('-')?;
        Some((cell.parse().ok()?, Mask(digits.parse().ok()?)))
    })
}

fn covers(text: &str, removals: &[(Cell, Mask)]) -> bool {
    removals.iter().all(|&(cell, digits)| {
        let made = eliminations(text).filter(|&(other, _)| other == cell);
        made.fold(digits, |left, (_, made)| left - made).is_empty()
    })
}
