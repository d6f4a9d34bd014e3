//! Share or print one puzzle.

use calcudoku_engine::draw::{self, Drawing};
use calcudoku_engine::exchange::suits_sudokupad;
use calcudoku_engine::print::Sheet;
use serde::{Deserialize, Serialize};

use super::printing::{self, Destination, PrintJob, PrintOptions};
use super::shared::SharedPuzzle;
use crate::store::fingerprint;
use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Effect, Fault, Outcome, Panel, Pictogram, Screen, Tone};
use crate::words::phrase;

pub struct SharePage {
    shared: SharedPuzzle,
    options: PrintOptions,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Share,
    OpenInSudokuPad,
    Options(printing::Message),
    Print(Destination),
}

impl SharePage {
    pub fn new(shared: SharedPuzzle) -> Self {
        Self { shared, options: PrintOptions { per_page: 1, has_name_line: false, has_answers: false } }
    }

    fn print(&self, destination: Destination, cx: &mut Context) {
        let SharedPuzzle { puzzle, answer, .. } = &self.shared;
        let name = self.shared.heading(cx.language);
        let sheet = Sheet { puzzle: puzzle.clone(), heading: name.clone(), answer: answer.clone() };
        PrintJob { title: String::new(), name, options: self.options, destination }.start(cx, |_| Ok(vec![sheet]));
    }

    fn picture_name(&self) -> String {
        format!("shared/{}", fingerprint(&self.shared.puzzle))
    }

    fn share_blocks(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let caption = self.shared.heading(ui.language);
        let mut blocks = vec![Block::Illustration { picture: self.picture_name(), caption }];
        if self.shared.answer.is_none() {
            blocks.push(ui.paragraph(phrase!("share-unfinished"), Tone::Bad));
        }
        let plays_in_browser = suits_sudokupad(&self.shared.puzzle);
        blocks.push(ui.quiet(if plays_in_browser { phrase!("share-detail") } else { phrase!("share-detail-app") }));
        blocks.push(Block::buttons([ui.button(phrase!("share"), Message::Share).showing(Pictogram::Share).primary()]));
        if plays_in_browser {
            let open = ui.button(phrase!("solve-on-sudokupad"), Message::OpenInSudokuPad).showing(Pictogram::Open);
            blocks.push(ui.row(open, phrase!("sudokupad-detail")));
        }
        blocks
    }
}

impl Lifecycle for SharePage {
    fn drawing(&self, picture: &str) -> Option<Drawing> {
        let puzzle = &self.shared.puzzle;
        (picture == self.picture_name()).then(|| draw::small(puzzle, puzzle.givens().to_vec()))
    }
}

impl ScreenModel for SharePage {
    type Message = Message;
    const NAME: &str = "share";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Share => self.shared.share(cx),
            Message::OpenInSudokuPad => {
                let url = self.shared.browser_link(cx.language).ok_or_else(Fault::no_such_choice)?;
                cx.effects.push(Effect::OpenLink { url });
            }
            Message::Options(message) => self.options.update(message, cx),
            Message::Print(destination) => self.print(destination, cx),
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let mut print = self.options.blocks(&ui.nested(Message::Options), self.shared.answer.is_some());
        print.push(printing::destinations(&ui.nested(Message::Print)));
        let panels = vec![Panel::plain(self.share_blocks(ui)), ui.panel(phrase!("print"), print).in_second_column()];
        ui.page(phrase!("share-or-print"), panels)
    }
}
