//! The rules of the puzzle on the board beneath.

use std::sync::Arc;

use calcudoku_engine::puzzle::Puzzle;
use calcudoku_engine::rules;

use crate::screens::common::names::setters_words;
use crate::screens::common::rules::rule_blocks;
use crate::ui::{Context, Lifecycle, NoMessage, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, Screen, Tone};
use crate::words::phrase;

pub struct Rules(pub Arc<Puzzle>);

impl Lifecycle for Rules {}

impl ScreenModel for Rules {
    type Message = NoMessage;
    const NAME: &str = "rules";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let mut panels = vec![Panel::plain(rule_blocks(ui, rules::of(&self.0)))];
        if let Some(text) = setters_words(self.0.setters_rules()) {
            panels.push(ui.panel(phrase!("setters-rules"), vec![Block::Paragraph { text, tone: Tone::Normal }]));
        }
        ui.page(phrase!("rules"), panels)
    }
}
