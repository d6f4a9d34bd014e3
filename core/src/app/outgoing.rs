//! What leaves the app: codes, links, PDFs and backups.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use calcudoku_engine::generator::{Kind, Offer, generate};
use calcudoku_engine::print::{self, Paper, Sheet};
use calcudoku_engine::puzzle::Puzzle;
use tempfile::NamedTempFile;

use super::jobs::Completion;
use super::record::Subject;
use super::trays::random;
use super::{App, MAX_FILE_BYTES};
use crate::boards::{kind_name, level_name, share_line, tray_name};
use crate::view::{Booklet, Effect, Export, Fault, GameError};
use crate::words::phrase;
use crate::{pages, share_code, share_link, sudokupad_link};

/// Both apps declare these as their own.
const BACKUP_EXTENSION: &str = "calcudoku";
const BACKUP_MEDIA_TYPE: &str = "application/vnd.calcudoku.backup";

impl App {
    pub(super) fn send(&mut self, export: Export) -> Result<(), Fault> {
        let effect = match export {
            Export::Result => {
                let Subject { label, puzzle, tally, .. } = self.subject()?;
                let line = share_line(&label, &puzzle, tally, self.words).say(self.words);
                Effect::ShareText { text: format!("{line}\n{}", share_link(&puzzle)) }
            }
            Export::Link => Effect::ShareText { text: share_link(&self.subject()?.puzzle) },
            Export::Code => Effect::ShareText { text: share_code(&self.subject()?.puzzle) },
            Export::SudokuPad => {
                let Subject { puzzle, answer, .. } = self.subject()?;
                let link = sudokupad_link(&puzzle, &puzzle.layout().values_of(&answer), self.words);
                Effect::OpenLink { url: link.map_err(|error| Fault(GameError::NotOffered, error.phrase()))? }
            }
            Export::Pdf { booklet: Some(booklet), print } => return self.print_booklet(&booklet, print),
            Export::Pdf { booklet: None, print } => return self.print_tray(print),
            Export::Backup => {
                self.back_up();
                return Ok(());
            }
            Export::PrivacyPolicy => Effect::OpenLink { url: pages::privacy_address().to_owned() },
        };
        self.effects.push(effect);
        Ok(())
    }

    fn back_up(&mut self) {
        self.read_unread();
        let path = self.scratch_folder.join(format!("calcudoku-backup-{}.{BACKUP_EXTENSION}", self.today()));
        let snapshot = self.store.snapshot();
        self.begin_job(Some(phrase!("busy-writing")), move |_| {
            // A backup that could not be restored would be worse than none, since the player would trust it.
            let too_large = || Fault(GameError::Storage, phrase!("backup-too-large"));
            let (backup, warning) = snapshot.into_backup(MAX_FILE_BYTES).ok_or_else(too_large)?;
            let path = write_file(&path, &backup)?;
            Ok(Completion::new(|app| {
                app.effects.push(Effect::SaveFile { path, media_type: BACKUP_MEDIA_TYPE.to_owned() });
                if let Some(warning) = warning {
                    app.tell(phrase!("stored-trouble"), warning);
                }
                Ok(())
            }))
        });
    }

    fn print_tray(&mut self, print: bool) -> Result<(), Fault> {
        let Subject { label, puzzle, .. } = self.subject()?;
        let heading =
            phrase!("kind-and-level", kind = tray_name(&label, &puzzle, self.words), level = level_name(label.level));
        let sheet = Sheet { puzzle: Puzzle::clone(&puzzle), heading: heading.say(self.words), answer: None };
        self.print(1, print, |_| Ok(vec![sheet]));
        Ok(())
    }

    fn print_booklet(&mut self, booklet: &Booklet, print: bool) -> Result<(), Fault> {
        let kind = Kind::from_id(&booklet.variant).ok_or_else(Fault::no_such_choice)?;
        let pick = pages::usual_pick(kind, &self.store.settings.value);
        let (offer, trays) = (Offer::find(kind.id, pick.size, pick.level)?, booklet.trays);
        let heading =
            phrase!("kind-and-level", kind = kind_name(kind.id, pick.size), level = pick.level.name()).say(self.words);
        self.print(booklet.per_page, print, move |cancel| {
            let sheet = |_| {
                let made = generate(offer, random(), cancel)?;
                Ok(Sheet { puzzle: made.puzzle, heading: heading.clone(), answer: Some(made.answer) })
            };
            (0..trays).map(sheet).collect()
        });
        Ok(())
    }

    fn print(
        &mut self,
        per_page: u8,
        print: bool,
        sheets: impl FnOnce(&crate::Cancel) -> Result<Vec<Sheet>, Fault> + Send + 'static,
    ) {
        let paper = if self.store.settings.value.preferences.letter_paper { Paper::Letter } else { Paper::A4 };
        let (words, path) = (self.words, self.scratch_folder.join("calcudoku.pdf"));
        self.begin_job(Some(phrase!("busy-writing")), move |cancel| {
            let path = write_file(&path, &print::booklet(&sheets(cancel)?, per_page, paper, words))?;
            Ok(Completion::new(move |app| {
                app.effects.push(if print {
                    Effect::PrintFile { path, title: phrase!("app-name").say(words) }
                } else {
                    Effect::ShareFile { path, media_type: "application/pdf".to_owned() }
                });
                Ok(())
            }))
        });
    }
}

/// Writes a file for the shell to pass on, in one step, as another app may still be reading the last of that name.
fn write_file(path: &Path, contents: &[u8]) -> Result<String, Fault> {
    let write = || -> io::Result<()> {
        let folder = path.parent().expect("the scratch folder");
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(contents)?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Fault(GameError::Storage, phrase!("system-says", reason = error.to_string())))?;
    Ok(path.display().to_string())
}
