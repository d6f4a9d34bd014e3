//! The format of `sudokupad.app` itself, which follows `scl` or `ctc`. Its only clues are givens, regions and cages.
//! All others are drawings, from which no rule is guessed.

mod short_json;

use serde_json::Value;
pub(super) use short_json::lengthened;

use super::ExchangeError;
use super::payload::{Fields, Reading, is_set, number, parse};
use crate::puzzle::Place;

/// A field, by its long name or its short one.
fn field<'a>(object: &'a Value, long: &str, short: &str) -> &'a Value {
    object.get(long).unwrap_or(&object[short])
}

pub(super) fn reading(mut fields: Fields) -> Result<Reading, ExchangeError> {
    let mut take =
        |long, short| fields.remove(long).or_else(|| fields.remove(short)).unwrap_or(Value::Array(Vec::new()));
    let rows: Vec<Vec<Fields>> = parse(take("cells", "ce"))?;
    let (regions, cages): (Vec<Value>, Vec<Value>) = (parse(take("regions", "re"))?, parse(take("cages", "ca"))?);
    let width = rows.len();
    if rows.iter().any(|row| row.len() != width) {
        return Err(ExchangeError::Unsupported(vec!["oblong".to_owned()]));
    }
    let mut reading = Reading::new(width)?;
    for (cell, square) in rows.iter().flatten().enumerate() {
        for (name, value) in square.iter().filter(|(_, value)| is_set(value)) {
            match name.as_str() {
                "value" | "v" => reading.given(cell, value),
                "given" => {}
                "pencilMarks" | "centremarks" | "candidates" => reading.lack("pencilmarks"),
                _ => reading.lack("drawing"),
            }
        }
    }
    match region_numbers(width, &regions) {
        Some(numbers) => reading.regions(&numbers),
        None => reading.lack("regions"),
    }
    read_cages(&mut reading, &cages);
    for (name, value) in fields.iter().filter(|(_, value)| is_set(value)) {
        match name.as_str() {
            "metadata" | "metaData" => reading.notes(value),
            "title" | "t" | "author" | "rules" | "solution" | "foglight" => reading.note(name, value),
            "id" | "cellSize" | "cs" | "videos" | "vd" | "settings" | "source" => {}
            "lines" | "l" => reading.lack("line"),
            "arrows" | "a" | "overlays" | "o" | "underlays" | "u" => reading.lack("drawing"),
            "triggereffect" | "fogofwar" => reading.lack("fog"),
            _ => reading.lack(name),
        }
    }
    Ok(reading)
}

/// A list of `[row, column]`, from 0. None if one lies outside the grid.
fn places(width: usize, cells: &Value) -> Option<Vec<Place>> {
    let index = |value: &Value| usize::try_from(number(value)?).ok().filter(|&index| index < width);
    cells.as_array()?.iter().map(|cell| Some(Place::new(index(&cell[0])?, index(&cell[1])?))).collect()
}

/// None if regions overlap.
fn region_numbers(width: usize, regions: &[Value]) -> Option<Vec<Option<i64>>> {
    let mut numbers = vec![None; width * width];
    for (number, region) in (0..).zip(regions).filter(|(_, region)| is_set(region)) {
        for Place { row, column } in places(width, region)? {
            if numbers[row * width + column].replace(number).is_some_and(|other| other != number) {
                return None;
            }
        }
    }
    Some(numbers)
}

fn read_cages(reading: &mut Reading, cages: &[Value]) {
    let mut repeats = Vec::new();
    for cage in cages {
        let (cells, value) = (field(cage, "cells", "ce"), field(cage, "value", "v"));
        let is_house = [&cage["style"], &cage["type"]].iter().any(|&style| style == "box" || style == "rowcol");
        if reading.is_note(value) || !is_set(cells) || is_set(&cage["hidden"]) || is_house {
            continue;
        }
        // An outline with no number is a clue only if it says that its digits differ.
        let is_clue = is_set(value) || cage["unique"] == true;
        let has_other_sum = is_set(&cage["sum"]) && number(&cage["sum"]) != number(value);
        match places(reading.puzzle.values.len(), cells).filter(|_| is_clue && !has_other_sum) {
            Some(cells) => reading.cage(cells, value),
            None => reading.lack("cage"),
        }
        repeats.extend(is_set(value).then_some(cage["unique"] == false));
    }
    reading.puzzle.cage_repeats = Some(repeats.contains(&true));
    if repeats.contains(&true) && repeats.contains(&false) {
        reading.lack("somerepeats");
    }
}
