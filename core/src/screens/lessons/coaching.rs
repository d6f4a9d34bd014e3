//! The first tray's puzzle, and what is said at each point of it.

use calcudoku_engine::logic;
use calcudoku_engine::puzzle::{Cell, Digit};

use crate::game::Game;
use crate::store::FirstGameStage;
use crate::words::{Phrase, phrase};

pub const PUZZLE: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "cage_repeats": true, "cages": [
    {"cells": ["r1c1"], "target": 2},
    {"cells": ["r3c3"], "target": 3},
    {"cells": ["r1c3", "r1c4"], "op": "+", "target": 7},
    {"cells": ["r2c1", "r3c1"], "op": "*", "target": 3},
    {"cells": ["r2c4", "r3c4"], "op": "-", "target": 2},
    {"cells": ["r1c2", "r2c2", "r2c3"], "op": "+", "target": 6},
    {"cells": ["r3c2", "r4c1", "r4c2"], "op": "*", "target": 24},
    {"cells": ["r4c3", "r4c4"], "op": "/", "target": 2}]}"#;
pub const ANSWER: [Digit; 16] = [1, 0, 3, 2, 2, 3, 0, 1, 0, 1, 2, 3, 3, 2, 1, 0];

/// The cage that is pointed at first. Its target is in the first of these.
pub const FIRST_CAGE: [Cell; 2] = [2, 3];
const SINGLES: [Cell; 2] = [0, 10];
/// The 2÷ cage the wrong way round, which turns it green all the same.
pub const GUESS: [(Cell, Digit); 2] = [(14, 0), (15, 1)];

pub struct Coaching {
    pub text: Phrase,
    pub lit: Vec<Cell>,
    /// Whether the first lit square is chosen for the player.
    pub chooses: bool,
}

impl Coaching {
    pub fn of(game: &Game, stage: FirstGameStage) -> Self {
        let saying = |text, lit: &[Cell]| Self { text, lit: lit.to_vec(), chooses: false };
        let guessed: Vec<Cell> = GUESS.iter().map(|&(cell, _)| cell).filter(|&cell| game.is_wrong(cell)).collect();
        match stage {
            _ if game.is_solved() => saying(phrase!("first-tray-done"), &[]),
            FirstGameStage::Looking => saying(phrase!("first-tray-cage"), &FIRST_CAGE),
            FirstGameStage::Guessed if guessed.len() == GUESS.len() => saying(phrase!("first-tray-guess"), &[]),
            FirstGameStage::Guessed => saying(phrase!("first-tray-check"), &[]),
            FirstGameStage::Checked if guessed.iter().any(|cell| game.marked().contains(cell)) => {
                saying(phrase!("first-tray-undo"), &[])
            }
            FirstGameStage::Opening | FirstGameStage::Checked => Self::of_next_cage(game),
        }
    }

    fn of_next_cage(game: &Game) -> Self {
        let tasks: [(Phrase, &[Cell]); 5] = [
            (phrase!("first-tray-singles"), &SINGLES),
            (phrase!("first-tray-sum"), &FIRST_CAGE),
            (phrase!("first-tray-product"), &[4, 8]),
            (phrase!("first-tray-repeat"), &[1, 5, 6]),
            (phrase!("first-tray-difference"), &[7, 11]),
        ];
        let unfinished = tasks.into_iter().find(|(_, cells)| !cells.iter().all(|&cell| game.is_right(cell)));
        let (text, cells) = unfinished.unwrap_or((phrase!("first-tray-rest"), &[]));
        let lit = cells.iter().copied().filter(|&cell| !game.is_right(cell)).collect();
        // The player learns to choose a square on the single ones.
        Self { text, lit, chooses: cells != SINGLES }
    }
}

/// Whether enough is filled in for the guess to be made.
pub fn is_past_opening(game: &Game) -> bool {
    SINGLES.iter().chain(&FIRST_CAGE).all(|&cell| game.is_right(cell))
}

/// Why the number in a square is wrong.
pub fn why_wrong(game: &Game, cell: Cell) -> Option<Phrase> {
    let value = game.puzzle().layout().value(game.squares()[cell].number.filter(|_| game.is_wrong(cell))?);
    let why = logic::why_wrong(game.puzzle(), &game.numbers(), game.answer(), cell);
    Some(why.unwrap_or_else(|| phrase!("first-tray-unproven", value = value)))
}
