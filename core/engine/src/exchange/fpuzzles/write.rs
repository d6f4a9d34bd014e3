//! Writes a puzzle as a link to `sudokupad.app`, in the format of f-puzzles.

use serde_json::{Value, json};

use super::names::{AFTER_SETTERS_RULES, MESSAGE_PREFIX, all_shown_by, default_boxes, read_as};
use crate::exchange::code::share_link;
use crate::exchange::error::ExchangeError;
use crate::exchange::payload::{CHESS_RULES, DIAGONALS, box_index};
use crate::puzzle::{Appearance, Cage, Cell, Clue, ClueKind, FPuzzles, HouseKind, Hue, Layout, Op, Puzzle, Setting};
use crate::words::{Arg, phrase};
use crate::{Language, rules};

/// Whether the puzzle is a single grid with values 1 to N.
pub fn suits_sudokupad(puzzle: &Puzzle) -> bool {
    puzzle.layout().grids().len() == 1 && puzzle.values().iter().copied().eq(1..=puzzle.values().len() as i8)
}

/// A link that opens the puzzle on that site, with its answer embedded.
///
/// # Errors
/// Unless the puzzle is a single grid with values 1 to N.
pub fn sudokupad_link(puzzle: &Puzzle, answer: &[i8], language: Language) -> Result<String, ExchangeError> {
    if !suits_sudokupad(puzzle) {
        return Err(ExchangeError::NotForSudokuPad);
    }
    let mut fields = puzzle_fields(puzzle);
    fields["ruleset"] = ruleset(puzzle, language).into();
    fields["solution"] = answer.into();
    let payload = lz_str::compress_to_base64(&fields.to_string());
    Ok(format!("https://sudokupad.app/fpuzzles{}", payload.trim_end_matches('=')))
}

/// The setter's rules, then ours, then what the site draws differently, and last our own link.
fn ruleset(puzzle: &Puzzle, language: Language) -> String {
    let mut rules: Vec<_> = rules::of(puzzle).into_iter().map(|rule| rule.text).collect();
    for &kind in ClueKind::ALL.iter().filter(|&&kind| read_as(kind) != kind) {
        if puzzle.clues().iter().any(|clue| clue.kind == kind) {
            rules.push(phrase!("export-drawn-as", ours = kind.name(), theirs = read_as(kind).name()));
        }
    }
    for cage in puzzle.cages() {
        if let Some(letter) = puzzle.piece_letter(cage) {
            let squares = Arg::and(names(puzzle.layout().width(), &cage.cells));
            rules.push(phrase!("export-pieces", letter = letter, squares = squares));
        }
    }
    rules.push(phrase!("export-open-in-app", link = share_link(puzzle)));
    let ours = rules.iter().map(|rule| rule.say(language)).collect::<Vec<_>>().join("\n\n");
    match puzzle.setters_rules() {
        "" => ours,
        setters => format!("{setters}{AFTER_SETTERS_RULES}{ours}"),
    }
}

/// Every field but the rules in words and the answer.
pub(super) fn puzzle_fields(puzzle: &Puzzle) -> Value {
    let layout = puzzle.layout();
    let mut fields = json!({"size": layout.width()});
    for (name, text) in [("title", puzzle.title()), ("author", puzzle.author())] {
        if !text.is_empty() {
            fields[name] = text.into();
        }
    }
    add_grid(&mut fields, puzzle);
    add_cages(&mut fields, puzzle);
    if !puzzle.message().is_empty() {
        push(&mut fields, "cage", json!({"cells": ["R1C1"], "value": format!("{MESSAGE_PREFIX}{}", puzzle.message())}));
    }
    for clue in puzzle.clues() {
        add_clue(&mut fields, layout, clue);
    }
    for (diagonal, name) in DIAGONALS {
        if layout.diagonals().contains(&diagonal) {
            fields[name] = true.into();
        }
    }
    for (piece, name) in CHESS_RULES {
        if layout.apart().contains(&piece) {
            fields[name] = true.into();
        }
    }
    add_all_shown(&mut fields, puzzle);
    fields
}

/// The Tenth Box is written as an extra region, and its cells are shaded.
fn add_grid(fields: &mut Value, puzzle: &Puzzle) {
    let layout = puzzle.layout();
    let mut squares: Vec<Value> = layout.cells().map(|cell| square(puzzle, cell)).collect();
    for house in layout.houses().iter().filter(|house| house.kind == HouseKind::TenthBox) {
        for &cell in &house.cells {
            squares[cell]["c"] = "#FFE0A0".into();
        }
        push(fields, "extraregion", json!({"cells": names(layout.width(), &house.cells)}));
    }
    fields["grid"] = squares.chunks(layout.width()).collect();
}

/// The site knows only a Killer's cages. Any others are just drawn.
fn add_cages(fields: &mut Value, puzzle: &Puzzle) {
    let is_killer =
        !puzzle.cage_repeats() && puzzle.cages().iter().all(|cage| matches!(cage.op, Op::Add | Op::Distinct));
    for cage in puzzle.cages() {
        let cells = names(puzzle.layout().width(), &cage.cells);
        if !cage.has_target() {
            push(fields, "killercage", json!({"cells": cells}));
        } else if is_killer {
            push(fields, "killercage", json!({"cells": cells, "value": cage.target.to_string()}));
        } else {
            let drawing = json!({"cells": cells, "value": label(cage), "outlineC": "#000000", "fontC": "#000000"});
            push(fields, "cage", drawing);
        }
    }
}

fn add_all_shown(fields: &mut Value, puzzle: &Puzzle) {
    let mut entries: Vec<_> = puzzle.all_shown().iter().filter_map(|kind| Some(kind.absence()?.fpuzzles)).collect();
    entries.dedup();
    // An entry that would say more than the puzzle does is left to the rules in words.
    let is_all_shown = |kind| puzzle.all_shown().iter().any(|&shown| read_as(shown) == kind);
    entries.retain(|entry| all_shown_by(entry).all(is_all_shown));
    for entry in entries {
        if entry == "difference" {
            fields["nonconsecutive"] = true.into();
        } else {
            push(fields, "negative", entry.into());
        }
    }
}

fn square(puzzle: &Puzzle, cell: Cell) -> Value {
    let layout = puzzle.layout();
    let width = layout.width();
    let mut square = puzzle.givens()[cell].map_or(json!({}), |digit| json!({"value": digit + 1, "given": true}));
    // Regions that are the rows add no rule.
    let boxes = layout.spec().boxes.unwrap_or([1, width]);
    if let Some(index) = layout.spec().regions.iter().position(|region| region.contains(&layout.place(cell))) {
        square["region"] = index.into();
    } else if boxes != default_boxes(width) {
        square["region"] = box_index(boxes, cell).into();
    }
    square
}

/// The label shows a sign even where we would hide it, because the site takes a bare number for a sum without repeats.
fn label(cage: &Cage) -> String {
    format!("{}{}", cage.target, if cage.cells.len() > 1 { cage.op.sign() } else { "" })
}

fn add_clue(fields: &mut Value, layout: &Layout, clue: &Clue) {
    let cells = names(layout.width(), &clue.cells);
    let with = |setting, mut item: Value| {
        if let Setting::Is(value) = setting {
            item["value"] = value.into();
        }
        if !clue.values.is_empty() {
            item["values"] = clue.values.clone().into();
        }
        item
    };
    let first = layout.place(clue.cells[0]);
    match clue.kind.declaration().fpuzzles {
        FPuzzles::Cell(list) => push(fields, list, json!({"cell": cells[0]})),
        FPuzzles::Cells(list, setting) => push(fields, list, with(setting, json!({"cells": cells}))),
        FPuzzles::Lines(list) => push(fields, list, json!({"lines": [cells]})),
        FPuzzles::DrawnLines(list, setting) => {
            push(fields, list, with(setting, json!({"lines": [cells]})));
            let colour = colour(clue.kind.appearance());
            push(fields, "line", json!({"lines": [cells], "outlineC": colour, "width": 0.3, "isNewConstraint": true}));
        }
        FPuzzles::Arrow(list) => push(fields, list, json!({"cells": cells[..1], "lines": [cells]})),
        FPuzzles::Outside(list) => {
            let (rows, columns) = layout.diagonal_direction(&clue.cells).expect("a clue outside is on a diagonal");
            let outside = format!("R{}C{}", first.row as isize + 1 - rows, first.column as isize + 1 - columns);
            let direction = String::from_iter([if rows > 0 { 'D' } else { 'U' }, if columns > 0 { 'R' } else { 'L' }]);
            let value = clue.target.to_string();
            push(fields, list, json!({"cell": outside, "cells": cells, "direction": direction, "value": value}));
        }
        FPuzzles::Text(texts) => {
            let leads_on = |&(rows, columns): &(isize, isize)| {
                layout.step(clue.cells[0], rows, columns) == clue.cells.get(1).copied()
            };
            // There is a text for each direction from the first cell to the second: up, right, down and left.
            let direction = [(-1, 0), (0, 1), (1, 0), (0, -1)].iter().position(leads_on).unwrap_or(0);
            let text = texts[direction];
            push(fields, "text", json!({"cells": cells, "value": text, "fontC": "#000000", "size": 0.5}));
        }
    }
}

fn colour(appearance: Appearance) -> &'static str {
    let hue = if let Appearance::Line { hue, .. } = appearance { hue } else { Hue::Grey };
    match hue {
        Hue::Green => "#60D060",
        Hue::Orange => "#FFA040",
        Hue::Purple => "#C080F0",
        Hue::Teal => "#60C8C8",
        Hue::Pink => "#F090D0",
        Hue::Grey => "#C0C0C0",
    }
}

fn names(width: usize, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| format!("R{}C{}", cell / width + 1, cell % width + 1)).collect()
}

/// Adds an item to the list of this name, which may not exist yet.
fn push(fields: &mut Value, name: &str, item: Value) {
    match &mut fields[name] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}
