//! How puzzles are to be printed, and the making of the PDF.

use std::path::{Path, PathBuf};

use calcudoku_engine::Cancel;
use calcudoku_engine::print::{Booklet, ForeignText, Paper, Sheet};
use serde::{Deserialize, Serialize};

use super::files::{file_name, write_for_sharing};
use crate::ui::{Completion, Context, Ui};
use crate::view::{Block, Effect, Outcome};
use crate::words::phrase;

#[derive(Clone, Copy)]
pub struct PrintOptions {
    pub per_page: u8,
    pub has_name_line: bool,
    pub has_answers: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Message {
    PerPage(u8),
    NameLine(bool),
    Answers(bool),
    Paper(Paper),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Destination {
    Printer,
    ShareSheet,
}

/// A PDF that is yet to be made.
pub struct PrintJob {
    /// It heads the pages, unless it is empty.
    pub title: String,
    /// What the file and the printer's job are called.
    pub name: String,
    pub options: PrintOptions,
    pub destination: Destination,
}

impl PrintOptions {
    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::PerPage(count) => self.per_page = count,
            Message::NameLine(on) => self.has_name_line = on,
            Message::Answers(on) => self.has_answers = on,
            Message::Paper(paper) => cx.store.settings.value.preferences.paper = Some(paper),
        }
    }

    /// Puzzles that have no answer to print have no switch for it.
    pub fn blocks(self, ui: &Ui<'_, Message>, offers_answers: bool) -> Vec<Block> {
        let name_line = ui.button(phrase!("print-name-line"), Message::NameLine(!self.has_name_line));
        let mut blocks = vec![Block::switch(name_line.selected_if(self.has_name_line))];
        if offers_answers {
            let answers = ui.button(phrase!("print-with-answers"), Message::Answers(!self.has_answers));
            let detail = ui.say(phrase!("print-with-answers-detail"));
            blocks.push(Block::Setting { control: answers.selected_if(self.has_answers), detail });
        }
        let paper = |(label, paper)| ui.button(label, Message::Paper(paper)).selected_if(paper == ui.paper);
        let papers = [(phrase!("paper-a4"), Paper::A4), (phrase!("paper-letter"), Paper::Letter)];
        blocks.push(ui.choice(phrase!("paper"), papers.map(paper)));
        blocks
    }
}

pub fn destinations(ui: &Ui<'_, Destination>) -> Block {
    Block::buttons([
        ui.button(phrase!("print"), Destination::Printer).primary(),
        ui.button(phrase!("share-pdf"), Destination::ShareSheet),
    ])
}

impl PrintJob {
    /// `sheets` is a part of the slow work.
    pub fn start(self, cx: &mut Context, sheets: impl FnOnce(&Cancel) -> Outcome<Vec<Sheet>> + Send + 'static) {
        let paper = cx.paper();
        let language = cx.language;
        let path = cx.scratch_folder.join(file_name(&self.name, "pdf"));
        cx.wait_for(phrase!("busy-writing"), move |cancel| {
            let mut booklet = Booklet::new(sheets(cancel)?, self.options.per_page, paper, language);
            booklet.title.clone_from(&self.title);
            booklet.has_name_line = self.options.has_name_line;
            booklet.suits_two_sides = true;
            for sheet in &mut booklet.sheets {
                sheet.answer = sheet.answer.take().filter(|_| self.options.has_answers);
            }
            match booklet.foreign_text() {
                None => self.send(&booklet.to_pdf(None), &path),
                Some(text) => Ok(Completion::new(|cx| self.draw_and_send(booklet, text, path, cx))),
            }
        });
    }

    /// The shell draws the lines that our font cannot print, and the PDF is made once they are back.
    fn draw_and_send(self, booklet: Booklet, text: ForeignText, path: PathBuf, cx: &mut Context) {
        let (drawing, palette) = text.drawing();
        cx.draw(drawing, palette, text.pixel_width(), |pixels, cx| {
            cx.wait_for(phrase!("busy-writing"), move |_| {
                self.send(&booklet.to_pdf(text.drawn(&pixels).as_ref()), &path)
            });
        });
    }

    fn send(self, pdf: &[u8], path: &Path) -> Outcome<Completion> {
        let path = write_for_sharing(path, pdf)?;
        let effect = match self.destination {
            Destination::Printer => Effect::PrintFile { path, title: self.name },
            Destination::ShareSheet => Effect::ShareFile { path, media_type: "application/pdf".to_owned(), text: None },
        };
        Ok(Completion::new(|cx| cx.effects.push(effect)))
    }
}
