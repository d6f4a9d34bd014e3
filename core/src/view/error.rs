//! Why a call failed.

use calcudoku_engine::Language;
use calcudoku_engine::generator::GenerateError;

use crate::words::{Phrase, phrase};

/// Why a call could not be carried out. Each holds its reason in the player's language.
/// A refused number is no error: it is part of the view.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Error), uniffi(flat_error))]
pub enum GameError {
    /// The board has no such square.
    #[error("{0}")]
    OffBoard(String),
    /// The puzzle has no such value, or there is no such colour.
    #[error("{0}")]
    NotOnKeypad(String),
    /// The action needs an open game.
    #[error("{0}")]
    NoGame(String),
    /// No such kind, size, level, date, picture or choice.
    #[error("{0}")]
    NotOffered(String),
    /// A text or file that cannot be opened.
    #[error("{0}")]
    Malformed(String),
    /// Another process has the data folder, or a file for sharing cannot be written.
    #[error("{0}")]
    Storage(String),
    /// A fault of ours.
    #[error("{0}")]
    Internal(String),
}

/// A [`GameError`] that is not yet in any language.
#[derive(Debug)]
pub(crate) struct Fault {
    /// A case of [`GameError`].
    error: fn(String) -> GameError,
    pub cause: Phrase,
}

pub(crate) type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn new(error: fn(String) -> GameError, cause: Phrase) -> Self {
        Self { error, cause }
    }

    pub fn malformed(cause: Phrase) -> Self {
        Self::new(GameError::Malformed, cause)
    }

    pub fn no_such_choice() -> Self {
        Self::new(GameError::NotOffered, phrase!("error-no-such-choice"))
    }

    pub fn no_game() -> Self {
        Self::new(GameError::NoGame, phrase!("error-no-tray"))
    }

    pub fn folder_in_use() -> Self {
        Self::new(GameError::Storage, phrase!("folder-in-use"))
    }

    pub fn say(&self, language: Language) -> GameError {
        (self.error)(self.cause.say(language))
    }
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Self {
        Self::new(GameError::NotOffered, error.phrase())
    }
}
