//! The ways to a mix from All kinds.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::Level;
use calcudoku_engine::sorting::sort_by_key;

use crate::screens::common::names::players_variant_name;
use crate::screens::common::{pictures, start};
use crate::ui::{Route, Ui};
use crate::view::{Block, Pictogram, RowView};
use crate::words::phrase;

/// Opens on the mix that was started last, or at first on Calcudoku's rules.
pub fn mix_your_own<M>(ui: &Ui<'_, M>) -> Block {
    // Giving a kind's recipe a size makes a mix of it.
    let first = || Request::at_nearest_level(Kind::calcudoku().recipe(6).with_size(6), Level::Medium);
    let request = start::last_mix(ui.settings()).unwrap_or_else(first);
    let link = ui.link(phrase!("mix-your-own"), Route::Mix(request)).showing(Pictogram::Mix);
    ui.row(link, phrase!("mix-your-own-detail"))
}

/// The one that was played last comes first, and the rest by name.
pub fn kept_mixes<M>(ui: &Ui<'_, M>) -> Vec<RowView> {
    let settings = ui.settings();
    let last = settings.last_mix.as_ref().map(|(variant, _)| variant);
    let mut kept: Vec<(&Variant, &String)> = settings.mixes.iter().collect();
    sort_by_key(&mut kept, |&(variant, name)| (Some(variant) != last, name));

    let mut rows = Vec::new();
    for (variant, _) in kept {
        let Some(mix) = variant.mix() else { continue };
        let level = settings.picks.get(variant).map_or(Level::Medium, |&(_, level)| level);
        let open = Route::Mix(Request::at_nearest_level(mix.clone(), level));
        let link = ui.link(players_variant_name(settings, variant, mix.size()), open);
        rows.push(RowView::link(link, ui.say(mix.summary()), Some(pictures::thumbnail(variant))));
    }
    rows
}
