//! Arrows from a circle, and those that point in from a number outside the grid.

use std::iter::successors;

use super::figures::{Drawing, Mark, Point, Stroke};
use super::reading::{Reading, plain_clue};
use crate::puzzle::{ClueDescription, ClueKind, Place};

/// A little killer's number stands this close to the middle of the square outside its diagonal.
const NUMBER_REACH: f64 = 0.6;

pub(super) fn read_little_killers(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    let mut numbers = Vec::new();
    for arrow in std::mem::take(&mut drawing.arrows) {
        if let Some((clue, number)) = little_killer(&arrow, &drawing.marks, reading.width())
            && reading.holds(&clue)
        {
            reading.add(clue);
            numbers.push(number);
        } else {
            drawing.arrows.push(arrow);
        }
    }
    drawing.remove_marks(&numbers);
}

/// The clue, and the index of the mark that is its number.
fn little_killer(arrow: &Stroke, marks: &[Mark], width: usize) -> Option<(ClueDescription, usize)> {
    let (tail, head) = (*arrow.points.first()?, *arrow.points.last()?);
    let rows = head.row - tail.row;
    let columns = head.column - tail.column;
    let is_slanted = rows.abs() < 2.0 * columns.abs() && columns.abs() < 2.0 * rows.abs();
    if tail.is_in_grid(width) || !is_slanted {
        return None;
    }
    let (down, across) = (rows.signum(), columns.signum());
    let outside = head.nearest_corner().moved(-down / 2.0, -across / 2.0);
    let middles = successors(Some(outside), |middle| Some(middle.moved(down, across))).skip(1);
    let cells: Vec<Place> = middles.map_while(|middle| middle.square(width)).collect();
    if cells.is_empty() || outside.is_in_grid(width) {
        return None;
    }
    let number = nearest_text(marks, outside)?;
    let target = Some(marks[number].text.parse().ok()?);
    Some((ClueDescription { target, ..plain_clue(ClueKind::LittleKiller, cells) }, number))
}

fn nearest_text(marks: &[Mark], to: Point) -> Option<usize> {
    let distance = |index: &usize| marks[*index].centre.distance(to);
    let texts = (0..marks.len()).filter(|index| !marks[*index].text.is_empty() && distance(index) <= NUMBER_REACH);
    texts.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

pub(super) fn read_arrows(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    let width = reading.width();
    let shafts: Vec<Vec<Place>> = drawing.arrows.iter().filter_map(|arrow| arrow.squares(width)).collect();
    let mut circles = Vec::new();
    for arrow in std::mem::take(&mut drawing.arrows) {
        let ways = arrow.squares(width).map(|squares| with_stems(&squares, &shafts)).unwrap_or_default();
        let mut candidates = ways.into_iter().filter_map(|cells| {
            let circle = circle_at(cells[0], &drawing.marks, width)?;
            Some((plain_clue(ClueKind::Arrow, cells), circle))
        });
        match candidates.find(|(clue, _)| reading.holds(clue)) {
            Some((clue, circle)) => {
                reading.add(clue);
                circles.push(circle);
            }
            None => drawing.arrows.push(arrow),
        }
    }
    // A circle may be drawn once for each of its arrows.
    let centres: Vec<Point> = circles.iter().map(|&circle| drawing.marks[circle].centre).collect();
    let is_copy = |mark: &Mark| mark.is_hollow() && mark.circle_on(width).is_some() && centres.contains(&mark.centre);
    circles.extend((0..drawing.marks.len()).filter(|&index| is_copy(&drawing.marks[index])));
    drawing.remove_marks(&circles);
}

/// The arrow as it is drawn, and then as a branch of each shaft that it starts on.
fn with_stems(squares: &[Place], shafts: &[Vec<Place>]) -> Vec<Vec<Place>> {
    let branches = shafts.iter().filter_map(|shaft| {
        let fork = shaft.iter().position(|&square| square == squares[0]).filter(|&fork| fork > 0)?;
        Some([&shaft[..fork], squares].concat())
    });
    [squares.to_vec()].into_iter().chain(branches).collect()
}

/// A ring comes before a disc, which may be a bulb in the same square.
fn circle_at(square: Place, marks: &[Mark], width: usize) -> Option<usize> {
    let circles = (0..marks.len()).filter(|&index| marks[index].circle_on(width) == Some(square));
    circles.min_by_key(|&index| !marks[index].is_hollow())
}
