//! The rules of the puzzle on the board beneath.

use std::sync::Arc;

use calcudoku_engine::puzzle::Puzzle;
use calcudoku_engine::rules;

use crate::screens::common::rules::{rule_blocks, setters_panel};
use crate::ui::{Context, Lifecycle, NoMessage, ScreenModel, Ui};
use crate::view::{Outcome, Panel, Screen, Tone};
use crate::words::phrase;

pub struct Rules {
    pub puzzle: Arc<Puzzle>,
    /// Whether they were read from the setter's drawing.
    pub is_inferred: bool,
}

impl Rules {
    pub fn of(puzzle: Arc<Puzzle>) -> Self {
        Self { puzzle, is_inferred: false }
    }
}

impl Lifecycle for Rules {}

impl ScreenModel for Rules {
    type Message = NoMessage;
    const NAME: &str = "rules";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let mut ours = rule_blocks(ui, rules::of(&self.puzzle));
        if self.is_inferred {
            ours.insert(0, ui.paragraph(phrase!("rules-inferred"), Tone::Quiet));
        }
        let setters = setters_panel(ui, self.puzzle.setters_rules()).map(Panel::in_second_column);
        ui.page(phrase!("rules"), [Panel::plain(ours)].into_iter().chain(setters).collect())
    }
}
