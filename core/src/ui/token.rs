//! A button's message as text, which a shell hands back unread. Tokens are never stored, so they are free to change.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::view::Action;

/// Such as `play {"Board":{"Edit":"Undo"}}`: whom it is for, and the message as JSON.
pub struct Token<'a>(pub &'a str);

impl Token<'_> {
    pub fn action(receiver: &str, message: &impl Serialize) -> Action {
        let json = serde_json::to_string(message).expect("a button's message is plain data");
        Action::Choose { token: [receiver, " ", &json].concat() }
    }

    /// None if it is for another receiver, as when a tap arrives after its screen has gone.
    pub fn read<M: DeserializeOwned>(&self, receiver: &str) -> Option<M> {
        let json = self.0.strip_prefix(receiver)?.strip_prefix(' ')?;
        serde_json::from_str(json).ok()
    }
}
