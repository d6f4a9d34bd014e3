//! The state of a technique's lesson, and what can happen in it.

use calcudoku_engine::generator::Recipe;
use calcudoku_engine::logic::{Drill, Technique};
use calcudoku_engine::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::positions;
use crate::course::{DRILLS, LessonRequest};
use crate::screens::common::introduction::Introduction;
use crate::screens::play::board;
use crate::store::{ExerciseStage as Stage, SavedExercise, Store};
use crate::ui::Ticket;
use crate::ui::board::{Camera, Trail};

/// The round of the worked example. The drills count on from it.
pub(super) const EXAMPLE: u8 = 0;

pub struct TechniqueLesson {
    pub(super) technique: Technique,
    pub(super) request: LessonRequest,
    /// The player's own, and then the course's.
    pub(super) recipes: Vec<Recipe>,
    pub(super) introduction: Option<Introduction>,
    pub(super) round: u8,
    /// None until this round's position has been found.
    pub(crate) exercise: Option<Exercise>,
    /// An empty board to show meanwhile.
    pub(super) blank: (Puzzle, Camera),
    /// What was on the board when the lesson was left, until it is there again.
    pub(super) saved: Option<SavedExercise>,
    /// It is found while the one before is played.
    pub(super) next: Option<Drill>,
    pub(super) job: Option<Ticket>,
    pub(super) trail: Option<Trail>,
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
