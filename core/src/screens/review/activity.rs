//! What the player did at one moment, as the page names and counts it.

use calcudoku_engine::puzzle::{Cell, Digit, Layout};

use crate::game::{Moment, MomentKind, ReplayBoard, Square};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Start,
    Number(Cell, Digit),
    Numbers,
    Erasure,
    Notes,
    Corners,
    Colours,
    CageKept,
    CageRemoved,
    Strike,
    AppliedHint,
    ExplainedHint,
    Refusal,
    Undo,
    Redo,
    CheckpointSet,
    CheckpointRemoved,
    TrialKept,
    Return,
}

impl Activity {
    pub fn of(moment: &Moment, before: &ReplayBoard) -> Self {
        let has_trial = || (0..before.squares.len()).any(|cell| before.is_on_trial(cell));
        match moment.kind {
            MomentKind::Move => Self::of_move(moment, before),
            MomentKind::Strike => Self::Strike,
            MomentKind::AppliedHint => Self::AppliedHint,
            MomentKind::ExplainedHint => Self::ExplainedHint,
            MomentKind::Refusal => Self::Refusal,
            MomentKind::Undo => Self::Undo,
            MomentKind::Redo => Self::Redo,
            MomentKind::Return => Self::Return,
            MomentKind::Checkpoint if moment.checkpoint == Some(true) => Self::CheckpointSet,
            MomentKind::Checkpoint if has_trial() => Self::TrialKept,
            MomentKind::Checkpoint => Self::CheckpointRemoved,
        }
    }

    /// A move may change several things, such as a number and the notes that it tidies. It is named for the first.
    fn of_move(moment: &Moment, before: &ReplayBoard) -> Self {
        let changes = |differs: fn(Square, Square) -> bool| {
            moment.squares.iter().any(|&(cell, square)| differs(before.squares[cell], square))
        };
        match entered(moment, before)[..] {
            [(cell, digit)] => Self::Number(cell, digit),
            [_, _, ..] => Self::Numbers,
            [] if changes(|old, new| old.number != new.number) => Self::Erasure,
            [] if changes(|old, new| old.notes != new.notes) => Self::Notes,
            [] if changes(|old, new| old.corners != new.corners) => Self::Corners,
            [] if changes(|old, new| old.colour != new.colour) => Self::Colours,
            [] if moment.kept.iter().flatten().any(|cage| !before.kept.contains(cage)) => Self::CageKept,
            [] if moment.kept.is_some() => Self::CageRemoved,
            [] => Self::Erasure,
        }
    }

    pub fn name(self, layout: &Layout) -> Phrase {
        match self {
            Self::Start => phrase!("moment-start"),
            Self::Number(cell, digit) => {
                phrase!("moment-number", value = layout.value(digit), square = layout.square_name(cell))
            }
            Self::Numbers => phrase!("moment-numbers"),
            Self::Erasure => phrase!("moment-erasure"),
            Self::Notes => phrase!("moment-notes"),
            Self::Corners => phrase!("moment-corners"),
            Self::Colours => phrase!("moment-colours"),
            Self::CageKept => phrase!("moment-cage-kept"),
            Self::CageRemoved => phrase!("moment-cage-removed"),
            Self::Strike => phrase!("moment-strike"),
            Self::AppliedHint => phrase!("moment-applied-hint"),
            Self::ExplainedHint => phrase!("moment-explained-hint"),
            Self::Refusal => phrase!("moment-refusal"),
            Self::Undo => phrase!("undo"),
            Self::Redo => phrase!("redo"),
            Self::CheckpointSet => phrase!("moment-checkpoint-set"),
            Self::CheckpointRemoved => phrase!("moment-checkpoint-removed"),
            Self::TrialKept => phrase!("moment-trial-kept"),
            Self::Return => phrase!("moment-return"),
        }
    }
}

/// The numbers that a moment puts on the board.
pub(super) fn entered(moment: &Moment, before: &ReplayBoard) -> Vec<(Cell, Digit)> {
    let changed = moment.squares.iter().filter(|&&(cell, square)| square.number != before.squares[cell].number);
    changed.filter_map(|&(cell, square)| Some((cell, square.number?))).collect()
}
