//! Shows a long list a page at a time.

use std::ops::Range;

use crate::ui::Ui;
use crate::view::Block;
use crate::words::{Phrase, phrase};

const PAGE_ROWS: usize = 20;

/// The places of the rows on one page, counted from 0.
pub fn places_on(page: usize) -> Range<usize> {
    let start = page.saturating_mul(PAGE_ROWS);
    start..start.saturating_add(PAGE_ROWS)
}

/// The page that has the row at this place.
pub fn page_with(place: usize) -> usize {
    place / PAGE_ROWS
}

pub fn page_of<T>(items: impl IntoIterator<Item = T>, page: usize) -> impl Iterator<Item = T> {
    items.into_iter().skip(places_on(page).start).take(PAGE_ROWS)
}

pub fn newer_and_older() -> [Phrase; 2] {
    [phrase!("newer"), phrase!("older")]
}

/// The buttons that turn back and on, in a list of so many rows. Nothing if it fits one page.
pub fn pager<M>(
    ui: &Ui<'_, M>,
    [back, on]: [Phrase; 2],
    page: usize,
    rows: usize,
    turn_to: fn(usize) -> M,
) -> Vec<Block> {
    let pages = rows.div_ceil(PAGE_ROWS);
    if pages <= 1 && page == 0 {
        return Vec::new();
    }
    let next = page.saturating_add(1);
    vec![
        // The list may have shrunk since this page was turned to.
        ui.quiet(phrase!("page-of", page = next, pages = pages.max(next))),
        Block::buttons([
            ui.button(back, turn_to(page.saturating_sub(1))).enabled_if(page > 0),
            ui.button(on, turn_to(next)).enabled_if(next < pages),
        ]),
    ]
}
