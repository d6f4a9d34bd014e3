//! The keys, the switch and the tools.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Digit, HouseKind};

use super::message::{Edit, HintMessage, Message, Number};
use super::state::GameBoard;
use crate::game::{Assists, Mode, Square};
use crate::ui::Ui;
use crate::ui::board::writing;
use crate::view::{Control, Coverage, KeyStyle, KeypadKey, Pictogram};
use crate::words::{Phrase, phrase};

/// On a smaller board a screen reader need not say how many of a number are left.
const COUNTED_FROM: usize = 6;
/// On a smaller board Notes is a tool, and corner marks, colours and the checkpoint are in the menu.
const SWITCH_FROM: usize = 9;

impl GameBoard {
    pub(super) fn has_switch(&self) -> bool {
        self.selects_several && self.game.puzzle().values().len() >= SWITCH_FROM
    }

    pub(super) fn modes(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        if !self.has_switch() {
            return Vec::new();
        }
        let written = if self.mode == Mode::Number { self.written_as() } else { self.mode };
        let place = |label, mode| ui.button(label, Message::SetMode(mode)).selected_if(written == mode);
        vec![
            place(phrase!("number"), Mode::Number),
            place(phrase!("notes"), Mode::Notes),
            place(phrase!("corner"), Mode::Corner),
            place(phrase!("colour"), Mode::Colour),
        ]
    }

    pub(super) fn tools(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let edit = |label, edit| ui.button(label, Message::Edit(edit));
        let notes = ui.button(phrase!("notes"), self.toggle_mode(Mode::Notes)).showing(Pictogram::Notes);
        let hint = ui.button(phrase!("hint"), Message::Hint(HintMessage::Find)).showing(Pictogram::Hint);
        vec![
            self.undo_button(ui),
            edit(phrase!("redo"), Edit::Redo).showing(Pictogram::Redo).enabled_if(self.game.can_redo()),
            edit(phrase!("erase"), Edit::Erase).showing(Pictogram::Erase),
            if self.has_switch() { self.checkpoint_button(ui) } else { notes.selected_if(self.mode == Mode::Notes) },
            edit(phrase!("check"), Edit::Check).showing(Pictogram::Check),
            hint.selected_if(self.is_finding_hint()),
        ]
    }

    /// The tools that the keypad has no room for.
    pub fn menu(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let mut menu = vec![self.several_button(ui, phrase!("choose-several"))];
        if !self.has_switch() {
            menu.push(self.corner_button(ui, phrase!("corner-marks")));
            menu.push(self.colour_button(ui, phrase!("colour-squares")));
        }
        menu.extend(self.trial_menu(ui));
        menu
    }

    pub(super) fn undo_button(&self, ui: &Ui<'_, Message>) -> Control {
        ui.button(phrase!("undo"), Message::Edit(Edit::Undo)).showing(Pictogram::Undo).enabled_if(self.game.can_undo())
    }

    /// Turns a mode on, or goes back from it to numbers.
    pub(super) fn toggle_mode(&self, mode: Mode) -> Message {
        Message::SetMode(if self.mode == mode { Mode::Number } else { mode })
    }

    pub(super) fn corner_button(&self, ui: &Ui<'_, Message>, label: Phrase) -> Control {
        let button = ui.button(label, self.toggle_mode(Mode::Corner));
        button.showing(Pictogram::Corner).selected_if(self.mode == Mode::Corner)
    }

    pub(super) fn colour_button(&self, ui: &Ui<'_, Message>, label: Phrase) -> Control {
        let button = ui.button(label, self.toggle_mode(Mode::Colour));
        button.showing(Pictogram::Colour).selected_if(self.mode == Mode::Colour)
    }

    pub(super) fn several_button(&self, ui: &Ui<'_, Message>, label: Phrase) -> Control {
        let adding = self.selection.adding;
        ui.button(label, Message::SetAdding(!adding)).showing(Pictogram::Several).selected_if(adding)
    }

    pub(super) fn keys(&self, ui: &Ui<'_, Message>, assists: &Assists) -> Vec<KeypadKey> {
        if self.mode == Mode::Colour {
            return Colour::ALL.map(|colour| self.colour_key(ui, colour)).into();
        }
        self.game.puzzle().layout().all_digits().digits().map(|digit| self.number_key(ui, digit, assists)).collect()
    }

    /// A colour that the whole selection has is taken off again.
    pub(super) fn colour_message(&self, colour: Colour) -> Message {
        let number = if self.colour_coverage(colour) == Coverage::All { 0 } else { colour.number() };
        Message::Edit(Edit::Colour(number.into()))
    }

    fn colour_coverage(&self, colour: Colour) -> Coverage {
        coverage(self.selection.cells.iter().map(|&cell| self.game.squares()[cell].colour == Some(colour)))
    }

    fn colour_key(&self, ui: &Ui<'_, Message>, colour: Colour) -> KeypadKey {
        let coverage = self.colour_coverage(colour);
        KeypadKey {
            spoken: ui.say(spoken_coverage(colour.name(), coverage)),
            style: Some(KeyStyle::Colour { swatch: colour.swatch() }),
            in_selection: Some(coverage),
            ..KeypadKey::new(colour.number().to_string(), ui.action(self.colour_message(colour)))
        }
    }

    fn number_key(&self, ui: &Ui<'_, Message>, digit: Digit, assists: &Assists) -> KeypadKey {
        let layout = self.game.puzzle().layout();
        let value = layout.value(digit);
        let left = self.left_to_place(digit);
        // Where grids overlap with no boxes, how many are left depends on where they go.
        let has_count = layout.grids().len() == 1 || self.counted_houses() == HouseKind::Box;
        let is_counted = layout.width() >= COUNTED_FROM && has_count && left > 0;
        let written_as = self.written_as();
        let style = match written_as {
            Mode::Notes => Some(KeyStyle::Note),
            Mode::Corner => Some(KeyStyle::Corner),
            Mode::Number | Mode::Colour => None,
        };
        let in_selection = style.is_some().then(|| self.mark_coverage(digit));
        let spoken = match in_selection {
            Some(coverage) => spoken_coverage(writing(value, written_as), coverage),
            None if left == 0 => phrase!("spoken-placed", value = value),
            None => phrase!("spoken-key", value = value, left = if is_counted { left } else { 0 }),
        };
        KeypadKey {
            spoken: ui.say(spoken),
            hold: Some(ui.button(writing(value, Mode::Notes), Message::Number(Number::Note, value.into()))),
            dimmed: left == 0,
            selected: self.armed(assists) == Some(digit),
            style,
            in_selection,
            ..ui.number_key(value, Message::Number(Number::Press, value.into()))
        }
    }

    fn mark_coverage(&self, digit: Digit) -> Coverage {
        let marks = |square: Square| if self.mode == Mode::Corner { square.corners } else { square.notes };
        let selected = self.selection.cells.iter().map(|&cell| self.game.squares()[cell]);
        coverage(selected.filter(|square| square.number.is_none()).map(|square| marks(square).has(digit)))
    }

    /// A number is left to place once for each such house that lacks it. Two grids of a Samurai share boxes, but not
    /// rows, so there only boxes give the right count.
    fn counted_houses(&self) -> HouseKind {
        let layout = self.game.puzzle().layout();
        let has_boxes = layout.houses().iter().any(|house| house.kind == HouseKind::Box);
        if layout.grids().len() > 1 && has_boxes { HouseKind::Box } else { HouseKind::Row }
    }

    fn left_to_place(&self, digit: Digit) -> usize {
        let kind = self.counted_houses();
        let squares = self.game.squares();
        let houses = self.game.puzzle().layout().houses().iter().filter(|house| house.kind == kind);
        houses.filter(|house| house.cells.iter().all(|&cell| squares[cell].number != Some(digit))).count()
    }
}

fn coverage(mut each: impl Iterator<Item = bool> + Clone) -> Coverage {
    if !each.clone().any(|has| has) {
        Coverage::Absent
    } else if each.all(|has| has) {
        Coverage::All
    } else {
        Coverage::Partly
    }
}

fn spoken_coverage(key: Phrase, coverage: Coverage) -> Phrase {
    let share = match coverage {
        Coverage::Absent => "absent",
        Coverage::Partly => "partly",
        Coverage::All => "all",
    };
    phrase!("spoken-key-share", key = key, share = share)
}
