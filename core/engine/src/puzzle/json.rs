//! Writes a puzzle as JSON, and reads it back.

use serde::{Deserialize, Serialize};

use super::clue::Takes;
use super::description::{CageDescription, ClueDescription, Description};
use super::error::PuzzleError;
use super::limits::MAX_PUZZLE_BYTES;
use super::model::Puzzle;
use super::place::{Cell, Place};

impl Puzzle {
    /// Reads a puzzle in format 1 or 2.
    ///
    /// # Errors
    /// Names what is malformed.
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        if text.len() > MAX_PUZZLE_BYTES {
            return Err(PuzzleError::TooLong);
        }
        Self::new(&Description::from_json(text)?)
    }

    /// Writes one line of JSON: format 1 if that can hold the puzzle, and otherwise format 2.
    pub fn to_json(&self) -> String {
        self.describe().to_json()
    }

    /// The earliest format that holds it, so that as many versions as possible can open it.
    pub fn format(&self) -> i64 {
        let has_texts = !self.setters_rules().is_empty() || !self.message().is_empty();
        let spec = self.layout().spec();
        let has_plain_layout =
            spec.values.len() <= 9 && spec.regions.is_empty() && spec.diagonals.is_empty() && spec.apart.is_empty();
        let has_plain_cages = self.cages().iter().all(|cage| cage.has_target() && !self.is_in_pieces(cage));
        let without_clues = if has_plain_layout && has_plain_cages && !has_texts { 1 } else { 2 };
        let kinds = self.clues().iter().map(|clue| &clue.kind).chain(self.all_shown());
        kinds.map(|kind| kind.declaration().format).fold(without_clues, i64::max)
    }

    /// The inverse of [`Self::new`].
    pub fn describe(&self) -> Description {
        let layout = self.layout();
        let places = |cells: &[Cell]| cells.iter().map(|&cell| layout.place(cell)).collect();
        let widen = |values: &[i8]| values.iter().map(|&value| i64::from(value)).collect::<Vec<i64>>();
        let cages = self.cages().iter().map(|cage| CageDescription {
            cells: places(&cage.cells),
            op: cage.sign(),
            target: cage.has_target().then_some(cage.target),
        });
        let clues = self.clues().iter().map(|clue| ClueDescription {
            kind: clue.kind,
            cells: places(&clue.cells),
            values: widen(&clue.values),
            target: (clue.kind.declaration().takes == Takes::Target).then_some(clue.target),
        });
        let givens =
            layout.cells().filter_map(|cell| Some((layout.place(cell), layout.value(self.givens()[cell]?).into())));
        Description {
            format: self.format(),
            title: self.title().to_owned(),
            author: self.author().to_owned(),
            rules: self.setters_rules().to_owned(),
            message: self.message().to_owned(),
            grids: (layout.grids() != [Place::default()]).then(|| layout.grids().to_vec()),
            boxes: layout.spec().boxes,
            regions: layout.spec().regions.clone(),
            diagonals: layout.diagonals().to_vec(),
            apart: layout.apart().to_vec(),
            tenth_box: layout.has_tenth_box(),
            givens: givens.collect(),
            cage_repeats: (!self.cages().is_empty()).then_some(self.cage_repeats()),
            hide_signs: self.hide_signs(),
            cages: cages.collect(),
            clues: clues.collect(),
            all_shown: self.all_shown().to_vec(),
            ..Description::plain(widen(layout.values()))
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.describe().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&Description::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
