//! The screens that have a board: a tray in play, the lessons and the editor.

mod camera;
mod corners;
mod editor;
mod labels;
mod lessons;
mod play;
mod result;
mod review;
mod suggestions;
mod tray;

use calcudoku_engine::puzzle::{Digit, Puzzle};
pub(crate) use camera::{Camera, new_picture_name};
pub(crate) use corners::Corners;
pub(crate) use editor::{Editor, Origin, Verdict};
pub(crate) use lessons::{Lesson, drill};
pub(crate) use result::{headline_fact, setters_message, setters_words, share_line};
pub(crate) use review::Review;
pub(crate) use tray::{Tray, about_tray, headline, kind_name, level_name, tray_name};

use crate::Language;
use crate::game::Assists;
use crate::view::{
    Action, BoardView, Control, Effect, Fault, GameError, Gesture, Haptic, Notice, NumberEntry, Pictogram, Tone,
    TrayShape, TrayView, Wording,
};
use crate::words::{Arg, Phrase, phrase};

pub(crate) trait BoardScreen: Send {
    fn camera(&self) -> &Camera;
    fn camera_mut(&mut self) -> &mut Camera;
    fn puzzle(&self) -> Option<&Puzzle>;
    /// A gesture that means nothing here is ignored.
    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault>;
    fn view(&mut self, words: Language, assists: &Assists) -> TrayView;

    /// Whether it takes `Gesture::Select`.
    fn selects_several(&self) -> bool {
        false
    }

    /// Closes whatever Back should close before it leaves the screen. False if there is nothing.
    fn close_overlay(&mut self) -> bool {
        false
    }

    /// The id of the lesson that has just been played to its end.
    fn finished_lesson(&self) -> Option<&'static str> {
        None
    }
}

pub(crate) struct Context<'a> {
    pub words: Language,
    pub assists: &'a Assists,
    pub effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    /// Lessons teach the plain rules.
    fn unassisted(&mut self) -> Context<'_> {
        static NONE: Assists = Assists::new();
        Context { words: self.words, assists: &NONE, effects: self.effects }
    }

    fn announce(&mut self, text: &Phrase) {
        self.effects.push(Effect::Announce { text: text.say(self.words) });
    }

    fn vibrate(&mut self, haptic: Haptic) {
        self.effects.push(Effect::Vibrate { haptic });
    }
}

pub(crate) fn digit_on_keypad(values: &[i8], value: i32) -> Result<Digit, Fault> {
    let digit = values.iter().position(|&offered| i32::from(offered) == value).map(|digit| digit as Digit);
    let values = Arg::or(values.iter().copied());
    digit.ok_or_else(|| Fault(GameError::NotOnKeypad, phrase!("error-not-on-keypad", value = value, values = values)))
}

fn number_entries(values: &[i8], as_notes: bool, words: Language) -> Vec<NumberEntry> {
    let label =
        |value| if as_notes { phrase!("note-number", value = value) } else { phrase!("enter-number", value = value) };
    values.iter().map(|&value| NumberEntry { label: label(value).say(words), value: value.into() }).collect()
}

/// A board with nothing around it yet.
fn bare_view(board: BoardView, words: Language) -> TrayView {
    TrayView {
        title: String::new(),
        subtitle: String::new(),
        pause: None,
        shortcuts: Vec::new(),
        more: words.control(phrase!("more"), Action::Look).showing(Pictogram::More),
        menu: vec![words.control(phrase!("help"), crate::view::Page::Help).showing(Pictogram::Help)],
        board,
        insets: Vec::new(),
        notice: None,
        guided: false,
        tools: Vec::new(),
        keys: Vec::new(),
        sheet: Vec::new(),
        workbench: None,
        suggestion: None,
        shape: TrayShape::default(),
    }
}

impl Notice {
    pub(crate) fn new(text: String, tone: Tone, controls: Vec<Control>) -> Self {
        Self { text, tone, controls, dismiss: None, undo: None, lines: Vec::new(), expand: None }
    }
}
