//! Offers each assist once, at a moment when it would have helped.

use calcudoku_engine::puzzle::{Cell, Digit};

use super::play::Play;
use crate::Language;
use crate::game::{Assist, Square};
use crate::view::{Gesture, Intent, Selecting, Suggestion, Wording};
use crate::words::{Phrase, phrase};

/// A quick player would never see one that went with their next move.
const MOVES_SHOWN: u8 = 3;

#[derive(Debug, Default)]
pub(crate) struct Suggestions {
    /// The assists that the last gesture called for, best first.
    called_for: Vec<Assist>,
    /// With the moves that it has left.
    shown: Option<(Assist, u8)>,
    /// One is enough for a tray.
    is_spent: bool,
    /// The last number that was entered, and how many times running.
    run: (Digit, u8),
}

impl Suggestions {
    /// `before` and `refusals` are from before the gesture.
    pub(super) fn watch(&mut self, play: &Play, gesture: Gesture, before: &[Square], refusals: u32) {
        let (puzzle, squares) = (play.game.puzzle(), play.game.squares());
        let has_moved = squares != before;
        self.shown = self.shown.and_then(|(assist, left)| Some((assist, left.checked_sub(has_moved.into())?)));
        self.shown.take_if(|_| gesture == Gesture::Decline);
        let is_by_hand = has_moved
            && matches!(gesture, Gesture::Press(_) | Gesture::Type(_) | Gesture::TypeStart(_) | Gesture::Note(_));
        let newly_filled =
            |cell: Cell| squares[cell].number.filter(|_| before[cell].number.is_none()).map(|digit| (cell, digit));
        let entered = puzzle.layout().cells().filter(|_| is_by_hand).find_map(newly_filled);
        if let Some((_, digit)) = entered {
            self.run = (digit, if self.run.0 == digit { self.run.1.saturating_add(1) } else { 1 });
        }
        let empty = || squares.iter().filter(|square| square.number.is_none());
        let singles = || puzzle.cages().iter().filter(|cage| cage.cells.len() == 1).map(|cage| cage.cells[0]);
        let stale_notes = |(cell, digit): (Cell, Digit)| {
            puzzle.layout().peers(cell).iter().filter(|&&peer| squares[peer].notes.has(digit)).count()
        };
        let is_second_single = |(cell, _): (Cell, Digit)| {
            singles().any(|single| single == cell)
                && singles().filter(|&single| squares[single].number.is_some()).count() >= 2
        };
        let refused = Some(play.game.tally().refusals).filter(|&now| now > refusals).unwrap_or(0);
        let moments = [
            (Assist::Finish, is_by_hand && empty().count() >= 4 && empty().all(|square| square.notes.len() == 1)),
            (Assist::TidyNotes, entered.map_or(0, stale_notes) >= 2),
            (Assist::FillNotes, is_by_hand && empty().filter(|square| square.notes.len() >= 3).count() >= 8),
            (Assist::NumberFirst, entered.is_some() && self.run.1 >= 4),
            (Assist::FillSingles, entered.is_some_and(is_second_single)),
            (Assist::EqualNumbers, refused >= 2),
            (Assist::AllowClashes, refused >= 5),
            (Assist::HideClock, gesture == Gesture::Pause(false)),
            (
                Assist::Workbench,
                matches!(gesture, Gesture::Select(_, Selecting::Cage | Selecting::DoubleTap, _))
                    && play.selection.is_several(),
            ),
        ];
        self.called_for = moments.into_iter().filter_map(|(assist, is_now)| is_now.then_some(assist)).collect();
    }

    /// Shows the first assist that the last gesture called for and that `is_new`.
    pub fn offer(&mut self, is_new: impl Fn(Assist) -> bool) -> Option<Assist> {
        let assist =
            std::mem::take(&mut self.called_for).into_iter().find(|&assist| !self.is_spent && is_new(assist))?;
        (self.shown, self.is_spent) = (Some((assist, MOVES_SHOWN)), true);
        Some(assist)
    }

    pub fn close(&mut self) {
        self.shown = None;
    }

    pub fn view(&self, words: Language) -> Option<Suggestion> {
        self.shown.map(|(assist, _)| Suggestion {
            text: question(assist).say(words),
            accept: words.control(phrase!("suggestion-accept"), Intent::Accept(assist)).primary(),
            decline: words.control(phrase!("suggestion-decline"), Gesture::Decline),
        })
    }
}

fn question(assist: Assist) -> Phrase {
    match assist {
        Assist::Finish => phrase!("suggest-finish"),
        Assist::TidyNotes => phrase!("suggest-tidy"),
        Assist::FillNotes => phrase!("suggest-fill-notes"),
        Assist::NumberFirst => phrase!("suggest-number-first"),
        Assist::FillSingles => phrase!("suggest-singles"),
        Assist::EqualNumbers => phrase!("suggest-equal"),
        Assist::AllowClashes => phrase!("suggest-clashes"),
        Assist::HideClock => phrase!("suggest-hide-clock"),
        Assist::Workbench => phrase!("suggest-workbench"),
        Assist::PackedNotes => phrase!("packed-notes"),
    }
}
