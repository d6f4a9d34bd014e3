//! What the editor makes of the picked cells.

use calcudoku_engine::puzzle::{ClueKind, Takes};
use serde::{Deserialize, Serialize};

use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Cage,
    CageInPieces,
    CageWithoutTarget,
    Given,
    Region,
    Clue(ClueKind),
}

impl Tool {
    pub fn name(self) -> Phrase {
        match self {
            Self::Cage => phrase!("editor-tool-cage"),
            Self::CageInPieces => phrase!("editor-tool-pieces"),
            Self::CageWithoutTarget => phrase!("editor-tool-no-target"),
            Self::Given => phrase!("editor-givens"),
            Self::Region => phrase!("editor-tool-region"),
            Self::Clue(kind) => phrase!("editor-capital", name = kind.name()),
        }
    }

    pub fn makes_cages(self) -> bool {
        matches!(self, Self::Cage | Self::CageInPieces | Self::CageWithoutTarget)
    }

    /// What is typed once the cells are picked.
    pub fn takes(self) -> Takes {
        match self {
            Self::Cage | Self::CageInPieces => Takes::Target,
            Self::Given => Takes::Values(1..=1),
            Self::CageWithoutTarget | Self::Region => Takes::Nothing,
            Self::Clue(kind) => kind.declaration().takes.clone(),
        }
    }
}
