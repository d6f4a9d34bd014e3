//! What a technique's lesson does with each message and key.

use super::state::{EXAMPLE, Message, TechniqueLesson};
use crate::course::{DRILLS, Lesson};
use crate::screens::common::course::next_lesson;
use crate::screens::lessons::parts::mark_finished;
use crate::screens::play::board::{self, HintMessage};
use crate::store::ExerciseStage as Stage;
use crate::ui::board::Letter;
use crate::ui::{Context, Route, ScreenModel, Ui};
use crate::view::{Keystroke, Outcome, Screen};

impl ScreenModel for TechniqueLesson {
    type Message = Message;
    const NAME: &str = "technique";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match (message, &mut self.exercise) {
            (Message::Board(message), _) => self.update_board(message, cx)?,
            (Message::Begin, _) => {
                if let Some(introduction) = self.introduction.take() {
                    introduction.remember(&mut cx.store.settings.value);
                }
            }
            (Message::GoOn(stage), Some(exercise)) if exercise.stage == stage => {
                exercise.enter(exercise.next_stage(), cx);
            }
            (Message::ShowTask, Some(exercise)) if exercise.is_asking() => exercise.tell_task(cx),
            (Message::GoOn(_) | Message::ShowTask, _) => {}
            (Message::NextPosition, _) => self.go_to_next_position(cx),
            (Message::NextLesson, _) => {
                if let Some(next) = next_lesson(&cx.store) {
                    cx.go(Route::Lesson(next));
                }
            }
            (Message::ShowExample, _) => {
                self.round = EXAMPLE;
                self.exercise = None;
                self.saved = None;
            }
            (Message::Found(drill), _) => self.next = Some(*drill),
        }
        Ok(())
    }

    fn key(&self, key: &Keystroke, cx: &Context) -> Option<Message> {
        if self.introduction.is_some() {
            return (*key == Keystroke::Enter).then_some(Message::Begin);
        }
        let exercise = self.exercise.as_ref()?;
        let values = exercise.board.game.puzzle().values();
        let now = cx.time.steady();
        if let Some(Letter::Plain(letter)) = Letter::of(key)
            && let Some(typed) = exercise.typist.press(letter, values, now)
        {
            return Some(Message::Board(board::Message::Typed(typed, exercise.board.mode)));
        }
        match (key, Letter::of(key), self.leading_message()) {
            (Keystroke::Enter, _, Some(Message::NextPosition)) if self.is_over() => Some(Message::NextLesson),
            (Keystroke::Enter, _, Some(message)) => Some(message),
            (_, Some(Letter::Plain('i')), _) => Some(Message::ShowTask),
            (_, Some(Letter::Plain('n')), Some(Message::NextPosition)) => Some(Message::NextPosition),
            _ => match exercise.board.key(key, &exercise.assists(&cx.store.settings.value.preferences), now)? {
                // Escape leaves the lesson, since its reason cannot be closed.
                board::Message::Hint(HintMessage::Close) => None,
                message => Some(Message::Board(message)),
            },
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        match &self.introduction {
            Some(introduction) => introduction.page(ui, Message::Begin),
            None => self.board_screen(ui).into_guided_screen(),
        }
    }
}

impl TechniqueLesson {
    /// A drill that had to be shown is followed by another with as much help.
    fn go_to_next_position(&mut self, cx: &mut Context) {
        let Some(exercise) = self.exercise.take_if(|exercise| matches!(exercise.stage, Stage::Shown | Stage::Found))
        else {
            return;
        };
        if self.round == EXAMPLE {
            self.round =
                *cx.store.settings.value.learning.next_drill.entry(self.technique.id().to_owned()).or_insert(1);
        } else if exercise.stage == Stage::Found {
            self.round = (self.round + 1).min(DRILLS + 1);
        }
    }

    pub(super) fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
        let Some(exercise) = &mut self.exercise else { return Ok(()) };
        let was_asking = exercise.is_asking();
        exercise.update(message, cx)?;
        if was_asking && exercise.stage == Stage::Found {
            self.count_drill(cx);
        }
        Ok(())
    }

    fn count_drill(&self, cx: &mut Context) {
        let id = self.technique.id().to_owned();
        let settings = &mut cx.store.settings.value;
        if self.round < DRILLS {
            settings.learning.next_drill.insert(id, self.round + 1);
            return;
        }
        settings.learning.next_drill.remove(&id);
        if let Some(&hints) = settings.hinted.get(&id) {
            settings.learning.hinted_before.insert(id, hints);
        }
        mark_finished(Lesson::Technique(self.technique), cx);
    }
}
