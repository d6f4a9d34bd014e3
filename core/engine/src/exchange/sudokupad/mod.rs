//! The format of `sudokupad.app` itself, which follows `scl` or `ctc`. Its only clues are givens, regions and cages.
//! All others are drawings.

mod fields;
mod figures;
mod short_json;

use fields::{field, take_list};
use serde_json::Value;
pub(super) use short_json::lengthened;

use super::drawing::Drawing;
use super::payload::{Fields, Import, is_set, number, parse};
use crate::exchange::error::ExchangeError;
use crate::puzzle::Place;

pub(super) fn import(mut fields: Fields) -> Result<Import, ExchangeError> {
    let rows: Vec<Vec<Fields>> = parse(take_list(&mut fields, "cells", "ce"))?;
    let regions: Vec<Value> = parse(take_list(&mut fields, "regions", "re"))?;
    let cages: Vec<Value> = parse(take_list(&mut fields, "cages", "ca"))?;
    let width = rows.len();
    if rows.iter().any(|row| row.len() != width) {
        return Err(ExchangeError::lacking("oblong"));
    }
    let mut import = Import::new(width)?;
    for (cell, square) in rows.iter().flatten().enumerate() {
        for (name, value) in square.iter().filter(|(_, value)| is_set(value)) {
            match name.as_str() {
                "value" | "v" => import.add_given(cell, value),
                "given" => {}
                "pencilMarks" | "centremarks" | "candidates" => import.mark_lacking("pencilmarks"),
                _ => import.mark_lacking("drawing"),
            }
        }
    }
    match region_numbers(width, &regions) {
        Some(numbers) => import.set_regions(&numbers),
        None => import.mark_lacking("regions"),
    }
    read_cages(&mut import, &cages);
    for (name, value) in fields.iter().filter(|(_, value)| is_set(value)) {
        match name.as_str() {
            "metadata" | "metaData" => import.add_all_metadata(value),
            "title" | "t" | "author" | "rules" | "solution" | "foglight" => import.add_metadata(name, value),
            "id" | "cellSize" | "cs" | "videos" | "vd" | "settings" | "source" => {}
            "lines" | "l" | "arrows" | "a" | "overlays" | "o" | "underlays" | "u" => {
                for figure in parse::<Vec<Value>>(value.clone())?.iter().filter(|figure| is_set(figure)) {
                    if add_figure(&mut import.drawing, name, figure).is_none() {
                        import.mark_lacking("drawing");
                    }
                }
            }
            "global" => {
                for rule in parse::<Vec<String>>(value.clone())? {
                    import.add_switched_rule(&rule);
                }
            }
            "triggereffect" | "fogofwar" => import.mark_lacking("fog"),
            _ => import.mark_lacking(name),
        }
    }
    Ok(import)
}

/// None for a figure of a form that no clue has.
fn add_figure(drawing: &mut Drawing, list: &str, figure: &Value) -> Option<()> {
    match list {
        "lines" | "l" => drawing.add_line(figures::stroke(figure)?),
        "arrows" | "a" => drawing.add_arrow(figures::stroke(figure)?),
        _ => drawing.add_mark(figures::mark(figure)?),
    }
    Some(())
}

/// A list of `[row, column]`, from 0. None if one lies outside the grid.
fn places(width: usize, cells: &Value) -> Option<Vec<Place>> {
    let index = |value: &Value| usize::try_from(number(value)?).ok().filter(|&index| index < width);
    cells.as_array()?.iter().map(|cell| Some(Place::new(index(&cell[0])?, index(&cell[1])?))).collect()
}

/// Each cell's region. None if regions overlap, or reach outside the grid.
fn region_numbers(width: usize, regions: &[Value]) -> Option<Vec<Option<i64>>> {
    let mut numbers = vec![None; width * width];
    for (number, region) in (0..).zip(regions).filter(|(_, region)| is_set(region)) {
        for Place { row, column } in places(width, region)? {
            let earlier = numbers[row * width + column].replace(number);
            if earlier.is_some_and(|other| other != number) {
                return None;
            }
        }
    }
    Some(numbers)
}

fn read_cages(import: &mut Import, cages: &[Value]) {
    // For each cage with a value, whether numbers may repeat in it.
    let mut repeats = Vec::new();
    for cage in cages {
        let cells = field(cage, "cells", "ce");
        let value = field(cage, "value", "v");
        if import.take_metadata_cage(value) {
            continue;
        }
        let is_house = [&cage["style"], &cage["type"]].iter().any(|&style| style == "box" || style == "rowcol");
        if !is_set(cells) || is_set(&cage["hidden"]) || is_house {
            continue;
        }
        // An outline with no number is only a drawing, unless it says that its digits differ.
        let is_declared = is_set(value) || cage["unique"] == true;
        let has_other_sum = is_set(&cage["sum"]) && number(&cage["sum"]) != number(value);
        match places(import.puzzle.values.len(), cells) {
            Some(cells) if is_declared && !has_other_sum => import.add_cage(cells, value),
            Some(cells) if !has_other_sum => import.add_drawn_cage(cells, value),
            _ => import.mark_lacking("cage"),
        }
        if is_set(value) {
            repeats.push(cage["unique"] == false);
        }
    }
    import.puzzle.cage_repeats = Some(repeats.contains(&true));
    if repeats.contains(&true) && repeats.contains(&false) {
        import.mark_lacking("somerepeats");
    }
}
