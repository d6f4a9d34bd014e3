//! Looking up a cage's combinations while a reason is open, in the position that the reason speaks of.

use calcudoku_engine::Language;
use calcudoku_engine::puzzle::{Cell, KeptCage, Puzzle};

use super::reason::{Form, Reason};
use super::state::GameBoard;
use crate::game::Game;
use crate::ui::Context;
use crate::view::{Effect, NoticeChip, NoticeLine, Tone};
use crate::words::{Arg, Highlight, Phrase, phrase};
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
        let named = scene.highlights.iter().filter(|(highlight, _)| *highlight != Highlight::Area);
        let cells = named.map(|(_, cell)| cell).chain(&scene.targets);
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
            let (title, lines) = card(&reason.before, self.game.kept(), cage, cx.language);
            cx.effects.push(Effect::Announce { text: format!("{title}. {}", lines[0].spoken) });
        }
    }
}

/// A title, and the lines under it. The player's own cages that share a square with this one follow it.
pub fn card(game: &Game, kept: &[KeptCage], index: usize, language: Language) -> (String, Vec<NoticeLine>) {
    let puzzle = game.puzzle();
    let cage = &puzzle.all_cages()[index];
    let numbers = game.numbers();
    let candidates = game.candidates();
    let found = workbench::combinations(puzzle, cage, &numbers, &candidates);
    let mut lines = rows(puzzle, found, cage.cells.len(), language);
    for kept in kept.iter().filter(|kept| kept.all_cells().any(|cell| cage.cells.contains(&cell))) {
        let found = workbench::kept_combinations(puzzle, kept, &numbers, &candidates);
        let name = phrase!("look-up-kept", total = kept.total, subtracted = kept.subtracted.len());
        lines.push(NoticeLine::plain(name.say(language), Tone::Normal));
        lines.extend(rows(puzzle, found, kept.cells.len(), language));
    }
    lines.push(NoticeLine::plain(phrase!("look-up-another").say(language), Tone::Quiet));
    (phrase!("look-up-title", label = puzzle.cage_label(cage)).say(language), lines)
}

/// The live combinations, then the dead ones. Any digits after the first `added` are those that a difference subtracts.
fn rows(puzzle: &Puzzle, found: Combinations, added: usize, language: Language) -> Vec<NoticeLine> {
    let sentence = |text: Phrase| NoticeLine::plain(text.say(language), Tone::Normal);
    let listed = match found {
        Combinations::Listed(listed) => listed,
        Combinations::Counted(Some(count)) => return vec![sentence(phrase!("workbench-counted", count = count))],
        Combinations::Counted(None) => return vec![sentence(phrase!("workbench-countless"))],
        Combinations::Any => return vec![sentence(phrase!("rule-no-target"))],
    };
    let row = |struck: bool| {
        let mut chips = Vec::new();
        let mut said = Vec::new();
        for CageCombination { digits, .. } in listed.iter().filter(|one| one.is_ruled_out == struck) {
            let (added, subtracted) = digits.split_at(added);
            chips.push(NoticeChip { label: workbench::label(puzzle, added, subtracted), struck });
            let sides = [added, subtracted].into_iter().filter(|side| !side.is_empty());
            said.push(Arg::joined(sides.map(|side| Arg::joined(puzzle.layout().values_of(side), ", ")), " − "));
        }
        let list = Arg::joined(said, "; ");
        let spoken = if struck {
            phrase!("spoken-ruled-out", combinations = list)
        } else {
            phrase!("spoken-still-possible", combinations = list)
        };
        (!chips.is_empty()).then(|| NoticeLine { chips, spoken: spoken.say(language), ..NoticeLine::default() })
    };
    let live = row(false).unwrap_or_else(|| sentence(phrase!("look-up-none")));
    [live].into_iter().chain(row(true)).collect()
}
