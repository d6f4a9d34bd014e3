//! Checks a description, and makes a puzzle of it.

use std::sync::Arc;

use super::cage::{Cage, Op};
use super::clue::{Clue, ClueKind, Shape, Takes};
use super::description::{CageDescription, ClueDescription, Description};
use super::error::PuzzleError;
use super::layout::Layout;
use super::limits::{FORMAT, MAX_CELLS_PER_CLUE, MAX_CLUES, MAX_TARGET};
use super::mask::Digit;
use super::model::{Parts, Puzzle};
use super::place::{Cell, Place};
use super::spec::LayoutSpec;
use super::texts::without_overrides;

impl Puzzle {
    /// Checks that a description is well formed.
    pub fn new(description: &Description) -> Result<Self, PuzzleError> {
        if !(1..=FORMAT).contains(&description.format) {
            return Err(PuzzleError::Format(description.format));
        }
        let layout = layout(description)?;
        if description.clues.len() > MAX_CLUES
            || description.clues.iter().any(|clue| clue.cells.len() > MAX_CELLS_PER_CLUE)
        {
            return Err(PuzzleError::TooManyClues);
        }
        let cages = cages(&layout, &description.cages)?;
        let parts = Parts {
            title: without_overrides(&description.title),
            author: without_overrides(&description.author),
            rules: without_overrides(&description.rules),
            message: without_overrides(&description.message),
            givens: givens(&layout, description)?,
            clues: description.clues.iter().map(|written| clue(&layout, written)).collect::<Result<_, _>>()?,
            cage_repeats: !cages.is_empty() && description.cage_repeats.ok_or(PuzzleError::CageRepeatsMissing)?,
            hide_signs: description.hide_signs,
            all_shown: all_shown(description)?,
            cages,
        };
        if parts.hide_signs && signs_differ(&parts.cages) {
            return Err(PuzzleError::HiddenSignsDiffer);
        }
        let puzzle = Self::assemble(Arc::new(layout), parts);
        if description.format < puzzle.format() {
            return Err(match puzzle.cages().iter().position(|cage| puzzle.is_in_pieces(cage)) {
                Some(cage) => PuzzleError::CageInPieces(description.cages[cage].cells[0]),
                None => PuzzleError::NeedsFormat2,
            });
        }
        Ok(puzzle)
    }
}

fn layout(description: &Description) -> Result<Layout, PuzzleError> {
    let values = description.values.iter().map(|&value| i8::try_from(value).map_err(|_| PuzzleError::Values));
    Layout::new(LayoutSpec {
        values: values.collect::<Result<_, _>>()?,
        grids: description.grids.clone().unwrap_or_else(|| vec![Place::default()]),
        boxes: description.boxes,
        regions: description.regions.clone(),
        diagonals: description.diagonals.clone(),
        apart: description.apart.clone(),
        tenth_box: description.tenth_box,
    })
}

fn cell(layout: &Layout, place: Place) -> Result<Cell, PuzzleError> {
    layout.cell_at(place).ok_or(PuzzleError::OffTray(place))
}

fn cells(layout: &Layout, places: &[Place]) -> Result<Vec<Cell>, PuzzleError> {
    if places.is_empty() {
        return Err(PuzzleError::NoSquares);
    }
    places.iter().map(|&place| cell(layout, place)).collect()
}

fn digit(layout: &Layout, at: Place, value: i64) -> Result<Digit, PuzzleError> {
    layout.digit(value).ok_or(PuzzleError::UnknownValue { at, value })
}

fn givens(layout: &Layout, description: &Description) -> Result<Vec<(Cell, Digit)>, PuzzleError> {
    description.givens.iter().map(|(&place, &value)| Ok((cell(layout, place)?, digit(layout, place, value)?))).collect()
}

fn cages(layout: &Layout, written: &[CageDescription]) -> Result<Vec<Cage>, PuzzleError> {
    let mut is_caged = vec![false; layout.len()];
    let mut cages = Vec::new();
    for written in written {
        let cells = cells(layout, &written.cells)?;
        for &cell in &cells {
            if is_caged[cell] {
                return Err(PuzzleError::CagesOverlap(layout.place(cell)));
            }
            is_caged[cell] = true;
        }
        cages.push(cage(cells, written)?);
    }
    Ok(cages)
}

fn cage(cells: Vec<Cell>, written: &CageDescription) -> Result<Cage, PuzzleError> {
    if written.op.is_none() && written.target.is_none() {
        return Ok(Cage::new(cells, Op::Distinct, 0));
    }
    let at = written.cells[0];
    let target = target(at, written.target)?;
    let op = match written.op {
        Some(op) => op,
        None if cells.len() == 1 => Op::Add,
        None => return Err(PuzzleError::SignMissing(at)),
    };
    Ok(Cage::new(cells, op, target))
}

fn signs_differ(cages: &[Cage]) -> bool {
    let mut signs = cages.iter().filter_map(Cage::sign);
    signs.next().is_some_and(|first| signs.any(|op| op != first))
}

fn target(at: Place, written: Option<i64>) -> Result<i64, PuzzleError> {
    let target = written.ok_or(PuzzleError::TargetMissing(at))?;
    if (-MAX_TARGET..=MAX_TARGET).contains(&target) { Ok(target) } else { Err(PuzzleError::TargetTooLarge(at)) }
}

fn clue(layout: &Layout, written: &ClueDescription) -> Result<Clue, PuzzleError> {
    let kind = written.kind;
    let takes = &kind.declaration().takes;
    let mut cells = cells(layout, &written.cells)?;
    let at = written.cells[0];
    if kind.shape() == Shape::Corner {
        cells.sort_unstable();
    }
    if !kind.shape().admits(layout, &cells) {
        return Err(PuzzleError::ClueShape { kind: kind.id(), at });
    }
    let counts = if let Takes::Values(counts) = takes { counts.clone() } else { 0..=0 };
    if !counts.contains(&written.values.len()) {
        return Err(PuzzleError::ClueValues(at));
    }
    let target = match (takes, written.target) {
        (Takes::Target, written) => target(at, written)?,
        (_, Some(_)) => return Err(PuzzleError::TargetUnused(at)),
        (_, None) => 0,
    };
    let values = written.values.iter().map(|&value| Ok(layout.value(digit(layout, at, value)?)));
    Ok(Clue { target, ..Clue::new(kind, cells, values.collect::<Result<_, PuzzleError>>()?) })
}

fn all_shown(description: &Description) -> Result<Vec<ClueKind>, PuzzleError> {
    let mut kinds = description.all_shown.clone();
    kinds.sort_unstable();
    kinds.dedup();
    if kinds.iter().any(|kind| kind.absence().is_none() || description.tenth_box) {
        return Err(PuzzleError::AllShown);
    }
    Ok(kinds)
}
