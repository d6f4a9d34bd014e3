//! The state of a game's board, and what every part of it uses.

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::{Cell, Digit};

use super::message::Message;
use super::reason::Reason;
use super::remark::Remark;
use super::selection::Selection;
use super::sums::LastReckoning;
use crate::game::{Assist, Assists, Game, Hint, Mode};
use crate::store::ScreenState;
use crate::ui::board::{Camera, Labels, Typist};
use crate::ui::{Completion, Ticket};

pub struct GameBoard {
    pub game: Game,
    pub camera: Camera,
    /// The Tenth Box, while it takes the place of the whole board.
    pub(super) enlarged: Option<Camera>,
    pub selection: Selection,
    /// False in the first lesson, which teaches one square at a time.
    pub selects_several: bool,
    pub mode: Mode,
    /// The cage whose combinations were asked for last.
    pub(super) looked_up: Option<usize>,
    /// With number-first entry, the number that a tap enters.
    pub(super) armed: Option<Digit>,
    pub(super) typist: Typist,
    pub(super) unfinished: Option<UnfinishedNumber>,
    pub(super) hint_job: Option<Ticket>,
    /// Hands a job's message to the screen that has this board.
    pub(super) deliver: fn(Message) -> Completion,
    /// A hint that has not been explained yet.
    pub pointing: Option<Hint>,
    /// It goes with the player's next step.
    pub remark: Option<Remark>,
    /// The last hint's reason. It stays, behind any remark, until it is closed.
    pub reason: Option<Reason>,
    /// What a drill keeps lit while nothing is being said.
    pub lit: HintScene,
    pub(super) labels: Labels,
    pub(super) last_reckoning: LastReckoning,
}

/// What became of a typed number that may be only the start of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UnfinishedNumber {
    Written,
    /// The refusal counts only if the number stands.
    Refused(Digit),
}

impl GameBoard {
    pub fn new(game: Game, deliver: fn(Message) -> Completion) -> Self {
        Self {
            camera: Camera::onto(game.puzzle()),
            game,
            enlarged: None,
            selection: Selection::default(),
            selects_several: false,
            mode: Mode::Number,
            looked_up: None,
            armed: None,
            typist: Typist::default(),
            unfinished: None,
            hint_job: None,
            deliver,
            pointing: None,
            remark: None,
            reason: None,
            lit: HintScene::default(),
            labels: Labels::default(),
            last_reckoning: LastReckoning::default(),
        }
    }

    pub fn screen_state(&self) -> ScreenState {
        ScreenState {
            paused: false,
            mode: self.mode,
            chosen: self.camera.chosen,
            selected: self.selection.to_vec(),
            adding: self.selection.adding,
            zoom: self.camera.zoom(),
        }
    }

    pub fn restore(&mut self, state: &ScreenState) {
        let is_on_board = |&cell: &Cell| cell < self.game.squares().len();
        self.mode = state.mode;
        self.camera.chosen = state.chosen.filter(is_on_board);
        self.selection.replace(state.selected.iter().copied().filter(is_on_board));
        self.selection.adding = state.adding;
        if let Some(zoom) = state.zoom {
            self.camera.set_zoom(zoom);
        }
    }

    /// The one whose drawing is on the screen.
    pub fn shown_camera(&self) -> &Camera {
        self.enlarged.as_ref().unwrap_or(&self.camera)
    }

    pub fn shown_camera_mut(&mut self) -> &mut Camera {
        self.enlarged.as_mut().unwrap_or(&mut self.camera)
    }

    /// Whether the Tenth Box is enlarged, in place of the whole board.
    pub fn shows_tenth_box(&self) -> bool {
        self.enlarged.is_some()
    }

    pub fn close_tenth_box(&mut self) {
        self.enlarged = None;
    }

    /// Selects this cell alone, and brings it into view.
    pub fn choose(&mut self, cell: Cell) {
        self.camera.choose(cell);
        self.selection.replace([cell]);
    }

    pub fn deselect(&mut self) {
        self.selection = Selection::default();
        self.enlarged = None;
        self.camera.chosen = None;
    }

    /// Whether a number has been typed that has yet to be ended.
    pub fn is_typing(&self) -> bool {
        self.typist.has_entered()
    }

    /// What a number is written as. It cannot go into several squares, so there it becomes a note.
    pub(super) fn written_as(&self) -> Mode {
        match self.mode {
            Mode::Number | Mode::Colour if self.selection.is_several() => Mode::Notes,
            Mode::Number | Mode::Colour => Mode::Number,
            mode => mode,
        }
    }

    pub(super) fn armed(&self, assists: &Assists) -> Option<Digit> {
        self.armed.filter(|_| assists.contains(&Assist::NumberFirst))
    }

    pub(super) fn has_workbench(&self, assists: &Assists) -> bool {
        assists.contains(&Assist::Workbench) && !self.game.puzzle().cages().is_empty()
    }
}
