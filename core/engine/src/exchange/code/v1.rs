//! Version 1: fixed fields, for puzzle format 1. Such codes are in players' hands, so nothing here may change.

use super::bits::{Reader, Writer, width_for};
use super::grid::{pack_cages, pack_givens, unpack_cages, unpack_givens};
use crate::puzzle::{ClueDescription, ClueKind, Description, Place, Puzzle};

/// The kinds with a code below this have a flag for `all_shown`.
const MARKS: usize = 3;

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let layout = puzzle.layout();
    let mut out = Writer::default();
    out.field(4, layout.width());
    if out.flag(!layout.values().iter().copied().eq(1..=layout.width() as i8)) {
        layout.values().iter().for_each(|&value| out.signed(value.into()));
    }
    if out.flag(layout.grids() != [Place::default()]) {
        out.field(3, layout.grids().len());
        layout.grids().iter().flat_map(|corner| [corner.row, corner.column]).for_each(|along| out.field(5, along));
    }
    if out.flag(layout.spec().boxes.is_some()) {
        layout.spec().boxes.into_iter().flatten().for_each(|side| out.field(4, side));
    }
    let all_shown = (0..MARKS).map(|code| puzzle.all_shown().iter().any(|kind| kind.declaration().code == code));
    for flag in [layout.has_tenth_box(), puzzle.cage_repeats(), puzzle.hide_signs()].into_iter().chain(all_shown) {
        out.flag(flag);
    }
    if out.flag(puzzle.givens().iter().any(Option::is_some)) {
        pack_givens(puzzle, &mut out);
    }
    if out.flag(!puzzle.cages().is_empty()) {
        pack_cages(puzzle, &mut out);
    }
    if out.flag(!puzzle.clues().is_empty()) {
        out.field(11, puzzle.clues().len());
        for clue in puzzle.clues() {
            out.field(3, clue.kind.declaration().code);
            out.field(7, clue.cells.len());
            clue.cells.iter().for_each(|&cell| out.field(width_for(layout.len()), cell));
            out.field(3, clue.values.len());
            clue.values.iter().for_each(|&value| out.signed(value.into()));
        }
    }
    out.text(puzzle.title());
    out.text(puzzle.author());
    out.bytes
}

pub fn unpack(input: &mut Reader<'_>) -> Option<Description> {
    let mut puzzle = Description { format: 1, ..Description::plain(1..=input.field(4)? as i64) };
    if input.flag()? {
        puzzle.values = puzzle.values.iter().map(|_| input.signed()).collect::<Option<_>>()?;
    }
    if input.flag()? {
        puzzle.grids = Some(input.list(3, |input| Some(Place::new(input.field(5)?, input.field(5)?)))?);
    }
    if input.flag()? {
        puzzle.boxes = Some([input.field(4)?, input.field(4)?]);
    }
    let layout = Puzzle::new(&puzzle).ok()?.layout().clone();
    puzzle.tenth_box = input.flag()?;
    puzzle.cage_repeats = Some(input.flag()?);
    puzzle.hide_signs = input.flag()?;
    for code in 0..MARKS {
        puzzle.all_shown.extend(input.flag()?.then_some(ClueKind::from_code(code)?));
    }
    if input.flag()? {
        puzzle.givens = unpack_givens(&layout, input)?;
    }
    if input.flag()? {
        puzzle.cages = unpack_cages(&layout, input)?;
    }
    if input.flag()? {
        puzzle.clues = input.list(11, |input| {
            let kind = ClueKind::from_code(input.field(3)?)?;
            let cells = input.list(7, |input| layout.places().get(input.field(width_for(layout.len()))?).copied())?;
            Some(ClueDescription { kind, cells, values: input.list(3, Reader::signed)?, target: None })
        })?;
    }
    puzzle.title = input.text()?;
    puzzle.author = input.text()?;
    input.is_on_last_byte().then_some(puzzle)
}
