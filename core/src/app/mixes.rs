//! What the buttons of Mix your own do, and the links that mixes are shared as.

use calcudoku_engine::exchange::MIX_LINK;
use calcudoku_engine::generator::Recipe;
use calcudoku_engine::puzzle::Level;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::ahead::Ahead;
use super::jobs::Completion;
use super::record::tidy_name;
use super::trays::random;
use super::{App, Route};
use crate::store::LONGEST_NAME;
use crate::view::{Effect, Fault, MixIntent, MixPage, Page};
use crate::words::phrase;

impl App {
    /// `text` is what the player typed, for the two intents that belong to a field.
    pub(super) fn change_mix(&mut self, intent: MixIntent, text: &str) -> Result<(), Fault> {
        let Route::Page(Page::Mix(page)) = self.top() else { return Err(Fault::no_such_choice()) };
        let (page, recipe) = (page.clone(), Recipe::of_mix(&page.id).ok_or_else(Fault::no_such_choice)?);
        match intent {
            MixIntent::Surprise => self.surprise(page),
            MixIntent::Values => {
                let mix =
                    recipe.with_values(text).and_then(Recipe::checked).map_err(|error| self.refuse(error.phrase()))?;
                self.show_mix(page.with(&mix));
            }
            MixIntent::Name(id) if id == page.id => self.keep_mix(&page, tidy_name(text, LONGEST_NAME)),
            MixIntent::Name(_) => return Err(Fault::no_such_choice()),
            MixIntent::Keep(true) => self.keep_mix(&page, page.name.clone()),
            MixIntent::Keep(false) => {
                // The name stays on the page, so that turning the switch on again brings it back.
                let name = self.store.settings.value.mixes.remove(&page.id).unwrap_or_default();
                self.show_mix(MixPage { name, ..page });
            }
            MixIntent::Share => {
                let name = self.store.settings.value.mixes.get(&page.id).unwrap_or(&page.name);
                let address = link(&page, name);
                let line = phrase!("mix-share-line", size = recipe.size(), rules = recipe.summary()).say(self.words);
                self.effects.push(Effect::ShareText { text: format!("{line}\n{address}") });
            }
        }
        Ok(())
    }

    fn keep_mix(&mut self, page: &MixPage, name: String) {
        let settings = &mut self.store.settings.value;
        settings.mixes.insert(page.id.clone(), name);
        settings.picks.extend(page.pick().map(|pick| (pick.variant, (pick.size, pick.level))));
    }

    /// In place of the mix that is shown, if one is.
    pub(super) fn show_mix(&mut self, page: MixPage) {
        self.routes.pop_if(|route| matches!(route, Route::Page(Page::Mix(_))));
        self.push(Route::Page(Page::Mix(page)));
    }

    fn surprise(&mut self, page: MixPage) {
        self.begin_job(Some(phrase!("mix-busy")), move |cancel| {
            let (recipe, made) = Recipe::surprise(page.level, random(), cancel)?;
            Ok(Completion::new(move |app| {
                let page = page.with(&recipe);
                app.ahead = page.pick().map(|pick| Ahead::ready(pick, made));
                app.show_mix(page);
                app.effects.push(Effect::Announce { text: recipe.summary().say(app.words) });
                Ok(())
            }))
        });
    }
}

fn link(page: &MixPage, name: &str) -> String {
    let (id, level) = (&page.id, page.level.id());
    if name.is_empty() {
        format!("{MIX_LINK}{id}?level={level}")
    } else {
        format!("{MIX_LINK}{id}?name={}&level={level}", utf8_percent_encode(name, NON_ALPHANUMERIC))
    }
}

/// The mix of a text's first link to one. None if it has no such link, or that is damaged.
pub(super) fn linked_mix(text: &str) -> Option<MixPage> {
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
    Some(MixPage { name, ..MixPage::of(&recipe, level) })
}
