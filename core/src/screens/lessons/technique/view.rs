//! What a technique's lesson puts around its board.

use calcudoku_engine::draw::Layers;

use super::exercise::Exercise;
use super::judging::strikes;
use super::state::{EXAMPLE, Message, TechniqueLesson};
use crate::course::DRILLS;
use crate::screens::common::course::next_lesson;
use crate::screens::play::board::{self, Edit, Number};
use crate::store::ExerciseStage as Stage;
use crate::ui::Ui;
use crate::view::{Action, BoardScreenView, Control, Notice, Pictogram, Tone};
use crate::words::phrase;

impl TechniqueLesson {
    pub(super) fn board_screen(&self, ui: &Ui<'_, Message>) -> BoardScreenView {
        let mut view = match &self.exercise {
            Some(exercise) => self.with_exercise(ui, exercise),
            None => self.while_waiting(ui),
        };
        view.title = ui.say(self.technique.name());
        view.subtitle = ui.say(match self.round {
            EXAMPLE => phrase!("lesson-example"),
            drill @ ..=DRILLS => phrase!("drill-number", drill = drill, drills = DRILLS),
            _ => phrase!("drill"),
        });
        if self.round != EXAMPLE {
            view.menu.insert(0, ui.button(phrase!("drill-example"), Message::ShowExample).showing(Pictogram::Learn));
        }
        view.tools = self.tools(ui);
        view
    }

    /// It has the same parts as a drill, so that the board stays where it is.
    fn while_waiting(&self, ui: &Ui<'_, Message>) -> BoardScreenView {
        let (puzzle, camera) = &self.blank;
        let waiting = ui.say(phrase!("busy-finding"));
        let layers = Layers { fills: Vec::new(), marks: Vec::new() };
        let mut view = ui.bare_board(camera.board(layers, vec![waiting.clone(); puzzle.layout().len()]));
        let key =
            |&value: &i8| ui.number_key(value, Message::Board(board::Message::Number(Number::Press, value.into())));
        view.keys = puzzle.values().iter().map(key).collect();
        view.notice = Some(Notice { replaces_keys: true, ..Notice::new(waiting, Tone::Quiet, Vec::new()) });
        view
    }

    fn with_exercise(&self, ui: &Ui<'_, Message>, exercise: &Exercise) -> BoardScreenView {
        let board_ui = ui.nested(Message::Board);
        let mut view = exercise.board.view(&board_ui, &exercise.assists(&ui.settings().preferences));
        view.modes.clear();
        for (key, entry) in view.keys.iter_mut().zip(&mut view.board.entries) {
            // How many of a number are left could give the step away.
            key.dimmed = false;
            key.hold = None;
            if strikes(&exercise.drill) {
                entry.label = ui.say(phrase!("drill-strike", value = entry.value));
            }
            key.spoken.clone_from(&entry.label);
        }
        if let Some(workbench) = &mut view.workbench {
            let write_notes = board_ui.action(board::Message::Edit(Edit::WriteNotes));
            workbench.controls.retain(|control| control.action != write_notes);
            // The tools have Several.
            workbench.icons.retain(|control| control.pictogram != Some(Pictogram::Several));
        }
        if let Some(notice) = &mut view.notice {
            notice.controls.extend(self.buttons(ui, exercise));
            notice.replaces_keys = !exercise.is_asking();
            if exercise.stage == Stage::Method {
                notice.title = ui.say(phrase!("lesson-how-to-find"));
            }
        }
        view
    }

    fn tools(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let stage = self.exercise.as_ref().map_or(Stage::Found, |exercise| exercise.stage);
        let adding = self.exercise.as_ref().is_some_and(|exercise| exercise.board.selection.adding);
        let several = ui.button(phrase!("several"), Message::Board(board::Message::SetAdding(!adding)));
        vec![
            ui.button(phrase!("drill-task"), Message::ShowTask).showing(Pictogram::Help),
            several.showing(Pictogram::Several).selected_if(adding),
            ui.button(phrase!("hint"), Message::GoOn(stage)).showing(Pictogram::Hint),
        ]
    }

    fn buttons(&self, ui: &Ui<'_, Message>, exercise: &Exercise) -> Vec<Control> {
        let Some(onward) = self.leading_message() else { return Vec::new() };
        let label = match exercise.stage {
            Stage::Idea => phrase!("lesson-how-to-find"),
            Stage::Method => phrase!("explain"),
            _ if self.round == EXAMPLE => phrase!("lesson-your-turn"),
            Stage::Found if !self.is_over() => phrase!("drill-next"),
            _ => phrase!("drill-another"),
        };
        if !self.is_over() {
            return vec![ui.button(label, onward).primary()];
        }
        let done = Control::new(ui.say(phrase!("lesson-done")), Action::Back);
        let next = next_lesson(ui.store).map(|_| ui.button(phrase!("next-lesson"), Message::NextLesson).primary());
        [done, ui.button(label, onward)].into_iter().chain(next).collect()
    }
}
