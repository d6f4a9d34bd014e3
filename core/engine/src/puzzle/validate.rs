use std::sync::Arc;

use super::{
    Cage, CageDescription, Cell, Clue, ClueDescription, ClueKind, Description, Digit, FORMAT, Layout, LayoutSpec,
    MAX_CLUES, MAX_LINE, MAX_TARGET, Op, Parts, Place, Puzzle, PuzzleError, Shape, Takes, without_overrides,
};

impl Puzzle {
    pub fn new(description: &Description) -> Result<Self, PuzzleError> {
        if !(1..=FORMAT).contains(&description.format) {
            return Err(PuzzleError::Format(description.format));
        }
        let layout = layout(description)?;
        if description.clues.len() > MAX_CLUES || description.clues.iter().any(|clue| clue.cells.len() > MAX_LINE) {
            return Err(PuzzleError::TooManyClues);
        }
        let given = |(&place, &value)| Ok((cell(&layout, place)?, digit(&layout, place, value)?));
        let cages = cages(&layout, &description.cages)?;
        let parts = Parts {
            title: without_overrides(&description.title),
            author: without_overrides(&description.author),
            rules: without_overrides(&description.rules),
            message: without_overrides(&description.message),
            givens: description.givens.iter().map(given).collect::<Result<_, PuzzleError>>()?,
            clues: description.clues.iter().map(|written| clue(&layout, written)).collect::<Result<_, _>>()?,
            cage_repeats: !cages.is_empty() && description.cage_repeats.ok_or(PuzzleError::CageRepeatsMissing)?,
            hide_signs: description.hide_signs,
            all_shown: all_shown(description)?,
            cages,
        };
        let mut signs = parts.cages.iter().filter_map(Cage::sign);
        if parts.hide_signs && signs.next().is_some_and(|first| signs.any(|op| op != first)) {
            return Err(PuzzleError::HiddenSignsDiffer);
        }
        let puzzle = Self::assemble(Arc::new(layout), parts);
        if description.format < puzzle.format() {
            let in_pieces = puzzle.cages().iter().position(|cage| puzzle.is_in_pieces(cage));
            let at = in_pieces.map(|cage| description.cages[cage].cells[0]);
            return Err(at.map_or(PuzzleError::NeedsFormat2, PuzzleError::CageInPieces));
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

fn cages(layout: &Layout, written: &[CageDescription]) -> Result<Vec<Cage>, PuzzleError> {
    let mut taken = vec![false; layout.len()];
    let cage = |written: &CageDescription| {
        let cells = cells(layout, &written.cells)?;
        let at = written.cells[0];
        if let Some(&twice) = cells.iter().find(|&&cell| std::mem::replace(&mut taken[cell], true)) {
            return Err(PuzzleError::CagesOverlap(layout.place(twice)));
        }
        if written.op.is_none() && written.target.is_none() {
            return Ok(Cage::new(cells, Op::Distinct, 0));
        }
        let target = target(at, written.target)?;
        let op = written.op.or((cells.len() == 1).then_some(Op::Add)).ok_or(PuzzleError::SignMissing(at))?;
        Ok(Cage::new(cells, op, target))
    };
    written.iter().map(cage).collect()
}

fn target(at: Place, written: Option<i64>) -> Result<i64, PuzzleError> {
    let target = written.ok_or(PuzzleError::TargetMissing(at))?;
    if (-MAX_TARGET..=MAX_TARGET).contains(&target) { Ok(target) } else { Err(PuzzleError::TargetTooLarge(at)) }
}

fn clue(layout: &Layout, written: &ClueDescription) -> Result<Clue, PuzzleError> {
    let (kind, mut cells) = (written.kind, cells(layout, &written.cells)?);
    let (at, takes) = (written.cells[0], &kind.declaration().takes);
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
