//! A screen with a board: a game in play, a lesson, or the editor.

use calcudoku_engine::draw::{Drawing, Frame, Ink, Layers};

use super::action::{Action, SquareChoice};
use super::control::{Control, Tone};
use super::layout::LayoutNeeds;
use super::page::Block;
use super::workbench::WorkbenchView;

/// A board, with all that lies around it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardScreenView {
    /// The kind, or the puzzle's own title.
    pub title: String,
    /// The level and the counts. It may be empty.
    pub subtitle: String,
    /// Tapping the clock. The clock's text comes from the session's `clock`; with none, the pictogram stands in.
    pub pause: Option<Control>,
    /// Pictograms beside the title.
    pub shortcuts: Vec<Control>,
    /// The button that opens `menu`, which is the shell's to do.
    pub more: Control,
    /// In the menu's order.
    pub menu: Vec<Control>,
    /// The squares.
    pub board: BoardView,
    /// Small pictures beside the workbench: a Samurai's map, or the Tenth Box.
    pub insets: Vec<Inset>,
    /// What is being said.
    pub notice: Option<Notice>,
    /// Undo, Notes and the like.
    pub tools: Vec<Control>,
    /// The numbers, or the colours.
    pub keys: Vec<KeypadKey>,
    /// Shown in place of the notice, tools and keys, if there is any: the result, or the pause.
    pub sheet: Vec<Block>,
    /// Shown while there is no notice.
    pub workbench: Option<WorkbenchView>,
    /// For the session's `layout`.
    pub needs: LayoutNeeds,
    /// Shown in the workbench's place while there is no notice.
    pub suggestion: Option<Suggestion>,
}

/// An assist that would help just now. It fits the layout's panel, so it never covers a key.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Suggestion {
    /// One short question.
    pub text: String,
    /// Turns the assist on.
    pub accept: Control,
    /// Drawn as a cross.
    pub decline: Control,
}

/// Always drawn in a square box, and clipped to it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardView {
    /// For the session's `drawing`. It changes whenever that drawing does.
    pub picture: String,
    /// Drawn with the picture.
    pub layers: Layers,
    /// The part that is in view.
    pub viewport: Viewport,
    /// Whether pinching and panning go to the session's `pinch`.
    pub zooms: bool,
    /// Whether one moving finger is sent as a drag. It then takes two to pan.
    pub drags: bool,
    /// What a screen reader says for each of the drawing's squares. Activating one is `Action::Select`.
    pub labels: Vec<String>,
    /// Each square's screen-reader actions, for `Action::Enter`.
    pub entries: Vec<NumberEntry>,
    /// All the selected squares, lowest first.
    pub selected: Vec<i32>,
    /// Each square's further screen-reader actions, for `Action::Select`.
    pub square_actions: Vec<SquareAction>,
}

/// A way to select that a screen reader offers on every square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SquareAction {
    /// The action's name.
    pub label: String,
    /// What it does.
    pub choice: SquareChoice,
}

/// The part of a drawing that fills the board's box: its top-left corner and its side, in the drawing's units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Viewport {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width, which is also its height.
    pub side: f32,
}

/// A screen reader's action that writes one number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NumberEntry {
    /// Such as "Enter 3".
    pub label: String,
    /// For `Action::Enter`.
    pub value: i32,
}

/// A small picture beside the board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Inset {
    /// It is shown whole.
    pub drawing: Drawing,
    /// What a screen reader says in its place.
    pub spoken: String,
    /// What a tap does, unless it is on a spot.
    pub control: Option<Control>,
    /// A screen reader offers these as actions.
    pub spots: Vec<InsetSpot>,
}

/// A part of an inset that can be tapped.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct InsetSpot {
    /// In the drawing's units.
    pub frame: Frame,
    /// What a tap there does.
    pub control: Control,
}

/// A refusal, a hint or a lesson's words, with up to three buttons. A long one scrolls.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Notice {
    /// What is drawn.
    pub lines: Vec<NoticeLine>,
    /// What a screen reader says in their place. It names the squares that a hint only letters.
    pub spoken: String,
    /// Under the text.
    pub controls: Vec<Control>,
    /// It can be closed by this, so where room is short it may lie over the tools and keys. It is a cross, or a
    /// button with its label if it is primary.
    pub dismiss: Option<Control>,
    /// It stands in for the tool that the notice may cover.
    pub undo: Option<Control>,
    /// With this, it keeps to the layout's panel so that the keys are free, and this brings it back in full.
    pub expand: Option<Control>,
}

/// A paragraph of a notice.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NoticeLine {
    /// Whether it is a title or a sum, which are drawn larger than sentences.
    pub large: bool,
    /// They follow each other with nothing between.
    pub runs: Vec<TextRun>,
}

/// Some text of one style.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TextRun {
    /// With any spaces around it.
    pub text: String,
    /// Its colour.
    pub ink: Ink,
    /// Behind it: the colour of the squares that it names.
    pub fill: Option<Ink>,
    /// Whether it is bold.
    pub bold: bool,
}

/// One key of the keypad.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct KeypadKey {
    /// What it shows.
    pub label: String,
    /// What a screen reader says in its place.
    pub spoken: String,
    /// What a tap sends.
    pub press: Action,
    /// A long press.
    pub hold: Option<Control>,
    /// The number is fully placed. It can still be pressed.
    pub dimmed: bool,
    /// It is the number that taps enter, or the editor's sign.
    pub selected: bool,
    /// How many of its number are still to be placed, drawn small in a corner.
    pub left: Option<i32>,
    /// None for a key that enters a number.
    pub style: Option<KeyStyle>,
    /// How much of the selection has its note or colour.
    pub in_selection: Option<Coverage>,
}

/// How a key that enters no number looks.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum KeyStyle {
    /// Smaller and lighter than a number.
    Note,
    /// A picture, with the label small beside it.
    Colour {
        /// A square of that colour and pattern.
        swatch: Drawing,
    },
}

/// How many of the selected squares have something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Coverage {
    /// None of them.
    Absent,
    /// Some of them.
    Partly,
    /// All of them.
    All,
}

/// The clock at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ClockView {
    /// Such as "2:41".
    pub text: String,
    /// When the text will next change, while the clock runs.
    pub next_tick_ms: Option<i64>,
}

impl Notice {
    /// Plain sentences in one colour.
    pub(crate) fn new(text: String, tone: Tone, controls: Vec<Control>) -> Self {
        let run = TextRun { text: text.clone(), ink: tone.ink(), fill: None, bold: false };
        let lines = vec![NoticeLine { large: false, runs: vec![run] }];
        Self { lines, spoken: text, controls, dismiss: None, undo: None, expand: None }
    }
}

impl KeypadKey {
    pub(crate) fn new(label: String, press: Action) -> Self {
        Self {
            spoken: label.clone(),
            label,
            press,
            hold: None,
            dimmed: false,
            selected: false,
            left: None,
            style: None,
            in_selection: None,
        }
    }
}
