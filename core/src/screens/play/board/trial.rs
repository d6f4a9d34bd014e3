//! Trying something out: setting a checkpoint, and the two ways in which the trial ends.

use super::message::{Message, TrialMessage};
use super::remark::Remark;
use super::state::GameBoard;
use crate::ui::{Context, Ui};
use crate::view::{Control, Pictogram};
use crate::words::{Phrase, phrase};

impl GameBoard {
    pub(super) fn update_trial(&mut self, message: TrialMessage, cx: &mut Context) {
        match message {
            TrialMessage::Begin => {
                self.game.set_checkpoint();
                self.tell(phrase!("checkpoint-set"), cx);
            }
            _ if !self.game.has_checkpoint() => self.tell(phrase!("checkpoint-none"), cx),
            TrialMessage::AskHowToEnd => {
                let question = phrase!("trial-question", numbers = self.game.trial().len());
                let keep = (phrase!("keep-trial"), TrialMessage::Keep);
                let go_back = (phrase!("return-to-checkpoint"), TrialMessage::GoBack);
                self.say(Remark::asking(question, vec![keep, go_back]), cx);
            }
            TrialMessage::Keep | TrialMessage::GoBack if !self.game.has_left_checkpoint() => {
                self.game.remove_checkpoint();
                self.tell(phrase!("checkpoint-removed"), cx);
            }
            TrialMessage::Keep => {
                self.game.remove_checkpoint();
                self.tell(phrase!("trial-kept"), cx);
            }
            TrialMessage::GoBack => {
                self.game.return_to_checkpoint();
                self.tell(phrase!("checkpoint-returned"), cx);
            }
        }
    }

    /// The one button that begins a trial and ends it.
    pub(super) fn checkpoint_button(&self, ui: &Ui<'_, Message>) -> Control {
        let button = if self.game.has_left_checkpoint() {
            trial_button(ui, phrase!("end-trial"), TrialMessage::AskHowToEnd)
        } else {
            ui.button(phrase!("checkpoint"), self.toggle_checkpoint())
        };
        button.showing(Pictogram::Checkpoint).selected_if(self.game.has_checkpoint())
    }

    pub(super) fn toggle_checkpoint(&self) -> Message {
        Message::Trial(if self.game.has_checkpoint() { TrialMessage::Keep } else { TrialMessage::Begin })
    }

    pub(super) fn trial_menu(&self, ui: &Ui<'_, Message>) -> [Control; 3] {
        let has_checkpoint = self.game.has_checkpoint();
        let set = if has_checkpoint { phrase!("move-checkpoint") } else { phrase!("set-checkpoint") };
        let keep = trial_button(ui, phrase!("keep-trial"), TrialMessage::Keep);
        let go_back = trial_button(ui, phrase!("return-to-checkpoint"), TrialMessage::GoBack);
        [
            trial_button(ui, set, TrialMessage::Begin).showing(Pictogram::Checkpoint),
            keep.showing(Pictogram::Check).enabled_if(has_checkpoint),
            go_back.showing(Pictogram::Return).enabled_if(has_checkpoint),
        ]
    }
}

fn trial_button(ui: &Ui<'_, Message>, label: Phrase, message: TrialMessage) -> Control {
    ui.button(label, Message::Trial(message))
}
