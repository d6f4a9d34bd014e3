use serde_json::{Value, json};

use super::names::{AFTER_SETTERS_RULES, DIAGONALS, MOVES, all_shown_by, default_boxes, read_as};
use crate::exchange::ExchangeError;
use crate::exchange::code::share_link;
use crate::exchange::payload::region;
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
    let mut rules: Vec<_> = rules::of(puzzle).into_iter().map(|rule| rule.text).collect();
    for &kind in ClueKind::ALL.iter().filter(|&&kind| read_as(kind) != kind) {
        if puzzle.clues().iter().any(|clue| clue.kind == kind) {
            rules.push(phrase!("export-drawn-as", ours = kind.name(), theirs = read_as(kind).name()));
        }
    }
    for (cage, letter) in puzzle.cages().iter().filter_map(|cage| Some((cage, puzzle.piece_letter(cage)?))) {
        let squares = Arg::and(names(puzzle.layout().width(), &cage.cells));
        rules.push(phrase!("export-pieces", letter = letter, squares = squares));
    }
    rules.push(phrase!("export-open-in-app", link = share_link(puzzle)));
    let mut fields = tray(puzzle);
    let ours = rules.iter().map(|rule| rule.say(language)).collect::<Vec<_>>().join("\n\n");
    fields["ruleset"] = match puzzle.setters_rules() {
        "" => ours.into(),
        setters => format!("{setters}{AFTER_SETTERS_RULES}{ours}").into(),
    };
    fields["solution"] = answer.into();
    let payload = lz_str::compress_to_base64(&fields.to_string());
    Ok(format!("https://sudokupad.app/fpuzzles{}", payload.trim_end_matches('=')))
}

/// Every field but the rules in words and the answer.
pub(super) fn tray(puzzle: &Puzzle) -> Value {
    let layout = puzzle.layout();
    let width = layout.width();
    let mut fields = json!({"size": width});
    for (name, text) in [("title", puzzle.title()), ("author", puzzle.author())] {
        if !text.is_empty() {
            fields[name] = text.into();
        }
    }
    let mut squares: Vec<Value> = layout.cells().map(|cell| square(puzzle, cell)).collect();
    for house in layout.houses().iter().filter(|house| house.kind == HouseKind::TenthBox) {
        house.cells.iter().for_each(|&cell| squares[cell]["c"] = "#FFE0A0".into());
        push(&mut fields, "extraregion", json!({"cells": names(width, &house.cells)}));
    }
    fields["grid"] = squares.chunks(width).collect();
    let is_killer =
        !puzzle.cage_repeats() && puzzle.cages().iter().all(|cage| matches!(cage.op, Op::Add | Op::Distinct));
    for cage in puzzle.cages() {
        let cells = names(width, &cage.cells);
        if !cage.has_target() {
            push(&mut fields, "killercage", json!({"cells": cells}));
        } else if is_killer {
            push(&mut fields, "killercage", json!({"cells": cells, "value": cage.target.to_string()}));
        } else {
            let drawing = json!({"cells": cells, "value": label(cage), "outlineC": "#000000", "fontC": "#000000"});
            push(&mut fields, "cage", drawing);
        }
    }
    if !puzzle.message().is_empty() {
        // SudokuPad takes such a cage for a message, and does not draw it.
        push(&mut fields, "cage", json!({"cells": ["R1C1"], "value": format!("msgcorrect: {}", puzzle.message())}));
    }
    puzzle.clues().iter().for_each(|clue| add_clue(&mut fields, layout, clue));
    let diagonals = DIAGONALS.iter().filter(|(diagonal, _)| layout.diagonals().contains(diagonal)).map(|named| named.1);
    let moves = MOVES.iter().filter(|(piece, _)| layout.apart().contains(piece)).map(|named| named.1);
    diagonals.chain(moves).for_each(|name| fields[name] = true.into());
    let mut entries: Vec<_> = puzzle.all_shown().iter().filter_map(|kind| Some(kind.absence()?.fpuzzles)).collect();
    entries.dedup();
    for entry in entries {
        // An entry that would say more than the puzzle does is left to the rules in words.
        match all_shown_by(entry).all(|kind| puzzle.all_shown().iter().any(|&shown| read_as(shown) == kind)) {
            true if entry == "difference" => fields["nonconsecutive"] = true.into(),
            true => push(&mut fields, "negative", entry.into()),
            false => {}
        }
    }
    fields
}

fn square(puzzle: &Puzzle, cell: Cell) -> Value {
    let (layout, width) = (puzzle.layout(), puzzle.layout().width());
    let mut square = puzzle.givens()[cell].map_or(json!({}), |digit| json!({"value": digit + 1, "given": true}));
    // Regions that are the rows add no rule.
    let boxes = layout.spec().boxes.unwrap_or([1, width]);
    if let Some(index) = layout.spec().regions.iter().position(|region| region.contains(&layout.place(cell))) {
        square["region"] = index.into();
    } else if boxes != default_boxes(width) {
        square["region"] = region(boxes, cell).into();
    }
    square
}

/// It keeps a sign that we would hide, because the site takes a bare number for a sum without repeats.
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
            let text = texts[[(-1, 0), (0, 1), (1, 0), (0, -1)].iter().position(leads_on).unwrap_or(0)];
            push(fields, "text", json!({"cells": cells, "value": text, "fontC": "#000000", "size": 0.5}));
        }
    }
}

fn colour(look: Appearance) -> &'static str {
    match if let Appearance::Line { hue, .. } = look { hue } else { Hue::Grey } {
        Hue::Green => "#60D060",
        Hue::Orange => "#FFA040",
        Hue::Purple => "#C080F0",
        Hue::Grey => "#C0C0C0",
    }
}

fn names(width: usize, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| format!("R{}C{}", cell / width + 1, cell % width + 1)).collect()
}

fn push(fields: &mut Value, name: &str, item: Value) {
    match &mut fields[name] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}
