//! A key stands for a control that is on the screen, so one map serves trays, lessons and the editor.

use calcudoku_engine::puzzle::Cell;

use super::{App, Route};
use crate::view::{
    Action, Block, BoardView, Control, Emphasis, GameError, Gesture, Keystroke, Page, Selecting, SquareChoice, Tool,
    TrayView,
};

impl App {
    /// False for a key that the game does not use here.
    ///
    /// # Errors
    /// As [`Self::act`].
    pub fn key(&mut self, keystroke: &Keystroke) -> Result<bool, GameError> {
        let is_asking = self.question().is_some();
        let view = self.board_view().filter(|_| !is_asking);
        let action = match (keystroke, view) {
            (Keystroke::Escape, view) => {
                let dismiss = view.and_then(|view| {
                    view.notice
                        .and_then(|notice| notice.dismiss)
                        .or(view.suggestion.map(|offer| offer.decline))
                        .map(|close| close.action)
                        .or_else(|| self.deselect(&view.board))
                });
                dismiss.or((is_asking || self.routes.len() > 1).then_some(Action::Back))
            }
            (_, None) => None,
            (Keystroke::Left | Keystroke::Right, Some(view)) if scrubbed(&view, 0).is_some() => {
                scrubbed(&view, if *keystroke == Keystroke::Left { -1 } else { 1 })
            }
            (Keystroke::Up, _) => self.step(0, -1, Gesture::Focus),
            (Keystroke::Down, _) => self.step(0, 1, Gesture::Focus),
            (Keystroke::Left, _) => self.step(-1, 0, Gesture::Focus),
            (Keystroke::Right, _) => self.step(1, 0, Gesture::Focus),
            (&Keystroke::ModifiedArrow { right, down, .. }, _) if matches!(self.top(), Route::Corners(_)) => {
                Some(Gesture::Nudge(right, down).into())
            }
            (&Keystroke::ModifiedArrow { right, down, shift }, Some(view)) => {
                let how = if shift { Selecting::Add } else { Selecting::Cursor };
                let is_plain = view.board.square_actions.is_empty();
                self.step(
                    right,
                    down,
                    |cell| if is_plain { Gesture::Focus(cell) } else { Gesture::Select(cell, how, true) },
                )
            }
            (Keystroke::Delete, Some(view)) => {
                let backspace = view.keys.into_iter().find(|key| key.press == Gesture::Backspace.into());
                Some(backspace.map_or(Action::Erase, |key| key.press))
            }
            (Keystroke::Enter, Some(_)) if self.is_number_open() => Some(Gesture::TypeEnd.into()),
            (Keystroke::Enter, Some(view)) => leading_action(view),
            (Keystroke::Typed { text, command, shift }, Some(view)) => match (text.to_lowercase().as_str(), command) {
                ("z", true) => Some(if *shift { Action::Redo } else { Action::Undo }),
                ("y", true) => Some(Action::Redo),
                ("a", true) => (!view.board.square_actions.is_empty()).then(|| Gesture::SelectAll.into()),
                (" ", _) => on_chosen(&view.board, SquareChoice::Toggle),
                (_, true) => None,
                ("k", false) => {
                    on_chosen(&view.board, if *shift { SquareChoice::ToggleCage } else { SquareChoice::Cage })
                }
                (letter, false) => match self.with_letter(letter, &view.keys) {
                    Some(typed) => return self.transact(|app| app.type_text(typed, &view.keys)).map(|()| true),
                    None => shortcut(letter, view),
                },
            },
        };
        action.map_or(Ok(false), |action| self.act(action).map(|()| true))
    }

    fn step(&mut self, right: i32, down: i32, gesture: impl FnOnce(Cell) -> Gesture) -> Option<Action> {
        Some(gesture(self.board().ok()?.camera().beside(right.signum() as f32, down.signum() as f32)).into())
    }

    /// Of several squares, only the one that the arrow keys move from stays selected.
    fn deselect(&mut self, board: &BoardView) -> Option<Action> {
        let camera = self.board().ok().filter(|_| board.selected.len() > 1)?.camera();
        Some(Gesture::Focus(camera.beside(0.0, 0.0)).into())
    }
}

fn leading_action(view: TrayView) -> Option<Action> {
    let on_sheet = view
        .sheet
        .into_iter()
        .filter_map(|block| if let Block::Buttons { controls } = block { Some(controls) } else { None });
    let mut controls =
        on_sheet.chain(view.notice.map(|notice| notice.controls.into_iter().chain(notice.dismiss).collect())).flatten();
    controls.find(|control| control.emphasis == Emphasis::Primary).map(|control| control.action)
}

fn scrubbed(view: &TrayView, by: i32) -> Option<Action> {
    let Block::Scrubber { scrubber } = view.sheet.first()? else { return None };
    Some(Action::Scrub { position: scrubber.position + by })
}

fn on_chosen(board: &BoardView, choice: SquareChoice) -> Option<Action> {
    let square = board.chosen.filter(|_| board.square_actions.iter().any(|action| action.choice == choice))?;
    Some(Action::ChooseSquare { square, choice })
}

fn leading_to(page: Page, controls: Vec<Control>) -> Option<Action> {
    let wanted = Action::from(page);
    controls.into_iter().map(|control| control.action).find(|action| *action == wanted)
}

fn shortcut(letter: &str, view: TrayView) -> Option<Action> {
    let tool = match letter {
        "n" => Tool::Notes,
        "o" => Tool::Colour,
        "s" => Tool::Several,
        "m" => Tool::Checkpoint,
        "b" => Tool::Return,
        "u" => Tool::Undo,
        "r" => Tool::Redo,
        "c" => Tool::Check,
        "h" => Tool::Hint,
        "w" => Tool::Workbench,
        "f" => Tool::WriteNotes,
        "t" => Tool::Inset,
        "i" => return view.notice.and_then(|notice| notice.expand).map(|control| control.action),
        "," => return view.notice.map(|_| Gesture::Previous.into()),
        "y" => return view.suggestion.map(|offer| offer.accept.action),
        "j" => Tool::Join,
        "g" => Tool::Givens,
        "v" => Tool::Picture,
        "z" => Tool::Zoom,
        "?" => Tool::Rules,
        "l" => return leading_to(Page::DraftTools, view.tools),
        "e" => return leading_to(Page::DraftDetails, view.menu),
        "p" => return view.pause.map(|control| control.action),
        _ => return None,
    };
    let beside = view.workbench.and_then(|workbench| workbench.control).into_iter();
    let beside = beside.chain(view.insets.into_iter().filter_map(|inset| inset.control));
    let mut controls = view
        .tools
        .into_iter()
        .chain(view.shortcuts)
        .chain(view.menu)
        .chain(beside)
        .chain(view.notice.into_iter().flat_map(|notice| notice.controls));
    controls.find(|control| control.tool == Some(tool)).map(|control| control.action)
}
