//! The links that mixes are shared as.

use calcudoku_engine::exchange::MIX_LINK;
use calcudoku_engine::generator::{Recipe, Request};
use calcudoku_engine::puzzle::Level;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::state::Mix;
use crate::screens::common::names::tidy_name;
use crate::store::LONGEST_NAME;
use crate::ui::Context;

pub(super) fn link(request: &Request, name: &str) -> String {
    let id = request.recipe().id();
    let level = request.level().id();
    if name.is_empty() {
        format!("{MIX_LINK}{id}?level={level}")
    } else {
        format!("{MIX_LINK}{id}?name={}&level={level}", utf8_percent_encode(name, NON_ALPHANUMERIC))
    }
}

pub struct LinkedMix {
    request: Request,
    name: String,
}

impl LinkedMix {
    /// Its trays go by the link's name, unless the player keeps it under one of their own.
    pub fn show(self, cx: &mut Context) {
        if !self.name.is_empty() {
            cx.store.settings.value.unkept_mixes.insert(self.request.variant(), self.name);
        }
        Mix::new(self.request).show(cx);
    }
}

/// The mix of a text's first link to one. None if it has no such link, or that is damaged.
pub fn linked_mix(text: &str) -> Option<LinkedMix> {
    let (before, rest) = text.split_at(text.to_ascii_lowercase().find(MIX_LINK)?);
    // A puzzle's own title or rules may quote one.
    if before.matches('{').count() > before.matches('}').count() {
        return None;
    }
    let rest = rest[MIX_LINK.len()..].replace("&amp;", "&");
    let belongs = |letter: char| letter.is_ascii_alphanumeric() || "._-?=%&".contains(letter);
    let link = rest.split(|letter| !belongs(letter)).next()?.trim_end_matches(['.', '?']);
    let (id, query) = link.split_once('?').unwrap_or((link, ""));
    let field = |key: &str| query.split('&').find_map(|field| field.strip_prefix(key)).unwrap_or_default();

    let recipe = Recipe::of_mix(&id.to_ascii_lowercase())?;
    let level = Level::from_id(field("level=")).unwrap_or_else(|| recipe.usual_level());
    let name = tidy_name(&percent_decode_str(field("name=")).decode_utf8_lossy(), LONGEST_NAME);
    Some(LinkedMix { request: Request::at_nearest_level(recipe, level), name })
}
