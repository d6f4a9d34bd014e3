//! What a puzzle is filed under in saves, statistics and links.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::recipe::Recipe;

const IMPORTED: &str = "imported";

/// A named kind, a mix, or neither. It is stored as its id, which is parsed once, as it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Variant {
    Kind(&'static Kind),
    Mix {
        id: String,
        recipe: Arc<Recipe>,
    },
    /// An imported puzzle, or a kind that only a later version has.
    Other(String),
}

impl Variant {
    /// The variant of every puzzle that came from elsewhere.
    pub fn imported() -> Self {
        Self::Other(IMPORTED.to_owned())
    }

    pub fn of(recipe: &Recipe) -> Self {
        match recipe.kind {
            Some(kind) => Self::Kind(kind),
            None => Self::Mix { id: recipe.id(), recipe: Arc::new(recipe.clone()) },
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Kind(kind) => kind.id,
            Self::Mix { id, .. } | Self::Other(id) => id,
        }
    }

    pub fn is_imported(&self) -> bool {
        self.id() == IMPORTED
    }

    pub fn kind(&self) -> Option<&'static Kind> {
        match self {
            Self::Kind(kind) => Some(kind),
            Self::Mix { .. } | Self::Other(_) => None,
        }
    }

    pub fn mix(&self) -> Option<&Recipe> {
        match self {
            Self::Mix { recipe, .. } => Some(recipe),
            Self::Kind(_) | Self::Other(_) => None,
        }
    }
}

impl From<&str> for Variant {
    fn from(id: &str) -> Self {
        if let Some(kind) = Kind::from_id(id) {
            return Self::Kind(kind);
        }
        match Recipe::of_mix(id) {
            Some(recipe) => Self::Mix { id: id.to_owned(), recipe: Arc::new(recipe) },
            None => Self::Other(id.to_owned()),
        }
    }
}

impl From<String> for Variant {
    fn from(id: String) -> Self {
        Self::from(id.as_str())
    }
}

impl From<Variant> for String {
    fn from(variant: Variant) -> Self {
        variant.id().to_owned()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Variant {}

impl PartialOrd for Variant {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Variant {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id().cmp(other.id())
    }
}
