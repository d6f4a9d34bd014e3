//! The dialogs that the player has yet to close.

use calcudoku_engine::Language;

use crate::view::{Action, Control, DialogView, Emphasis};
use crate::words::{Phrase, phrase};

pub struct Dialog {
    pub title: Phrase,
    pub paragraphs: Vec<Phrase>,
    pub kind: DialogKind,
}

#[derive(PartialEq)]
pub enum DialogKind {
    Message,
    /// About files that could not be read. It closes by itself once they have been.
    Unread,
    /// A message with a way to put things right.
    Remedy {
        label: Phrase,
        action: Action,
    },
    /// Asks before something is lost.
    Confirm {
        label: Phrase,
        action: Action,
    },
}

/// The words of a dialog that asks before something is lost.
pub struct Confirmation {
    pub title: Phrase,
    pub text: Phrase,
    pub yes: Phrase,
}

impl Dialog {
    pub fn view(&self, language: Language) -> DialogView {
        let button = |label: &Phrase, action: &Action| Control::new(label.say(language), action.clone());
        let ok = button(&phrase!("ok"), &Action::Dismiss);
        let answers = match &self.kind {
            DialogKind::Message | DialogKind::Unread => vec![ok],
            DialogKind::Remedy { label, action } => vec![button(label, action), ok],
            DialogKind::Confirm { label, action } => vec![
                Control { emphasis: Emphasis::Destructive, ..button(label, action) },
                button(&phrase!("keep-it"), &Action::Dismiss),
            ],
        };
        let paragraphs: Vec<String> = self.paragraphs.iter().map(|text| text.say(language)).collect();
        DialogView { title: self.title.say(language), text: paragraphs.join("\n\n"), answers, busy: false }
    }

    /// Whether the player is done with it once they have tapped a button that sends `chosen`.
    pub fn is_answered_by(&self, chosen: &Action) -> bool {
        match &self.kind {
            DialogKind::Message | DialogKind::Unread => false,
            DialogKind::Remedy { action, .. } => action == chosen,
            DialogKind::Confirm { .. } => true,
        }
    }
}
