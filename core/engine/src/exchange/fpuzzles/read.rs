//! Reads the fields of f-puzzles into a puzzle.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::figures;
use super::names::{all_shown_by, default_boxes};
use crate::exchange::drawing::Colour;
use crate::exchange::error::ExchangeError::{self, DamagedLink};
use crate::exchange::payload::{Fields, Import, box_index, colour, is_set, number, parse};
use crate::puzzle::{ClueDescription, ClueKind, FPuzzles, Place, Setting, Shape};

/// A constraint or a drawing of any kind.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ListEntry {
    /// This cell may lie outside the grid.
    cell: Option<String>,
    cells: Vec<Place>,
    lines: Vec<Vec<Place>>,
    value: Value,
    values: Vec<Value>,
    #[serde(rename = "outlineC")]
    outline: Value,
}

struct FieldReader {
    import: Import,
    /// Lines that mean something. The editor repeats them as drawings.
    ruled_lines: BTreeSet<Vec<Place>>,
    drawn_lines: Vec<(Vec<Place>, Option<Colour>)>,
}

pub(super) fn import(mut fields: Fields) -> Result<Import, ExchangeError> {
    let size = fields.remove("size").as_ref().and_then(number).and_then(|size| usize::try_from(size).ok());
    let width = size.ok_or(DamagedLink)?;
    let mut reader = FieldReader { import: Import::new(width)?, ruled_lines: BTreeSet::new(), drawn_lines: Vec::new() };
    let rows: Vec<Vec<Fields>> = parse(fields.remove("grid").unwrap_or_default())?;
    reader.grid(width, &rows)?;
    for (name, value) in fields.into_iter().filter(|(_, value)| is_set(value)) {
        reader.field(&name, value)?;
    }
    for (squares, colour) in reader.drawn_lines.iter().filter(|(squares, _)| !reader.ruled_lines.contains(squares)) {
        reader.import.drawing.add_line(figures::line(squares, *colour));
    }
    Ok(reader.import)
}

impl FieldReader {
    fn grid(&mut self, width: usize, rows: &[Vec<Fields>]) -> Result<(), ExchangeError> {
        if rows.len() != width || rows.iter().any(|row| row.len() != width) {
            return Err(DamagedLink);
        }
        let mut regions = Vec::new();
        for (cell, fields) in rows.iter().flatten().enumerate() {
            let set = |name| fields.get(name).filter(|value| is_set(value));
            if let (Some(_), Some(value)) = (set("given"), set("value")) {
                self.import.add_given(cell, value);
            }
            if set("givenPencilMarks").is_some() {
                self.import.mark_lacking("pencilmarks");
            }
            let more_colours = set("cArray").and_then(Value::as_array).into_iter().flatten();
            for shade in set("c").into_iter().chain(more_colours).filter(|shade| is_shade(shade)) {
                self.import.drawing.add_mark(figures::shading(Place::new(cell / width, cell % width), colour(shade)));
            }
            regions.push(match fields.get("region") {
                // A null region is none at all.
                Some(region) => number(region),
                None => Some(box_index(default_boxes(width), cell) as i64),
            });
        }
        self.import.set_regions(&regions);
        Ok(())
    }

    fn field(&mut self, name: &str, value: Value) -> Result<(), ExchangeError> {
        match name {
            "title" | "author" | "solution" => self.import.add_metadata(name, &value),
            "ruleset" => self.import.add_metadata("rules", &value),
            "successMessage" => self.import.add_metadata("msgcorrect", &value),
            "metadata" => self.import.add_all_metadata(&value),
            "disabledlogic" | "truecandidatesoptions" | "highlightConflicts" => {}
            "nonconsecutive" => self.add_all_shown("difference"),
            "negative" => {
                for entry in parse::<Vec<String>>(value)? {
                    self.add_all_shown(&entry);
                }
            }
            "text" | "circle" | "rectangle" => {
                for item in parse::<Vec<Value>>(value)? {
                    match figures::mark(name, &item) {
                        Some(mark) => self.import.drawing.add_mark(mark),
                        None => self.import.mark_lacking("drawing"),
                    }
                }
            }
            "fogofwar" | "foglight" => self.import.mark_lacking("fog"),
            _ if ["killercage", "extraregion", "cage", "line"].contains(&name) || kinds_in(name).next().is_some() => {
                for item in parse::<Vec<Value>>(value)? {
                    if self.item(name, item).is_none() {
                        self.import.mark_lacking(name);
                    }
                }
            }
            _ if value == true => self.import.add_switched_rule(name),
            _ => self.import.mark_lacking(name),
        }
        Ok(())
    }

    fn add_all_shown(&mut self, entry: &str) {
        self.import.puzzle.all_shown.extend(all_shown_by(entry));
        if all_shown_by(entry).next().is_none() {
            self.import.mark_lacking(entry);
        }
    }

    /// Reads one entry of a list. Gives None for a form of the constraint that we lack.
    fn item(&mut self, list: &str, item: Value) -> Option<()> {
        if matches!(list, "cage" | "killercage") && self.import.take_metadata_cage(&item["value"]) {
            return Some(());
        }
        // Only a drawing can lie outside the grid.
        let mut item: ListEntry = parse(item).ok()?;
        item.lines.retain(|line| line.len() > 1);
        match list {
            "line" => self.drawn_lines.extend(item.lines.into_iter().map(|line| (line, colour(&item.outline)))),
            "cage" | "killercage" | "extraregion" if item.cells.is_empty() => {}
            "cage" => self.import.add_drawn_cage(item.cells, &item.value),
            "killercage" => self.import.add_cage(item.cells, &item.value),
            "extraregion" => self.import.add_cage(item.cells, &Value::Null),
            _ => self.clue(self.kind_of(list, &item.value)?, item)?,
        }
        Some(())
    }

    /// One list may hold several of our kinds, which the entry's value tells apart.
    fn kind_of(&self, list: &str, value: &Value) -> Option<ClueKind> {
        let written = if let Some(number) = number(value) {
            Some(number.to_string())
        } else if is_set(value) {
            Some(value.as_str()?.to_owned())
        } else if list == "whispers" {
            // Without a value, neighbours on a whisper differ by at least half the grid's width.
            Some(self.import.puzzle.values.len().div_ceil(2).to_string())
        } else {
            None
        };
        let fits = |&(_, setting): &(ClueKind, Setting)| match (setting, &written) {
            (Setting::None, _) | (Setting::Default(_), None) => true,
            (Setting::Default(own) | Setting::Is(own), Some(written)) => own == written,
            (Setting::Is(_), None) => false,
        };
        kinds_in(list).rfind(fits).map(|(kind, _)| kind)
    }

    fn clue(&mut self, kind: ClueKind, ListEntry { cell, cells, lines, value, values, .. }: ListEntry) -> Option<()> {
        let form = kind.declaration().fpuzzles;
        let mut add =
            |cells, values, target| self.import.puzzle.clues.push(ClueDescription { kind, cells, values, target });
        match form {
            FPuzzles::Cell(_) => add(vec![cell?.parse().ok()?], Vec::new(), None),
            FPuzzles::Cells(..) => add(cells, values.iter().map(number).collect::<Option<_>>()?, None),
            FPuzzles::Outside(_) => add(cells, Vec::new(), Some(number(&value)?)),
            // Our arrows have a circle of one cell, at which each line starts.
            FPuzzles::Arrow(_) if lines.is_empty() || lines.iter().any(|line| line[..1] != cells) => return None,
            FPuzzles::Arrow(_) | FPuzzles::Lines(_) | FPuzzles::DrawnLines(..) => {
                for mut line in lines {
                    self.ruled_lines.extend([line.clone(), line.iter().rev().copied().collect()]);
                    // A drawn line is closed into a loop by naming its first cell again.
                    let is_loop = matches!(form, FPuzzles::DrawnLines(..)) && line.first() == line.last();
                    if is_loop && kind.shape() == (Shape::Line { revisits: false }) {
                        line.pop();
                    }
                    add(line, Vec::new(), None);
                }
            }
            FPuzzles::Text(_) => return None,
        }
        Some(())
    }
}

/// White is the first colour of the editor's palette.
fn is_shade(colour: &Value) -> bool {
    is_set(colour) && colour != "#FFFFFF" && colour != 0
}

/// The kinds that are written in one of f-puzzles' lists.
fn kinds_in(wanted: &str) -> impl DoubleEndedIterator<Item = (ClueKind, Setting)> {
    ClueKind::ALL.iter().filter_map(move |&kind| {
        let (list, setting) = match kind.declaration().fpuzzles {
            FPuzzles::Cells(list, setting) | FPuzzles::DrawnLines(list, setting) => (list, setting),
            FPuzzles::Cell(list) | FPuzzles::Lines(list) | FPuzzles::Arrow(list) | FPuzzles::Outside(list) => {
                (list, Setting::None)
            }
            FPuzzles::Text(_) => return None,
        };
        (list == wanted).then_some((kind, setting))
    })
}
