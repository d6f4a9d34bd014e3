//! Undo and Redo. A step is one edit, though a target takes several keys.

use crate::store::EditorDraft;

#[derive(Debug, Default)]
pub(super) struct History {
    earlier: Vec<EditorDraft>,
    later: Vec<EditorDraft>,
    /// Whether the next change belongs to the last step.
    is_open: bool,
}

impl History {
    pub fn record(&mut self, before: EditorDraft, after: &EditorDraft) {
        self.later.clear();
        if !self.is_open {
            self.earlier.push(before);
            self.is_open = true;
        } else if self.earlier.last() == Some(after) {
            // The step has come to nothing.
            self.earlier.pop();
            self.is_open = false;
        }
    }

    pub fn end_step(&mut self) {
        self.is_open = false;
    }

    /// Lets the next change join the last step, if that changed only the setter's words.
    pub fn reopen_writing(&mut self, now: &EditorDraft) {
        self.is_open = self.earlier.last().is_some_and(|before| {
            let mut rewritten = before.clone();
            rewritten.puzzle.title.clone_from(&now.puzzle.title);
            rewritten.puzzle.author.clone_from(&now.puzzle.author);
            rewritten.puzzle.rules.clone_from(&now.puzzle.rules);
            rewritten.puzzle.message.clone_from(&now.puzzle.message);
            // Rules in words need a later format.
            rewritten.puzzle.format = now.puzzle.format;
            rewritten == *now
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self, now: &EditorDraft) -> Option<EditorDraft> {
        let earlier = self.earlier.pop()?;
        self.later.push(now.clone());
        Some(earlier)
    }

    pub fn redo(&mut self, now: &EditorDraft) -> Option<EditorDraft> {
        let later = self.later.pop()?;
        self.earlier.push(now.clone());
        Some(later)
    }
}
