//! A timeline as the record stores it. It is kept for good, so it is packed small.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Mask, Puzzle};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::moment::{Moment, MomentKind, Timeline};
use crate::game::position::{MOST_KEPT, Position};
use crate::game::square::Square;

/// Far more than a day of play fills.
const MAX_COLUMN_BYTES: usize = 4_000_000;

/// One part of a moment. The record stores these, so cases may be added at the end but never changed.
#[derive(Serialize, Deserialize)]
enum Stroke {
    /// Notes that are added or removed.
    Notes(u16),
    /// The number, which also clears the notes and corner marks.
    Number(Option<Digit>),
    Colour(Option<Colour>),
    /// Corner marks that are added or removed.
    Corners(u16),
    // The rest are about the whole moment, and not about a square.
    Kind(MomentKind),
    Kept(Vec<KeptCage>),
    Checkpoint(bool),
    CountsAsHint,
}

impl Timeline {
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
            strokes.extend(Stroke::about(moment));
            steps.resize(strokes.len(), 0);
            waits.push(moment.seconds.saturating_sub(playhead.seconds));
            counts.push(strokes.len() - strokes_before);
            playhead.seconds = playhead.seconds.max(moment.seconds);
        }
        [pack(&waits), pack(&counts), pack(&steps), pack(&strokes)]
    }

    /// None if the columns make no sense for this puzzle.
    pub fn unpack([waits, counts, steps, strokes]: &[String; 4], puzzle: &Puzzle) -> Option<Self> {
        let mut strokes = unpack::<i32>(steps)?.into_iter().zip(unpack::<Stroke>(strokes)?);
        let mut playhead = Playhead::new(puzzle);
        let mut moments = Vec::new();
        for (wait, count) in unpack::<u32>(waits)?.into_iter().zip(unpack::<usize>(counts)?) {
            playhead.seconds = playhead.seconds.saturating_add(wait);
            let mut moment = Moment { seconds: playhead.seconds, ..Moment::default() };
            for _ in 0..count {
                let (step, stroke) = strokes.next()?;
                playhead.cell = playhead.cell.checked_add_signed(step as isize)?;
                stroke.apply(playhead.cell, playhead.squares.get_mut(playhead.cell)?, &mut moment);
            }
            if !fits(&moment, puzzle) {
                return None;
            }
            moments.push(moment);
        }
        Some(Self(moments))
    }
}

fn fits(moment: &Moment, puzzle: &Puzzle) -> bool {
    let all_digits = puzzle.layout().all_digits();
    let has_known_digits = |(_, square): &(Cell, Square)| {
        square.number.is_none_or(|digit| usize::from(digit) < all_digits.len())
            && ((square.notes | square.corners) - all_digits).is_empty()
    };
    let kept = moment.kept.as_deref().unwrap_or_default();
    moment.squares.iter().all(has_known_digits)
        && kept.len() <= MOST_KEPT
        && kept.iter().all(|cage| cage.fits(puzzle.layout().len()))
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
    fn between(mut old: Square, new: Square) -> Vec<Self> {
        let mut strokes = Vec::new();
        if old.number != new.number {
            strokes.push(Self::Number(new.number));
            old = with_number(old, new.number);
        }
        if old.notes != new.notes {
            strokes.push(Self::Notes(old.notes.0 ^ new.notes.0));
        }
        if old.corners != new.corners {
            strokes.push(Self::Corners(old.corners.0 ^ new.corners.0));
        }
        if old.colour != new.colour {
            strokes.push(Self::Colour(new.colour));
        }
        strokes
    }

    /// An ordinary move needs none of these.
    fn about(moment: &Moment) -> Vec<Self> {
        let mut strokes = Vec::new();
        if moment.kind != MomentKind::Move {
            strokes.push(Self::Kind(moment.kind));
        }
        strokes.extend(moment.kept.clone().map(Self::Kept));
        strokes.extend(moment.checkpoint.map(Self::Checkpoint));
        if moment.counts_as_hint {
            strokes.push(Self::CountsAsHint);
        }
        strokes
    }

    fn apply(self, cell: Cell, square: &mut Square, moment: &mut Moment) {
        let before = *square;
        match self {
            Self::Notes(toggled) => square.notes.0 ^= toggled,
            Self::Number(number) => *square = with_number(before, number),
            Self::Colour(colour) => square.colour = colour,
            Self::Corners(toggled) => square.corners.0 ^= toggled,
            Self::Kind(kind) => moment.kind = kind,
            Self::Kept(kept) => moment.kept = Some(kept),
            Self::Checkpoint(is_set) => moment.checkpoint = Some(is_set),
            Self::CountsAsHint => moment.counts_as_hint = true,
        }
        if *square != before {
            // Several strokes on one square make one change.
            moment.squares.pop_if(|(last, _)| *last == cell);
            moment.squares.push((cell, *square));
        }
    }
}

fn with_number(square: Square, number: Option<Digit>) -> Square {
    Square { number, notes: Mask::EMPTY, corners: Mask::EMPTY, ..square }
}

fn pack<T: Serialize>(column: &[T]) -> String {
    BASE64_STANDARD_NO_PAD.encode(compress_to_vec(&postcard::to_allocvec(column).expect("plain data"), 9))
}

fn unpack<T: DeserializeOwned>(text: &str) -> Option<Vec<T>> {
    let bytes = decompress_to_vec_with_limit(&BASE64_STANDARD_NO_PAD.decode(text).ok()?, MAX_COLUMN_BYTES).ok()?;
    postcard::from_bytes(&bytes).ok()
}
