//! What can be done with a solved puzzle, and with the techniques that it needed.

use std::sync::Arc;

use calcudoku_engine::puzzle::{Digit, Puzzle, without_overrides};

use super::jobs::Completion;
use super::trays::{new_tray_id, random};
use super::{App, Route};
use crate::boards::{Lesson, Review, drill, tray_name};
use crate::game::Tally;
use crate::store::{Bookmark, LONGEST_NAME, Label};
use crate::view::{Fault, GameError, Page};
use crate::words::phrase;

/// A puzzle that is open, or whose page of the record is.
pub(super) struct Subject {
    pub label: Label,
    pub puzzle: Arc<Puzzle>,
    pub answer: Vec<Digit>,
    pub tally: Tally,
}

impl App {
    /// The nearest one under the screen on top.
    pub(super) fn subject(&self) -> Result<Subject, Fault> {
        let subject = |route: &Route| match route {
            Route::Tray(tray) => {
                let (label, game) = (tray.label.clone(), &tray.play.game);
                Some(Ok(Subject {
                    label,
                    puzzle: game.puzzle().clone(),
                    answer: game.answer().to_vec(),
                    tally: game.tally(),
                }))
            }
            Route::Page(Page::Solved(id)) => Some(self.solved(id)),
            _ => None,
        };
        self.routes.iter().rev().find_map(subject).unwrap_or_else(|| Err(Fault::no_tray()))
    }

    pub(super) fn solved(&self, id: &str) -> Result<Subject, Fault> {
        let result = self.store.results.find(id).ok_or_else(Fault::no_such_choice)?;
        let (puzzle, answer) = self.store.record.get(result).and_then(|kept| kept.puzzle()).ok_or_else(missing)?;
        Ok(Subject { label: result.tray.clone(), puzzle: Arc::new(puzzle), answer, tally: result.tally() })
    }

    /// Goes on with it if it is being played again already.
    pub(super) fn play_again(&mut self, id: &str) -> Result<(), Fault> {
        let Subject { label, puzzle, answer, .. } = self.solved(id)?;
        let is_like = |other: &Label| other.again && (&other.variant, other.size) == (&label.variant, label.size);
        if self.waiting_with(&puzzle, is_like).and_then(|id| self.show_waiting(&id)).is_none() {
            self.begin(
                Label { id: new_tray_id(), daily: None, again: true, ..label },
                Arc::unwrap_or_clone(puzzle),
                answer,
            );
        }
        Ok(())
    }

    pub(super) fn review(&mut self, id: &str) -> Result<(), Fault> {
        let Subject { label, puzzle, .. } = self.subject()?;
        let result = self.store.results.find(id).ok_or_else(Fault::no_such_choice)?.clone();
        let (name, record) = (tray_name(&label, &puzzle, self.words), self.store.record.clone());
        self.begin_job(Some(phrase!("busy-opening")), move |_| {
            let kept = record.get(&result).ok_or_else(missing)?;
            let (puzzle, answer) = kept.puzzle().ok_or_else(missing)?;
            let timeline = kept.timeline(&puzzle).ok_or_else(missing)?;
            let review = Review::new(name, puzzle, &answer, timeline);
            Ok(Completion::new(|app| {
                app.push(Route::Review(Box::new(review)));
                Ok(())
            }))
        });
        Ok(())
    }

    /// An empty name removes it.
    pub(super) fn name_solved(&mut self, id: String, text: &str) {
        self.change_bookmark(id, |bookmark| bookmark.name = tidy_name(text, LONGEST_NAME));
    }

    pub(super) fn change_bookmark(&mut self, id: String, change: impl FnOnce(&mut Bookmark)) {
        change(self.store.bookmarks.value.entry(id).or_default());
        self.store.bookmarks.value.retain(|_, bookmark| *bookmark != Bookmark::default());
    }

    pub(super) fn drill(&mut self, id: &str) -> Result<(), Fault> {
        let Some(Lesson::Technique(technique)) = Lesson::from_id(id) else { return Err(Fault::no_such_choice()) };
        self.begin_job(Some(phrase!("busy-finding")), move |cancel| {
            let drill = drill(technique, random(), cancel);
            Ok(Completion::new(|app| {
                app.show_lesson(drill);
                Ok(())
            }))
        });
        Ok(())
    }
}

/// Tidies the spaces around and within a name, and keeps its first `longest` letters.
pub(super) fn tidy_name(text: &str, longest: usize) -> String {
    let text = without_overrides(text);
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let name: String = words.take(longest).collect::<Vec<_>>().join(" ").chars().take(longest).collect();
    name.trim_end().to_owned()
}

fn missing() -> Fault {
    Fault(GameError::Storage, phrase!("record-missing"))
}
