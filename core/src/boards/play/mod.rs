//! A game as it is played on screen: the selection, the mode, the pause, and what is being said.

mod hints;
mod insets;
mod keypad;
mod reason;
mod remark;
mod selection;
mod view;
mod workbench;

use calcudoku_engine::draw::Colour;
use calcudoku_engine::logic::Technique;
use calcudoku_engine::puzzle::{Cell, Digit, Status};
pub(super) use remark::Remark;
use selection::Selection;

use super::labels::{self, Labels};
use super::{Camera, Context, digit_on_keypad};
use crate::game::{Assist, Assists, Game, Hint, Mode};
use crate::store::ScreenState;
use crate::view::{Effect, Fault, GameError, Gesture, Haptic, Selecting, Tone};
use crate::words::{Arg, phrase};

/// What became of a typed number that may be only the start of another.
#[derive(Clone, Copy, Debug)]
enum Started {
    Written,
    /// The refusal counts only if the number stands.
    Refused(i32),
}

#[derive(Debug)]
pub(crate) struct Play {
    pub game: Game,
    pub camera: Camera,
    /// The Tenth Box, while it takes the place of the whole tray.
    enlarged: Option<Camera>,
    pub selection: Selection,
    /// False in a lesson, which teaches one square at a time.
    pub selects_several: bool,
    pub paused: bool,
    pub mode: Mode,
    /// With number-first entry, the number that a tap enters.
    armed: Option<Digit>,
    started: Option<Started>,
    /// A hint that has not been applied yet.
    pub(super) pointing: Option<Hint>,
    /// It goes with the next gesture.
    pub remark: Option<Remark>,
    /// That of the last hint. It stays, behind any remark, until it is closed.
    pub reason: Option<Remark>,
    /// That of a hint that has just been counted, until it is taken.
    pub hinted: Option<Technique>,
    labels: Labels,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self {
            camera: Camera::onto(game.puzzle()),
            game,
            enlarged: None,
            selection: Selection::default(),
            selects_several: false,
            paused: false,
            mode: Mode::Number,
            armed: None,
            started: None,
            pointing: None,
            remark: None,
            reason: None,
            hinted: None,
            labels: Labels::default(),
        }
    }

    pub fn screen_state(&self) -> ScreenState {
        ScreenState {
            paused: self.paused,
            mode: self.mode,
            chosen: self.camera.chosen,
            selected: self.selection.to_vec(),
            adding: self.selection.adding,
            zoom: self.camera.zoom(),
        }
    }

    pub fn restore(&mut self, state: &ScreenState) {
        let is_on_tray = |&cell: &Cell| cell < self.game.squares().len();
        (self.paused, self.mode, self.selection.adding) = (state.paused, state.mode, state.adding);
        self.camera.chosen = state.chosen.filter(is_on_tray);
        self.selection.replace(state.selected.iter().copied().filter(is_on_tray));
        state.zoom.inspect(|&zoom| self.camera.set_zoom(zoom));
    }

    /// The one whose drawing is on the screen.
    pub fn active_camera(&self) -> &Camera {
        self.enlarged.as_ref().unwrap_or(&self.camera)
    }

    pub fn active_camera_mut(&mut self) -> &mut Camera {
        self.enlarged.as_mut().unwrap_or(&mut self.camera)
    }

    /// False if the whole tray was shown already.
    pub fn show_whole_tray(&mut self) -> bool {
        self.enlarged.take().is_some()
    }

    /// Selects this square alone, and brings it into view.
    pub fn choose(&mut self, cell: Cell) {
        self.camera.choose(cell);
        self.selection.replace([cell]);
    }

    /// A number cannot go into several squares, so it becomes a note.
    fn writes_notes(&self) -> bool {
        self.mode == Mode::Notes || self.selection.is_several()
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        if let Gesture::Press(value) | Gesture::Type(value) | Gesture::Note(value) = gesture {
            digit_on_keypad(self.game.puzzle().values(), value)?;
        }
        let gesture = match (gesture, self.started.take()) {
            (Gesture::Untype, Some(Started::Written)) => Gesture::Undo,
            (Gesture::TypeEnd, Some(Started::Refused(value))) => Gesture::Type(value),
            (Gesture::Untype | Gesture::TypeEnd, _) => return Ok(()),
            _ => gesture,
        };
        match gesture {
            Gesture::Pause(paused) => self.paused = paused && !self.game.is_solved(),
            _ if self.paused => {}
            Gesture::Zoom => self.active_camera_mut().toggle_zoom(),
            Gesture::ShowGrid(index) => self.camera.show_grid(index),
            Gesture::Next => self.turn(1, context),
            Gesture::Previous => self.turn(-1, context),
            Gesture::Decline => {}
            _ if self.game.is_solved() => {}
            _ => {
                let before = self.game.position().clone();
                self.remark = None;
                if !self.look_around(gesture, context) {
                    self.play(gesture, context)?;
                }
                if *self.game.position() != before {
                    self.pointing = None;
                    if gesture != Gesture::Apply {
                        self.reason.take_if(|_| self.game.is_solved() || gesture == Gesture::Clear);
                        self.reason.iter_mut().for_each(|reason| reason.shrink(true));
                    }
                    self.greet_move(&before.squares.iter().map(|square| square.number).collect::<Vec<_>>(), context);
                }
            }
        }
        if let Some(enlarged) = &mut self.enlarged {
            enlarged.chosen = self.camera.chosen;
        }
        Ok(())
    }

    /// Changes the selection or the mode. False for any other gesture.
    fn look_around(&mut self, gesture: Gesture, context: &mut Context<'_>) -> bool {
        let armed = self.armed(context.assists).filter(|_| self.mode != Mode::Colour && !self.selection.adding);
        match gesture {
            Gesture::Tap(cell) if self.selection.adding => self.select(cell, Selecting::Toggle, false, context),
            // With a number armed, two quick taps write twice.
            Gesture::Tap(cell) | Gesture::Select(cell, Selecting::DoubleTap, false) if armed.is_some() => {
                self.choose(cell);
                armed.inspect(|&digit| self.write(digit, self.writes_notes(), context));
            }
            Gesture::Tap(cell) | Gesture::Focus(cell) => self.choose(cell),
            Gesture::Select(cell, how, with_key) if self.selects_several => self.select(cell, how, with_key, context),
            Gesture::SelectAll | Gesture::WholeCages if self.selects_several => {
                let (puzzle, is_all) = (self.game.puzzle(), gesture == Gesture::SelectAll);
                self.selection.cells =
                    if is_all { puzzle.layout().cells().collect() } else { self.selection.whole_cages(puzzle) };
                self.announce_selection(context);
            }
            Gesture::Adding(adding) => self.selection.adding = adding,
            Gesture::Notes(on) => self.mode = if on { Mode::Notes } else { Mode::Number },
            Gesture::Colouring(on) => self.mode = if on { Mode::Colour } else { Mode::Number },
            Gesture::Enlarge(is_enlarged) => self.enlarge_tenth_box(is_enlarged),
            _ => return false,
        }
        true
    }

    fn select(&mut self, cell: Cell, how: Selecting, with_key: bool, context: &mut Context<'_>) {
        self.selection.change(self.game.puzzle(), cell, how, with_key);
        if matches!(how, Selecting::DragStart | Selecting::DragOver) {
            // Moving the view would move the tray from under the finger.
            self.camera.chosen = Some(cell);
        } else {
            self.camera.choose(cell);
            self.announce_selection(context);
        }
        // A ring on a square that a finger has just let go would look as if it were still chosen.
        if !with_key && !self.selection.cells.contains(&cell) {
            self.camera.chosen = self.selection.cells.last().copied();
        }
    }

    fn announce_selection(&self, context: &mut Context<'_>) {
        const MOST_NAMED: usize = 4;
        let (layout, cells) = (self.game.puzzle().layout(), &self.selection.cells);
        context.announce(&match cells.len() {
            count @ 1..=MOST_NAMED => {
                let names = Arg::and(cells.iter().map(|&cell| layout.square_name(cell)));
                phrase!("spoken-selection-named", count = count, squares = names)
            }
            count => phrase!("spoken-selection", count = count),
        });
        if let Some(total) = self.total().filter(|_| self.has_workbench(context.assists) && cells.len() > 1) {
            context.announce(&phrase!("spoken-total", total = total));
        }
    }

    fn play(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        let (assists, puzzle) = (context.assists, self.game.puzzle().clone());
        let digit = |value| digit_on_keypad(puzzle.values(), value);
        let arms = assists.contains(&Assist::NumberFirst) && !self.selection.is_several() && !self.selection.adding;
        match gesture {
            Gesture::Press(value) if arms => self.armed = Some(digit(value)?).filter(|&new| Some(new) != self.armed),
            Gesture::Press(value) | Gesture::Type(value) => self.write(digit(value)?, self.writes_notes(), context),
            Gesture::TypeStart(value) => self.start_number(digit(value)?, context),
            Gesture::Note(value) => self.write(digit(value)?, true, context),
            Gesture::Erase if self.mode == Mode::Colour => self.colour(0, context)?,
            Gesture::Erase => {
                let cells = self.open_squares(context);
                self.game.erase(&cells, assists);
            }
            Gesture::Colour(number) => self.colour(number, context)?,
            Gesture::Strike(place) => self.strike(place),
            Gesture::WriteNotes => self.game.write_notes(&self.remaining_notes().unwrap_or_default(), assists),
            Gesture::Undo => self.game.undo(),
            Gesture::Redo => self.game.redo(),
            Gesture::Clear => self.game.clear(assists),
            Gesture::CatchUp => self.game.catch_up(assists),
            Gesture::FillNotes => self.game.fill_notes(assists),
            Gesture::SetCheckpoint => {
                self.game.set_checkpoint();
                self.say(Remark::new(phrase!("checkpoint-set"), Tone::Normal), context);
            }
            Gesture::RemoveCheckpoint => {
                self.game.remove_checkpoint();
                self.say(Remark::new(phrase!("checkpoint-removed"), Tone::Normal), context);
            }
            Gesture::Return => {
                let text = if self.game.has_checkpoint() {
                    phrase!("checkpoint-returned")
                } else {
                    phrase!("checkpoint-none")
                };
                self.game.return_to_checkpoint();
                self.say(Remark::new(text, Tone::Normal), context);
            }
            Gesture::Check => {
                self.game.check();
                self.say(Remark::checked(&self.game), context);
            }
            Gesture::Hint => self.find_hint(context),
            Gesture::Apply | Gesture::GoBack => self.take_hint(gesture == Gesture::GoBack, context),
            Gesture::IgnoreNotes(ignores) => self.ignore_notes(ignores, context),
            Gesture::Expand => self.reason.iter_mut().for_each(|reason| reason.shrink(false)),
            Gesture::CloseNotice => (self.pointing, self.reason) = (None, None),
            _ => {}
        }
        Ok(())
    }

    /// The selected squares that the player may write in. If there is none, says why.
    fn open_squares(&mut self, context: &mut Context<'_>) -> Vec<Cell> {
        let open: Vec<Cell> = self.selection.cells.iter().copied().filter(|&cell| !self.game.is_given(cell)).collect();
        if open.is_empty() {
            let is_empty = self.selection.cells.is_empty();
            let why = if is_empty { phrase!("choose-a-square") } else { phrase!("square-is-given") };
            self.say(Remark::new(why, Tone::Quiet), context);
        }
        open
    }

    fn write(&mut self, digit: Digit, as_note: bool, context: &mut Context<'_>) {
        let cells = self.open_squares(context);
        if as_note {
            self.game.toggle_note(&cells, digit, context.assists);
        } else if let Some(Err(refusal)) = cells.first().map(|&cell| self.game.enter(cell, digit, context.assists)) {
            context.vibrate(Haptic::Refusal);
            self.say(Remark::refusal(self.game.puzzle(), refusal, digit), context);
        }
    }

    fn start_number(&mut self, digit: Digit, context: &mut Context<'_>) {
        let open = self.selection.cells.first().filter(|&&cell| !self.writes_notes() && !self.game.is_given(cell));
        if let Some(refusal) = open.and_then(|&cell| self.game.refusal(cell, digit, context.assists)) {
            // It is neither felt nor spoken yet, since most players are halfway through their number.
            self.remark = Some(Remark::refusal(self.game.puzzle(), refusal, digit));
            self.started = Some(Started::Refused(self.game.puzzle().layout().value(digit).into()));
            return;
        }
        let before = self.game.position().clone();
        self.write(digit, self.writes_notes(), context);
        self.started = (*self.game.position() != before).then_some(Started::Written);
    }

    /// 0 takes the colour off.
    fn colour(&mut self, number: i32, context: &mut Context<'_>) -> Result<(), Fault> {
        let colour = Colour::from_number(number);
        if colour.is_none() && number != 0 {
            let error = phrase!("error-no-such-colour", number = number, last = Colour::ALL.len());
            return Err(Fault(GameError::NotOnKeypad, error));
        }
        if self.selection.cells.is_empty() {
            self.say(Remark::new(phrase!("choose-a-square"), Tone::Quiet), context);
        }
        self.game.colour(&self.selection.to_vec(), colour);
        Ok(())
    }

    pub fn fill_singles(&mut self, assists: &Assists) {
        self.game.fill_singles(assists);
        (self.pointing, self.remark, self.reason) = (None, None, None);
    }

    pub(super) fn say(&mut self, remark: Remark, context: &mut Context<'_>) {
        self.show(&remark, context);
        self.remark = Some(remark);
    }

    fn show(&mut self, remark: &Remark, context: &mut Context<'_>) {
        let cells = remark.part().cells(self.game.puzzle());
        self.enlarged.take_if(|_| !cells.is_empty());
        self.camera.reveal(cells);
        context.effects.push(Effect::Announce { text: remark.spoken(self.game.puzzle().layout(), context.words) });
    }

    /// Lets the player see, feel and hear what a move did to the cages.
    fn greet_move(&mut self, before: &[Option<Digit>], context: &mut Context<'_>) {
        let (puzzle, numbers) = (self.game.puzzle(), self.game.numbers());
        if self.game.is_solved() {
            context.effects.push(Effect::Celebrate { squares: self.camera.drawing.squares.clone(), solved: true });
            context.vibrate(Haptic::Success);
            context.announce(&phrase!("solved"));
            (self.camera.chosen, self.selection, self.enlarged) = (None, Selection::default(), None);
            self.camera.reveal(puzzle.layout().cells());
            return;
        }
        let mut glowing = Vec::new();
        for cage in
            puzzle.all_cages().iter().filter(|cage| cage.cells.iter().any(|&cell| before[cell] != numbers[cell]))
        {
            let status = puzzle.cage_status(cage, &numbers);
            if status != Status::Plain && status != puzzle.cage_status(cage, before) {
                context.announce(&labels::cage_state(puzzle, cage, status));
                glowing.extend(cage.cells.iter().filter(|_| status == Status::Green));
            }
        }
        if !glowing.is_empty() {
            context.effects.push(Effect::Celebrate { squares: self.active_camera().frames(glowing), solved: false });
        }
        if numbers == before {
            context.effects.push(Effect::VibrateLightly);
        } else {
            context.vibrate(Haptic::Tick);
        }
    }
}
