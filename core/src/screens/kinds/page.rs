//! One kind: Start, its sizes and levels, and its rules.

use calcudoku_engine::generator::{Kind, Variant};
use calcudoku_engine::rules;
use serde::{Deserialize, Serialize};

use crate::screens::common::rules::rule_blocks;
use crate::screens::common::{links, pictures, start};
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Outcome, Panel, Screen};
use crate::words::phrase;

pub struct KindPage {
    kind: &'static Kind,
    /// Choosing another kind here does not make it another page.
    opened_on: &'static Kind,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Start(start::Message),
    SetKind(&'static Kind),
}

impl KindPage {
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, opened_on: kind }
    }
}

impl Lifecycle for KindPage {
    fn instance(&self, _: &Context) -> String {
        self.opened_on.id.to_owned()
    }

    fn prepare(&mut self, cx: &mut Context) {
        start::prepare(&start::usual_request(self.kind, &cx.store.settings.value), cx);
    }
}

impl ScreenModel for KindPage {
    type Message = Message;
    const NAME: &str = "kind";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Start(message) => start::update(message, cx),
            Message::SetKind(kind) => self.kind = kind,
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let kind = self.kind;
        let start_ui = ui.nested(Message::Start);
        let request = start::usual_request(kind, ui.settings());
        let mut choices = vec![start::kinds(ui, kind, Message::SetKind)];
        choices.extend(start::size_and_level(&start_ui, &request, start::Message::Choose));
        let panels = vec![
            start::hero(&start_ui, &request, pictures::thumbnail(&Variant::Kind(kind)), kind.blurb()).pinned(),
            Panel::plain(choices),
            ui.panel(phrase!("rules"), rule_blocks(ui, rules::of_recipe(request.recipe()))).in_second_column(),
            Panel::plain(vec![links::booklet(ui, request)]).in_second_column(),
        ];
        ui.page(kind.name(), panels)
    }
}
