//! The arithmetic under the board.

use super::action::Action;
use super::control::Control;

/// The chosen cage and its combinations, or a selection's sum. It scrolls where the card is too small.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct WorkbenchView {
    /// Shown large: a target, or a total. It may be empty.
    pub heading: String,
    /// Beside the heading, such as "15 left in 2 squares". It may be empty.
    pub detail: String,
    /// Under the detail: the numbers that every combination has, and that none has. It may be empty.
    pub summary: String,
    /// The cage is red, and the detail says why.
    pub is_wrong: bool,
    /// A sum that is written out, and sentences. There are none where there are combinations.
    pub lines: Vec<String>,
    /// Those that the numbers and the notes allow: at most 120.
    pub combinations: Vec<CombinationView>,
    /// A button in the place of the combinations, which lists them.
    pub look_up: Option<Control>,
    /// Buttons that show their words. They stand in the title's row over combinations, and otherwise at the side.
    pub controls: Vec<Control>,
    /// More buttons after those. In the title's row they show only their pictograms.
    pub icons: Vec<Control>,
}

/// One set of numbers that makes a cage's target.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CombinationView {
    /// Such as "1 2 7".
    pub label: String,
    /// What a screen reader says in its place.
    pub spoken: String,
    /// The player has struck it out.
    pub struck: bool,
    /// Strikes it out, or brings it back.
    pub action: Action,
}

impl WorkbenchView {
    pub(crate) fn saying(line: String) -> Self {
        Self { lines: vec![line], ..Self::default() }
    }
}
