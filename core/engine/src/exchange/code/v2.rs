//! Version 2: tagged fields, so that a later rule needs only a new tag or clue code. Neither ever changes its meaning.
//!
//! After the first byte, each field is its tag, its length in bytes, and those bytes. The tags rise, and 0 ends them.

use std::collections::BTreeMap;

use super::bits::{Reader, Writer, width_for};
use super::grid::{pack_cages, pack_givens, unpack_cages, unpack_givens};
use crate::exchange::ExchangeError::{self, DamagedCode, NewerCode};
use crate::puzzle::{
    ChessMove, Clue, ClueDescription, ClueKind, Description, Diagonal, Layout, MAX_WIDTH, Place, Puzzle, Takes,
};

/// No code of version 1 starts so, and the check sum does not cover a code's version.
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

/// Each is written as its position here.
const DIAGONAL_CODES: [Diagonal; 2] = [Diagonal::Down, Diagonal::Up];
const MOVE_CODES: [ChessMove; 2] = [ChessMove::Knight, ChessMove::King];

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let (layout, spec) = (puzzle.layout(), puzzle.layout().spec());
    let mut all = Writer::default();
    all.field(8, FIRST_BYTE);
    let mut field = |tag, is_needed: bool, write: &dyn Fn(&mut Writer)| {
        if is_needed {
            let mut own = Writer::default();
            write(&mut own);
            all.number(tag);
            all.blob(&own.bytes);
        }
    };
    field(VALUES, true, &|out| {
        out.number(layout.width() as u64);
        if out.flag(!spec.values.iter().copied().eq(1..=layout.width() as i8)) {
            spec.values.iter().for_each(|&value| out.signed(value.into()));
        }
    });
    field(GRIDS, spec.grids != [Place::default()], &|out| {
        out.counted(&spec.grids, |out, corner| [corner.row, corner.column].into_iter().for_each(|at| out.field(5, at)));
    });
    field(BOXES, spec.boxes.is_some(), &|out| spec.boxes.into_iter().flatten().for_each(|side| out.field(4, side)));
    field(REGIONS, !spec.regions.is_empty(), &|out| {
        let region_of = |place| spec.regions.iter().position(|region| region.contains(place));
        layout.places().iter().filter_map(region_of).for_each(|region| out.field(4, region));
    });
    field(DIAGONALS, !spec.diagonals.is_empty(), &|out| pack_choice(&spec.diagonals, &DIAGONAL_CODES, out));
    field(APART, !spec.apart.is_empty(), &|out| pack_choice(&spec.apart, &MOVE_CODES, out));
    field(TENTH_BOX, spec.tenth_box, &|_| {});
    field(GIVENS, puzzle.givens().iter().any(Option::is_some), &|out| pack_givens(puzzle, out));
    field(CAGES, !puzzle.cages().is_empty() || puzzle.hide_signs(), &|out| {
        out.flag(puzzle.cage_repeats());
        out.flag(puzzle.hide_signs());
        pack_cages(puzzle, out);
        puzzle.cages().iter().for_each(|cage| _ = out.flag(cage.has_target()));
    });
    field(CLUES, !puzzle.clues().is_empty(), &|out| {
        out.counted(puzzle.clues(), |out, clue| pack_clue(layout, clue, out));
    });
    field(ALL_SHOWN, !puzzle.all_shown().is_empty(), &|out| {
        out.counted(puzzle.all_shown(), |out, kind| out.number(kind.declaration().code as u64));
    });
    field(TITLE, !puzzle.title().is_empty(), &|out| out.text(puzzle.title()));
    field(AUTHOR, !puzzle.author().is_empty(), &|out| out.text(puzzle.author()));
    field(RULES, !puzzle.setters_rules().is_empty(), &|out| out.long_text(puzzle.setters_rules()));
    field(MESSAGE, !puzzle.message().is_empty(), &|out| out.long_text(puzzle.message()));
    all.number(END);
    all.bytes
}

fn pack_choice<T: PartialEq>(chosen: &[T], codes: &[T], out: &mut Writer) {
    let code = |item| codes.iter().position(|other| other == item).expect("everything has a code") as u64;
    out.counted(&chosen.iter().map(code).collect::<Vec<_>>(), |out, &code| out.number(code));
}

fn pack_clue(layout: &Layout, clue: &Clue, out: &mut Writer) {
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
        let mut input = Reader::new(&bytes);
        let is_read = unpacker.field(tag, &mut input).is_some() && (tag > MESSAGE || input.is_on_last_byte());
        if !is_read {
            return Err(if unpacker.is_newer { NewerCode } else { DamagedCode });
        }
    }
    Ok(unpacker.puzzle)
}

fn fields(bytes: &[u8]) -> Option<BTreeMap<u64, Vec<u8>>> {
    let (mut input, mut fields) = (Reader::new(bytes), BTreeMap::new());
    input.field(8).filter(|&byte| byte == FIRST_BYTE)?;
    loop {
        match input.number()? {
            END => return input.is_on_last_byte().then_some(fields),
            tag if fields.last_key_value().is_some_and(|(&last, _)| last >= tag) => return None,
            tag => fields.insert(tag, input.blob()?),
        };
    }
}

struct Unpacker {
    puzzle: Description,
    /// Whether it met a tag or code that a later version must have added.
    is_newer: bool,
}

impl Unpacker {
    fn field(&mut self, tag: u64, input: &mut Reader<'_>) -> Option<()> {
        match tag {
            VALUES => {
                let counting = 1..=i64::from(u8::try_from(input.number()?).ok()?);
                let are_listed = input.flag()?;
                self.puzzle.values = counting
                    .map(|value| if are_listed { input.signed() } else { Some(value) })
                    .collect::<Option<_>>()?;
                // A later version may have wider grids.
                self.known((self.puzzle.values.len() <= MAX_WIDTH).then_some(()))?;
            }
            GRIDS => {
                self.puzzle.grids = Some(input.counted(|input| Some(Place::new(input.field(5)?, input.field(5)?)))?);
            }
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
                (self.puzzle.cage_repeats, self.puzzle.hide_signs) = (Some(input.flag()?), input.flag()?);
                self.puzzle.cages = unpack_cages(self.blank()?.layout(), input)?;
                for cage in &mut self.puzzle.cages {
                    if !input.flag()? {
                        (cage.op, cage.target) = (None, None);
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
            _ => return self.known(None),
        }
        Some(())
    }

    /// The tray's cells, by which later fields are laid out.
    fn blank(&self) -> Option<Puzzle> {
        Puzzle::new(&Description { grids: self.puzzle.grids.clone(), ..Description::plain(self.puzzle.values.clone()) })
            .ok()
    }

    fn clue(&mut self, places: &[Place], input: &mut Reader<'_>) -> Option<ClueDescription> {
        let kind = self.coded(input, ClueKind::from_code)?;
        let cells = input.counted(|input| places.get(input.field(width_for(places.len()))?).copied())?;
        let (values, target) = match kind.declaration().takes {
            Takes::Nothing => (Vec::new(), None),
            Takes::Values(_) => (input.counted(Reader::signed)?, None),
            Takes::Target => (Vec::new(), Some(input.signed()?)),
        };
        Some(ClueDescription { kind, cells, values, target })
    }

    fn coded<T>(&mut self, input: &mut Reader<'_>, meaning: impl Fn(usize) -> Option<T>) -> Option<T> {
        let code = input.number()?;
        self.known(usize::try_from(code).ok().and_then(meaning))
    }

    fn known<T>(&mut self, meaning: Option<T>) -> Option<T> {
        self.is_newer = meaning.is_none();
        meaning
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four values, and one more field that holds these numbers.
    fn with_field(tag: u64, numbers: &[u64]) -> Result<Description, ExchangeError> {
        let (mut all, mut values, mut own) = (Writer::default(), Writer::default(), Writer::default());
        values.number(4);
        values.flag(false);
        for &number in numbers {
            own.number(number);
        }
        all.field(8, FIRST_BYTE);
        for (tag, field) in [(VALUES, values), (tag, own)] {
            all.number(tag);
            all.blob(&field.bytes);
        }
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
            let mut out = Writer::default();
            out.flag(true);
            out.blob(&miniz_oxide::deflate::compress_to_vec(&vec![b'a'; length], 6));
            Reader::new(&out.bytes).long_text().map(|text| text.len())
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
