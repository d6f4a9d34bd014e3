//! Rules as paragraphs, each over its example.

use calcudoku_engine::rules::Rule;

use super::names::setters_words;
use super::pictures;
use crate::ui::Ui;
use crate::view::{Block, Panel, Tone};
use crate::words::phrase;

pub fn rule_blocks<M>(ui: &Ui<'_, M>, rules: Vec<Rule>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for Rule { text, example } in rules {
        blocks.push(ui.paragraph(text, Tone::Normal));
        if let Some(example) = example {
            let picture = pictures::of_example(&example.picture);
            blocks.push(Block::Illustration { picture, caption: ui.say(example.caption) });
        }
    }
    blocks
}

/// None if the setter gave no rules.
pub fn setters_panel<M>(ui: &Ui<'_, M>, rules: &str) -> Option<Panel> {
    let text = setters_words(rules)?;
    Some(ui.panel(phrase!("setters-rules"), vec![Block::Paragraph { text, tone: Tone::Normal }]))
}
