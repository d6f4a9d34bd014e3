//! Turns one recipe into another, as a switch or a flag asks.

use std::collections::BTreeSet;

use super::error::{Conflict, GenerateError};
use super::feature::Feature;
use super::offer::kind_named;
use super::recipe::{Recipe, SIZES};
use crate::puzzle::Op;

/// How a mix differs from a named kind, in the words of `calcudoku generate`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// The width of the grid, from 3 to 12.
    pub size: Option<u8>,
    /// Whole numbers with commas or spaces between them. Their count is the size.
    pub values: Option<String>,
    /// Any of `+-*/`.
    pub signs: Option<String>,
    /// Rules to add, such as `thermos`.
    pub with: Vec<String>,
    /// Rules to drop.
    pub without: Vec<String>,
}

impl Recipe {
    /// A named kind with some changes.
    ///
    /// # Errors
    /// Names what is unknown, or says why the mix cannot work.
    pub fn mix(variant: &str, changes: &Changes) -> Result<Self, GenerateError> {
        let kind = kind_named(variant)?;
        let mut with = parse_features(&changes.with)?;
        let without = parse_features(&changes.without)?;
        let size = changes.size.unwrap_or(kind.usual_size());
        if !SIZES.contains(&size) {
            return Err(Conflict::Size.into());
        }
        let mut recipe = Self { kind: None, ..kind.recipe(size) };
        if let Some(values) = &changes.values {
            recipe = recipe.with_values(values)?;
        } else if changes.size.is_none() && with.contains(&Feature::TenthBox) {
            // A Tenth Box comes only in this size.
            recipe.values = kind.recipe(9).values;
        }
        if let Some(size) = changes.size.filter(|&size| size != recipe.size()) {
            return Err(Conflict::Count { size, count: recipe.size() }.into());
        }
        if changes.signs.is_some() {
            with.insert(Feature::Cages);
        }
        for &feature in &with {
            if let Some(&dropped) = without.iter().find(|&&other| other == feature || feature.needs() == Some(other)) {
                return Err(Conflict::Dropped(feature, dropped).into());
            }
        }
        let recipe = without.iter().copied().fold(recipe, Self::without);
        let mut recipe = with.into_iter().fold(recipe, Self::with);
        if without.contains(&Feature::Symmetry) {
            recipe = recipe.without(Feature::Symmetry);
        }
        if let Some(signs) = &changes.signs {
            recipe.signs = parse_signs(signs)?;
        }
        recipe.checked()
    }

    /// The recipe itself, unless it has a conflict.
    pub fn checked(self) -> Result<Self, GenerateError> {
        self.conflict().map_or(Ok(self), |conflict| Err(conflict.into()))
    }

    /// Adds a feature and whatever it needs, and drops the one that it takes the place of. The first boxes or regions
    /// bring symmetry with them.
    pub fn with(mut self, feature: Feature) -> Self {
        // A Tenth Box needs boxes, but must not silently replace a jigsaw with them. That is reported as a conflict.
        let would_replace_jigsaw = feature == Feature::TenthBox && self.has(Feature::Jigsaw);
        if !would_replace_jigsaw && let Some(needed) = feature.needs() {
            self = self.with(needed);
        }
        if feature == Feature::Cages && !self.has(feature) {
            self.signs = self.usual_signs();
        }
        if matches!(feature, Feature::Boxes | Feature::Jigsaw) && !self.has_regions() {
            self.features.insert(Feature::Symmetry);
        }
        self.features.retain(|&other| feature.replaces() != Some(other));
        self.features.insert(feature);
        Self { kind: None, ..self }
    }

    /// Drops a feature. Dropping the cages also drops every rule about them.
    pub fn without(mut self, feature: Feature) -> Self {
        self.features.retain(|&other| match feature {
            _ if other == feature => false,
            Feature::Cages => !Feature::OF_CAGES.contains(&other),
            Feature::Dots => other != Feature::BlackDots,
            _ => true,
        });
        Self { kind: None, ..self }
    }

    pub fn with_sign(self, sign: Op, on: bool) -> Self {
        let signs = Op::ARITHMETIC.into_iter().filter(|&op| if op == sign { on } else { self.signs.contains(&op) });
        Self { kind: None, signs: signs.collect(), ..self }
    }

    pub fn with_size(self, size: u8) -> Self {
        Self { kind: None, values: (1..=size as i8).collect(), ..self }
    }

    /// Takes its values from a list as people type it.
    pub fn with_values(self, text: &str) -> Result<Self, GenerateError> {
        Ok(Self { kind: None, values: parse_values(text)?, ..self })
    }
}

/// The numbers of a list as people type it, lowest first. Whether a grid can have them is not checked.
pub fn parse_values(text: &str) -> Result<Vec<i8>, GenerateError> {
    let words = text.split(|letter: char| letter.is_whitespace() || ",;[]".contains(letter));
    let numbers = words.filter(|word| !word.is_empty()).map(|word| word.replace(['−', '–'], "-").parse().ok());
    let mut values: Vec<i8> =
        numbers.take(usize::from(*SIZES.end()) + 1).collect::<Option<_>>().ok_or(Conflict::Values)?;
    values.sort_unstable();
    Ok(values)
}

fn parse_features(names: &[String]) -> Result<BTreeSet<Feature>, Conflict> {
    let words = names.iter().flat_map(|names| names.split(|letter: char| letter == ',' || letter.is_whitespace()));
    let feature = |word: &str| {
        let id = word.to_ascii_lowercase().replace('_', "-");
        Feature::choices()
            .find(|feature| feature.id() == id)
            .ok_or_else(|| Conflict::Unknown(word.chars().take(40).collect()))
    };
    words.filter(|word| !word.is_empty()).map(feature).collect()
}

fn parse_signs(text: &str) -> Result<Vec<Op>, Conflict> {
    // A sign may be written in any way that a puzzle's JSON allows.
    let sign = |letter: char| {
        serde_json::from_value(letter.to_string().into())
            .ok()
            .filter(|op| Op::ARITHMETIC.contains(op))
            .ok_or(Conflict::Signs)
    };
    let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
    let signs: Vec<Op> = letters.map(sign).collect::<Result<_, _>>()?;
    Ok(Op::ARITHMETIC.into_iter().filter(|op| signs.contains(op)).collect())
}
