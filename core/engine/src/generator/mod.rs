//! Makes a puzzle from a recipe, at a level, within a budget of work. `docs/generator.md` follows one through.

// Each group uses no group below it.

// Small tools.
mod budget;
mod fill;
mod jigsaw;
mod recent;
mod rng;
mod sets;

// What can be asked for, and why it may be refused.
mod cage_rules;
mod changes;
mod conflict;
mod error;
mod feature;
mod kind;
mod mix_id;
mod names;
mod offer;
mod recipe;
mod request;
mod variant;

// What all drafts of one recipe and level share.
mod draft_cage;
mod ingredient;
mod quota;
mod signs;
mod symmetry;
mod template;

// A draft, and the changes that can be made to it.
mod answers;
mod cages;
mod draft;
mod givens;
mod growth;
mod proposers;
mod room;
mod swap;

// The search for a draft that is a good puzzle.
mod failures;
mod needed;
mod pacing;
mod prune;
mod repair;
mod search;

// The entry points.
mod bands;
mod drills;
mod generate;
mod picture;
mod surprise;

#[cfg(test)]
mod tests;

pub use bands::Standing;
pub use changes::{Changes, parse_values};
pub use error::{GenerateError, MixError};
pub use feature::Feature;
pub use generate::{Generated, generate};
pub use kind::Kind;
pub use names::name_by_rules;
pub use offer::Offer;
pub use recent::Recent;
pub use recipe::{Recipe, SIZES};
pub use request::Request;
pub use variant::Variant;
