//! The player's own cages: keeping one, choosing it again, its panel, and removing it.

use calcudoku_engine::puzzle::{Cell, KeptCage, Op};

use super::arithmetic::{bracketed, terms};
use super::message::{KeptMessage, Message};
use super::remark::Remark;
use super::state::GameBoard;
use crate::ui::board::kept_cage_state;
use crate::ui::{Context, Ui};
use crate::view::{Control, Pictogram, Tone, WorkbenchView};
use crate::words::{Arg, Phrase, numeral, phrase};
use crate::workbench::{Facts, Working};

/// A longer working would not fit beside the total.
const MOST_TERMS: usize = 6;

impl GameBoard {
    pub(super) fn update_kept(&mut self, message: KeptMessage, cx: &mut Context) {
        match message {
            KeptMessage::KeepOffered => {
                if let Some((cage, _)) = self.worth_keeping(&self.reckon()) {
                    self.keep(cage, cx);
                }
            }
            KeptMessage::KeepSelection => match self.selection_as_cage() {
                Ok(cage) => self.keep(cage, cx),
                Err(why) => self.say(Remark::new(why, Tone::Quiet), cx),
            },
            KeptMessage::Select(index) => {
                if let Some(cage) = self.game.kept().get(index).cloned() {
                    cx.announce(&self.spoken_kept(&cage));
                    self.select_kept(cage);
                }
            }
            KeptMessage::Remove => {
                if let Some(cage) = self.selected_kept().cloned() {
                    self.game.remove_kept(&cage);
                    cx.announce(&phrase!("kept-removed"));
                }
            }
        }
    }

    /// The kept cage whose squares are the selection. One square, or a drawn cage's, are that only on request.
    pub(super) fn selected_kept(&self) -> Option<&KeptCage> {
        let cells = &self.selection.cells;
        let is_selection = |cage: &&KeptCage| {
            cage.all_cells().count() == cells.len() && cage.all_cells().all(|cell| cells.contains(&cell))
        };
        let mut same = self.game.kept().iter().filter(is_selection);
        let asked_for = same.clone().find(|&cage| self.selection.kept.as_ref() == Some(cage));
        let is_drawn =
            |cage: usize| cells.len() == 1 || self.game.puzzle().all_cages()[cage].cells.len() == cells.len();
        asked_for.or_else(|| same.next().filter(|_| !self.selected_cage().is_some_and(is_drawn)))
    }

    /// A button for a kept cage that the selection touches. From one kept cage it leads on to the next at the cursor.
    pub(super) fn kept_link(&self, ui: &Ui<'_, Message>) -> Option<Control> {
        let kept = self.game.kept();
        let has_cursor = |&index: &usize| kept[index].all_cells().any(|cell| Some(cell) == self.camera.chosen);
        let index = match kept.iter().position(|cage| Some(cage) == self.selected_kept()) {
            Some(shown) => (shown + 1..kept.len()).chain(0..shown).find(has_cursor),
            None => (0..kept.len()).find(has_cursor).or_else(|| {
                kept.iter().position(|cage| cage.all_cells().any(|cell| self.selection.cells.contains(&cell)))
            }),
        }?;
        let label = phrase!("kept-link", total = kept[index].total);
        Some(ui.button(label, Message::Kept(KeptMessage::Select(index))).showing(Pictogram::Keep))
    }

    pub(super) fn kept_panel(&self, cage: &KeptCage, ui: &Ui<'_, Message>) -> WorkbenchView {
        let heading = numeral(cage.total);
        let view = if let Some(why) = self.why_kept_is_red(cage) {
            WorkbenchView { heading, detail: ui.say(why), is_wrong: true, ..WorkbenchView::default() }
        } else {
            let detail = ui.say(phrase!("kept-detail", detail = self.kept_detail(cage)));
            self.with_combinations(WorkbenchView { heading, detail, ..WorkbenchView::default() }, ui)
        };
        let remove = ui.button(phrase!("kept-remove"), Message::Kept(KeptMessage::Remove)).showing(Pictogram::Remove);
        WorkbenchView { icons: vec![remove], ..view }
    }

    pub(super) fn spoken_kept(&self, cage: &KeptCage) -> Phrase {
        let layout = self.game.puzzle().layout();
        kept_cage_state(layout, cage, cage.status(layout, &self.game.numbers()))
    }

    /// Why there is no point in keeping this cage: a drawn or a kept one has the same of the squares that count.
    pub(super) fn why_known_already(&self, cage: &KeptCage, counts: impl Fn(Cell) -> bool) -> Option<Phrase> {
        let same = |ours: &[Cell], theirs: &[Cell]| {
            ours.iter().filter(|&&cell| counts(cell)).eq(theirs.iter().filter(|&&cell| counts(cell)))
        };
        let has_sides = |added: &[Cell], subtracted: &[Cell]| {
            (same(&cage.cells, added) && same(&cage.subtracted, subtracted))
                || (same(&cage.cells, subtracted) && same(&cage.subtracted, added))
        };
        let mut drawn = self.game.puzzle().all_cages().iter();
        if drawn.any(|drawn| drawn.op == Op::Add && has_sides(&drawn.cells, &[])) {
            return Some(phrase!("keep-is-a-cage"));
        }
        self.game.kept().iter().any(|kept| has_sides(&kept.cells, &kept.subtracted)).then(|| phrase!("keep-is-kept"))
    }

    fn selection_as_cage(&self) -> Result<KeptCage, Phrase> {
        if self.selection.cells.is_empty() {
            return Err(phrase!("choose-a-square"));
        }
        let total = self.total().ok_or_else(|| phrase!("keep-no-total"))?;
        let cage = KeptCage::new(self.selection.to_vec(), Vec::new(), total);
        self.why_known_already(&cage, |_| true).map_or(Ok(cage), Err)
    }

    fn keep(&mut self, cage: KeptCage, cx: &mut Context) {
        match self.game.keep(cage.clone()) {
            Ok(()) => {
                cx.announce(&self.spoken_kept(&cage));
                self.selection.adding = false;
                self.select_kept(cage);
            }
            Err(why) => self.say(Remark::new(why, Tone::Quiet), cx),
        }
    }

    fn select_kept(&mut self, cage: KeptCage) {
        if !cage.all_cells().any(|cell| Some(cell) == self.camera.chosen) {
            self.camera.choose(cage.cells[0]);
        }
        self.selection.replace_with_kept(cage);
    }

    /// The working while it has no number and that is short, and later what is left.
    fn kept_detail(&self, cage: &KeptCage) -> Arg {
        if !cage.subtracted.is_empty() {
            return phrase!("kept-difference").into();
        }
        let numbers = self.game.numbers();
        if cage.cells.iter().all(|&cell| numbers[cell].is_none()) {
            // A cage that was kept later may itself rest on this one.
            let earlier = self.game.kept().split(|other| other == cage).next().unwrap_or_default();
            let working = Facts::new(self.game.puzzle(), &numbers, earlier, Op::Add).working(&cage.cells, &[]);
            let is_good = |working: &&Working| {
                (2..=MOST_TERMS).contains(&working.terms.len()) && working.result.number() == Some(cage.total)
            };
            if let Some(working) = working.as_ref().filter(is_good) {
                return terms(working).into();
            }
        }
        self.what_is_left(&cage.cells, Op::Add, cage.total).into()
    }

    /// None unless it is red, which it is only once it is full.
    fn why_kept_is_red(&self, cage: &KeptCage) -> Option<Phrase> {
        let layout = self.game.puzzle().layout();
        let mut worked = String::new();
        let mut result = 0;
        for (cells, op, sign) in [(&cage.cells, Op::Add, 1), (&cage.subtracted, Op::Subtract, -1)] {
            for &cell in cells {
                let value = i64::from(layout.value(self.game.squares()[cell].number?));
                let term = bracketed(value);
                worked = if worked.is_empty() { term } else { format!("{worked} {} {term}", op.sign()) };
                result += sign * value;
            }
        }
        (result != cage.total).then(|| phrase!("red-misses", worked = worked, result = result, target = cage.total))
    }
}
