//! The choice of paper, and the making of a PDF.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use calcudoku_engine::Cancel;
use calcudoku_engine::print::{self, Paper, Sheet};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::ui::{Completion, Context, Ui};
use crate::view::{Block, Effect, Fault, GameError, Outcome};
use crate::words::phrase;

#[derive(Serialize, Deserialize)]
pub enum Message {
    UseLetterPaper(bool),
    MakePdf(Destination),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Destination {
    Printer,
    ShareSheet,
}

pub fn blocks(ui: &Ui<'_, Message>) -> Vec<Block> {
    let is_letter = ui.settings().preferences.letter_paper;
    let papers = [
        ui.button(phrase!("paper-a4"), Message::UseLetterPaper(false)).selected_if(!is_letter),
        ui.button(phrase!("paper-letter"), Message::UseLetterPaper(true)).selected_if(is_letter),
    ];
    let buttons = [
        ui.button(phrase!("print"), Message::MakePdf(Destination::Printer)).primary(),
        ui.button(phrase!("share-pdf"), Message::MakePdf(Destination::ShareSheet)),
    ];
    vec![ui.choice(phrase!("paper"), papers), Block::buttons(buttons)]
}

pub fn use_letter_paper(on: bool, cx: &mut Context) {
    cx.store.settings.value.preferences.letter_paper = on;
}

/// `sheets` is a part of the slow work.
pub fn make_pdf(
    per_page: u8,
    destination: Destination,
    cx: &mut Context,
    sheets: impl FnOnce(&Cancel) -> Outcome<Vec<Sheet>> + Send + 'static,
) {
    let paper = if cx.store.settings.value.preferences.letter_paper { Paper::Letter } else { Paper::A4 };
    let language = cx.language;
    let path = cx.scratch_folder.join("calcudoku.pdf");
    cx.wait_for(phrase!("busy-writing"), move |cancel| {
        let pdf = print::booklet(&sheets(cancel)?, per_page, paper, language);
        let path = write_for_sharing(&path, &pdf)?;
        let effect = match destination {
            Destination::Printer => Effect::PrintFile { path, title: phrase!("app-name").say(language) },
            Destination::ShareSheet => Effect::ShareFile { path, media_type: "application/pdf".to_owned() },
        };
        Ok(Completion::new(|cx| cx.effects.push(effect)))
    });
}

/// Writes a file for the shell to pass on, and gives its path as text.
pub fn write_for_sharing(path: &Path, contents: &[u8]) -> Outcome<String> {
    match replace_file(path, contents) {
        Ok(()) => Ok(path.display().to_string()),
        Err(error) => Err(Fault::new(GameError::Storage, phrase!("system-says", reason = error.to_string()))),
    }
}

/// In one step, as another app may still be reading the last file of that name.
fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("the scratch folder");
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}
