//! What the playing screen keeps between launches.

use std::collections::BTreeMap;

use calcudoku_engine::puzzle::Cell;
use serde::{Deserialize, Serialize};

use crate::game::Mode;

/// How a game was being looked at. None of it is a move, so it stays out of the journal and of backups.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScreenState {
    pub paused: bool,
    pub mode: Mode,
    /// The square that the arrow keys move from.
    pub chosen: Option<Cell>,
    pub selected: Vec<Cell>,
    /// Whether a tap adds to the selection.
    pub adding: bool,
    /// The corner and side of the part in view, unless that is the whole board.
    pub zoom: Option<[f32; 3]>,
}

/// By the game's id: all of it for the open game, and only the zoom for the others.
pub(crate) type ScreenStates = BTreeMap<String, ScreenState>;
