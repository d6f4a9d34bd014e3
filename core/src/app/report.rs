//! The game as plain data, for the command and other programs.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Description, Level, Place, Status};
use serde::Serialize;

use super::{App, sketch};
use crate::boards::setters_message;
use crate::game::Mode;
use crate::store::{Kept, Solved};
use crate::view::{Fault, GameError};

/// The open tray. Squares are in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are the fields that the command prints")]
pub struct TrayReport {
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
    /// How many hints were applied.
    pub hints: u32,
    /// The clock's reading.
    pub elapsed_ms: u64,
    /// Whether the clock runs.
    pub running: bool,
    /// Whether the tray is solved.
    pub solved: bool,
    /// False while saving fails.
    pub saved: bool,
    /// What is said under the tray. It may be empty.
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
}

/// A solved tray.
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
    /// How many hints were applied.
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
    /// If no tray is open.
    pub fn tray_report(&self) -> Result<TrayReport, GameError> {
        let tray = self.tray().ok_or_else(|| self.why_no_tray())?;
        let (play, game) = (&tray.play, &tray.play.game);
        let (puzzle, layout, numbers) = (game.puzzle(), game.puzzle().layout(), game.numbers());
        let places = |cells: Vec<Cell>| cells.into_iter().map(|cell| layout.place(cell)).collect();
        let pointer = play.pointer();
        let shown = play.remark.as_ref().or(pointer.as_ref()).or(play.reason.as_ref());
        let (links, said) = shown.map(|remark| remark.in_writing(layout, self.words)).unzip();
        let (links, mut message) = (links.unwrap_or_default(), Vec::from_iter(said));
        message.extend((message.is_empty() && game.is_solved()).then(|| tray.verdict(self.words)));
        message.extend(setters_message(puzzle).filter(|_| game.is_solved()).map(|text| text.say(self.words)));
        message.extend(self.unsaved.as_ref().map(|cause| cause.say(self.words)));
        let (variant, level) = (Some(tray.label.variant.clone()), tray.label.level.map(|level| level.id().to_owned()));
        Ok(TrayReport {
            puzzle: Description { variant, level, ..puzzle.describe() },
            numbers: numbers.iter().map(|number| number.map(|digit| layout.value(digit))).collect(),
            notes: game.squares().iter().map(|square| layout.values_in(square.notes).collect()).collect(),
            cages: puzzle.cages().iter().map(|cage| puzzle.cage_status(cage, &numbers)).collect(),
            chosen: play.camera.chosen.map(|cell| layout.place(cell)),
            notes_on: play.mode == Mode::Notes,
            marked: places(game.marked()),
            pointed: pointer
                .as_ref()
                .map(|pointer| places(Vec::from_iter(pointer.part().cells(puzzle))))
                .unwrap_or_default(),
            refusals: game.tally().refusals,
            hints: game.tally().hints,
            elapsed_ms: game.elapsed_ms_at(self.time.steady()),
            running: game.is_running(),
            solved: game.is_solved(),
            saved: self.unsaved.is_none(),
            message: message.join(" "),
            links,
            selected: places(play.selection.to_vec()),
            colours: game.squares().iter().map(|square| square.colour.map_or(0, Colour::number)).collect(),
            total: play.total(),
            doubted: places(game.doubted()),
        })
    }

    /// The open tray, drawn in characters.
    ///
    /// # Errors
    /// If no tray is open.
    pub fn tray_sketch(&self) -> Result<String, GameError> {
        Ok(sketch::of(self.tray().ok_or_else(|| self.why_no_tray())?, self.words))
    }

    /// A square's index on the open tray, for [`crate::Action::Select`].
    ///
    /// # Errors
    /// If no tray is open, or the square is off it.
    pub fn square_at(&self, place: Place) -> Result<i32, GameError> {
        let cell = self.tray().ok_or_else(|| self.why_no_tray())?.play.game.puzzle().layout().cell_at(place);
        let off_tray = || Fault(GameError::OffTray, crate::PuzzleError::OffTray(place).phrase()).say(self.words);
        cell.map(|cell| cell as i32).ok_or_else(off_tray)
    }

    /// Oldest first.
    ///
    /// # Errors
    /// If another process has the data folder.
    pub fn results(&self) -> Result<Vec<ResultReport>, GameError> {
        if self.locked_out {
            return Err(self.why_no_tray());
        }
        let results = self.store.results.all();
        let (record, _) = self.store.record.all(results);
        let report = |(result, kept): (&Solved, Option<Kept>)| ResultReport {
            variant: result.tray.variant.clone(),
            size: result.tray.size,
            level: result.tray.level,
            daily: result.tray.daily.map(|date| date.to_string()),
            elapsed_ms: result.elapsed_ms,
            refusals: result.refusals,
            hints: result.hints,
            code: kept.and_then(|kept| kept.code()),
            again: result.tray.again,
            date: result.date(self.utc_offset).to_string(),
        };
        Ok(results.iter().zip(record).map(report).collect())
    }

    fn why_no_tray(&self) -> GameError {
        if self.locked_out { Fault::folder_in_use() } else { Fault::no_tray() }.say(self.words)
    }
}
