//! Thermometers, which may be drawn from either end, in pieces, or with branches.

use std::cmp::Ordering;

use super::colour::Colour;
use super::figures::{Drawing, Mark, Stroke};
use super::reading::{Reading, plain_clue};
use crate::puzzle::{ClueKind, Place};

pub(super) fn read(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    let width = reading.width();
    let mut thermos = Vec::new();
    let mut others = drawing.lines.clone();
    // A branch may be drawn before its stem, so the lines are gone through until none is taken.
    loop {
        let count = others.len();
        for line in std::mem::take(&mut others) {
            match thermos_along(&line, &drawing.marks, &thermos, reading) {
                Some(found) => thermos.extend(found),
                None => others.push(line),
            }
        }
        if others.len() == count {
            break;
        }
    }
    // If only some of the lines with bulbs rise, finding out which is a part of the puzzle.
    let looks_like_one = |line: &Stroke| {
        thermos.iter().any(|thermo| thermo.colour == line.colour) && has_bulb_at_an_end(line, &drawing.marks, width)
    };
    if others.iter().any(looks_like_one) {
        return;
    }
    drawing.lines = others;
    drawing.marks.retain(|mark| !thermos.iter().any(|thermo| is_bulb(mark, thermo.cells[0], thermo.colour, width)));
    for thermo in &thermos {
        let is_stem = |other: &Thermo| other.cells.len() > thermo.cells.len() && other.cells.starts_with(&thermo.cells);
        if !thermos.iter().any(is_stem) {
            reading.add(plain_clue(ClueKind::Thermo, thermo.cells.clone()));
        }
    }
}

struct Thermo {
    colour: Colour,
    /// From the bulb.
    cells: Vec<Place>,
}

impl Thermo {
    /// Goes on from one of its squares along a branch that starts there.
    fn branched(&self, branch: &Self) -> Option<Self> {
        let fork = self.cells.iter().position(|&cell| cell == branch.cells[0])?;
        let cells = [&self.cells[..fork], &branch.cells].concat();
        self.colour.is_like(branch.colour).then_some(Self { colour: self.colour, cells })
    }
}

fn is_bulb(mark: &Mark, square: Place, colour: Colour, width: usize) -> bool {
    mark.circle_on(width) == Some(square) && mark.ink().is_some_and(|ink| ink.is_like(colour))
}

fn has_bulb_at_an_end(line: &Stroke, marks: &[Mark], width: usize) -> bool {
    let squares = line.squares(width).unwrap_or_default();
    let mut ends = squares.first().into_iter().chain(squares.last());
    ends.any(|&end| marks.iter().any(|mark| is_bulb(mark, end, line.colour, width)))
}

/// None unless each rising stretch of the line starts at a bulb, or on one of the `known` thermometers.
fn thermos_along(line: &Stroke, marks: &[Mark], known: &[Thermo], reading: &Reading<'_>) -> Option<Vec<Thermo>> {
    let width = reading.width();
    let stretches = rising_stretches(&line.squares(width)?, reading)?;
    let rooted = stretches.into_iter().map(|cells| {
        let stretch = Thermo { colour: line.colour, cells };
        if marks.iter().any(|mark| is_bulb(mark, stretch.cells[0], line.colour, width)) {
            return Some(stretch);
        }
        known.iter().find_map(|stem| stem.branched(&stretch))
    });
    rooted.collect()
}

/// Cuts a line wherever the answer turns, and lists each part from its low end. None if two neighbours are equal.
fn rising_stretches(squares: &[Place], reading: &Reading<'_>) -> Option<Vec<Vec<Place>>> {
    let steps: Vec<&[Place]> = squares.windows(2).collect();
    let slope = |step: &[Place]| reading.value(step[0]).cmp(&reading.value(step[1]));
    let mut stretches = Vec::new();
    for run in steps.chunk_by(|one, next| slope(one) == slope(next)) {
        let mut cells = vec![run[0][0]];
        cells.extend(run.iter().map(|step| step[1]));
        match slope(run[0]) {
            Ordering::Less => {}
            Ordering::Equal => return None,
            Ordering::Greater => cells.reverse(),
        }
        stretches.push(cells);
    }
    Some(stretches)
}
