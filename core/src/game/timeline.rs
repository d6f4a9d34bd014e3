//! How a puzzle was solved: what each move visibly changed, and when. It is kept for good, so it is packed small.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::event::JournalEntry;
use super::position::Position;
use super::square::Square;
use super::state::Game;

/// Far more than a day of play fills.
const MAX_COLUMN_BYTES: usize = 4_000_000;

/// One move, Undo or Redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimelineMoment {
    /// The clock's reading.
    pub seconds: u32,
    /// Each square that changed, as it was afterwards. What hints ruled out is left out, as it does not show.
    pub squares: Vec<(Cell, Square)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline(pub Vec<TimelineMoment>);

/// One change to one square. The record stores these, so cases may be added at the end but never changed.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Stroke {
    /// Notes that are added or removed.
    Notes(u16),
    /// The number, which also clears the notes.
    Number(Option<Digit>),
    Colour(Option<Colour>),
}

impl Timeline {
    /// `game` is the game before its first entry.
    pub fn of(mut game: Game, entries: &[JournalEntry]) -> Self {
        let mut shown: Vec<Square> = game.squares().to_vec();
        let mut moments = Vec::new();
        for entry in entries {
            game.replay(entry);
            let now = game.squares().iter().map(|square| square.visible()).enumerate();
            let squares: Vec<(Cell, Square)> = now.filter(|&(cell, square)| square != shown[cell]).collect();
            for &(cell, square) in &squares {
                shown[cell] = square;
            }
            let seconds = u32::try_from(entry.ms / 1000).unwrap_or(u32::MAX);
            if !squares.is_empty() {
                moments.push(TimelineMoment { seconds, squares });
            }
        }
        Self(moments)
    }

    /// The board after this many moments.
    pub fn squares_after(&self, puzzle: &Puzzle, count: usize) -> Vec<Square> {
        let mut squares = Position::new(puzzle).squares;
        for &(cell, square) in self.0.iter().take(count).flat_map(|moment| &moment.squares) {
            squares[cell] = square;
        }
        squares
    }

    /// Four columns, each of small numbers that are alike, since those compress far better apart than mixed. For each
    /// moment they have the seconds since the last and its count of strokes. For each stroke they have the distance
    /// from the last one's cell, and the stroke itself.
    pub fn pack(&self, puzzle: &Puzzle) -> [String; 4] {
        let mut waits = Vec::new();
        let mut counts = Vec::new();
        let mut steps = Vec::new();
        let mut strokes = Vec::new();
        let mut playhead = Playhead::new(puzzle);
        for moment in &self.0 {
            let strokes_before = strokes.len();
            for &(cell, square) in &moment.squares {
                for stroke in Stroke::between(playhead.squares[cell], square) {
                    steps.push(cell as i32 - playhead.cell as i32);
                    strokes.push(stroke);
                    playhead.cell = cell;
                }
                playhead.squares[cell] = square;
            }
            waits.push(moment.seconds.saturating_sub(playhead.seconds));
            counts.push(strokes.len() - strokes_before);
            playhead.seconds = playhead.seconds.max(moment.seconds);
        }
        [pack(&waits), pack(&counts), pack(&steps), pack(&strokes)]
    }

    /// None if the columns make no sense for this puzzle.
    pub fn unpack([waits, counts, steps, strokes]: &[String; 4], puzzle: &Puzzle) -> Option<Self> {
        let all_digits = puzzle.layout().all_digits();
        let mut strokes = unpack::<i32>(steps)?.into_iter().zip(unpack::<Stroke>(strokes)?);
        let mut playhead = Playhead::new(puzzle);
        let mut moments = Vec::new();
        for (wait, count) in unpack::<u32>(waits)?.into_iter().zip(unpack::<usize>(counts)?) {
            let mut changed: Vec<(Cell, Square)> = Vec::new();
            for _ in 0..count {
                let (step, stroke) = strokes.next()?;
                playhead.cell = playhead.cell.checked_add_signed(step as isize)?;
                let square = playhead.squares.get_mut(playhead.cell)?;
                stroke.apply(square);
                let has_known_number = square.number.is_none_or(|digit| usize::from(digit) < all_digits.len());
                if !has_known_number || !(square.notes - all_digits).is_empty() {
                    return None;
                }
                // Several strokes on one square make one change.
                changed.pop_if(|(last, _)| *last == playhead.cell);
                changed.push((playhead.cell, *square));
            }
            playhead.seconds = playhead.seconds.saturating_add(wait);
            moments.push(TimelineMoment { seconds: playhead.seconds, squares: changed });
        }
        Some(Self(moments))
    }
}

/// How far packing or unpacking has come. The columns hold differences from this.
struct Playhead {
    squares: Vec<Square>,
    seconds: u32,
    /// The cell of the last stroke.
    cell: Cell,
}

impl Playhead {
    fn new(puzzle: &Puzzle) -> Self {
        Self { squares: Position::new(puzzle).squares, seconds: 0, cell: 0 }
    }
}

impl Stroke {
    fn between(old: Square, new: Square) -> Vec<Self> {
        let mut strokes = Vec::new();
        let mut notes = old.notes;
        if old.number != new.number {
            strokes.push(Self::Number(new.number));
            notes = Mask::EMPTY;
        }
        if notes != new.notes {
            strokes.push(Self::Notes(notes.0 ^ new.notes.0));
        }
        if old.colour != new.colour {
            strokes.push(Self::Colour(new.colour));
        }
        strokes
    }

    fn apply(self, square: &mut Square) {
        match self {
            Self::Notes(toggled) => square.notes.0 ^= toggled,
            Self::Number(number) => {
                square.number = number;
                square.notes = Mask::EMPTY;
            }
            Self::Colour(colour) => square.colour = colour,
        }
    }
}

fn pack<T: Serialize>(column: &[T]) -> String {
    BASE64_STANDARD_NO_PAD.encode(compress_to_vec(&postcard::to_allocvec(column).expect("plain data"), 9))
}

fn unpack<T: DeserializeOwned>(text: &str) -> Option<Vec<T>> {
    let bytes = decompress_to_vec_with_limit(&BASE64_STANDARD_NO_PAD.decode(text).ok()?, MAX_COLUMN_BYTES).ok()?;
    postcard::from_bytes(&bytes).ok()
}
