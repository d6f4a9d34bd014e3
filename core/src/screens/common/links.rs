//! Rows that lead to a screen from more than one other.

use std::cmp::Reverse;

use calcudoku_engine::generator::Kind;
use calcudoku_engine::sorting::sort_by_key;

use crate::lesson::Lesson;
use crate::ui::{Route, Ui};
use crate::view::{Block, Pictogram};
use crate::words::phrase;

pub fn booklet<M>(ui: &Ui<'_, M>, kind: &'static Kind) -> Block {
    let link = ui.link(phrase!("print-a-booklet"), Route::Booklet(kind)).showing(Pictogram::Print);
    ui.row(link, phrase!("booklet-detail"))
}

/// Drills of the techniques that the player has most often needed hints for.
pub fn drills<M>(ui: &Ui<'_, M>, most: usize) -> Vec<Block> {
    let hinted = &ui.settings().hinted;
    let mut needed: Vec<(Lesson, u32)> =
        Lesson::all().filter_map(|lesson| Some((lesson, *hinted.get(lesson.id())?))).collect();
    sort_by_key(&mut needed, |&(_, hints)| Reverse(hints));
    let row = |(lesson, hints): (Lesson, u32)| {
        let link = ui.link(phrase!("practise-technique", technique = lesson.name()), Route::Drill(lesson));
        ui.row(link.showing(Pictogram::Practise), phrase!("needed-hints", hints = hints))
    };
    needed.into_iter().take(most).map(row).collect()
}
