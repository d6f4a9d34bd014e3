//! The player's moves: numbers, notes, corner marks, colours and undo.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit};

use super::message::{Edit, Number};
use super::remark::Remark;
use super::state::{GameBoard, UnfinishedNumber};
use crate::game::{Assist, Assists, Mode};
use crate::ui::Context;
use crate::ui::board::{Typed, Typist, digit_on_keypad};
use crate::view::{Fault, GameError, Haptic, Outcome, Tone};
use crate::words::{Phrase, phrase};

impl GameBoard {
    pub(super) fn number(&mut self, number: Number, value: i32, assists: &Assists, cx: &mut Context) -> Outcome {
        let digit = digit_on_keypad(self.game.puzzle().values(), value)?;
        let keys_arm = assists.contains(&Assist::NumberFirst) && !self.selection.is_several() && !self.selection.adding;
        match number {
            Number::Press if keys_arm => self.armed = if self.armed == Some(digit) { None } else { Some(digit) },
            Number::Press | Number::Enter => self.write(digit, self.written_as(), assists, cx),
            Number::Note => self.write(digit, Mode::Notes, assists, cx),
            Number::Corner => self.write(digit, Mode::Corner, assists, cx),
        }
        Ok(())
    }

    pub(super) fn type_figure(
        &mut self,
        typed: Typed,
        written_as: Mode,
        assists: &Assists,
        cx: &mut Context,
    ) -> Outcome {
        if !typed.continues_last {
            self.end_number(assists, cx);
        } else if self.unfinished.take() == Some(UnfinishedNumber::Written) {
            self.game.undo();
        }
        self.typist = typed.typist;
        let Some(value) = typed.value else { return Ok(()) };
        let digit = digit_on_keypad(self.game.puzzle().values(), value)?;
        self.remark = None;
        if typed.may_go_on {
            self.write_unfinished(digit, written_as, assists, cx);
        } else {
            self.write(digit, written_as, assists, cx);
        }
        Ok(())
    }

    /// The number that was typed last stands, so if it was refused, that now counts.
    pub(super) fn end_number(&mut self, assists: &Assists, cx: &mut Context) {
        self.typist = Typist::default();
        if let Some(UnfinishedNumber::Refused(digit)) = self.unfinished.take() {
            self.write(digit, self.written_as(), assists, cx);
        }
    }

    fn write_unfinished(&mut self, digit: Digit, written_as: Mode, assists: &Assists, cx: &mut Context) {
        if let Some(&cell) = self.selection.cells.first()
            && written_as == Mode::Number
            && !self.game.is_given(cell)
            && let Some(refusal) = self.game.refusal(cell, digit, assists)
        {
            // It is neither felt nor spoken yet, since most players are halfway through their number.
            self.remark = Some(Remark::refusal(self.game.puzzle(), refusal, digit));
            self.unfinished = Some(UnfinishedNumber::Refused(digit));
            return;
        }
        let before = self.game.position().clone();
        self.write(digit, written_as, assists, cx);
        if *self.game.position() != before {
            self.unfinished = Some(UnfinishedNumber::Written);
        }
    }

    pub(super) fn write(&mut self, digit: Digit, written_as: Mode, assists: &Assists, cx: &mut Context) {
        let cells = self.open_cells(cx);
        if written_as == Mode::Notes {
            self.game.toggle_note(&cells, digit, assists);
        } else if written_as == Mode::Corner {
            self.game.toggle_corner(&cells, digit, assists);
        } else if let Some(&cell) = cells.first()
            && let Err(refusal) = self.game.enter(cell, digit, assists)
        {
            cx.vibrate(Haptic::Refusal);
            self.say(Remark::refusal(self.game.puzzle(), refusal, digit), cx);
            self.cue_refusal(cell, digit, Some(refusal.holder), cx);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, assists: &Assists, cx: &mut Context) -> Outcome {
        match edit {
            Edit::Erase if self.mode == Mode::Colour => self.colour(0, cx)?,
            Edit::Erase => {
                let cells = self.open_cells(cx);
                let has_corners = cells.iter().any(|&cell| !self.game.squares()[cell].corners.is_empty());
                if self.mode == Mode::Corner && has_corners {
                    self.game.erase_corners(&cells, assists);
                } else {
                    self.game.erase(&cells, assists);
                }
            }
            Edit::Colour(number) => self.colour(number, cx)?,
            Edit::Strike(place) => self.strike(place),
            Edit::WriteNotes => self.game.write_notes(&self.remaining_notes().unwrap_or_default(), assists),
            Edit::FillNotes => self.game.fill_notes(assists),
            Edit::CatchUp => self.game.catch_up(assists),
            Edit::Undo => self.game.undo(),
            Edit::Redo => self.game.redo(),
            Edit::Clear => {
                if self.game.can_clear(assists) {
                    self.reason = None;
                }
                self.game.clear(assists);
            }
            Edit::Check => {
                self.game.check();
                self.say(Remark::checked(&self.game), cx);
            }
        }
        Ok(())
    }

    pub fn fill_singles(&mut self, assists: &Assists) {
        self.game.fill_singles(assists);
        self.pointing = None;
        self.remark = None;
        self.reason = None;
    }

    /// 0 takes the colour off.
    fn colour(&mut self, number: i32, cx: &mut Context) -> Outcome {
        let colour = Colour::from_number(number);
        if colour.is_none() && number != 0 {
            let cause = phrase!("error-no-such-colour", number = number, last = Colour::ALL.len());
            return Err(Fault::new(GameError::NotOnKeypad, cause));
        }
        if self.selection.cells.is_empty() {
            self.say(Remark::new(phrase!("choose-a-square"), Tone::Quiet), cx);
        }
        self.game.colour(&self.selection.to_vec(), colour);
        Ok(())
    }

    /// The selected cells that the player may write in. If there is none, says why.
    fn open_cells(&mut self, cx: &mut Context) -> Vec<Cell> {
        let open: Vec<Cell> = self.selection.cells.iter().copied().filter(|&cell| !self.game.is_given(cell)).collect();
        if open.is_empty() {
            let is_empty = self.selection.cells.is_empty();
            let why = if is_empty { phrase!("choose-a-square") } else { phrase!("square-is-given") };
            self.say(Remark::new(why, Tone::Quiet), cx);
        }
        open
    }

    pub(super) fn tell(&mut self, text: Phrase, cx: &mut Context) {
        self.say(Remark::new(text, Tone::Normal), cx);
    }
}
