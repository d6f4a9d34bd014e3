//! Rows that lead to a screen from more than one other.

use calcudoku_engine::generator::Request;

use crate::ui::{Route, Ui};
use crate::view::{Block, Pictogram};
use crate::words::phrase;

pub fn booklet<M>(ui: &Ui<'_, M>, request: Request) -> Block {
    let link = ui.link(phrase!("print-a-booklet"), Route::Booklet(request)).showing(Pictogram::Print);
    ui.row(link, phrase!("booklet-detail"))
}
