//! The gallery. The Tenth Box series has a page of its own, so that it does not crowd out the rest.

use calcudoku_engine::generator::{Kind, Variant};
use serde::{Deserialize, Serialize};

use crate::screens::common::pictures;
use crate::screens::mixes;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, RowView, Screen};
use crate::words::phrase;

const TENTH_BOX: &str = "tenth-box";

#[derive(Debug)]
pub enum Kinds {
    All,
    TenthBoxes,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowTenthBoxes,
}

impl Lifecycle for Kinds {
    fn instance(&self, _: &Context) -> String {
        format!("{self:?}")
    }
}

impl ScreenModel for Kinds {
    type Message = Message;
    const NAME: &str = "kinds";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match (message, self) {
            (Message::ShowTenthBoxes, Self::All) => cx.show(Self::TenthBoxes),
            // The second tap of a double tap.
            (Message::ShowTenthBoxes, Self::TenthBoxes) => {}
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let (series, others): (Vec<_>, Vec<_>) = Kind::all().iter().partition(|kind| kind.id.starts_with(TENTH_BOX));
        if let Self::TenthBoxes = self {
            return ui.page(phrase!("tenth-boxes"), vec![Panel::plain(rows(ui, &series))]);
        }
        let mut kinds = rows(ui, &others);
        let open_series = ui.button(phrase!("tenth-boxes"), Message::ShowTenthBoxes);
        let picture = pictures::thumbnail(&Variant::Kind(series[0]));
        kinds.push(RowView::link(open_series, ui.say(phrase!("tenth-boxes-detail")), Some(picture)).into());

        let mut mixes: Vec<Block> = mixes::kept_mixes(ui).into_iter().map(Block::from).collect();
        mixes.push(mixes::mix_your_own(ui));
        ui.page(phrase!("all-kinds"), vec![Panel::plain(kinds), ui.panel(phrase!("your-mixes"), mixes)])
    }
}

fn rows(ui: &Ui<'_, Message>, kinds: &[&'static Kind]) -> Vec<Block> {
    let row = |&kind: &&'static Kind| {
        let picture = pictures::thumbnail(&Variant::Kind(kind));
        RowView::link(ui.link(kind.name(), Route::Kind(kind)), ui.say(kind.blurb()), Some(picture)).into()
    };
    kinds.iter().map(row).collect()
}
