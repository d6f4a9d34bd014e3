//! The game as plain data, for the command and other programs.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Description, KeptCage, Level, Place, Status};
use serde::Serialize;

use crate::app::App;
use crate::game::Mode;
use crate::screens::common::results::setters_message;
use crate::screens::play::PlayScreen;
use crate::store::{GameResult, RecordEntry};
use crate::view::{Fault, GameError};

/// The open game. Squares are in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are the fields that the command prints")]
pub struct GameReport {
    pub(crate) puzzle: Description,
    /// Each square's number.
    pub numbers: Vec<Option<i8>>,
    /// Each square's notes, lowest first.
    pub notes: Vec<Vec<i8>>,
    pub(crate) cages: Vec<Status>,
    /// The square that the arrow keys move from.
    pub chosen: Option<Place>,
    /// Whether the keys write notes.
    pub notes_on: bool,
    /// What Check found wrong.
    pub marked: Vec<Place>,
    /// What a hint is pointing at.
    pub pointed: Vec<Place>,
    /// How many numbers were refused.
    pub refusals: u32,
    /// How many hints were explained or applied.
    pub hints: u32,
    /// The clock's reading.
    pub elapsed_ms: u64,
    /// Whether the clock runs.
    pub running: bool,
    /// Whether the game is solved.
    pub solved: bool,
    /// False while saving fails.
    pub saved: bool,
    /// What is said under the board. It may be empty.
    pub message: String,
    /// A chain's links, which are read before the message.
    pub links: Vec<String>,
    /// All the chosen squares.
    pub selected: Vec<Place>,
    /// Each square's colour, from 1, or 0 for none.
    pub colours: Vec<u8>,
    /// The sum of the selected squares, where targets and numbers settle it.
    pub total: Option<i64>,
    /// The squares whose notes Check found to leave out the answer.
    pub doubted: Vec<Place>,
    /// Each square's corner marks, lowest first.
    pub corners: Vec<Vec<i8>>,
    /// The player's own cages, oldest first.
    pub kept: Vec<KeptReport>,
}

/// A cage of the player's own: the numbers of `cells`, less those of `subtracted`, make `total`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KeptReport {
    /// The squares that are added.
    pub cells: Vec<Place>,
    /// Only a difference has any. JSON leaves it out otherwise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtracted: Vec<Place>,
    /// What they make.
    pub total: i64,
}

/// A solved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ResultReport {
    /// The kind's id, or `imported`.
    pub variant: String,
    /// How many values it has.
    pub size: u8,
    /// None for an opened puzzle that hints cannot finish.
    pub level: Option<Level>,
    /// The date of a daily.
    pub daily: Option<String>,
    /// The time that it took.
    pub elapsed_ms: u64,
    /// How many numbers were refused.
    pub refusals: u32,
    /// How many hints were explained or applied.
    pub hints: u32,
    /// Its puzzle's share code, where that was kept.
    pub code: Option<String>,
    /// Whether it was a puzzle from the record, played again.
    pub again: bool,
    /// The local day on which it was solved, as `2027-01-31`.
    pub date: String,
}

impl App {
    /// # Errors
    /// If no game is open.
    pub fn game_report(&self) -> Result<GameReport, GameError> {
        let screen = self.open_game()?;
        let board = &screen.board;
        let game = screen.game();
        let puzzle = game.puzzle();
        let layout = puzzle.layout();
        let numbers = game.numbers();
        let places = |cells: Vec<Cell>| cells.into_iter().map(|cell| layout.place(cell)).collect();
        let kept_report = |cage: &KeptCage| KeptReport {
            cells: places(cage.cells.clone()),
            subtracted: places(cage.subtracted.clone()),
            total: cage.total,
        };
        let (links, message) = self.said(screen);
        Ok(GameReport {
            puzzle: Description {
                variant: Some(screen.label.variant.id().to_owned()),
                level: screen.label.level.map(|level| level.id().to_owned()),
                ..puzzle.describe()
            },
            numbers: numbers.iter().map(|number| number.map(|digit| layout.value(digit))).collect(),
            notes: game.squares().iter().map(|square| layout.values_in(square.notes).collect()).collect(),
            cages: puzzle.cages().iter().map(|cage| puzzle.cage_status(cage, &numbers)).collect(),
            chosen: board.camera.chosen.map(|cell| layout.place(cell)),
            notes_on: board.mode == Mode::Notes,
            marked: places(game.marked()),
            pointed: places(board.pointed_cells()),
            refusals: game.stats().refusals,
            hints: game.stats().hints,
            elapsed_ms: game.elapsed_ms_at(self.cx.time.steady()),
            running: game.is_running(),
            solved: game.is_solved(),
            saved: self.unsaved.is_none(),
            message,
            links,
            selected: places(board.selection.to_vec()),
            colours: game.squares().iter().map(|square| square.colour.map_or(0, Colour::number)).collect(),
            total: board.total(),
            doubted: places(game.doubted()),
            corners: game.squares().iter().map(|square| layout.values_in(square.corners).collect()).collect(),
            kept: game.kept().iter().map(kept_report).collect(),
        })
    }

    /// A chain's links, and all else that there is to say.
    fn said(&self, screen: &PlayScreen) -> (Vec<String>, String) {
        let language = self.cx.language;
        let game = screen.game();
        let mut links = Vec::new();
        let mut sentences = Vec::new();
        if let Some((chain, rest)) = screen.board.in_writing(language) {
            links = chain;
            sentences.push(rest);
        } else if game.is_solved() {
            sentences.push(screen.result_sentences(language));
        }
        if game.is_solved()
            && let Some(message) = setters_message(game.puzzle())
        {
            sentences.push(message.say(language));
        }
        if let Some(cause) = &self.unsaved {
            sentences.push(cause.say(language));
        }
        (links, sentences.join(" "))
    }

    /// Oldest first.
    ///
    /// # Errors
    /// If another process has the data folder.
    pub fn results(&self) -> Result<Vec<ResultReport>, GameError> {
        if self.locked_out {
            return Err(self.why_no_game());
        }
        let results = self.cx.store.results.all();
        let (record, _) = self.cx.store.record.all(results);
        let report = |(result, kept): (&GameResult, Option<RecordEntry>)| ResultReport {
            variant: result.label.variant.id().to_owned(),
            size: result.label.size,
            level: result.label.level,
            daily: result.label.daily.map(|date| date.to_string()),
            elapsed_ms: result.elapsed_ms,
            refusals: result.refusals,
            hints: result.hints,
            code: kept.and_then(|kept| kept.code()),
            again: result.label.again,
            date: result.date(self.cx.utc_offset).to_string(),
        };
        Ok(results.iter().zip(record).map(report).collect())
    }

    pub(super) fn open_game(&self) -> Result<&PlayScreen, GameError> {
        self.game().ok_or_else(|| self.why_no_game())
    }

    fn why_no_game(&self) -> GameError {
        let fault = if self.locked_out { Fault::folder_in_use() } else { Fault::no_game() };
        fault.say(self.cx.language)
    }
}
