//! A lesson's positions coming from the background, its saving, and touches on its board.

use calcudoku_engine::draw::Drawing;
use calcudoku_engine::logic::{Drill, Practice, Technique};
use calcudoku_engine::puzzle::Mask;

use super::exercise::Exercise;
use super::judging::has_notes;
use super::positions;
use super::state::{EXAMPLE, Message, TechniqueLesson};
use crate::course::LessonRequest;
use crate::screens::common::introduction::Introduction;
use crate::screens::play::board::{self, Number};
use crate::store::{ExerciseStage as Stage, SavedExercise};
use crate::ui::board::{BoardInput, Camera, Select, Selecting};
use crate::ui::{Completion, Context, Lifecycle, Priority, Ticket};
use crate::view::{Fault, Outcome};

impl Lifecycle for TechniqueLesson {
    fn instance(&self, _: &Context) -> String {
        if self.introduction.is_some() { "introduction".to_owned() } else { self.blank.1.picture.clone() }
    }

    fn prepare(&mut self, cx: &mut Context) {
        // A position that is not of the player's own kind may have clues that they have never seen.
        if let (Some(drill), None, None) = (&self.next, &self.exercise, &self.introduction) {
            self.introduction = Introduction::of_puzzle(&drill.position.puzzle, &cx.store);
        }
        let is_ready = self.exercise.is_none() && self.introduction.is_none();
        if let Some(drill) = self.next.take_if(|_| is_ready) {
            self.set_up(drill, cx);
        }
        if self.next.is_none() && !self.job.as_ref().is_some_and(Ticket::is_pending) {
            self.find_next(cx);
        }
    }

    fn sync(&mut self, _: bool, cx: &mut Context) {
        if let Some(exercise) = &mut self.exercise {
            exercise.moves.extend(exercise.board.game.take_unsaved());
        }
        let states = &mut cx.store.lessons.value;
        states.exercise = self.exercise.as_ref().map_or_else(|| self.saved.clone(), |exercise| self.to_save(exercise));
        // With no position to come back to, a lesson that is past its example goes on with its next drill.
        let is_practice = self.request.is_practice || (states.exercise.is_none() && self.round != EXAMPLE);
        states.open = (!self.is_over()).then(|| LessonRequest { is_practice, ..self.request.clone() });
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(job) = &self.job {
            job.cancel.cancel();
        }
        let states = &mut cx.store.lessons.value;
        states.open = None;
        // Whoever looks a technique up again wants its example.
        states.exercise.take_if(|saved| saved.request.path.is_none() && !saved.request.is_practice);
    }

    fn has_overlay(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.board.shows_tenth_box())
    }

    fn close_overlay(&mut self) {
        if let Some(exercise) = &mut self.exercise {
            exercise.board.close_tenth_box();
        }
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) -> Outcome {
        let Some(exercise) = &self.exercise else { return Ok(()) };
        let messages = match input {
            BoardInput::Pointer(event) => {
                let (selections, trail) = event.selections(self.trail, exercise.board.shown_camera(), cx.time.steady());
                self.trail = trail;
                selections.into_iter().map(board::Message::Select).collect()
            }
            BoardInput::Select(cell, choice) => vec![board::Message::Select(Select::of_choice(cell, choice))],
            BoardInput::Enter(cell, value) => vec![
                board::Message::Select(Select::plain(cell, Selecting::Focus)),
                board::Message::Number(Number::Enter, value),
            ],
            BoardInput::Scrub(_) => return Err(Fault::no_such_choice()),
        };
        messages.into_iter().try_for_each(|message| self.update_board(message, cx))
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(self.exercise.as_mut().map_or(&mut self.blank.1, |exercise| exercise.board.shown_camera_mut()))
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        self.exercise.as_ref().map_or(&self.blank.1, |exercise| exercise.board.shown_camera()).drawing_named(picture)
    }
}

impl TechniqueLesson {
    fn find_next(&mut self, cx: &mut Context) {
        let technique = self.technique;
        let recipes = self.recipes.clone();
        let saved = self.saved.as_ref().and_then(position_of);
        let seed = cx.random();
        self.job = Some(cx.start_job(Priority::Background, move |cancel| {
            let again = saved.and_then(|position| Drill::at(technique, position));
            let drill = again.unwrap_or_else(|| positions::find(technique, &recipes, seed, cancel));
            Ok(Completion::send(Message::Found(Box::new(drill))))
        }));
    }

    fn set_up(&mut self, drill: Drill, cx: &mut Context) {
        let saved = self.saved.take().filter(|saved| saved.puzzle == drill.position.puzzle);
        let mut exercise = Exercise::new(drill, saved.as_ref().map_or(&[], |saved| &saved.moves));
        let has_met_notes = |other: &Technique| {
            *other > Technique::HiddenSingle && cx.store.settings.value.finished_lessons.contains(other.id())
        };
        exercise.explains_notes = has_notes(&exercise.drill) && !Technique::ALL.iter().any(has_met_notes);
        let first_stage = match self.round {
            EXAMPLE => Stage::Idea,
            1 => Stage::Square,
            2 => Stage::Place,
            _ => Stage::Unaided,
        };
        exercise.enter(saved.map_or(first_stage, |saved| saved.stage), cx);
        self.exercise = Some(exercise);
    }

    /// None for a drill that has been answered, or that counts for nothing.
    fn to_save(&self, exercise: &Exercise) -> Option<SavedExercise> {
        let Practice { puzzle, answer, numbers, ruled_out } = &exercise.drill.position;
        (self.round == EXAMPLE || (exercise.is_asking() && !self.is_over())).then(|| SavedExercise {
            request: self.request.clone(),
            round: self.round,
            stage: exercise.stage,
            puzzle: puzzle.clone(),
            cells: (0..answer.len()).map(|cell| (answer[cell], numbers[cell].is_some(), ruled_out[cell].0)).collect(),
            moves: exercise.moves.clone(),
        })
    }
}

/// None unless it is sound.
fn position_of(SavedExercise { puzzle, cells, .. }: &SavedExercise) -> Option<Practice> {
    let layout = puzzle.layout();
    let answer: Vec<_> = cells.iter().map(|&(digit, ..)| digit).collect();
    let fits = answer.len() == layout.len() && answer.iter().all(|&digit| usize::from(digit) < layout.width());
    (fits && puzzle.is_answer(&answer)).then(|| Practice {
        puzzle: puzzle.clone(),
        numbers: cells.iter().map(|&(digit, is_filled, _)| is_filled.then_some(digit)).collect(),
        ruled_out: cells.iter().map(|&(digit, _, bits)| Mask(bits) - Mask::of(digit)).collect(),
        answer,
    })
}
