//! A hint's second stage: its reason, how far it has been read, and the position that it speaks of.

use calcudoku_engine::Language;
use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::{Cell, KeptCage};

use super::explanation::{Explanation, ExplanationPart};
use crate::game::{Game, Hint};
use crate::words::{Highlight, phrase};

#[derive(Clone, Debug)]
pub struct Reason {
    pub(super) hint: Hint,
    /// The game as the reason speaks of it, which the board shows while the reason is open.
    pub(super) before: Game,
    pub(super) explanation: Explanation,
    /// The square that was chosen when it opened, which may have nothing to do with it.
    pub(super) chosen_before: Option<Cell>,
    /// The index of the part that is shown.
    pub(super) at: usize,
    pub(super) form: Form,
    pub(super) is_applied: bool,
    /// Whether the player has made a move of their own since.
    pub(super) is_overtaken: bool,
}

/// How a reason is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Whole,
    /// This cage's combinations hide its words for a moment.
    LookingUp(usize),
    /// Its conclusion alone, which leaves room for the keys.
    Shrunk,
    /// A lesson has buttons of its own, and nothing to go back to.
    InLesson,
}

impl Reason {
    pub(super) fn new(game: &Game, hint: Hint, chosen_before: Option<Cell>) -> Self {
        Self {
            explanation: Explanation::of(game, &hint),
            hint,
            before: game.clone(),
            chosen_before,
            at: 0,
            form: Form::Whole,
            is_applied: false,
            is_overtaken: false,
        }
    }

    /// It stays open, so its step is only ever marked. `was_found` is whether the player found that, and is told so.
    pub fn in_lesson(game: &Game, hint: Hint, was_found: bool) -> Self {
        let narrowed = hint.step().filter(|step| !step.remove.is_empty()).and_then(|step| step.place);
        let mut reason = Self { form: Form::InLesson, is_applied: true, ..Self::new(game, hint, None) };
        // That a square must have one number rests on what else it could have had.
        if let Some((cell, _)) = narrowed {
            reason.explanation.tell_candidates(game, cell);
        }
        if was_found {
            let first = &mut reason.explanation.parts[0].text;
            *first = phrase!("drill-right", reason = first.clone());
        }
        reason
    }

    pub(super) fn part(&self) -> &ExplanationPart {
        &self.explanation.parts[self.at]
    }

    pub fn has_more(&self) -> bool {
        self.at + 1 < self.explanation.parts.len()
    }

    /// Goes to the next part, or the one before.
    pub(super) fn turn(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.explanation.parts.len() - 1);
    }

    pub fn is_open(&self) -> bool {
        self.form != Form::Shrunk
    }

    pub(super) fn shrink(&mut self) {
        self.turn(isize::MAX);
        self.form = Form::Shrunk;
    }

    /// A hint that was only explained can be applied until the player goes on to something else.
    pub fn can_be_applied(&self, game: &Game) -> bool {
        !self.is_applied && game.is_still_at(&self.hint, &self.before)
    }

    /// The cage that the part in view finds, unless it is kept already.
    pub(super) fn cage_to_keep(&self, game: &Game) -> Option<KeptCage> {
        let sum = self.hint.step()?.kept.clone().filter(|_| self.at == 0)?;
        let cage = KeptCage::new(sum.cells, sum.subtracted, sum.total);
        let is_open = cage.all_cells().any(|cell| game.squares()[cell].number.is_none());
        (is_open && !game.kept().contains(&cage)).then_some(cage)
    }

    /// The part that is shown, for a screen reader.
    pub(super) fn spoken(&self, language: Language) -> String {
        let mut words = self.part().words();
        if self.at == 0 && self.form != Form::InLesson {
            words = self.explanation.titled(words);
        }
        self.explanation.spoken(&words, self.before.puzzle().layout(), language)
    }

    pub(super) fn scene(&self, game: &Game) -> HintScene {
        let mut scene = self.part().scene.clone();
        match self.form {
            Form::Shrunk => return self.what_is_left(scene, game),
            Form::LookingUp(cage) => {
                // The cage is then all that has an outline. What the reason speaks of stays lit.
                scene.premises.extend(scene.highlights.iter().map(|&(_, cell)| cell).chain(scene.targets.drain(..)));
                let cells = &game.puzzle().all_cages()[cage].cells;
                scene.highlights = cells.iter().map(|&cell| (Highlight::Cage, cell)).collect();
            }
            Form::Whole | Form::InLesson => {}
        }
        // The move has been made, but the board waits for the reader.
        if self.is_applied && !self.has_more() {
            match self.hint {
                Hint::Step { ref step, .. } => scene.placed = step.place,
                Hint::Reveal(cell) => scene.placed = Some((cell, game.answer()[cell])),
                Hint::WrongNotes(cell) => scene.struck.push((cell, self.before.squares()[cell].notes)),
                Hint::Mistake { .. } => {}
            }
        }
        scene
    }

    /// For a player who is making the step: their own notes show, and what is left to strike out.
    fn what_is_left(&self, mut scene: HintScene, game: &Game) -> HintScene {
        let squares = game.squares();
        let is_blank = |cell: Cell| squares[cell].number.is_none() && squares[cell].notes.is_empty();
        scene.supposed.clear();
        scene.stale.clear();
        scene.shown.retain(|&(cell, _)| is_blank(cell));
        scene.struck.clear();
        for &(cell, eliminated) in self.hint.step().iter().flat_map(|step| &step.remove) {
            let left = if is_blank(cell) { eliminated } else { eliminated & squares[cell].notes };
            if !left.is_empty() {
                scene.struck.push((cell, left));
            }
        }
        scene
    }
}
