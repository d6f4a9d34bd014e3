//! A game's state, and the one way in which it changes: by applying an event.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use calcudoku_engine::logic::Guide;
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};

use super::clock::Clock;
use super::event::{CageId, CellChange, Event, JournalEntry, PositionEdit, Strike};
use super::hidden_notes::NoteKeeper;
use super::marks::{ChangedBy, CheckMarks};
use super::position::{MOST_KEPT, Position};
use super::square::Square;

/// The most time that an app can lose by dying while the player thinks.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(5);

/// What a result keeps of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameStats {
    pub elapsed_ms: u64,
    pub refusals: u32,
    pub hints: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) answer: Vec<Digit>,
    pub(super) position: Position,
    pub(super) checkpoint: Option<Position>,
    pub(super) marks: CheckMarks,
    /// For each move, the edit that takes it back.
    pub(super) undo_stack: Vec<PositionEdit>,
    redo_stack: Vec<PositionEdit>,
    /// The moves that went back to a checkpoint, each as the length of the undo stack after it.
    returns: Vec<usize>,
    /// Whether the player has made a move.
    started: bool,
    refusals: u32,
    hints: u32,
    /// The effects of the hints that have been counted.
    pub(super) hint_effects: BTreeSet<String>,
    pub(super) guide: Guide,
    pub(super) ignores_notes: bool,
    clock: Clock,
    /// The clock's reading at the last entry.
    saved_elapsed: Duration,
    /// Whether the player can see the board.
    watched: bool,
    unsaved: Vec<JournalEntry>,
}

impl Game {
    pub fn new(puzzle: Arc<Puzzle>, answer: Vec<Digit>) -> Self {
        Self {
            position: Position::new(&puzzle),
            puzzle,
            answer,
            checkpoint: None,
            marks: CheckMarks::default(),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            returns: Vec::new(),
            started: false,
            refusals: 0,
            hints: 0,
            hint_effects: BTreeSet::new(),
            guide: Guide::default(),
            ignores_notes: false,
            clock: Clock::default(),
            saved_elapsed: Duration::ZERO,
            watched: false,
            unsaved: Vec::new(),
        }
    }

    /// Starts from a part-played position, as a lesson does.
    pub fn posed(mut self, squares: Vec<Square>) -> Self {
        self.position.squares = squares;
        self
    }

    /// The game as it was when it was solved.
    pub fn solved_with(self, GameStats { elapsed_ms, refusals, hints }: GameStats) -> Self {
        let squares = self.answer.iter().map(|&digit| Square { number: Some(digit), ..Square::default() }).collect();
        let clock = Clock { elapsed: Duration::from_millis(elapsed_ms), ..self.clock };
        Self { refusals, hints, clock, ..self.posed(squares) }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn answer(&self) -> &[Digit] {
        &self.answer
    }

    pub fn squares(&self) -> &[Square] {
        &self.position.squares
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn numbers(&self) -> Vec<Option<Digit>> {
        self.squares().iter().map(|square| square.number).collect()
    }

    pub fn stats(&self) -> GameStats {
        GameStats { elapsed_ms: self.clock.elapsed.as_millis() as u64, refusals: self.refusals, hints: self.hints }
    }

    pub fn is_right(&self, cell: Cell) -> bool {
        self.squares()[cell].number == Some(self.answer[cell])
    }

    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.squares()[cell].number.is_some() && !self.is_right(cell)
    }

    /// Whether none of these squares has a wrong number.
    pub(super) fn is_sound(&self, squares: &[Square]) -> bool {
        squares.iter().zip(&self.answer).all(|(square, &right)| square.number.is_none_or(|digit| digit == right))
    }

    /// There is one answer, so a full board keeps every rule just when it matches.
    pub fn is_solved(&self) -> bool {
        (0..self.answer.len()).all(|cell| self.is_right(cell))
    }

    /// Whether there has been no move at all, not even an assist's.
    pub fn is_untouched(&self) -> bool {
        self.undo_stack.is_empty() && self.redo_stack.is_empty()
    }

    /// Whether the player has made a move.
    pub fn is_begun(&self) -> bool {
        self.started
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() && !self.is_solved()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty() && !self.is_solved()
    }

    /// Taking back a return reopens its trial, unless another has begun.
    pub fn undo(&mut self) {
        if self.has_just_returned() && self.checkpoint.is_none() {
            self.record(Event::Checkpoint(true));
        }
        self.record(Event::Undo);
    }

    pub fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        self.record(Event::Redo);
        if self.has_just_returned() && self.checkpoint.as_ref() == Some(&self.position) {
            self.record(Event::Checkpoint(false));
        }
    }

    fn has_just_returned(&self) -> bool {
        self.returns.contains(&self.undo_stack.len())
    }

    pub fn is_running(&self) -> bool {
        self.watched && self.started && !self.is_solved()
    }

    pub fn elapsed_ms_at(&self, now: Duration) -> u64 {
        self.clock.advanced(now, self.is_running()).elapsed.as_millis() as u64
    }

    pub fn is_time_to_save(&self, now: Duration) -> bool {
        self.is_running() && self.clock.advanced(now, true).elapsed >= self.saved_elapsed + SAVE_TIME_EVERY
    }

    /// Brings the clock up to `now`, and says whether the player can see the board from then on.
    pub fn watch(&mut self, now: Duration, watched: bool) {
        self.clock = self.clock.advanced(now, self.is_running());
        if (self.is_running() && !watched) || self.is_time_to_save(now) {
            self.record(Event::Pause);
        }
        self.watched = watched;
    }

    /// The entries that have been recorded since this was last called.
    pub fn take_unsaved(&mut self) -> Vec<JournalEntry> {
        std::mem::take(&mut self.unsaved)
    }

    /// False, with nothing changed, for an entry that cannot follow those before it.
    pub fn replay(&mut self, entry: &JournalEntry) -> bool {
        let applies = self.apply(&entry.event);
        if applies {
            self.clock.elapsed = Duration::from_millis(entry.ms);
            self.saved_elapsed = self.clock.elapsed;
        }
        applies
    }

    /// Applies an event, and keeps it to be saved.
    pub(super) fn record(&mut self, event: Event) {
        if self.apply(&event) {
            self.saved_elapsed = self.clock.elapsed;
            self.unsaved.push(JournalEntry { ms: self.stats().elapsed_ms, event });
        }
    }

    /// The one way that a game changes, in play and in replay. It is false, with nothing changed, for an event that
    /// cannot happen now. A solved game is final.
    fn apply(&mut self, event: &Event) -> bool {
        if self.is_solved() {
            return false;
        }
        match event {
            Event::Move(changes) | Event::Setup(changes) | Event::Hint { changes, .. } => {
                let edit = PositionEdit { changes: changes.clone(), ..PositionEdit::default() };
                let Some(edit) = self.with_hidden_notes(event, edit) else { return false };
                self.push_move(edit, ChangedBy::NewMove);
            }
            Event::Edit(edit) | Event::WentBack { edit, .. } => {
                let Some(edit) = self.with_hidden_notes(event, edit.clone()) else { return false };
                self.push_move(edit, ChangedBy::NewMove);
            }
            Event::Return => {
                let Some(checkpoint) = &self.checkpoint else { return false };
                self.push_move(self.position.edit_towards(checkpoint), ChangedBy::History);
                self.returns.push(self.undo_stack.len());
            }
            Event::Undo => {
                let Some(edit) = self.undo_stack.pop() else { return false };
                let inverse = self.make_edit(edit, ChangedBy::History);
                self.redo_stack.push(inverse);
            }
            Event::Redo => {
                let Some(edit) = self.redo_stack.pop() else { return false };
                let inverse = self.make_edit(edit, ChangedBy::History);
                self.undo_stack.push(inverse);
            }
            Event::Refusal => self.refusals += 1,
            Event::Marks(cells) if cells.iter().any(|&cell| cell >= self.answer.len()) => return false,
            Event::Marks(cells) => self.marks.set(cells, &self.position.squares),
            Event::Checkpoint(is_set) => self.checkpoint = is_set.then(|| self.position.clone()),
            Event::IgnoreNotes(ignores) => self.ignores_notes = *ignores,
            Event::Explained(_) | Event::Pause => {}
        }
        if let Event::Hint { effect, .. } | Event::WentBack { effect, .. } | Event::Explained(effect) = event
            && self.hint_effects.insert(effect.clone())
        {
            self.hints += 1;
        }
        self.started |= matches!(
            event,
            Event::Move(_) | Event::Edit(_) | Event::Hint { .. } | Event::WentBack { .. } | Event::Return
        );
        true
    }

    /// All that a move does, the hidden notes included. None if it does not fit this puzzle.
    fn with_hidden_notes(&self, event: &Event, edit: PositionEdit) -> Option<PositionEdit> {
        if !self.allows(&edit) {
            return None;
        }
        let mut next = self.squares().to_vec();
        for change in &edit.changes {
            next[change.cell] = change.square;
        }
        let written: Vec<Cell> = edit.changes.iter().map(|change| change.cell).collect();
        self.note_keeper().update_hidden(event, &written, &mut next);
        Some(PositionEdit { changes: self.position.changes_towards(&next), ..edit })
    }

    /// A stored edit may come from a damaged or edited file, so it is checked against the puzzle.
    fn allows(&self, PositionEdit { changes, strikes, kept }: &PositionEdit) -> bool {
        let kept = kept.as_deref().unwrap_or_default();
        changes.iter().all(|&change| self.allows_change(change))
            && strikes.iter().all(|strike| self.allows_strike(strike))
            && kept.len() <= MOST_KEPT
            && kept.iter().all(|cage| cage.fits(self.answer.len()))
    }

    fn allows_change(&self, CellChange { cell, square }: CellChange) -> bool {
        let Some(&given) = self.puzzle.givens().get(cell) else { return false };
        let keeps_given = given.is_none() || square.writing() == (given, Mask::EMPTY);
        keeps_given
            && square.number.is_none_or(|digit| self.is_digit(digit))
            && ((square.notes | square.corners | square.ruled_out) - self.puzzle.layout().all_digits()).is_empty()
            && !square.ruled_out.has(self.answer[cell])
    }

    fn allows_strike(&self, Strike(cage, digits): &Strike) -> bool {
        let is_cage = match cage {
            CageId::Drawn(index) => *index < self.puzzle.all_cages().len(),
            CageId::Kept(cage) => cage.fits(self.answer.len()),
        };
        is_cage && digits.iter().all(|&digit| self.is_digit(digit))
    }

    fn is_digit(&self, digit: Digit) -> bool {
        usize::from(digit) < self.puzzle.layout().width()
    }

    /// For a move that starts from the present position.
    pub(super) fn note_keeper(&self) -> NoteKeeper<'_> {
        NoteKeeper { puzzle: &self.puzzle, before: self.squares() }
    }

    fn push_move(&mut self, edit: PositionEdit, changed_by: ChangedBy) {
        let inverse = self.make_edit(edit, changed_by);
        self.returns.retain(|&length| length <= self.undo_stack.len());
        self.undo_stack.push(inverse);
        self.redo_stack.clear();
    }

    /// Gives the edit that takes this one back.
    fn make_edit(&mut self, edit: PositionEdit, changed_by: ChangedBy) -> PositionEdit {
        let inverse = self.position.apply(edit);
        for &CellChange { cell, square: before } in &inverse.changes {
            let square = self.position.squares[cell];
            if square.writing() != before.writing() {
                self.marks.update(cell, square, changed_by);
            }
        }
        inverse
    }
}
