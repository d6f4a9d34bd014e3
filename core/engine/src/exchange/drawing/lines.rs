//! Diagonals, and the lines that only their colour tells apart: whispers, renbans and palindromes.

use std::collections::BTreeSet;

use super::colour::Colour;
use super::figures::{Drawing, Point, Stroke};
use super::reading::{Reading, plain_clue};
use crate::puzzle::{ClueDescription, ClueKind, Diagonal, Place};

/// The search for one way through a line's pieces tries this many squares.
const MOST_STEPS: usize = 2000;

type Squares = Vec<Place>;

pub(super) fn read(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    read_diagonals(drawing, reading, 0.0);
    let mut unread = std::mem::take(&mut drawing.lines);
    while let Some(colour) = unread.first().map(|line| line.colour) {
        let lines: Vec<Stroke> = unread.extract_if(.., |line| line.colour == colour).collect();
        match clues_of_colour(&lines, colour, reading) {
            Some(clues) => reading.puzzle.clues.extend(clues),
            None => drawing.lines.extend(lines),
        }
    }
    // One that stops in the middles of the corner squares might have been any other kind of line.
    if reading.words.speak_of_diagonals() {
        read_diagonals(drawing, reading, 0.5);
    }
}

/// Reads the lines that go straight across the grid, from `inset` inside one corner to as far inside the opposite one.
fn read_diagonals(drawing: &mut Drawing, reading: &mut Reading<'_>, inset: f64) {
    let width = reading.width() as f64;
    for diagonal in [Diagonal::Down, Diagonal::Up] {
        let in_row = |row: f64| Point::new(row, if diagonal == Diagonal::Down { row } else { width - row });
        let runs_along = |line: &Stroke| {
            let reaches = |row: f64| line.points.iter().any(|point| point.is_at(in_row(row)));
            reaches(inset) && reaches(width - inset) && line.points.iter().all(|point| point.is_at(in_row(point.row)))
        };
        if drawing.lines.iter().any(runs_along) && reading.add_diagonal(diagonal) {
            drawing.lines.retain(|line| !runs_along(line));
        }
    }
}

/// All the lines of one colour are of one kind.
fn clues_of_colour(lines: &[Stroke], colour: Colour, reading: &Reading<'_>) -> Option<Vec<ClueDescription>> {
    let pieces = lines.iter().map(|line| line.squares(reading.width())).collect::<Option<Vec<_>>>()?;
    let groups = joined_groups(pieces);
    reading.words.kinds_of_line(colour.hue()).into_iter().find_map(|kind| {
        let clues = groups.iter().map(|group| clues_of_group(group, kind, reading));
        Some(clues.collect::<Option<Vec<_>>>()?.concat())
    })
}

/// Groups the pieces that look like one line, because one ends on another.
fn joined_groups(mut pieces: Vec<Squares>) -> Vec<Vec<Squares>> {
    let ends_on =
        |piece: &Squares, other: &Squares| other.contains(&piece[0]) || other.contains(&piece[piece.len() - 1]);
    let mut groups = Vec::new();
    while !pieces.is_empty() {
        let mut group = vec![pieces.remove(0)];
        let mut next = 0;
        while let Some(piece) = group.get(next).cloned() {
            group.extend(pieces.extract_if(.., |other| ends_on(&piece, other) || ends_on(other, &piece)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

/// Pieces that meet are one line if that holds in the answer, and otherwise each is its own.
fn clues_of_group(pieces: &[Squares], kind: ClueKind, reading: &Reading<'_>) -> Option<Vec<ClueDescription>> {
    let clues = |lines: Vec<Squares>| {
        let clues: Vec<_> = lines.into_iter().map(|cells| plain_clue(kind, cells)).collect();
        clues.iter().all(|clue| reading.holds(clue)).then_some(clues)
    };
    let steps = pieces.iter().flat_map(|piece| piece.windows(2));
    let drawn: BTreeSet<[Place; 2]> = steps.flat_map(|step| [[step[0], step[1]], [step[1], step[0]]]).collect();
    let is_drawn = |step: [Place; 2]| drawn.contains(&step);
    let touch = |[a, b]: [Place; 2]| a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1;
    let whole = match kind {
        // Order does not matter on a renban, so one that branches may be drawn along any way through its squares.
        ClueKind::Renban => {
            way_through(pieces, reading.width(), &is_drawn).or_else(|| way_through(pieces, reading.width(), &touch))
        }
        ClueKind::Palindrome if pieces.len() > 1 => way_through(pieces, 4 * reading.width(), &is_drawn),
        // A whisper binds only neighbours, so its pieces mean the same as the whole.
        _ => None,
    };
    whole.and_then(|line| clues(vec![line])).or_else(|| clues(pieces.to_vec()))
}

/// A line that visits each square of the pieces once, by allowed steps. None if there are more squares than `longest`.
fn way_through(pieces: &[Squares], longest: usize, allows: &dyn Fn([Place; 2]) -> bool) -> Option<Squares> {
    let mut squares = Squares::new();
    for &square in pieces.iter().flatten() {
        if !squares.contains(&square) {
            squares.push(square);
        }
    }
    if squares.len() > longest {
        return None;
    }
    let mut ways: Vec<Squares> = squares.iter().rev().map(|&start| vec![start]).collect();
    for _ in 0..MOST_STEPS {
        let way = ways.pop()?;
        if way.len() == squares.len() {
            return Some(way);
        }
        let onward = squares.iter().rev().filter(|&next| !way.contains(next) && allows([way[way.len() - 1], *next]));
        ways.extend(onward.map(|&next| [&way[..], &[next]].concat()));
    }
    None
}
