//! The fields of a puzzle in JSON. `docs/exchange.md` says what each means.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, de};

use super::cage::Op;
use super::clue::ClueKind;
use super::error::PuzzleError;
use super::level::Level;
use super::limits::FORMAT;
use super::place::Place;
use super::spec::{ChessMove, Diagonal};
use crate::words::phrase;

/// A puzzle as JSON has it, unchecked. An unknown field is refused, since it may be a rule that we would otherwise
/// drop.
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "read_givens")]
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

/// Refuses two different numbers for one square, of which a plain map would keep the last.
fn read_givens<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Place, i64>, D::Error> {
    struct GivensVisitor;
    impl<'de> de::Visitor<'de> for GivensVisitor {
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
    deserializer.deserialize_map(GivensVisitor)
}

impl Description {
    /// Unless `cage_repeats` says otherwise, a cage may repeat a number unless there are boxes or regions.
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
        struct FormatOnly {
            format: i64,
        }
        // A later format fails on its unknown fields, but its number is the more useful thing to report.
        serde_json::from_str(text).map_err(|error| match serde_json::from_str(text) {
            Ok(FormatOnly { format }) if !(1..=FORMAT).contains(&format) => PuzzleError::Format(format),
            _ => PuzzleError::Json(error.to_string().chars().take(300).collect()),
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a description is plain data")
    }

    /// Adds what a generated puzzle says about itself.
    pub(crate) fn labelled(self, variant: &str, level: Level, solution: impl IntoIterator<Item = i8>) -> Self {
        let solution = Some(solution.into_iter().map(i64::from).collect());
        Self { variant: Some(variant.to_owned()), level: Some(level.id().to_owned()), solution, ..self }
    }
}
