//! Rows that lead to a screen from more than one other.

use calcudoku_engine::generator::Kind;

use crate::ui::{Route, Ui};
use crate::view::{Block, Pictogram};
use crate::words::phrase;

pub fn booklet<M>(ui: &Ui<'_, M>, kind: &'static Kind) -> Block {
    let link = ui.link(phrase!("print-a-booklet"), Route::Booklet(kind)).showing(Pictogram::Print);
    ui.row(link, phrase!("booklet-detail"))
}
