//! A screen with a board: a game in play, a lesson, or the editor.

use calcudoku_engine::draw::{Drawing, Frame, Layers};

use super::action::{Action, SquareChoice};
use super::control::Control;
use super::layout::LayoutNeeds;
use super::notice::{Notice, ResultView, Suggestion};
use super::page::Block;
use super::workbench::WorkbenchView;

/// A board, with all that lies around it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardScreenView {
    /// The kind, or the puzzle's own title.
    pub title: String,
    /// Such as the level. It may be empty.
    pub subtitle: String,
    /// Tapping the title. Its label stands after the subtitle.
    pub rules: Option<Control>,
    /// The rules that nothing on the board shows, in one line over it. It may be empty.
    pub rule: String,
    /// Tapping the clock, which shows its pictogram beside the text of the session's `clock`.
    pub pause: Option<Control>,
    /// The button that opens `menu`, which is the shell's to do.
    pub more: Control,
    /// In the menu's order.
    pub menu: Vec<Control>,
    /// The squares.
    pub board: BoardView,
    /// A small picture on the card: a Samurai's map, or the Tenth Box.
    pub inset: Option<Inset>,
    /// The card shows the first of these four that there is.
    pub result: Option<ResultView>,
    /// A replay's slider and remarks.
    pub sheet: Vec<Block>,
    /// What is being said.
    pub notice: Option<Notice>,
    /// The chosen cage, or the selection's sum.
    pub workbench: Option<WorkbenchView>,
    /// An assist on offer, which shares the card with the workbench.
    pub suggestion: Option<Suggestion>,
    /// The numbers, or the colours.
    pub keys: Vec<KeypadKey>,
    /// The places of a switch that picks what the keys write. One is selected.
    pub modes: Vec<Control>,
    /// Undo, Erase and the like.
    pub tools: Vec<Control>,
    /// For the session's `layout`.
    pub needs: LayoutNeeds,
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
    /// It is shown whole, at the right of its frame.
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
    /// Small and bold, in the key's top right corner.
    Corner,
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

impl KeypadKey {
    pub(crate) fn new(label: String, press: Action) -> Self {
        Self {
            spoken: label.clone(),
            label,
            press,
            hold: None,
            dimmed: false,
            selected: false,
            style: None,
            in_selection: None,
        }
    }
}
