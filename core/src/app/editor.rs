//! Opens the editor, carries out what its pages ask, and keeps and checks its draft.

use calcudoku_engine::puzzle::Puzzle;

use super::jobs::Completion;
use super::opening::prove;
use super::record::tidy_name;
use super::{App, Asking, Route};
use crate::boards::{BoardScreen, Editor, Origin, Verdict};
use crate::store::{Draft, LONGEST_TITLE};
use crate::view::{DraftIntent, DraftText, Fault, GameError};
use crate::words::{Phrase, phrase};

/// Fails with a dialog that offers to open the puzzle in the editor.
pub(super) fn refuse_for_editor(puzzle: &Puzzle, cause: Phrase) -> Completion {
    let draft = Box::new(Draft::copy_of(puzzle));
    Completion::new(|app| {
        app.asking.push(Asking::Unplayable(cause.clone(), draft));
        Err(Fault(GameError::Malformed, cause))
    })
}

impl App {
    /// Opens the editor on the draft that the player types in from nothing.
    pub(super) fn open_draft(&mut self, draft: Option<Draft>) -> Result<(), Fault> {
        self.show_editor(draft.and_then(Editor::new).ok_or_else(Fault::no_such_choice)?);
        Ok(())
    }

    /// Opens it on a scan or a copy, which is kept beside that draft until it is played or discarded.
    pub(super) fn open_other_draft(&mut self, draft: Draft) -> Result<(), Fault> {
        let mut editor = Editor::new(draft).ok_or_else(Fault::no_such_choice)?;
        editor.origin = Origin::Copied;
        self.show_editor(editor);
        Ok(())
    }

    fn show_editor(&mut self, mut editor: Editor) {
        // A tray under the editor would still count as open.
        let under = self.routes.iter().position(|route| matches!(route, Route::Editor(_) | Route::Tray(_)));
        self.keep_routes(under.unwrap_or(self.routes.len()));
        self.lend_picture(&mut editor);
        self.push(Route::Editor(Box::new(editor)));
        self.check_draft();
    }

    pub(super) fn intend_for_draft(&mut self, intent: DraftIntent) -> Result<(), Fault> {
        match intent {
            DraftIntent::CopyTray => {
                let tray = self.tray().ok_or_else(Fault::no_tray)?;
                return self.open_other_draft(Draft::copy_of(tray.play.game.puzzle()));
            }
            DraftIntent::Open(index) => return self.open_other_draft(self.other_draft(index)?),
            DraftIntent::Discard(index) => self.forget_other_draft(&self.other_draft(index)?),
            DraftIntent::Accept => return self.accept_draft(),
            DraftIntent::Use(tool) => {
                self.editor()?.use_tool(tool);
                self.routes.pop_if(|route| matches!(route, Route::Page(_)));
            }
            DraftIntent::Set(rule, on) => {
                let editor = self.editor()?;
                editor.edit(editor.draft().with(rule, on))?;
            }
            DraftIntent::Write(_) => return Err(Fault::no_such_choice()),
        }
        self.check_draft();
        Ok(())
    }

    fn accept_draft(&mut self) -> Result<(), Fault> {
        let Some(Asking::Unplayable(_, draft)) = self.asking.first() else { return Err(Fault::no_such_choice()) };
        let draft = Draft::clone(draft);
        self.asking.remove(0);
        self.open_other_draft(draft)
    }

    fn other_draft(&self, index: usize) -> Result<Draft, Fault> {
        self.store.other_drafts.value.get(index).cloned().ok_or_else(Fault::no_such_choice)
    }

    fn forget_other_draft(&mut self, draft: &Draft) {
        let others = &mut self.store.other_drafts.value;
        if let Some(index) = others.iter().position(|other| other == draft) {
            others.remove(index);
        }
    }

    pub(super) fn play_draft(&mut self) -> Result<(), Fault> {
        let Route::Editor(editor) = self.top() else { return Err(Fault::no_such_choice()) };
        let puzzle = editor.puzzle().ok_or_else(Fault::no_tray)?.clone();
        let finished =
            (editor.origin == Origin::Copied && editor.verdict == Verdict::One).then(|| editor.draft().clone());
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| {
            Ok(prove(&puzzle, cancel)?.after(|app| {
                if let Some(draft) = finished {
                    app.forget_other_draft(&draft);
                }
            }))
        });
        Ok(())
    }

    pub(super) fn write_in_draft(&mut self, field: DraftText, text: &str) -> Result<(), Fault> {
        let editor = self.editor()?;
        let mut draft = editor.draft().clone();
        match field {
            DraftText::Title => draft.puzzle.title = tidy_name(text, LONGEST_TITLE),
            DraftText::Author => draft.puzzle.author = tidy_name(text, LONGEST_TITLE),
        }
        editor.write(draft)?;
        self.check_draft();
        Ok(())
    }

    /// It may lie under one of its pages.
    fn editor(&mut self) -> Result<&mut Editor, Fault> {
        let mut routes = self.routes.iter_mut();
        let found = routes.find_map(|route| if let Route::Editor(editor) = route { Some(&mut **editor) } else { None });
        found.ok_or_else(Fault::no_such_choice)
    }

    /// Keeps the editor's draft and, while the editor is on top, counts its answers if it has changed.
    pub(super) fn check_draft(&mut self) {
        let Ok(editor) = self.editor() else { return };
        let (draft, origin) = (editor.draft().clone(), editor.origin);
        let stored = editor.stored.replace(draft.clone());
        let is_changed = stored.as_ref() != Some(&draft);
        let is_being_checked = self.pending.is_some() && !is_changed;
        let is_unfinished = !draft.regions.is_empty();
        if origin == Origin::Typed {
            self.store.draft.value = Some(draft);
        } else if is_changed {
            self.forget_other_draft(stored.as_ref().unwrap_or(&draft));
            self.store.other_drafts.value.insert(0, draft);
        }
        let Route::Editor(editor) = self.top() else { return };
        let unchecked = editor.puzzle().filter(|_| editor.verdict == Verdict::Checking && !is_being_checked);
        let Some(puzzle) = unchecked.cloned() else { return };
        self.begin_job(None, move |cancel| {
            let verdict = if is_unfinished { Verdict::RegionsUnfinished } else { Verdict::of(&puzzle, cancel) };
            Ok(Completion::new(move |app| {
                if let Some(Route::Editor(editor)) = app.routes.last_mut() {
                    editor.conclude(verdict, app.words, &mut app.effects);
                }
                Ok(())
            }))
        });
    }
}
