//! Turns a line of `calcudoku play` into what a tap would have sent. A terminal speaks English only.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::{Cell, Level, Place, PuzzleError};

use crate::app::App;
use crate::daily::{Daily, DailyKind, earlier_game_id};
use crate::game::Mode;
use crate::screens::common::names::search_key;
use crate::screens::common::start::usual_request;
use crate::screens::home::Home;
use crate::screens::lessons::is_lesson;
use crate::screens::play::board::{self, Edit, HintMessage, KeptMessage, Number, TrialMessage};
use crate::screens::play::{Message, PlayScreen};
use crate::screens::settings::switches;
use crate::ui::Route;
use crate::ui::board::{Select, Selecting};
use crate::view::{Action, Fault, GameError, Outcome};
use crate::words::{Arg, phrase};

/// An example of each command that [`App::command`] takes.
pub const COMMANDS: &str = "start VARIANT SIZE LEVEL, new, open PUZZLE, \
    daily 2027-01-31 [calcudoku|killer|guest] [tough], resume, select r1c1 r1c2, press 3, erase, notes on|off, \
    corner 3, colour 1, keep, mark, unmark, return, undo, redo, clear, check, hint, explain, apply, \
    set NAME on|off, background, foreground, view, stats";

impl App {
    /// Carries out one of the [`COMMANDS`]. As after [`Self::act`], slow work is left for [`Self::work`].
    ///
    /// # Errors
    /// If it is no command, or cannot be carried out.
    pub fn command(&mut self, line: &str) -> Result<(), GameError> {
        let outcome = self.obey(line);
        // A terminal shows no Home, so it must not wait for the trays that Home is making for its cards.
        if self.top().is::<Home>() {
            let (home, cx) = self.top_mut();
            home.sync(false, cx);
        }
        outcome
    }

    /// Whether a game is on top of the screens, and so takes the commands for its board.
    pub fn is_in_game(&self) -> bool {
        self.top().is::<PlayScreen>()
    }

    fn obey(&mut self, line: &str) -> Result<(), GameError> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let lowered = rest.to_lowercase();
        let words: Vec<&str> = lowered.split_whitespace().collect();
        let edit = board::Message::Edit;
        match (verb.to_lowercase().as_str(), &words[..]) {
            ("open", [_, ..]) => self.act(Action::OpenText { text: rest.to_owned() }),
            ("resume", []) => self.resume_game(),
            ("background", []) => self.act(Action::Background),
            ("foreground", []) => self.act(Action::Foreground),
            ("view" | "stats", []) => self.act(Action::Refresh),

            ("start", &[variant, size, level]) => self.start(variant, number(size)?, level_named(level)?),
            ("new", []) => self.play(Self::replace_game),
            ("daily", [date, which @ ..]) => self.play(|app| app.open_daily(date, which)),
            ("set", [name @ .., switch @ ("on" | "off")]) => self.set(&name.join(" "), *switch == "on"),

            ("select", [_, ..]) => self.select(&lowered),
            ("press", [value]) => self.on_board(board::Message::Number(Number::Press, number(value)?)),
            ("corner", [value]) => self.on_board(board::Message::Number(Number::Corner, number(value)?)),
            ("notes", ["on"]) => self.on_board(board::Message::SetMode(Mode::Notes)),
            ("notes", ["off"]) => self.on_board(board::Message::SetMode(Mode::Number)),
            ("colour" | "color", [colour]) => self.on_board(edit(Edit::Colour(number(colour)?))),
            ("erase", []) => self.on_board(edit(Edit::Erase)),
            ("mark", []) => self.on_board(board::Message::Trial(TrialMessage::Begin)),
            ("unmark", []) => self.on_board(board::Message::Trial(TrialMessage::Keep)),
            ("return", []) => self.on_board(board::Message::Trial(TrialMessage::GoBack)),
            ("keep", []) => self.on_board(board::Message::Kept(KeptMessage::KeepSelection)),
            ("undo", []) => self.on_board(edit(Edit::Undo)),
            ("redo", []) => self.on_board(edit(Edit::Redo)),
            ("clear", []) => self.on_board(edit(Edit::Clear)),
            ("check", []) => self.on_board(edit(Edit::Check)),
            ("hint", []) => self.on_board(board::Message::Hint(HintMessage::Find)),
            ("explain", []) => self.on_board(board::Message::Hint(HintMessage::Explain)),
            ("apply", []) => self.on_board(board::Message::Hint(HintMessage::ExplainAndApply)),
            _ => Err(GameError::Malformed(format!("That is not a command. The commands are: {COMMANDS}."))),
        }
    }

    /// A terminal cannot show a lesson that a window left open.
    fn resume_game(&mut self) -> Result<(), GameError> {
        self.act(Action::Resume)?;
        if is_lesson(self.top()) { self.act(Action::Back) } else { Ok(()) }
    }

    fn start(&mut self, variant: &str, size: i32, level: Level) -> Result<(), GameError> {
        let size = size.clamp(0, u8::MAX.into()) as u8;
        self.play(|app| app.follow(Route::Start(Request::new(&Variant::from(variant), size, level)?)))
    }

    /// With no kind, a daily that an earlier version began comes before the Calcudoku.
    fn open_daily(&mut self, date: &str, which: &[&str]) -> Outcome {
        let date = date.parse().map_err(|_| not_a_date(date))?;
        let kinds: Vec<&str> = which.iter().copied().filter(|&word| word != "tough").collect();
        let is_tough = kinds.len() < which.len();
        let kind = match kinds[..] {
            [] if self.cx.store.knows(&earlier_game_id(date)) => return self.follow(Route::EarlierDaily(date)),
            [] => Some(DailyKind::Calcudoku),
            [name] => DailyKind::ALL.into_iter().find(|kind| kind.id() == name),
            _ => None,
        };
        let kind = kind.ok_or_else(|| Fault::new(GameError::NotOffered, phrase!("error-no-such-daily")))?;
        self.follow(Route::Daily(Daily::new(date, kind, is_tough)))
    }

    /// Gives up the open game, without asking, for a new one like it.
    fn replace_game(&mut self) -> Outcome {
        let game = self.game().ok_or_else(Fault::no_game)?;
        let successor =
            game.request().unwrap_or_else(|| usual_request(Kind::calcudoku(), &self.cx.store.settings.value));
        self.follow(Route::GiveUp(game.label.id.clone(), Some(successor)))
    }

    /// Finds a switch by its name or its English label.
    fn set(&mut self, name: &str, on: bool) -> Result<(), GameError> {
        // The one switch that belongs to a game.
        if is_same_name(name, "ignore-my-notes") {
            return self.on_board(board::Message::Hint(HintMessage::IgnoreNotes(on)));
        }
        let mut all = switches().into_iter();
        let found = all.find(|named| is_same_name(named.id, name) || is_same_name(&named.label.to_string(), name));
        self.play(|app| {
            let ids = Arg::or(switches().map(|named| named.id));
            let named =
                found.ok_or_else(|| Fault::new(GameError::NotOffered, phrase!("error-no-such-switch", names = ids)))?;
            named.switch.set(on.into(), &mut app.cx.store.settings.value);
            Ok(())
        })
    }

    /// One square is tapped. Several become the selection, whatever a tap would do.
    fn select(&mut self, names: &str) -> Result<(), GameError> {
        let is_one = names.split_whitespace().count() == 1;
        let names: Vec<&str> = if is_one {
            vec![names.trim()]
        } else {
            names.split([' ', '\t', ',']).filter(|name| !name.is_empty()).collect()
        };
        let cells = names.into_iter().map(|name| self.cell_named(name)).collect::<Result<Vec<Cell>, _>>()?;
        let (&first, rest) = cells.split_first().ok_or_else(|| Fault::no_such_choice().say(self.cx.language))?;
        let how = if is_one { Selecting::Tap } else { Selecting::Focus };
        self.on_board(board::Message::Select(Select::plain(first, how)))?;
        for &cell in rest {
            self.on_board(board::Message::Select(Select::with_key(cell, Selecting::Add)))?;
        }
        Ok(())
    }

    fn cell_named(&self, name: &str) -> Result<Cell, GameError> {
        let place: Place = name.parse().map_err(|error: PuzzleError| GameError::Malformed(error.to_string()))?;
        let cell = self.open_game()?.game().puzzle().layout().cell_at(place);
        cell.ok_or_else(|| Fault::new(GameError::OffBoard, PuzzleError::OffTray(place).phrase()).say(self.cx.language))
    }

    fn on_board(&mut self, message: board::Message) -> Result<(), GameError> {
        self.play(|app| {
            if !app.is_in_game() {
                return Err(Fault::no_game());
            }
            app.cx.send(Message::Board(message));
            Ok(())
        })
    }
}

fn number(text: &str) -> Result<i32, GameError> {
    if text.len() >= 20 {
        return Err(GameError::Malformed("That number is too long.".to_owned()));
    }
    text.replace('−', "-").parse().map_err(|_| GameError::Malformed(format!("“{text}” is not a whole number.")))
}

fn level_named(name: &str) -> Result<Level, GameError> {
    Level::from_id(name)
        .ok_or_else(|| GameError::Malformed("The levels are gentle, medium, hard and expert.".to_owned()))
}

fn not_a_date(text: &str) -> Fault {
    let start: String = text.chars().take(40).collect();
    Fault::new(GameError::NotOffered, phrase!("error-not-a-date", text = start))
}

fn is_same_name(one: &str, other: &str) -> bool {
    search_key(one) == search_key(other)
}
