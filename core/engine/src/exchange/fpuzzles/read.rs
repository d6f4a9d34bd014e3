use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::names::{DIAGONALS, MOVES, all_shown_by, default_boxes};
use crate::exchange::ExchangeError::{self, DamagedLink};
use crate::exchange::payload::{Fields, Reading, is_set, number, parse, region};
use crate::puzzle::{ClueDescription, ClueKind, FPuzzles, Place, Setting, Shape};

/// A constraint or a drawing of any kind.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Item {
    /// It may lie outside the grid.
    cell: Option<String>,
    cells: Vec<Place>,
    lines: Vec<Vec<Place>>,
    value: Value,
    values: Vec<Value>,
}

struct Reader {
    reading: Reading,
    /// Lines that mean something. The editor repeats them as drawings.
    ruled_lines: BTreeSet<Vec<Place>>,
    drawn_lines: Vec<Vec<Place>>,
}

pub(super) fn reading(mut fields: Fields) -> Result<Reading, ExchangeError> {
    let size = fields.remove("size").as_ref().and_then(number).and_then(|size| usize::try_from(size).ok());
    let width = size.ok_or(DamagedLink)?;
    let mut reader = Reader { reading: Reading::new(width)?, ruled_lines: BTreeSet::new(), drawn_lines: Vec::new() };
    reader.grid(width, &parse::<Vec<Vec<Fields>>>(fields.remove("grid").unwrap_or_default())?)?;
    for (name, value) in fields.into_iter().filter(|(_, value)| is_set(value)) {
        reader.field(&name, value)?;
    }
    if reader.drawn_lines.iter().any(|line| !reader.ruled_lines.contains(line)) {
        reader.reading.lack("line");
    }
    Ok(reader.reading)
}

impl Reader {
    fn grid(&mut self, width: usize, rows: &[Vec<Fields>]) -> Result<(), ExchangeError> {
        if rows.len() != width || rows.iter().any(|row| row.len() != width) {
            return Err(DamagedLink);
        }
        let mut regions = Vec::new();
        for (cell, fields) in rows.iter().flatten().enumerate() {
            let set = |name| fields.get(name).filter(|value| is_set(value));
            if let (Some(_), Some(value)) = (set("given"), set("value")) {
                self.reading.given(cell, value);
            }
            if set("givenPencilMarks").is_some() {
                self.reading.lack("pencilmarks");
            }
            let more_colours = set("cArray").and_then(Value::as_array).into_iter().flatten();
            if set("c").into_iter().chain(more_colours).any(is_shade) {
                self.reading.lack("shading");
            }
            // A null region is none at all.
            regions.push(fields.get("region").map_or(Some(region(default_boxes(width), cell) as i64), number));
        }
        self.reading.regions(&regions);
        Ok(())
    }

    fn field(&mut self, name: &str, value: Value) -> Result<(), ExchangeError> {
        match name {
            "title" | "author" | "solution" => self.reading.note(name, &value),
            "ruleset" => self.reading.note("rules", &value),
            "successMessage" => self.reading.note("msgcorrect", &value),
            "metadata" => self.reading.notes(&value),
            "disabledlogic" | "truecandidatesoptions" | "highlightConflicts" => {}
            "nonconsecutive" => self.all_shown("difference"),
            "negative" => parse::<Vec<String>>(value)?.iter().for_each(|entry| self.all_shown(entry)),
            "text" | "circle" | "rectangle" => self.reading.lack("drawing"),
            "fogofwar" | "foglight" => self.reading.lack("fog"),
            _ if ["killercage", "extraregion", "cage", "line"].contains(&name) || kinds_in(name).next().is_some() => {
                for item in parse::<Vec<Value>>(value)? {
                    if self.item(name, item).is_none() {
                        self.reading.lack(name);
                    }
                }
            }
            _ => match (DIAGONALS.iter().find(|named| named.1 == name), MOVES.iter().find(|named| named.1 == name)) {
                (Some(&(diagonal, _)), _) if value == true => self.reading.puzzle.diagonals.push(diagonal),
                (_, Some(&(piece, _))) if value == true => self.reading.puzzle.apart.push(piece),
                _ => self.reading.lack(name),
            },
        }
        Ok(())
    }

    fn all_shown(&mut self, entry: &str) {
        self.reading.puzzle.all_shown.extend(all_shown_by(entry));
        if all_shown_by(entry).next().is_none() {
            self.reading.lack(entry);
        }
    }

    /// Nothing, for a form of the constraint that we lack.
    fn item(&mut self, list: &str, item: Value) -> Option<()> {
        if matches!(list, "cage" | "killercage") && self.reading.is_note(&item["value"]) {
            return Some(());
        }
        // Only a drawing can lie outside the grid.
        let mut item: Item = parse(item).ok()?;
        item.lines.retain(|line| line.len() > 1);
        match list {
            "line" => self.drawn_lines.extend(item.lines),
            "cage" | "killercage" | "extraregion" if item.cells.is_empty() => {}
            "killercage" => self.reading.cage(item.cells, &item.value),
            "extraregion" => self.reading.cage(item.cells, &Value::Null),
            _ => self.clue(self.kind_of(list, &item.value)?, item)?,
        }
        Some(())
    }

    fn kind_of(&self, list: &str, value: &Value) -> Option<ClueKind> {
        let written = number(value).map(|number| number.to_string()).or_else(|| Some(value.as_str()?.to_owned()));
        let half = (list == "whispers").then(|| self.reading.puzzle.values.len().div_ceil(2).to_string());
        let written = if is_set(value) { Some(written?) } else { half };
        let fits = |&(_, setting): &(ClueKind, Setting)| match (setting, &written) {
            (Setting::None, _) | (Setting::Default(_), None) => true,
            (Setting::Default(own) | Setting::Is(own), Some(written)) => own == written,
            (Setting::Is(_), None) => false,
        };
        kinds_in(list).rfind(fits).map(|(kind, _)| kind)
    }

    fn clue(&mut self, kind: ClueKind, Item { cell, cells, lines, value, values }: Item) -> Option<()> {
        let form = kind.declaration().fpuzzles;
        let mut add =
            |cells, values, target| self.reading.puzzle.clues.push(ClueDescription { kind, cells, values, target });
        match form {
            FPuzzles::Cell(_) => add(vec![cell?.parse().ok()?], Vec::new(), None),
            FPuzzles::Cells(..) => add(cells, values.iter().map(number).collect::<Option<_>>()?, None),
            FPuzzles::Outside(_) => add(cells, Vec::new(), Some(number(&value)?)),
            FPuzzles::Arrow(_) if lines.is_empty() || lines.iter().any(|line| line[..1] != cells) => return None,
            FPuzzles::Arrow(_) | FPuzzles::Lines(_) | FPuzzles::DrawnLines(..) => {
                for mut line in lines {
                    self.ruled_lines.extend([line.clone(), line.iter().rev().copied().collect()]);
                    // A drawn line is closed into a loop by naming its first cell again.
                    let is_loop = matches!(form, FPuzzles::DrawnLines(..)) && line.first() == line.last();
                    line.truncate(line.len() - usize::from(is_loop && kind.shape() == Shape::Line { revisits: false }));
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
