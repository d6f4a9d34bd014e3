//! All kinds, in groups, with the player's mixes and the way to print.

use calcudoku_engine::generator::{Kind, Variant};

use crate::screens::common::{links, pictures, start};
use crate::screens::mixes;
use crate::ui::{Context, Lifecycle, NoMessage, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, RowView, Screen};
use crate::words::phrase;

pub struct Kinds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Group {
    Classics,
    Killers,
    Twists,
    TenthBoxes,
}

impl Group {
    fn of(kind: &Kind) -> Self {
        match kind.id {
            "calcudoku" | "killer" | "sudoku" => Self::Classics,
            id if id.starts_with("killer-") => Self::Killers,
            id if id.starts_with("tenth-box") => Self::TenthBoxes,
            _ => Self::Twists,
        }
    }
}

impl Lifecycle for Kinds {}

impl ScreenModel for Kinds {
    type Message = NoMessage;
    const NAME: &str = "kinds";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let mut mixes: Vec<Block> = mixes::kept_mixes(ui).into_iter().map(Block::from).collect();
        mixes.push(mixes::mix_your_own(ui));
        let panels = vec![
            card(ui, Group::Classics),
            Panel::plain(mixes),
            card(ui, Group::Killers),
            card(ui, Group::Twists).in_second_column(),
            card(ui, Group::TenthBoxes).in_second_column(),
            Panel::plain(vec![links::booklet(ui, start::like_the_last(ui.settings()))]),
        ];
        ui.page(phrase!("all-kinds"), panels)
    }
}

/// The kinds that are least like the rest, which Home shows where it has room.
pub fn twists<M>(ui: &Ui<'_, M>) -> Panel {
    card(ui, Group::Twists)
}

fn card<M>(ui: &Ui<'_, M>, group: Group) -> Panel {
    let tile = |kind: &'static Kind| {
        let picture = pictures::thumbnail(&Variant::Kind(kind));
        let link = ui.link(kind.name(), Route::Kind(kind));
        // The heading names the series, so "Tenth Box: Dots" need only show "Dots".
        let short_name = link.label.split_once(": ").map(|(_, name)| name.to_owned()).unwrap_or_default();
        RowView::link(link, short_name, Some(picture))
    };
    let tiles = Kind::all().iter().filter(|kind| Group::of(kind) == group).map(tile).collect();
    let name = format!("{group:?}");
    Panel {
        detail: ui.say(phrase!("kinds-group-detail", group = name.as_str())),
        ..ui.panel(phrase!("kinds-group", group = name), vec![Block::Gallery { tiles }])
    }
}
