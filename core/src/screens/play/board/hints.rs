//! A hint on the board: it is found, it points, it explains, and its step is made by the player or for them.

use calcudoku_engine::logic::Technique;

use super::message::{FoundHint, HintMessage, Message};
use super::reason::{Form, Reason};
use super::remark::Remark;
use super::state::GameBoard;
use crate::game::{Assists, Hint, Square};
use crate::ui::{Context, Priority, Ticket};
use crate::view::Tone;
use crate::words::phrase;

impl GameBoard {
    pub(super) fn update_hint(&mut self, message: HintMessage, assists: &Assists, cx: &mut Context) {
        match message {
            HintMessage::Find => self.find_hint(cx),
            HintMessage::Found(found) => self.point(*found, cx),
            HintMessage::Explain | HintMessage::ExplainAndApply | HintMessage::Apply
                if self.unapplied_hint().is_none() =>
            {
                self.say(Remark::new(phrase!("no-hint-to-apply"), Tone::Quiet), cx);
            }
            HintMessage::Explain => {
                self.open_reason_of_hint();
                if let Some(reason) = &self.reason {
                    self.game.explain_hint(&reason.hint);
                }
                self.draw_attention(cx);
            }
            HintMessage::ExplainAndApply => {
                self.apply_hint(assists);
                self.draw_attention(cx);
            }
            HintMessage::Apply => {
                self.apply_hint(assists);
                self.close_hint();
                cx.announce(&phrase!("spoken-applied"));
            }
            HintMessage::GoBack => self.go_back(cx),
            HintMessage::IgnoreNotes(ignores) => {
                self.game.ignore_notes(ignores);
                self.close_hint();
                self.tell(if ignores { phrase!("notes-ignored") } else { phrase!("notes-used") }, cx);
            }
            HintMessage::Keep => self.keep_hints_cage(cx),
            HintMessage::LookUp => self.look_up_in_reason(cx),
            HintMessage::Shrink => self.reason.iter_mut().for_each(Reason::shrink),
            HintMessage::Expand => self.show_whole_reason(),
            HintMessage::Close => self.close_hint(),
        }
    }

    /// A hard hint can take a good part of a second, so a job works it out on a copy while play goes on.
    fn find_hint(&mut self, cx: &mut Context) {
        let mut game = self.game.clone();
        let deliver = self.deliver;
        self.hint_job = Some(cx.start_job(Priority::Quiet, move |cancel| {
            let hint = game.hint(cancel);
            Ok(deliver(Message::Hint(HintMessage::Found(Box::new(FoundHint { hint, game })))))
        }));
    }

    pub(super) fn is_finding_hint(&self) -> bool {
        self.hint_job.as_ref().is_some_and(Ticket::is_pending)
    }

    pub(super) fn cancel_hint(&mut self) {
        if let Some(job) = self.hint_job.take() {
            job.cancel.cancel();
        }
    }

    /// Does nothing if the game has changed since the hint was asked for.
    fn point(&mut self, FoundHint { hint, game }: FoundHint, cx: &mut Context) {
        if self.game.adopt_plan(game) {
            self.pointing = hint;
            self.reason = None;
            self.draw_attention(cx);
        }
    }

    pub fn pointed_technique(&self) -> Option<Technique> {
        Some(self.pointing.as_ref()?.step()?.technique)
    }

    /// The hint that is pointing, or one that has been explained and can still be applied.
    pub(super) fn unapplied_hint(&self) -> Option<&Hint> {
        let explained = self.reason.as_ref().filter(|reason| reason.can_be_applied(&self.game));
        self.pointing.as_ref().or(explained.map(|reason| &reason.hint))
    }

    fn open_reason_of_hint(&mut self) {
        if let Some(hint) = self.pointing.take() {
            self.reason = Some(Reason::new(&self.game, hint, self.camera.chosen));
        }
        self.show_whole_reason();
    }

    pub fn show_whole_reason(&mut self) {
        if let Some(reason) = &mut self.reason {
            reason.form = Form::Whole;
        }
    }

    fn apply_hint(&mut self, assists: &Assists) {
        self.open_reason_of_hint();
        if let Some(reason) = &mut self.reason {
            self.game.apply_hint(&reason.hint, assists);
            reason.is_applied = true;
        }
    }

    fn go_back(&mut self, cx: &mut Context) {
        if let Some(mistake @ Hint::Mistake { .. }) = self.unapplied_hint().cloned() {
            self.game.go_back(&mistake);
            self.close_hint();
            self.tell(phrase!("went-back"), cx);
        }
    }

    fn keep_hints_cage(&mut self, cx: &mut Context) {
        let Some(cage) = self.reason.as_ref().and_then(|reason| reason.cage_to_keep(&self.game)) else { return };
        match self.game.keep(cage) {
            Ok(()) => cx.announce(&phrase!("spoken-hints-cage-kept")),
            Err(too_many) => self.tell(too_many, cx),
        }
    }

    fn close_hint(&mut self) {
        self.pointing = None;
        self.reason = None;
    }

    /// Goes on in a reason of several parts, or back.
    pub(super) fn turn_part(&mut self, by: isize, cx: &mut Context) {
        if let Some(reason) = self.reason.as_mut().filter(|reason| reason.is_open()) {
            reason.turn(by);
            self.draw_attention(cx);
        }
    }

    /// After the player's own change to the squares, a reason makes room for the keys. It goes once they have made its
    /// step themselves.
    pub(super) fn make_way_for_player(&mut self, squares_before: &[Square]) {
        let Some(reason) = &mut self.reason else { return };
        let is_made_in = |squares| reason.before.is_made_in(&reason.hint, squares);
        if self.game.is_solved() || (is_made_in(self.game.squares()) && !is_made_in(squares_before)) {
            self.reason = None;
        } else {
            reason.shrink();
            reason.is_overtaken = true;
        }
    }
}
