//! One tray in play: moves, history, hints and the clock. It knows no files: it hands out entries to be saved.

mod check;
mod checkpoint;
mod clock;
mod event;
mod hidden_notes;
mod hint;
mod moves;
mod position;
mod timeline;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use calcudoku_engine::logic::Guide;
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};
use check::Marks;
use clock::Clock;
pub(crate) use clock::{Time, clock_text};
use event::{Change, Edit, Event};
pub(crate) use event::{Entry, Strike};
use hidden_notes::HiddenNotes;
pub(crate) use hint::Hint;
pub(crate) use moves::{Assist, Assists, Mode, Refusal};
pub(crate) use position::{Position, Square};
pub(crate) use timeline::Timeline;

/// The most time that an app can lose by dying while the player thinks.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(5);

/// What a result keeps of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub elapsed_ms: u64,
    pub refusals: u32,
    pub hints: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    puzzle: Arc<Puzzle>,
    answer: Vec<Digit>,
    position: Position,
    checkpoint: Option<Position>,
    marks: Marks,
    /// For each move, the edit that takes it back.
    past: Vec<Edit>,
    future: Vec<Edit>,
    /// Whether the player has made a move.
    started: bool,
    refusals: u32,
    hints: u32,
    hint_effects: BTreeSet<String>,
    guide: Guide,
    ignores_notes: bool,
    clock: Clock,
    /// The clock's reading at the last entry.
    saved_elapsed: Duration,
    watched: bool,
    unsaved: Vec<Entry>,
}

impl Game {
    pub fn new(puzzle: Arc<Puzzle>, answer: Vec<Digit>) -> Self {
        Self {
            position: Position::new(&puzzle),
            puzzle,
            answer,
            checkpoint: None,
            marks: Marks::default(),
            past: Vec::new(),
            future: Vec::new(),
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

    /// The tray as it was when it was solved.
    pub fn solved_with(self, Tally { elapsed_ms, refusals, hints }: Tally) -> Self {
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

    pub fn tally(&self) -> Tally {
        Tally { elapsed_ms: self.clock.elapsed.as_millis() as u64, refusals: self.refusals, hints: self.hints }
    }

    pub fn is_right(&self, cell: Cell) -> bool {
        self.squares()[cell].number == Some(self.answer[cell])
    }

    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.squares()[cell].number.is_some() && !self.is_right(cell)
    }

    /// Whether none of these squares has a wrong number.
    fn is_sound(&self, squares: &[Square]) -> bool {
        squares.iter().zip(&self.answer).all(|(square, &right)| square.number.is_none_or(|digit| digit == right))
    }

    /// There is one answer, so a full tray keeps every rule just when it matches.
    pub fn is_solved(&self) -> bool {
        (0..self.answer.len()).all(|cell| self.is_right(cell))
    }

    /// Whether there has been no move at all, not even an assist's.
    pub fn is_untouched(&self) -> bool {
        self.past.is_empty() && self.future.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() && !self.is_solved()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && !self.is_solved()
    }

    pub fn undo(&mut self) {
        self.record(Event::Undo);
    }

    pub fn redo(&mut self) {
        self.record(Event::Redo);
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

    /// Brings the clock up to `now`, and says whether the player can see the tray from then on.
    pub fn watch(&mut self, now: Duration, watched: bool) {
        self.clock = self.clock.advanced(now, self.is_running());
        if (self.is_running() && !watched) || self.is_time_to_save(now) {
            self.record(Event::Pause);
        }
        self.watched = watched;
    }

    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    /// False, with nothing changed, for an entry that cannot follow those before it.
    pub fn replay(&mut self, entry: &Entry) -> bool {
        let applies = self.apply(&entry.event).is_some();
        if applies {
            self.clock.elapsed = Duration::from_millis(entry.ms);
            self.saved_elapsed = self.clock.elapsed;
        }
        applies
    }

    fn record(&mut self, event: Event) {
        if self.apply(&event).is_some() {
            self.saved_elapsed = self.clock.elapsed;
            self.unsaved.push(Entry { ms: self.tally().elapsed_ms, event });
        }
    }

    /// The one way that a game changes, in play and in replay. A solved tray is final.
    fn apply(&mut self, event: &Event) -> Option<()> {
        if self.is_solved() {
            return None;
        }
        match event {
            Event::Move(changes) | Event::Setup(changes) => self.push_move(self.edit_of(event, changes, &[])?, false),
            Event::Edit(edit) => self.push_move(self.edit_of(event, &edit.changes, &edit.strikes)?, false),
            Event::Hint { effect, changes } => {
                self.push_move(self.edit_of(event, changes, &[])?, false);
                self.hints += u32::from(self.hint_effects.insert(effect.clone()));
            }
            Event::Return => self.push_move(self.position.edit_towards(self.checkpoint.as_ref()?), true),
            Event::Undo => {
                let edit = self.past.pop()?;
                let back = self.edit(edit, true);
                self.future.push(back);
            }
            Event::Redo => {
                let edit = self.future.pop()?;
                let back = self.edit(edit, true);
                self.past.push(back);
            }
            Event::Refusal => self.refusals += 1,
            Event::Marks(cells) => {
                cells.iter().all(|&cell| cell < self.answer.len()).then_some(())?;
                self.marks.set(cells, &self.position.squares);
            }
            Event::Checkpoint(is_set) => self.checkpoint = is_set.then(|| self.position.clone()),
            Event::IgnoreNotes(ignores) => self.ignores_notes = *ignores,
            Event::Pause => {}
        }
        self.started |= matches!(event, Event::Move(_) | Event::Edit(_) | Event::Hint { .. } | Event::Return);
        Some(())
    }

    /// All that a move does, the hidden notes included. None if it does not fit this tray.
    fn edit_of(&self, event: &Event, changes: &[Change], strikes: &[Strike]) -> Option<Edit> {
        let layout = self.puzzle.layout();
        let is_digit = |&digit: &Digit| usize::from(digit) < layout.width();
        let fits = |change: &Change| {
            let (cell, square) = change.parts();
            let keeps_given = |given: &Option<Digit>| given.is_none() || square.writing() == (*given, Mask::EMPTY);
            self.puzzle.givens().get(cell).is_some_and(keeps_given)
                && square.number.as_ref().is_none_or(is_digit)
                && ((square.notes | square.ruled_out) - layout.all_digits()).is_empty()
                && !square.ruled_out.has(self.answer[cell])
        };
        let is_sound =
            |Strike(cage, digits): &Strike| *cage < self.puzzle.all_cages().len() && digits.iter().all(is_digit);
        (changes.iter().all(fits) && strikes.iter().all(is_sound)).then_some(())?;
        let (mut next, mut written) = (self.squares().to_vec(), Vec::new());
        for (cell, square) in changes.iter().map(|change| change.parts()) {
            next[cell] = square;
            written.push(cell);
        }
        self.track_hidden_notes(event, &written, &mut next);
        Some(Edit { changes: self.position.changes_towards(&next), strikes: strikes.to_vec() })
    }

    fn push_move(&mut self, edit: Edit, is_brought_back: bool) {
        let back = self.edit(edit, is_brought_back);
        self.past.push(back);
        self.future.clear();
    }

    /// Gives the edit that takes this one back.
    fn edit(&mut self, edit: Edit, is_brought_back: bool) -> Edit {
        let back = self.position.apply(edit);
        for (cell, before) in back.changes.iter().map(|change| change.parts()) {
            let square = self.position.squares[cell];
            if square.writing() != before.writing() {
                self.marks.follow(cell, square, is_brought_back);
            }
        }
        back
    }
}
