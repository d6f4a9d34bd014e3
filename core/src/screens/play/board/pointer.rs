//! A hint's first stage: it names the place and the technique, and gives nothing away.

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::logic::Step;
use calcudoku_engine::puzzle::Puzzle;

use super::message::{HintMessage, Message};
use crate::game::{Game, Hint};
use crate::ui::Ui;
use crate::view::{Control, Notice, TextRun, Tone};
use crate::words::{Highlight, Phrase, phrase};

/// In letters: two lines on a phone.
const LONGEST_BESIDE_KEYS: usize = 96;

pub fn text(puzzle: &Puzzle, hint: &Hint) -> Phrase {
    let square = |cell| puzzle.layout().square_name(cell);
    match *hint {
        Hint::Mistake { cell, .. } => phrase!("mistake-pointer", square = square(cell)),
        Hint::WrongNotes(cell) => phrase!("wrong-notes-pointer", square = square(cell)),
        Hint::Reveal(cell) => phrase!("reveal-pointer", square = square(cell)),
        Hint::Step { ref step, .. } => {
            phrase!("hint-titled", title = step.title.clone(), reason = step.pointer.clone())
        }
    }
}

pub fn scene(game: &Game, hint: &Hint) -> HintScene {
    match hint {
        Hint::Mistake { cell, .. } | Hint::WrongNotes(cell) | Hint::Reveal(cell) => {
            HintScene { targets: vec![*cell], ..HintScene::default() }
        }
        Hint::Step { step, .. } => place_of(game, step),
    }
}

/// Lights the cages, clues and empty squares that a step rests on, and marks only what its pointer names.
pub fn place_of(game: &Game, step: &Step) -> HintScene {
    let puzzle = game.puzzle();
    let mut highlights = step.pointer.highlights();
    if highlights.is_empty() {
        highlights.extend(step.pointer.squares().map(|cell| (Highlight::Cage, cell)));
    }
    // The numbers that it reads elsewhere would tell which one it is about.
    let mut premises = step.premises.clone();
    premises.retain(|&cell| game.squares()[cell].number.is_none());
    premises.extend(step.cages.iter().flat_map(|&cage| &puzzle.all_cages()[cage].cells));
    premises.extend(step.clues.iter().flat_map(|&clue| &puzzle.all_clues()[clue].cells));
    highlights.extend(premises.iter().map(|&cell| (Highlight::Area, cell)));
    highlights.sort_unstable();
    highlights.dedup();
    HintScene { premises, highlights, ..HintScene::default() }
}

pub(super) fn notice(ui: &Ui<'_, Message>, puzzle: &Puzzle, hint: &Hint) -> Notice {
    let button = |label, message| ui.button(label, Message::Hint(message));
    let controls = if matches!(hint, Hint::Reveal(_)) {
        vec![button(phrase!("reveal-one-square"), HintMessage::ExplainAndApply).primary()]
    } else {
        vec![
            button(phrase!("explain"), HintMessage::Explain),
            button(phrase!("explain-and-apply"), HintMessage::ExplainAndApply).primary(),
        ]
    };
    let mut notice = Notice::new(ui.say(text(puzzle, hint)), Tone::Normal, controls);
    if let Some(step) = hint.step() {
        // There is no room for a heading, so the technique opens the line in bold.
        let runs = &mut notice.lines[0].runs;
        let place = runs[0].text.split_off(ui.say(step.title.clone()).len());
        runs.push(TextRun::plain(place, runs[0].ink));
        runs[0].bold = true;
    }
    notice.offer = other_way(ui, hint);
    notice.icons.push(button(phrase!("close"), HintMessage::Close));
    notice.replaces_keys = notice.offer.is_some() || notice.spoken.chars().count() > LONGEST_BESIDE_KEYS;
    notice
}

/// What a player can do about a mistake, other than apply its hint.
pub(super) fn other_way(ui: &Ui<'_, Message>, hint: &Hint) -> Option<Control> {
    let (label, message) = match hint {
        Hint::Mistake { .. } => (phrase!("go-back"), HintMessage::GoBack),
        Hint::WrongNotes(_) => (phrase!("ignore-notes"), HintMessage::IgnoreNotes(true)),
        Hint::Step { .. } | Hint::Reveal(_) => return None,
    };
    Some(ui.button(label, Message::Hint(message)))
}
