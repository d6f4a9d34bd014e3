//! Rules as paragraphs, each over its example.

use calcudoku_engine::rules::Rule;

use super::pictures;
use crate::ui::Ui;
use crate::view::{Block, Tone};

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
