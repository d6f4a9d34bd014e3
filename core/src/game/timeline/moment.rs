//! A game's journal as the moments that its replay shows.

use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Puzzle};
use serde::{Deserialize, Serialize};

use crate::game::event::{Event, JournalEntry};
use crate::game::position::Position;
use crate::game::square::Square;
use crate::game::state::Game;

/// One thing that the player did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The clock's reading.
    pub seconds: u32,
    pub kind: MomentKind,
    /// Each square that changed, as it was afterwards. What hints ruled out is left out, as it does not show.
    pub squares: Vec<(Cell, Square)>,
    /// All the kept cages, if they changed.
    pub kept: Option<Vec<KeptCage>>,
    /// Whether the checkpoint was then set or removed.
    pub checkpoint: Option<bool>,
    /// Whether it added one to the result's hints.
    pub counts_as_hint: bool,
}

/// The record stores these, so cases may be added at the end but never changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MomentKind {
    /// Older records have only these.
    #[default]
    Move,
    /// A move that only strikes out combinations, or brings them back.
    Strike,
    AppliedHint,
    Undo,
    Redo,
    Return,
    ExplainedHint,
    Refusal,
    Checkpoint,
}

impl MomentKind {
    /// None for what is no part of the solving.
    fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Edit(edit) if edit.changes.is_empty() && edit.kept.is_none() => Self::Strike,
            Event::Move(_) | Event::Edit(_) | Event::Setup(_) => Self::Move,
            Event::Hint { .. } | Event::WentBack { .. } => Self::AppliedHint,
            Event::Undo => Self::Undo,
            Event::Redo => Self::Redo,
            Event::Return => Self::Return,
            Event::Explained(_) => Self::ExplainedHint,
            Event::Refusal => Self::Refusal,
            Event::Checkpoint(_) => Self::Checkpoint,
            Event::Marks(_) | Event::Pause | Event::IgnoreNotes(_) => return None,
        })
    }

    pub fn is_move(self) -> bool {
        !matches!(self, Self::ExplainedHint | Self::Refusal | Self::Checkpoint)
    }
}

/// The board at some moment of a replay.
#[derive(Clone, Debug)]
pub(crate) struct ReplayBoard {
    pub squares: Vec<Square>,
    pub kept: Vec<KeptCage>,
    /// The numbers at the checkpoint.
    checkpoint: Option<Vec<Option<Digit>>>,
}

impl ReplayBoard {
    /// The board before any move.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { squares: Position::new(puzzle).squares, kept: Vec::new(), checkpoint: None }
    }

    pub fn apply(&mut self, moment: &Moment) {
        for &(cell, square) in &moment.squares {
            self.squares[cell] = square;
        }
        if let Some(kept) = &moment.kept {
            self.kept.clone_from(kept);
        }
        if let Some(is_set) = moment.checkpoint {
            self.checkpoint = is_set.then(|| self.numbers());
        }
    }

    pub fn numbers(&self) -> Vec<Option<Digit>> {
        self.squares.iter().map(|square| square.number).collect()
    }

    /// Whether a square has a number that it did not have at the checkpoint.
    pub fn is_on_trial(&self, cell: Cell) -> bool {
        let number = self.squares[cell].number;
        number.is_some() && self.checkpoint.as_ref().is_some_and(|numbers| numbers[cell] != number)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline(pub Vec<Moment>);

impl Timeline {
    /// `game` is the game before its first entry.
    pub fn of(mut game: Game, entries: &[JournalEntry]) -> Self {
        let mut board = ReplayBoard::new(game.puzzle());
        let mut moments: Vec<Moment> = Vec::new();
        for entry in entries {
            let hints = game.stats().hints;
            let was_at_checkpoint = entry.event == Event::Checkpoint(false) && !game.has_left_checkpoint();
            game.replay(entry);
            let Some(kind) = MomentKind::of(&entry.event) else { continue };
            let now = game.squares().iter().map(|square| square.visible()).enumerate();
            let moment = Moment {
                seconds: u32::try_from(entry.ms / 1000).unwrap_or(u32::MAX),
                kind,
                squares: now.filter(|&(cell, square)| square != board.squares[cell]).collect(),
                kept: (game.kept() != board.kept).then(|| game.kept().to_vec()),
                checkpoint: if let Event::Checkpoint(is_set) = entry.event { Some(is_set) } else { None },
                counts_as_hint: game.stats().hints > hints,
            };
            board.apply(&moment);
            // Going back removes the checkpoint with the same tap.
            let has_returned = |last: &&mut Moment| {
                matches!(last.kind, MomentKind::Return | MomentKind::Redo) && last.seconds == moment.seconds
            };
            match moments.last_mut().filter(has_returned) {
                Some(last) if was_at_checkpoint => last.checkpoint = Some(false),
                _ => moments.push(moment),
            }
        }
        Self(moments)
    }

    /// The board after this many moments.
    pub fn board_after(&self, puzzle: &Puzzle, count: usize) -> ReplayBoard {
        let mut board = ReplayBoard::new(puzzle);
        for moment in &self.0[..count] {
            board.apply(moment);
        }
        board
    }
}
