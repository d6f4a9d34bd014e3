use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, de};

use super::{Cell, ChessMove, ClueKind, Diagonal, Level, Op, Place, Puzzle, PuzzleError, Takes};
use crate::words::phrase;

/// The newest format. Every earlier one is read too.
pub const FORMAT: i64 = 2;

/// A puzzle as JSON has it, unchecked. An unknown field is refused, since it may be a rule that we would otherwise drop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    pub format: i64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rules: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    pub values: Vec<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grids: Option<Vec<Place>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boxes: Option<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<Place>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagonals: Vec<Diagonal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<ChessMove>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tenth_box: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "givens")]
    pub givens: BTreeMap<Place, i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cage_repeats: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_signs: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<CageDescription>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<ClueDescription>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub all_shown: Vec<ClueKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<i64>>,
    /// The squares that a scanner was unsure of. They are no part of the puzzle.
    #[serde(default, skip_serializing)]
    pub doubts: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CageDescription {
    pub cells: Vec<Place>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub op: Option<Op>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClueDescription {
    pub kind: ClueKind,
    pub cells: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<i64>,
}

/// A plain map would keep only the last of two numbers for one square.
fn givens<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Place, i64>, D::Error> {
    struct Givens;
    impl<'de> de::Visitor<'de> for Givens {
        type Value = BTreeMap<Place, i64>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut givens = BTreeMap::new();
            while let Some((place, value)) = map.next_entry::<Place, i64>()? {
                if givens.insert(place, value).is_some_and(|other| other != value) {
                    return Err(de::Error::custom(phrase!("malformed-given-twice", at = place.to_string())));
                }
            }
            Ok(givens)
        }
    }
    deserializer.deserialize_map(Givens)
}

impl Description {
    /// Where it does not say, a cage may repeat a number unless there are boxes or regions.
    pub fn allows_cage_repeats(&self) -> bool {
        self.cage_repeats.unwrap_or(self.boxes.is_none() && self.regions.is_empty())
    }

    /// One grid with no boxes and no clues.
    pub fn plain(values: impl IntoIterator<Item = i64>) -> Self {
        Self {
            format: FORMAT,
            title: String::new(),
            author: String::new(),
            rules: String::new(),
            message: String::new(),
            variant: None,
            level: None,
            values: values.into_iter().collect(),
            grids: None,
            boxes: None,
            regions: Vec::new(),
            diagonals: Vec::new(),
            apart: Vec::new(),
            tenth_box: false,
            givens: BTreeMap::new(),
            cage_repeats: None,
            hide_signs: false,
            cages: Vec::new(),
            clues: Vec::new(),
            all_shown: Vec::new(),
            solution: None,
            doubts: Vec::new(),
        }
    }

    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        #[derive(Deserialize)]
        struct Version {
            format: i64,
        }
        // A later format has fields that we lack, and its number is the real cause.
        serde_json::from_str(text).map_err(|error| match serde_json::from_str(text) {
            Ok(Version { format }) if !(1..=FORMAT).contains(&format) => PuzzleError::Format(format),
            _ => PuzzleError::Json(error.to_string().chars().take(300).collect()),
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a description is plain data")
    }

    /// Adds what a generated puzzle says about itself.
    pub fn labelled(self, variant: &str, level: Level, solution: impl IntoIterator<Item = i8>) -> Self {
        let solution = Some(solution.into_iter().map(i64::from).collect());
        Self { variant: Some(variant.to_owned()), level: Some(level.id().to_owned()), solution, ..self }
    }
}

impl Puzzle {
    /// The earliest format that holds it, so that as many versions as possible can open it.
    pub fn format(&self) -> i64 {
        let has_texts = !self.setters_rules().is_empty() || !self.message().is_empty();
        let (layout, spec) = (self.layout(), self.layout().spec());
        let is_plain =
            layout.width() <= 9 && spec.regions.is_empty() && spec.diagonals.is_empty() && spec.apart.is_empty();
        let has_plain_cages = self.cages().iter().all(|cage| cage.has_target() && !self.is_in_pieces(cage));
        let kinds = self.clues().iter().map(|clue| &clue.kind).chain(self.all_shown());
        kinds
            .map(|kind| kind.declaration().format)
            .fold(if is_plain && has_plain_cages && !has_texts { 1 } else { 2 }, i64::max)
    }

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
        let givens = self.parts.givens.iter().map(|&(cell, digit)| (layout.place(cell), layout.value(digit).into()));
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
