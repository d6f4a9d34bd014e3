//! One kind: its sizes and levels, Start, and its rules.

use calcudoku_engine::generator::Kind;
use calcudoku_engine::rules;

use crate::screens::common::rules::rule_blocks;
use crate::screens::common::{links, start};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Outcome, Panel, Screen};
use crate::words::phrase;

pub struct KindPage(pub &'static Kind);

impl Lifecycle for KindPage {
    fn instance(&self, _: &Context) -> String {
        self.0.id.to_owned()
    }
}

impl ScreenModel for KindPage {
    type Message = start::Message;
    const NAME: &str = "kind";

    fn update(&mut self, message: start::Message, cx: &mut Context) -> Outcome {
        start::update(message, cx);
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, start::Message>) -> Screen {
        let Self(kind) = *self;
        let request = start::usual_request(kind, ui.settings());
        let mut starting = start::size_and_level(ui, kind, &request);
        starting.extend(start::buttons(ui, &request, None));
        let panels = vec![
            Panel::plain(starting),
            ui.panel(phrase!("rules"), rule_blocks(ui, rules::of_recipe(request.recipe()))),
            Panel::plain(vec![links::booklet(ui, kind)]),
        ];
        ui.page(kind.name(), panels)
    }
}
