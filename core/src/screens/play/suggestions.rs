//! Offers each assist once, at a moment when it would have helped.

use calcudoku_engine::puzzle::{Cell, Digit};

use super::board::{GameBoard, Message};
use crate::game::{Assist, Game, GameStats, Square};
use crate::ui::board::{Select, Selecting};
use crate::words::{Phrase, phrase};

/// A quick player would never see one that went with their next move.
const MOVES_SHOWN: u8 = 3;

#[derive(Debug, Default)]
pub struct Suggestions {
    /// One is enough for a game, so this is set only once.
    offered: Option<Assist>,
    is_shown: bool,
    moves_since_offer: u8,
    last_entered: Digit,
    /// How many times running that number was entered.
    run: u8,
}

/// What the player has just done, as far as it matters here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    WroteByHand,
    ChoseCage,
    Unpaused,
    Other,
}

/// The game before the player did that.
pub struct Before {
    squares: Vec<Square>,
    pub stats: GameStats,
}

impl Occasion {
    pub fn of(message: &Message) -> Self {
        match message {
            Message::Number(..) | Message::Typed(..) => Self::WroteByHand,
            Message::Select(Select { how: Selecting::Cage | Selecting::DoubleTap, .. }) => Self::ChoseCage,
            _ => Self::Other,
        }
    }
}

impl Before {
    pub fn of(game: &Game) -> Self {
        Self { squares: game.squares().to_vec(), stats: game.stats() }
    }

    /// A cell that was empty and now has a number.
    fn newly_filled(&self, game: &Game) -> Option<(Cell, Digit)> {
        let mut were_empty = game.puzzle().layout().cells().filter(|&cell| self.squares[cell].number.is_none());
        were_empty.find_map(|cell| Some((cell, game.squares()[cell].number?)))
    }
}

impl Suggestions {
    /// Takes note of what the player has done, and gives the assists that would have helped with it, best first.
    pub fn watch(&mut self, board: &GameBoard, occasion: Occasion, before: &Before) -> Vec<Assist> {
        let game = &board.game;
        let has_moved = game.squares() != before.squares;
        if has_moved && self.is_shown {
            self.moves_since_offer += 1;
            self.is_shown = self.moves_since_offer <= MOVES_SHOWN;
        }
        let wrote = has_moved && occasion == Occasion::WroteByHand;
        let entered = if wrote { before.newly_filled(game) } else { None };
        if let Some((_, digit)) = entered {
            self.run = if digit == self.last_entered { self.run.saturating_add(1) } else { 1 };
            self.last_entered = digit;
        }
        let empty = || game.squares().iter().filter(|square| square.number.is_none());
        let refusals = game.stats().refusals;
        let was_refused = refusals > before.stats.refusals;
        let moments = [
            (Assist::Finish, wrote && empty().count() >= 4 && empty().all(|square| square.notes.len() == 1)),
            (Assist::TidyNotes, entered.is_some_and(|(cell, digit)| stale_notes(game, cell, digit) >= 2)),
            (Assist::FillNotes, wrote && empty().filter(|square| square.notes.len() >= 3).count() >= 8),
            (Assist::NumberFirst, entered.is_some() && self.run >= 4),
            (Assist::FillSingles, entered.is_some_and(|(cell, _)| is_second_single(game, cell))),
            (Assist::AllowClashes, was_refused && refusals >= 5),
            (Assist::HideClock, occasion == Occasion::Unpaused),
            (Assist::Workbench, occasion == Occasion::ChoseCage && board.selection.is_several()),
        ];
        moments.into_iter().filter(|&(_, is_now)| is_now).map(|(assist, _)| assist).collect()
    }

    /// Shows the assist's question and gives it, unless this game has had one.
    pub fn offer(&mut self, assist: Assist) -> Option<Phrase> {
        if self.offered.is_some() {
            return None;
        }
        self.offered = Some(assist);
        self.is_shown = true;
        Some(question(assist))
    }

    pub fn shown(&self) -> Option<Assist> {
        self.offered.filter(|_| self.is_shown)
    }

    pub fn close(&mut self) {
        self.is_shown = false;
    }
}

/// How many of a cell's peers still have its new number as a note.
fn stale_notes(game: &Game, cell: Cell, digit: Digit) -> usize {
    game.puzzle().layout().peers(cell).iter().filter(|&&peer| game.squares()[peer].notes.has(digit)).count()
}

/// Whether the cell is a cage of its own, and not the first such to be filled.
fn is_second_single(game: &Game, cell: Cell) -> bool {
    let singles = || game.puzzle().cages().iter().filter(|cage| cage.cells.len() == 1).map(|cage| cage.cells[0]);
    let filled = singles().filter(|&single| game.squares()[single].number.is_some()).count();
    filled >= 2 && singles().any(|single| single == cell)
}

pub fn question(assist: Assist) -> Phrase {
    match assist {
        Assist::Finish => phrase!("suggest-finish"),
        Assist::TidyNotes => phrase!("suggest-tidy"),
        Assist::FillNotes => phrase!("suggest-fill-notes"),
        Assist::NumberFirst => phrase!("suggest-number-first"),
        Assist::FillSingles => phrase!("suggest-singles"),
        Assist::AllowClashes => phrase!("suggest-clashes"),
        Assist::HideClock => phrase!("suggest-hide-clock"),
        Assist::Workbench => phrase!("suggest-workbench"),
        // These are never offered.
        Assist::PackedNotes => phrase!("packed-notes"),
        Assist::EqualNumbers => phrase!("assist-equal"),
        Assist::CageTints => phrase!("cage-tints"),
    }
}
