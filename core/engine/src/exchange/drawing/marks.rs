//! Quads on corners, dots and signs on edges, and the discs and squares of odd and even numbers.

use super::figures::{Drawing, Mark};
use super::reading::{Reading, plain_clue};
use crate::puzzle::{ClueDescription, ClueKind, Place};

/// A quad's numbers may be texts of their own, which stand this close to its middle.
const QUAD_REACH: f64 = 0.3;
/// A larger shape on an edge covers both squares.
const LARGEST_DOT: f64 = 0.6;

pub(super) fn read_quads(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    let marks = &drawing.marks;
    let mut used = Vec::new();
    for circle in marks.iter().filter(|mark| mark.is_round && mark.is_hollow() && mark.ink().is_some()) {
        let Some(cells) = circle.centre.corner(reading.width()) else { continue };
        let is_part = |&index: &usize| marks[index].centre.distance(circle.centre) <= QUAD_REACH;
        let parts: Vec<usize> = (0..marks.len()).filter(is_part).collect();
        let texts: Vec<&str> = parts.iter().map(|&index| marks[index].text.as_str()).collect();
        let Some(values) = quad_values(&texts.join(" "), reading.width()) else { continue };
        let quad = ClueDescription { values, ..plain_clue(ClueKind::Quad, cells) };
        if reading.holds(&quad) {
            reading.add(quad);
            used.extend(parts);
        }
    }
    drawing.remove_marks(&used);
}

fn quad_values(text: &str, width: usize) -> Option<Vec<i64>> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
    // Up to 9, numbers need no space between them.
    let values: Option<Vec<i64>> = if width <= 9 {
        words.flat_map(str::chars).map(|digit| digit.to_digit(10).map(i64::from)).collect()
    } else {
        words.map(|word| word.parse().ok()).collect()
    };
    values.filter(|values| (1..=4).contains(&values.len()))
}

/// Reads the marks that are each a whole clue.
pub(super) fn read_single(drawing: &mut Drawing, reading: &mut Reading<'_>) {
    for mark in std::mem::take(&mut drawing.marks) {
        let fits = |clue: &ClueDescription| reading.words.allow(clue.kind) && reading.holds(clue);
        match meanings(&mark, reading.width()).into_iter().find(fits) {
            Some(clue) => reading.add(clue),
            None => drawing.marks.push(mark),
        }
    }
}

/// The clues that look like this mark, the likeliest first.
fn meanings(mark: &Mark, width: usize) -> Vec<ClueDescription> {
    if let Some(square) = mark.backdrop_of(width) {
        let kind = if mark.is_round { ClueKind::Odd } else { ClueKind::Even };
        return vec![plain_clue(kind, vec![square])];
    }
    let Some(squares) = mark.centre.edge(width) else { return Vec::new() };
    if mark.text.is_empty() {
        dot(mark).map(|kind| plain_clue(kind, squares.to_vec())).into_iter().collect()
    } else {
        signs(&mark.text, squares)
    }
}

fn dot(mark: &Mark) -> Option<ClueKind> {
    if !mark.is_round {
        Some(ClueKind::Bar).filter(|_| mark.size <= 1.0)
    } else if mark.size > LARGEST_DOT {
        None
    } else if mark.is_hollow() {
        Some(ClueKind::WhiteDot)
    } else {
        mark.fill?.is_black().then_some(ClueKind::BlackDot)
    }
}

fn signs(text: &str, [first, second]: [Place; 2]) -> Vec<ClueDescription> {
    let on_edge = |kind| plain_clue(kind, vec![first, second]);
    let less = || plain_clue(ClueKind::Greater, vec![second, first]);
    let is_across = first.row == second.row;
    match (text, is_across) {
        ("X" | "x", _) => vec![on_edge(ClueKind::X)],
        ("V" | "v", true) => vec![on_edge(ClueKind::V)],
        ("V" | "v", false) => vec![on_edge(ClueKind::V), on_edge(ClueKind::Greater)],
        (">", true) | ("∨" | "˅" | "⌄", false) => vec![on_edge(ClueKind::Greater)],
        ("<", true) | ("^" | "∧" | "˄" | "Λ" | "ʌ", false) => vec![less()],
        _ => Vec::new(),
    }
}
