//! Version 1: fixed fields, for puzzle format 1. Such codes are in players' hands, so nothing here may change.

use super::bits::{BitReader, BitWriter, width_for};
use super::grid::{pack_cages, pack_corner, pack_givens, unpack_cages, unpack_corner, unpack_givens};
use crate::puzzle::{Clue, ClueDescription, ClueKind, Description, Layout, Place, Puzzle};

/// The kinds with a code below this have a flag for `all_shown`.
const MARKS: usize = 3;

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let layout = puzzle.layout();
    let mut out = BitWriter::default();
    out.field(4, layout.width());
    out.values(layout.values());
    out.optional(layout.grids() != [Place::default()], |out| {
        out.field(3, layout.grids().len());
        for &corner in layout.grids() {
            pack_corner(corner, out);
        }
    });
    out.flag(layout.spec().boxes.is_some());
    if let Some([rows, columns]) = layout.spec().boxes {
        out.field(4, rows);
        out.field(4, columns);
    }
    out.flag(layout.has_tenth_box());
    out.flag(puzzle.cage_repeats());
    out.flag(puzzle.hide_signs());
    for code in 0..MARKS {
        out.flag(puzzle.all_shown().iter().any(|kind| kind.declaration().code == code));
    }
    out.optional(puzzle.givens().iter().any(Option::is_some), |out| pack_givens(puzzle, out));
    out.optional(!puzzle.cages().is_empty(), |out| pack_cages(puzzle, out));
    out.optional(!puzzle.clues().is_empty(), |out| {
        out.field(11, puzzle.clues().len());
        for clue in puzzle.clues() {
            pack_clue(layout, clue, out);
        }
    });
    out.text(puzzle.title());
    out.text(puzzle.author());
    out.bytes
}

fn pack_clue(layout: &Layout, clue: &Clue, out: &mut BitWriter) {
    out.field(3, clue.kind.declaration().code);
    out.field(7, clue.cells.len());
    for &cell in &clue.cells {
        out.field(width_for(layout.len()), cell);
    }
    out.field(3, clue.values.len());
    for &value in &clue.values {
        out.signed(value.into());
    }
}

pub fn unpack(input: &mut BitReader<'_>) -> Option<Description> {
    let width = input.field(4)?;
    let mut puzzle = Description { format: 1, ..Description::plain(input.values(width as i64)?) };
    if input.flag()? {
        puzzle.grids = Some(input.list(3, unpack_corner)?);
    }
    if input.flag()? {
        puzzle.boxes = Some([input.field(4)?, input.field(4)?]);
    }
    let layout = Puzzle::new(&puzzle).ok()?.layout().clone();
    puzzle.tenth_box = input.flag()?;
    puzzle.cage_repeats = Some(input.flag()?);
    puzzle.hide_signs = input.flag()?;
    for code in 0..MARKS {
        if input.flag()? {
            puzzle.all_shown.push(ClueKind::from_code(code)?);
        }
    }
    if input.flag()? {
        puzzle.givens = unpack_givens(&layout, input)?;
    }
    if input.flag()? {
        puzzle.cages = unpack_cages(&layout, input)?;
    }
    if input.flag()? {
        puzzle.clues = input.list(11, |input| unpack_clue(&layout, input))?;
    }
    puzzle.title = input.text()?;
    puzzle.author = input.text()?;
    input.is_on_last_byte().then_some(puzzle)
}

fn unpack_clue(layout: &Layout, input: &mut BitReader<'_>) -> Option<ClueDescription> {
    let kind = ClueKind::from_code(input.field(3)?)?;
    let cells = input.list(7, |input| layout.places().get(input.field(width_for(layout.len()))?).copied())?;
    let values = input.list(3, BitReader::signed)?;
    Some(ClueDescription { kind, cells, values, target: None })
}
