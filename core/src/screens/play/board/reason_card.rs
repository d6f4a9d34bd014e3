//! The card that shows a reason: its words, and the buttons that go with each of its forms.

use super::message::{HintMessage, Message, ViewChange};
use super::reason::{Form, Reason};
use super::state::GameBoard;
use super::{look_up, pointer};
use crate::course::LessonRequest;
use crate::game::Hint;
use crate::ui::{Route, Ui};
use crate::view::{Control, Notice, NoticeLine, Pictogram, Tone};
use crate::words::phrase;

impl GameBoard {
    pub(super) fn reason_card(&self, ui: &Ui<'_, Message>, reason: &Reason) -> Notice {
        let mut notice = self.reason_words(ui, reason);
        match reason.form {
            Form::Whole => self.add_buttons(ui, reason, &mut notice),
            Form::LookingUp(cage) => {
                (notice.title, notice.look_up) = look_up::card(&reason.before, self.game.kept(), cage, ui.language);
                notice
                    .controls
                    .push(ui.button(phrase!("back-to-reason"), Message::Hint(HintMessage::Expand)).primary());
            }
            Form::Shrunk => {
                let expand = ui.button(phrase!("expand-reason"), Message::Hint(HintMessage::Expand));
                notice.icons = vec![expand.showing(Pictogram::Hint), close_button(ui)];
            }
            // A lesson has its own buttons for the last part, and no room for another.
            Form::InLesson if reason.has_more() => {
                notice.icons.extend(previous_button(ui, reason));
                notice.controls.push(next_button(ui, reason));
            }
            Form::InLesson => {}
        }
        notice
    }

    fn reason_words(&self, ui: &Ui<'_, Message>, reason: &Reason) -> Notice {
        let plain = Notice::new(reason.spoken(ui.language), Tone::Normal, Vec::new());
        let [mut working, mut conclusion, asides] =
            reason.explanation.lines(reason.part(), self.game.puzzle().layout(), ui.language);
        if !reason.is_open() {
            return Notice { lines: conclusion, ..plain };
        }
        if reason.is_overtaken && self.game.squares() != reason.before.squares() {
            working.insert(0, NoticeLine::plain(ui.say(phrase!("reason-on-earlier-tray")), Tone::Quiet));
        }
        conclusion.extend(asides);
        let title = ui.say(reason.explanation.title.clone());
        Notice { title, lines: working, conclusion, replaces_keys: true, ..plain }
    }

    fn add_buttons(&self, ui: &Ui<'_, Message>, reason: &Reason, notice: &mut Notice) {
        let button = |label, message| ui.button(label, Message::Hint(message));
        let can_be_applied = reason.can_be_applied(&self.game);
        let lesson = reason.hint.step().map(|step| Route::Lesson(LessonRequest::of(step.technique)));
        notice.link = lesson.map(|lesson| ui.link(phrase!("learn-this"), lesson));
        if can_be_applied || matches!(reason.hint, Hint::WrongNotes(_)) {
            notice.offer = pointer::other_way(ui, &reason.hint);
        }

        notice.icons.extend(previous_button(ui, reason));
        if self.cage_to_look_up(reason).is_some() {
            notice.icons.push(button(phrase!("combinations"), HintMessage::LookUp).showing(Pictogram::Combinations));
        }
        if reason.cage_to_keep(&self.game).is_some() {
            notice.controls.push(button(phrase!("keep-hints-cage"), HintMessage::Keep));
        }
        if reason.has_more() {
            notice.icons.insert(0, close_button(ui));
            notice.controls.push(next_button(ui, reason));
        } else if can_be_applied {
            notice.controls.push(button(phrase!("do-it-myself"), HintMessage::Shrink));
            notice.controls.push(button(phrase!("apply"), HintMessage::Apply).primary());
        } else {
            // The reason takes the place of the tools, and its move may be unwanted.
            notice.icons.insert(0, self.undo_button(ui));
            notice.controls.push(button(phrase!("got-it"), HintMessage::Close).primary());
        }
    }

    /// That of the primary button, which Enter presses.
    pub(super) fn leading_message(&self, reason: &Reason) -> Option<Message> {
        match reason.form {
            Form::LookingUp(_) => Some(Message::Hint(HintMessage::Expand)),
            Form::Whole | Form::InLesson if reason.has_more() => Some(Message::View(ViewChange::NextPart)),
            Form::Whole if reason.can_be_applied(&self.game) => Some(Message::Hint(HintMessage::Apply)),
            Form::Whole => Some(Message::Hint(HintMessage::Close)),
            Form::Shrunk | Form::InLesson => None,
        }
    }
}

fn close_button(ui: &Ui<'_, Message>) -> Control {
    ui.button(phrase!("close"), Message::Hint(HintMessage::Close))
}

fn previous_button(ui: &Ui<'_, Message>, reason: &Reason) -> Option<Control> {
    let button = || ui.button(phrase!("previous-link"), Message::View(ViewChange::PreviousPart));
    (reason.at > 0).then(|| button().showing(Pictogram::Back))
}

fn next_button(ui: &Ui<'_, Message>, reason: &Reason) -> Control {
    let label = phrase!("next-link", at = reason.at + 1, count = reason.explanation.parts.len());
    ui.button(label, Message::View(ViewChange::NextPart)).primary()
}
