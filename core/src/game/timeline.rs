//! How a tray was solved: what each move changed to the eye, and when. It is kept for good, so it is packed small.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Puzzle};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Entry, Game, Position, Square};

/// Far more than a day of play fills.
const MAX_COLUMN_BYTES: usize = 4_000_000;

/// One move, Undo or Redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The clock's reading.
    pub seconds: u32,
    /// Each square that changed, as it was afterwards. What hints ruled out is left out, as it does not show.
    pub squares: Vec<(Cell, Square)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timeline(pub Vec<Moment>);

/// One change to one square. The record stores these, so cases may be added at the end but never changed.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Writing {
    /// Notes that are added or removed.
    Notes(u16),
    /// The number, which also clears the notes.
    Number(Option<Digit>),
    Colour(Option<Colour>),
}

impl Timeline {
    /// `game` is the tray before its first entry.
    pub fn of(mut game: Game, entries: &[Entry]) -> Self {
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
            moments.extend((!squares.is_empty()).then_some(Moment { seconds, squares }));
        }
        Self(moments)
    }

    /// The tray after so many moments.
    pub fn squares_after(&self, puzzle: &Puzzle, count: usize) -> Vec<Square> {
        let mut squares = Position::new(puzzle).squares;
        for &(cell, square) in self.0.iter().take(count).flat_map(|moment| &moment.squares) {
            squares[cell] = square;
        }
        squares
    }

    /// Four columns, each of small numbers that are alike, since those compress far better apart than mixed:
    /// the seconds since the last moment, its count of writings, each one's distance from the last cell, and the writings.
    pub fn pack(&self, puzzle: &Puzzle) -> [String; 4] {
        let (mut waits, mut counts, mut steps, mut writings) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut squares, mut seconds, mut at) = (Position::new(puzzle).squares, 0, 0);
        for moment in &self.0 {
            let before = writings.len();
            for &(cell, square) in &moment.squares {
                for writing in Writing::between(std::mem::replace(&mut squares[cell], square), square) {
                    steps.push(cell as i32 - std::mem::replace(&mut at, cell as i32));
                    writings.push(writing);
                }
            }
            waits.push(moment.seconds.saturating_sub(seconds));
            seconds = seconds.max(moment.seconds);
            counts.push(writings.len() - before);
        }
        [pack(&waits), pack(&counts), pack(&steps), pack(&writings)]
    }

    /// None if the columns make no sense for this puzzle.
    pub fn unpack([waits, counts, steps, writings]: &[String; 4], puzzle: &Puzzle) -> Option<Self> {
        let mut writings = unpack::<i32>(steps)?.into_iter().zip(unpack::<Writing>(writings)?);
        let (mut squares, mut seconds, mut cell) = (Position::new(puzzle).squares, 0_u32, 0_usize);
        let (mut moments, all) = (Vec::new(), puzzle.layout().all_digits());
        for (wait, count) in unpack::<u32>(waits)?.into_iter().zip(unpack::<usize>(counts)?) {
            let mut changed: Vec<(Cell, Square)> = Vec::new();
            for _ in 0..count {
                let (step, writing) = writings.next()?;
                cell = cell.checked_add_signed(step as isize)?;
                let square = squares.get_mut(cell)?;
                writing.apply(square);
                let is_digit = |digit: Digit| usize::from(digit) < all.len();
                (square.number.is_none_or(is_digit) && (square.notes - all).is_empty()).then_some(())?;
                changed.pop_if(|(last, _)| *last == cell);
                changed.push((cell, *square));
            }
            seconds = seconds.saturating_add(wait);
            moments.push(Moment { seconds, squares: changed });
        }
        Some(Self(moments))
    }
}

impl Writing {
    fn between(old: Square, new: Square) -> impl Iterator<Item = Self> {
        let has_new_number = old.number != new.number;
        let toggled = new.notes.0 ^ if has_new_number { 0 } else { old.notes.0 };
        let writings = [
            has_new_number.then_some(Self::Number(new.number)),
            (toggled != 0).then_some(Self::Notes(toggled)),
            (old.colour != new.colour).then_some(Self::Colour(new.colour)),
        ];
        writings.into_iter().flatten()
    }

    fn apply(self, square: &mut Square) {
        match self {
            Self::Notes(toggled) => square.notes.0 ^= toggled,
            Self::Number(number) => (square.number, square.notes) = (number, Mask::EMPTY),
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
