//! A technique's lesson: a worked example, and then drills with less help each time.

use calcudoku_engine::draw::Drawing;
use calcudoku_engine::generator::Recipe;
use calcudoku_engine::logic::{Drill, Practice, Technique};
use calcudoku_engine::puzzle::{Mask, Puzzle};
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::judging::has_notes;
use super::parts::mark_finished;
use super::positions;
use crate::course::{DRILLS, Lesson, LessonRequest};
use crate::screens::common::course::next_lesson;
use crate::screens::common::introduction::Introduction;
use crate::screens::play::board::{self, HintMessage, Number};
use crate::store::{ExerciseStage as Stage, SavedExercise, Store};
use crate::ui::board::{BoardInput, Camera, Letter, Select, Selecting, Trail};
use crate::ui::{Completion, Context, Lifecycle, Priority, Route, ScreenModel, Ticket, Ui};
use crate::view::{Fault, Keystroke, Outcome, Screen};

/// The round of the worked example. The drills count on from it.
pub(super) const EXAMPLE: u8 = 0;

pub struct TechniqueLesson {
    pub(super) technique: Technique,
    pub(super) request: LessonRequest,
    /// The player's own, and then the course's.
    recipes: Vec<Recipe>,
    pub(super) introduction: Option<Introduction>,
    pub(super) round: u8,
    /// None until this round's position has been found.
    pub(crate) exercise: Option<Exercise>,
    /// An empty board to show meanwhile.
    pub(super) blank: (Puzzle, Camera),
    /// What was on the board when the lesson was left, until it is there again.
    saved: Option<SavedExercise>,
    /// It is found while the one before is played.
    next: Option<Drill>,
    job: Option<Ticket>,
    trail: Option<Trail>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Board(board::Message),
    /// Puts the introduction away.
    Begin,
    /// Says more of this position, if it is still at that stage. So a double tap goes on only once.
    GoOn(Stage),
    ShowTask,
    NextPosition,
    NextLesson,
    ShowExample,
    #[serde(skip)]
    Found(Box<Drill>),
}

impl TechniqueLesson {
    pub fn new(technique: Technique, request: LessonRequest, store: &Store) -> Self {
        let recipes = positions::recipes(technique, &request, store);
        let saved = store.lessons.value.exercise.clone().filter(|saved| saved.request == request);
        let next_drill = store.settings.value.learning.next_drill.get(technique.id()).copied();
        let first_round = match next_drill {
            _ if request.is_practice => next_drill.unwrap_or(1),
            Some(drill) if request.path.is_some() => drill,
            _ => EXAMPLE,
        };
        let blank = Puzzle::new(&recipes[0].blank()).expect("a recipe's blank puzzle is well formed");
        let camera = Camera::onto(&blank);
        Self {
            technique,
            request,
            introduction: Introduction::of_recipe(&recipes[0], store),
            recipes,
            round: saved.as_ref().map_or(first_round, |saved| saved.round),
            exercise: None,
            blank: (blank, camera),
            saved,
            next: None,
            job: None,
            trail: None,
        }
    }

    /// Whether the last drill has been found, and only more of the same is left.
    pub(super) fn is_over(&self) -> bool {
        let is_found = self.exercise.as_ref().is_some_and(|exercise| exercise.stage == Stage::Found);
        self.round > DRILLS || (self.round == DRILLS && is_found)
    }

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

    fn update_board(&mut self, message: board::Message, cx: &mut Context) -> Outcome {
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

    /// None once a drill has been answered, since it is then of no more use.
    fn to_save(&self, exercise: &Exercise) -> Option<SavedExercise> {
        let Practice { puzzle, answer, numbers, ruled_out } = &exercise.drill.position;
        (self.round == EXAMPLE || exercise.is_asking()).then(|| SavedExercise {
            request: self.request.clone(),
            round: self.round,
            stage: exercise.stage,
            puzzle: puzzle.clone(),
            cells: (0..answer.len()).map(|cell| (answer[cell], numbers[cell].is_some(), ruled_out[cell].0)).collect(),
            moves: exercise.moves.clone(),
        })
    }

    /// What Enter does, where it presses a button that stays in the lesson.
    pub(super) fn leading_message(&self) -> Option<Message> {
        let exercise = self.exercise.as_ref()?;
        match exercise.stage {
            Stage::Idea | Stage::Method => Some(Message::GoOn(exercise.stage)),
            Stage::Shown | Stage::Found if !exercise.has_more_to_read() => Some(Message::NextPosition),
            _ => None,
        }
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

impl Lifecycle for TechniqueLesson {
    fn instance(&self, _: &Context) -> String {
        if self.introduction.is_some() { "introduction".to_owned() } else { self.blank.1.picture.clone() }
    }

    fn prepare(&mut self, cx: &mut Context) {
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
            (Message::NextLesson, _) => next_lesson(&cx.store).into_iter().for_each(|next| cx.go(Route::Lesson(next))),
            (Message::ShowExample, _) => {
                self.round = EXAMPLE;
                self.exercise = None;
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
