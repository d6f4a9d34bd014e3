//! Looking up a cage's combinations while a reason is open, in the position that the reason speaks of.

use calcudoku_engine::Language;
use calcudoku_engine::puzzle::{Cell, Mask};

use super::reason::{Form, Reason};
use super::state::GameBoard;
use crate::game::Game;
use crate::ui::Context;
use crate::view::{Effect, NoticeChip, NoticeLine, Tone};
use crate::words::{Arg, Phrase, numeral, phrase};
use crate::workbench::{self, CageCombination, Combinations};

impl GameBoard {
    pub fn is_looking_up(&self) -> bool {
        self.open_reason().is_some_and(|reason| matches!(reason.form, Form::LookingUp(_)))
    }

    /// That of a square that the reader has chosen, or else one that the reason speaks of.
    pub(super) fn cage_to_look_up(&self, reason: &Reason) -> Option<usize> {
        let puzzle = self.game.puzzle();
        let is_open = |&cage: &usize| {
            puzzle.all_cages()[cage].cells.iter().any(|&cell| reason.before.squares()[cell].number.is_none())
        };
        let scene = &reason.part().scene;
        let cells = scene.targets.iter().chain(scene.letters.iter().map(|(cell, _)| cell));
        let spoken_of = cells.filter_map(|&cell| puzzle.cage_of(cell)).find(is_open);
        let chosen = self.camera.chosen.filter(|_| self.camera.chosen != reason.chosen_before);
        chosen.and_then(|cell| puzzle.cage_of(cell)).or(spoken_of)
    }

    pub(super) fn look_up_in_reason(&mut self, cx: &mut Context) {
        self.look_up(self.open_reason().and_then(|reason| self.cage_to_look_up(reason)), cx);
    }

    /// The keys are hidden, so a tap on the board can only be asking about a cage.
    pub(super) fn tap_in_reason(&mut self, cell: Cell, cx: &mut Context) {
        self.choose(cell);
        self.look_up(self.game.puzzle().cage_of(cell), cx);
    }

    fn look_up(&mut self, cage: Option<usize>, cx: &mut Context) {
        let Some(reason) = self.reason.as_mut().filter(|reason| reason.is_open()) else { return };
        reason.form = cage.map_or(Form::Whole, Form::LookingUp);
        if let Some(cage) = cage {
            let (title, lines) = card(&reason.before, cage, cx.language);
            cx.effects.push(Effect::Announce { text: format!("{title}. {}", lines[0].spoken) });
        }
    }
}

/// A title, and the lines under it.
pub fn card(game: &Game, index: usize, language: Language) -> (String, Vec<NoticeLine>) {
    let puzzle = game.puzzle();
    let cage = &puzzle.all_cages()[index];
    let sentence = |text: Phrase, tone| NoticeLine::plain(text.say(language), tone);
    let candidates: Vec<Mask> = game.candidates();
    let mut lines = match workbench::combinations(puzzle, cage, &game.numbers(), &candidates) {
        Combinations::Listed(listed) => {
            let (dead, live): (Vec<_>, Vec<_>) = listed.into_iter().partition(|one| one.is_ruled_out);
            let live = row(game, &live, language).unwrap_or_else(|| sentence(phrase!("look-up-none"), Tone::Normal));
            [live].into_iter().chain(row(game, &dead, language)).collect()
        }
        Combinations::Counted(Some(count)) => vec![sentence(phrase!("workbench-counted", count = count), Tone::Normal)],
        Combinations::Counted(None) => vec![sentence(phrase!("workbench-countless"), Tone::Normal)],
        Combinations::Any => vec![sentence(phrase!("rule-no-target"), Tone::Normal)],
    };
    lines.push(sentence(phrase!("look-up-another"), Tone::Quiet));
    (phrase!("look-up-title", label = puzzle.cage_label(cage)).say(language), lines)
}

/// Combinations that share a fate. None if there are none.
fn row(game: &Game, combinations: &[CageCombination], language: Language) -> Option<NoticeLine> {
    let struck = combinations.first()?.is_ruled_out;
    let numerals = |one: &CageCombination| -> Vec<String> {
        game.puzzle().layout().values_of(&one.digits).into_iter().map(numeral).collect()
    };
    let label = |one: &CageCombination| workbench::label(game.puzzle(), &one.digits);
    let chips = combinations.iter().map(|one| NoticeChip { label: label(one), struck }).collect();
    let list = Arg::joined(combinations.iter().map(|one| numerals(one).join(", ")), "; ");
    let spoken = if struck {
        phrase!("spoken-ruled-out", combinations = list)
    } else {
        phrase!("spoken-still-possible", combinations = list)
    };
    Some(NoticeLine { chips, spoken: spoken.say(language), ..NoticeLine::default() })
}
