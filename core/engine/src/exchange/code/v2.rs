//! Version 2: tagged fields, so that a later rule needs only a new tag or clue code. Neither ever changes its meaning.
//!
//! After the first byte, each field is its tag, its length in bytes, and those bytes. The tags rise, and 0 ends them.

use std::collections::BTreeMap;

use super::bits::{BitReader, BitWriter, width_for};
use super::grid::{pack_cages, pack_corner, pack_givens, unpack_cages, unpack_corner, unpack_givens};
use crate::exchange::error::ExchangeError::{self, DamagedCode, NewerCode};
use crate::puzzle::{
    ChessMove, Clue, ClueDescription, ClueKind, Description, Diagonal, Layout, MAX_WIDTH, Place, Puzzle, Takes,
};

/// The check sum does not cover the version in a code's prefix, so the bytes start as no code of version 1 does.
const FIRST_BYTE: usize = 2;

const END: u64 = 0;
const VALUES: u64 = 1;
const GRIDS: u64 = 2;
const BOXES: u64 = 3;
const REGIONS: u64 = 4;
const DIAGONALS: u64 = 5;
const APART: u64 = 6;
const TENTH_BOX: u64 = 7;
const GIVENS: u64 = 8;
const CAGES: u64 = 9;
const CLUES: u64 = 10;
const ALL_SHOWN: u64 = 11;
/// From here on a field holds no rule, so a reader that does not know it may skip it.
const FIRST_OPTIONAL: u64 = 100;
const TITLE: u64 = FIRST_OPTIONAL;
const AUTHOR: u64 = 101;
const RULES: u64 = 102;
const MESSAGE: u64 = 103;

/// A diagonal or a chess move is written as its index in these lists.
const DIAGONAL_CODES: [Diagonal; 2] = [Diagonal::Down, Diagonal::Up];
const MOVE_CODES: [ChessMove; 2] = [ChessMove::Knight, ChessMove::King];

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let mut out = BitWriter::default();
    out.field(8, FIRST_BYTE);
    pack_layout(puzzle.layout(), &mut out);
    if puzzle.givens().iter().any(Option::is_some) {
        tagged(&mut out, GIVENS, |out| pack_givens(puzzle, out));
    }
    if !puzzle.cages().is_empty() || puzzle.hide_signs() {
        tagged(&mut out, CAGES, |out| {
            out.flag(puzzle.cage_repeats());
            out.flag(puzzle.hide_signs());
            pack_cages(puzzle, out);
            for cage in puzzle.cages() {
                out.flag(cage.has_target());
            }
        });
    }
    if !puzzle.clues().is_empty() {
        tagged(&mut out, CLUES, |out| out.counted(puzzle.clues(), |out, clue| pack_clue(puzzle.layout(), clue, out)));
    }
    if !puzzle.all_shown().is_empty() {
        tagged(&mut out, ALL_SHOWN, |out| {
            out.counted(puzzle.all_shown(), |out, kind| out.number(kind.declaration().code as u64));
        });
    }
    for (tag, text) in [(TITLE, puzzle.title()), (AUTHOR, puzzle.author())] {
        if !text.is_empty() {
            tagged(&mut out, tag, |out| out.text(text));
        }
    }
    for (tag, text) in [(RULES, puzzle.setters_rules()), (MESSAGE, puzzle.message())] {
        if !text.is_empty() {
            tagged(&mut out, tag, |out| out.long_text(text));
        }
    }
    out.number(END);
    out.bytes
}

/// Writes one field: its tag, its length, and what `write` writes.
fn tagged(out: &mut BitWriter, tag: u64, write: impl FnOnce(&mut BitWriter)) {
    let mut field = BitWriter::default();
    write(&mut field);
    out.number(tag);
    out.blob(&field.bytes);
}

fn pack_layout(layout: &Layout, out: &mut BitWriter) {
    let spec = layout.spec();
    tagged(out, VALUES, |out| {
        out.number(layout.width() as u64);
        out.values(&spec.values);
    });
    if spec.grids != [Place::default()] {
        tagged(out, GRIDS, |out| out.counted(&spec.grids, |out, &corner| pack_corner(corner, out)));
    }
    if let Some([rows, columns]) = spec.boxes {
        tagged(out, BOXES, |out| {
            out.field(4, rows);
            out.field(4, columns);
        });
    }
    if !spec.regions.is_empty() {
        let region_of = |place| spec.regions.iter().position(|region| region.contains(place));
        tagged(out, REGIONS, |out| {
            for region in layout.places().iter().filter_map(region_of) {
                out.field(4, region);
            }
        });
    }
    if !spec.diagonals.is_empty() {
        tagged(out, DIAGONALS, |out| pack_indices(&spec.diagonals, &DIAGONAL_CODES, out));
    }
    if !spec.apart.is_empty() {
        tagged(out, APART, |out| pack_indices(&spec.apart, &MOVE_CODES, out));
    }
    if spec.tenth_box {
        tagged(out, TENTH_BOX, |_| {});
    }
}

fn pack_indices<T: PartialEq>(items: &[T], codes: &[T], out: &mut BitWriter) {
    out.counted(items, |out, item| {
        let index = codes.iter().position(|other| other == item).expect("everything has a code");
        out.number(index as u64);
    });
}

fn pack_clue(layout: &Layout, clue: &Clue, out: &mut BitWriter) {
    out.number(clue.kind.declaration().code as u64);
    out.counted(&clue.cells, |out, &cell| out.field(width_for(layout.len()), cell));
    match clue.kind.declaration().takes {
        Takes::Nothing => {}
        Takes::Values(_) => out.counted(&clue.values, |out, &value| out.signed(value.into())),
        Takes::Target => out.signed(clue.target),
    }
}

pub fn unpack(bytes: &[u8]) -> Result<Description, ExchangeError> {
    let mut unpacker = Unpacker { puzzle: Description::plain([]), is_newer: false };
    for (tag, bytes) in fields(bytes).ok_or(DamagedCode)? {
        let mut input = BitReader::new(&bytes);
        let is_read = unpacker.field(tag, &mut input).is_some() && (tag > MESSAGE || input.is_on_last_byte());
        if !is_read {
            return Err(if unpacker.is_newer { NewerCode } else { DamagedCode });
        }
    }
    Ok(unpacker.puzzle)
}

/// Each field's bytes, by its tag.
fn fields(bytes: &[u8]) -> Option<BTreeMap<u64, Vec<u8>>> {
    let mut input = BitReader::new(bytes);
    if input.field(8)? != FIRST_BYTE {
        return None;
    }
    let mut fields = BTreeMap::new();
    loop {
        let tag = input.number()?;
        if tag == END {
            return input.is_on_last_byte().then_some(fields);
        }
        if fields.last_key_value().is_some_and(|(&last, _)| last >= tag) {
            return None;
        }
        fields.insert(tag, input.blob()?);
    }
}

struct Unpacker {
    puzzle: Description,
    /// Whether reading failed at a tag or code that a later version must have added.
    is_newer: bool,
}

impl Unpacker {
    /// None if the field cannot be read.
    fn field(&mut self, tag: u64, input: &mut BitReader<'_>) -> Option<()> {
        match tag {
            VALUES => {
                let width = u8::try_from(input.number()?).ok()?;
                self.puzzle.values = input.values(width.into())?;
                // A later version may have wider grids.
                if self.puzzle.values.len() > MAX_WIDTH {
                    return self.fail_as_newer();
                }
            }
            GRIDS => self.puzzle.grids = Some(input.counted(unpack_corner)?),
            BOXES => self.puzzle.boxes = Some([input.field(4)?, input.field(4)?]),
            REGIONS => {
                let blank = self.blank()?;
                self.puzzle.regions = vec![Vec::new(); blank.values().len()];
                for &place in blank.places() {
                    self.puzzle.regions.get_mut(input.field(4)?)?.push(place);
                }
            }
            DIAGONALS => {
                self.puzzle.diagonals =
                    input.counted(|input| self.coded(input, |code| DIAGONAL_CODES.get(code).copied()))?;
            }
            APART => {
                self.puzzle.apart = input.counted(|input| self.coded(input, |code| MOVE_CODES.get(code).copied()))?;
            }
            TENTH_BOX => self.puzzle.tenth_box = true,
            GIVENS => self.puzzle.givens = unpack_givens(self.blank()?.layout(), input)?,
            CAGES => {
                self.puzzle.cage_repeats = Some(input.flag()?);
                self.puzzle.hide_signs = input.flag()?;
                self.puzzle.cages = unpack_cages(self.blank()?.layout(), input)?;
                for cage in &mut self.puzzle.cages {
                    let has_target = input.flag()?;
                    if !has_target {
                        cage.op = None;
                        cage.target = None;
                    }
                }
            }
            CLUES => {
                let blank = self.blank()?;
                self.puzzle.clues = input.counted(|input| self.clue(blank.places(), input))?;
            }
            ALL_SHOWN => self.puzzle.all_shown = input.counted(|input| self.coded(input, ClueKind::from_code))?,
            TITLE => self.puzzle.title = input.text()?,
            AUTHOR => self.puzzle.author = input.text()?,
            RULES => self.puzzle.rules = input.long_text()?,
            MESSAGE => self.puzzle.message = input.long_text()?,
            _ if tag >= FIRST_OPTIONAL => {}
            _ => return self.fail_as_newer(),
        }
        Some(())
    }

    /// A puzzle with only the values and grids read so far. Later fields are laid out by its cells.
    fn blank(&self) -> Option<Puzzle> {
        Puzzle::new(&Description { grids: self.puzzle.grids.clone(), ..Description::plain(self.puzzle.values.clone()) })
            .ok()
    }

    fn clue(&mut self, places: &[Place], input: &mut BitReader<'_>) -> Option<ClueDescription> {
        let kind = self.coded(input, ClueKind::from_code)?;
        let cells = input.counted(|input| places.get(input.field(width_for(places.len()))?).copied())?;
        let (values, target) = match kind.declaration().takes {
            Takes::Nothing => (Vec::new(), None),
            Takes::Values(_) => (input.counted(BitReader::signed)?, None),
            Takes::Target => (Vec::new(), Some(input.signed()?)),
        };
        Some(ClueDescription { kind, cells, values, target })
    }

    /// Reads a number that stands for something. One with no meaning here must come from a later version.
    fn coded<T>(&mut self, input: &mut BitReader<'_>, meaning: impl Fn(usize) -> Option<T>) -> Option<T> {
        let code = input.number()?;
        usize::try_from(code).ok().and_then(meaning).or_else(|| self.fail_as_newer())
    }

    fn fail_as_newer<T>(&mut self) -> Option<T> {
        self.is_newer = true;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four values, and one more field that holds these numbers.
    fn with_field(tag: u64, numbers: &[u64]) -> Result<Description, ExchangeError> {
        let mut all = BitWriter::default();
        all.field(8, FIRST_BYTE);
        tagged(&mut all, VALUES, |out| {
            out.number(4);
            out.flag(false);
        });
        tagged(&mut all, tag, |out| {
            for &number in numbers {
                out.number(number);
            }
        });
        all.number(END);
        unpack(&all.bytes)
    }

    #[test]
    fn a_later_rule_is_never_dropped_but_a_later_remark_is_skipped() {
        assert_eq!(with_field(APART, &[1, 1]).unwrap().apart, [ChessMove::King]);
        for (tag, numbers) in [(APART, [1, 2]), (CLUES, [1, 500]), (ALL_SHOWN, [1, 500]), (FIRST_OPTIONAL - 1, [0, 0])]
        {
            assert_eq!(with_field(tag, &numbers), Err(NewerCode), "{tag}");
        }
        assert_eq!(with_field(FIRST_OPTIONAL + 50, &[1, 2, 3]), Ok(Description::plain(1..=4)));
    }

    #[test]
    fn a_text_that_unpacks_beyond_the_limit_is_refused() {
        let read = |length: usize| {
            let mut out = BitWriter::default();
            out.flag(true);
            out.blob(&miniz_oxide::deflate::compress_to_vec(&vec![b'a'; length], 6));
            BitReader::new(&out.bytes).long_text().map(|text| text.len())
        };
        assert_eq!([20_000, 20_001, 5_000_000].map(read), [Some(20_000), None, None]);
    }

    #[test]
    fn a_field_that_is_too_long_too_short_or_there_twice_is_damaged() {
        for (tag, numbers) in [(APART, &[1, 1, 1, 1][..]), (CLUES, &[1 << 50]), (VALUES, &[4, 0])] {
            assert_eq!(with_field(tag, numbers), Err(DamagedCode), "{tag}");
        }
    }
}
