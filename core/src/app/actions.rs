//! Sends each action and intent to whatever carries it out.

use calcudoku_engine::puzzle::Cell;
use jiff::tz::Offset;

use super::trays::parse_date;
use super::typing::Typed;
use super::{App, Asking, Route};
use crate::boards::{BoardScreen, Context, Lesson, digit_on_keypad};
use crate::store::Draft;
use crate::view::{
    Action, DraftIntent, Effect, Fault, GameError, Gesture, Intent, Page, PointerKind, Selecting, SquareChoice,
};
use crate::words::phrase;
use crate::{Language, Point, pages};

impl App {
    pub(super) fn carry_out(&mut self, action: Action) -> Result<(), Fault> {
        if action != Action::Look {
            self.settle_number()?;
        }
        match action {
            Action::Look => {}
            Action::Foreground => {
                self.foreground = true;
                self.read_unread();
            }
            Action::Background => {
                self.foreground = false;
                self.watch_tray();
                self.read_unread();
                self.save(true);
            }
            Action::Locale { languages, utc_offset_seconds } => {
                self.words = Language::preferred(languages);
                self.utc_offset = Offset::from_seconds(utc_offset_seconds).unwrap_or(Offset::UTC);
            }
            Action::Resume => {
                self.read_unread();
                self.resume();
            }
            _ if self.locked_out => return Err(Fault::folder_in_use()),
            Action::Back if self.asking.is_empty() && !self.is_busy() => self.back(),
            Action::Back | Action::Dismiss => self.dismiss(),
            Action::BackTo { depth } => self.back_to(depth.max(0) as usize),
            Action::Failed { reason } => self.tell(phrase!("did-not-work"), phrase!("system-says", reason = reason)),
            Action::Choose { token } => self.intend(Intent::from_token(&token).ok_or_else(Fault::no_such_choice)?)?,
            Action::Start { variant, size, level } => self.start(&variant, size, level)?,
            Action::NewTray => self.new_tray()?,
            Action::Daily { date } => self.daily(parse_date(&date)?),
            Action::OpenText { text } => self.open_bytes(text.into_bytes()),
            Action::OpenFile { bytes } => self.open_bytes(bytes),
            Action::Scan { width, height, pixels } => self.scan(width, height, pixels),
            Action::NoCamera => self.tell(phrase!("did-not-work"), phrase!("scan-no-camera")),
            Action::Touch { x, y } => {
                self.board()?.camera().square_at(x, y).map_or(Ok(()), |cell| self.gesture(Gesture::Tap(cell)))?;
            }
            Action::Drag { x, y, first } => {
                self.point(Point { x, y }, if first { PointerKind::DragStart } else { PointerKind::DragMove }, false)?;
            }
            Action::Pointer { x, y, kind, with_key } => self.point(Point { x, y }, kind, with_key)?,
            Action::Select { square } => self.on_square(square, Gesture::Tap)?,
            Action::Reveal { square } => {
                let cell = self.cell(square)?;
                self.board()?.camera_mut().reveal([cell]);
            }
            Action::SelectSeveral { squares } => self.select_several(&squares)?,
            Action::ChooseSquare { square, choice } => self.on_square(square, |cell| match choice {
                SquareChoice::Toggle => Gesture::Select(cell, Selecting::Toggle, true),
                SquareChoice::Cage => Gesture::Select(cell, Selecting::Cage, false),
                SquareChoice::ToggleCage => Gesture::Select(cell, Selecting::Cage, true),
            })?,
            Action::Enter { square, value } => {
                if let Some(puzzle) = self.board()?.puzzle() {
                    digit_on_keypad(puzzle.values(), value)?;
                }
                self.on_square(square, Gesture::Focus)?;
                self.gesture(Gesture::Type(value))?;
            }
            Action::Press { value } => self.gesture(Gesture::Press(value))?,
            Action::Note { value } => self.gesture(Gesture::Note(value))?,
            Action::Notes { on } => self.gesture(Gesture::Notes(on))?,
            Action::Erase => self.gesture(Gesture::Erase)?,
            Action::Undo => self.gesture(Gesture::Undo)?,
            Action::Redo => self.gesture(Gesture::Redo)?,
            Action::Clear => self.gesture(Gesture::Clear)?,
            Action::Check => self.gesture(Gesture::Check)?,
            Action::Hint => self.gesture(Gesture::Hint)?,
            Action::Apply => self.gesture(Gesture::Apply)?,
            Action::Colour { colour } => self.gesture(Gesture::Colour(colour))?,
            Action::Submit { token, text } => match Intent::from_token(&token) {
                Some(Intent::Name(id)) => self.name_solved(id, &text),
                Some(Intent::Draft(DraftIntent::Write(field))) => self.write_in_draft(field, &text)?,
                Some(Intent::Mix(intent)) => self.change_mix(intent, &text)?,
                _ => return Err(Fault::no_such_choice()),
            },
            Action::Scrub { position } => self.gesture(Gesture::Scrub(position.max(0) as usize))?,
            Action::SetCheckpoint => self.gesture(Gesture::SetCheckpoint)?,
            Action::ReturnToCheckpoint => self.gesture(Gesture::Return)?,
            // The one switch that belongs to a tray.
            Action::Set { name, on } if pages::is_same_name(&name, "ignore-my-notes") => {
                self.gesture(Gesture::IgnoreNotes(on))?;
            }
            Action::Set { name, on } => {
                self.prefer(pages::switched(&self.store.settings.value.preferences, &name, on)?);
            }
        }
        Ok(())
    }

    fn intend(&mut self, intent: Intent) -> Result<(), Fault> {
        self.asking.retain(|asking| !matches!(asking, Asking::Confirm(_)));
        match intent {
            Intent::Tab(page) => {
                self.keep_routes(0);
                self.routes.push(Route::Page(page));
            }
            // A double tap opens a page once.
            Intent::Push(page) if matches!(self.top(), Route::Page(top) if *top == page) => {}
            Intent::Push(page) => self.push(Route::Page(page)),
            Intent::Swap(page) => {
                if let Some(Route::Page(top)) = self.routes.last_mut() {
                    *top = page;
                }
            }
            Intent::Board(gesture) => self.gesture(gesture)?,
            Intent::Hint => self.ask_for_hint()?,
            Intent::Pick(pick) => drop(self.store.settings.value.picks.insert(pick.variant, (pick.size, pick.level))),
            Intent::Mix(intent) => self.change_mix(intent, "")?,
            Intent::Continue(id) => self.show_waiting(&id).ok_or_else(Fault::no_such_choice)?,
            Intent::Today => self.daily(self.today()),
            Intent::Confirm(intent) => self.asking.insert(0, Asking::Confirm(*intent)),
            Intent::GiveUp(id, successor) => self.give_up(&id, successor)?,
            Intent::Prefer(preferences) => self.prefer(preferences),
            Intent::Workbench(on) => {
                let width = self.tray().ok_or_else(Fault::no_tray)?.play.game.puzzle().values().len();
                let now = &self.store.settings.value.preferences;
                self.prefer(now.with_workbench(now.workbench().switched(on, width)));
            }
            Intent::Accept(assist) => self.accept(assist)?,
            Intent::Lesson(id) => self.show_lesson(Lesson::from_id(&id).ok_or_else(Fault::no_such_choice)?.board()),
            Intent::Drill(id) => self.drill(&id)?,
            Intent::Dismiss(id) => self.dismissed = Some(self.store.dismiss(&id).ok_or_else(Fault::no_such_choice)?),
            Intent::BringBack => self.store.bring_back(self.dismissed.take().ok_or_else(Fault::no_such_choice)?),
            Intent::PlayAgain(id) => self.play_again(&id)?,
            Intent::Review(id) => self.review(&id)?,
            Intent::Favourite(id, favourite) => self.change_bookmark(id, |bookmark| bookmark.favourite = favourite),
            Intent::Name(_) => return Err(Fault::no_such_choice()),
            Intent::NewDraft(variant, size) => self.open_draft(Draft::blank(&variant, size))?,
            Intent::EditDraft => self.open_draft(self.store.draft.value.clone())?,
            Intent::Draft(intent) => self.intend_for_draft(intent)?,
            Intent::PlayDraft => self.play_draft()?,
            Intent::Send(export) => self.send(export)?,
            Intent::PlayListed(index) => self.play_listed(index)?,
            Intent::KeepListed => self.keep_listed(),
            Intent::Scan(intent) => self.intend_for_scan(intent)?,
            Intent::PickFile => self.effects.push(Effect::PickFile),
            Intent::Paste => self.effects.push(Effect::Paste),
        }
        Ok(())
    }

    fn back(&mut self) {
        if self.board().is_ok_and(BoardScreen::close_overlay) {
            return;
        }
        match self.routes.len().checked_sub(2) {
            Some(depth) => self.back_to(depth),
            None => self.routes[0] = Route::Page(Page::Home { more_sizes: false }),
        }
    }

    fn back_to(&mut self, depth: usize) {
        self.keep_routes(depth + 1);
        self.check_draft();
    }

    fn dismiss(&mut self) {
        if !self.asking.is_empty() {
            self.asking.remove(0);
        } else if self.is_busy() {
            self.cancel_job();
        }
    }

    /// The cell in one of the drawing's squares.
    fn cell(&mut self, square: i32) -> Result<Cell, Fault> {
        let camera = self.board()?.camera();
        let last = camera.drawing.squares.len() - 1;
        let cell = usize::try_from(square).ok().and_then(|index| camera.cells().nth(index));
        cell.ok_or_else(|| Fault(GameError::OffTray, phrase!("error-off-tray", index = square, last = last)))
    }

    fn on_square(&mut self, square: i32, gesture: impl FnOnce(Cell) -> Gesture) -> Result<(), Fault> {
        let cell = self.cell(square)?;
        self.gesture(gesture(cell))
    }

    fn select_several(&mut self, squares: &[i32]) -> Result<(), Fault> {
        let cells = squares.iter().map(|&square| self.cell(square)).collect::<Result<Vec<Cell>, Fault>>()?;
        let (&first, rest) = cells.split_first().ok_or_else(Fault::no_such_choice)?;
        self.gesture(Gesture::Focus(first))?;
        rest.iter().try_for_each(|&cell| self.gesture(Gesture::Select(cell, Selecting::Add, true)))
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) -> Result<(), Fault> {
        (self.typed, self.trail) = (Typed::default(), None);
        self.drop_hint_for(gesture);
        let assists = &self.assists();
        let board = self.routes.last_mut().and_then(Route::board_mut).ok_or_else(Fault::no_tray)?;
        // A token comes from outside, and may be one of an earlier tray.
        if let Gesture::Tap(cell) | Gesture::Focus(cell) | Gesture::Drag(cell, _) | Gesture::Select(cell, ..) = gesture
            && board.camera().frames([cell]).is_empty()
        {
            return Err(Fault::no_such_choice());
        }
        let settings = &mut self.store.settings.value;
        board.act(gesture, &mut Context { words: self.words, assists, effects: &mut self.effects })?;
        settings.finished_lessons.extend(board.finished_lesson().map(str::to_owned));
        self.learn_from_gesture(assists);
        self.check_draft();
        Ok(())
    }

    /// One lesson leads to the next, but Back does not go through them all.
    pub(super) fn show_lesson(&mut self, lesson: Box<dyn BoardScreen>) {
        self.routes.pop_if(|route| matches!(route, Route::Lesson(_)));
        self.push(Route::Lesson(lesson));
    }
}
