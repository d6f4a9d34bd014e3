//! A hint on the board: it is found, it points, it explains, and its reason stays until it is closed.

use calcudoku_engine::logic::Technique;

use super::explanation::explain;
use super::message::{FoundHint, HintMessage, Message};
use super::remark::Remark;
use super::state::GameBoard;
use crate::game::{Assists, Hint};
use crate::ui::{Context, Priority, Ticket};
use crate::view::Tone;
use crate::words::phrase;

impl GameBoard {
    pub(super) fn update_hint(&mut self, message: HintMessage, assists: &Assists, cx: &mut Context) {
        match message {
            HintMessage::Find => self.find_hint(cx),
            HintMessage::Found(found) => self.point(*found, cx),
            HintMessage::Apply => self.apply_hint(assists, cx),
            HintMessage::GoBack => self.go_back(cx),
            HintMessage::IgnoreNotes(ignores) => {
                self.game.ignore_notes(ignores);
                self.close_hint();
                self.tell(if ignores { phrase!("notes-ignored") } else { phrase!("notes-used") }, cx);
            }
            HintMessage::Expand => {
                if let Some(reason) = &mut self.reason {
                    reason.set_shrunk(false);
                }
            }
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
        if !self.game.adopt_plan(game) {
            return;
        }
        self.pointing = hint;
        self.reason = None;
        if let Some(pointer) = self.pointer() {
            self.draw_attention_to(&pointer, cx);
        }
    }

    pub fn pointed_technique(&self) -> Option<Technique> {
        if let Some(Hint::Step { step, .. }) = &self.pointing { Some(step.technique) } else { None }
    }

    fn apply_hint(&mut self, assists: &Assists, cx: &mut Context) {
        let Some(hint) = self.pointing.take() else {
            return self.say(Remark::new(phrase!("no-hint-to-apply"), Tone::Quiet), cx);
        };
        self.game.apply_hint(&hint, assists);
        let reason = explain(&self.game, hint);
        self.draw_attention_to(&reason, cx);
        self.reason = Some(reason);
    }

    fn go_back(&mut self, cx: &mut Context) {
        if let Some(mistake) = self.pointing.take_if(|hint| matches!(hint, Hint::Mistake { .. })) {
            self.game.go_back(&mistake);
            self.tell(phrase!("went-back"), cx);
        }
    }

    fn close_hint(&mut self) {
        self.pointing = None;
        self.reason = None;
    }

    /// Goes on in a reason of several parts, or back.
    pub(super) fn turn_part(&mut self, by: isize, cx: &mut Context) {
        if let Some(shown) = self.remark.as_mut().or(self.reason.as_mut()) {
            shown.turn(by);
            let shown = shown.clone();
            self.draw_attention_to(&shown, cx);
        }
    }
}
