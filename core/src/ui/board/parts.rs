//! The parts of a view that every screen with a board has.

use calcudoku_engine::Language;

use super::camera::Camera;
use crate::game::Mode;
use crate::ui::builder::Ui;
use crate::ui::route::Route;
use crate::view::{
    Action, BoardScreenView, BoardView, Control, Emphasis, KeypadKey, LayoutNeeds, NumberEntry, Pictogram, Screen,
};
use crate::words::{Phrase, numeral, phrase};

impl<M> Ui<'_, M> {
    /// A board with nothing around it yet.
    pub fn bare_board(&self, board: BoardView) -> BoardScreenView {
        BoardScreenView {
            title: String::new(),
            subtitle: String::new(),
            rules: None,
            rule: String::new(),
            pause: None,
            more: Control::new(self.say(phrase!("more")), Action::Refresh).showing(Pictogram::More),
            menu: vec![self.link(phrase!("help"), Route::Help).showing(Pictogram::Help)],
            board,
            inset: None,
            result: None,
            sheet: Vec::new(),
            notice: None,
            workbench: None,
            suggestion: None,
            keys: Vec::new(),
            modes: Vec::new(),
            tools: Vec::new(),
            needs: LayoutNeeds::default(),
        }
    }

    pub fn rules_button(&self, message: M) -> Control {
        self.button(phrase!("rules"), message).showing(Pictogram::Help)
    }

    /// The magnifier, which says what it will do. None on a board that does not zoom.
    pub fn zoom_button(&self, camera: &Camera, message: M) -> Option<Control> {
        if !camera.zooms() {
            return None;
        }
        let side = camera.zoom_target().side;
        let zooms_out = side > camera.viewport.side;
        let label = if side >= camera.whole().side {
            phrase!("show-whole-tray")
        } else if zooms_out {
            phrase!("zoom-out")
        } else {
            phrase!("zoom-in")
        };
        Some(self.button(label, message).showing(if zooms_out { Pictogram::ZoomOut } else { Pictogram::Zoom }))
    }

    pub fn number_key(&self, value: i8, message: M) -> KeypadKey {
        KeypadKey::new(numeral(value), self.action(message))
    }
}

impl BoardScreenView {
    /// For a screen that always has a long notice, such as a lesson or the editor.
    pub(crate) fn into_guided_screen(mut self) -> Screen {
        self.needs.guided = true;
        self.needs.usual_keys = self.keys.len() as i32;
        self.into_screen()
    }

    pub(crate) fn into_screen(mut self) -> Screen {
        let needs = &mut self.needs;
        needs.rule = !self.rule.is_empty();
        needs.modes = self.modes.len() as i32;
        needs.tools = self.tools.len() as i32;
        needs.keys = self.keys.len() as i32;
        needs.card.suggestion = self.suggestion.is_some();
        needs.card.replaces_keys = self.result.is_some() || !self.sheet.is_empty();
        if let Some(result) = &self.result {
            needs.card.buttons = (result.controls.len() + result.icons.len().min(1)) as i32;
        } else if let Some(notice) = &mut self.notice {
            // The way on is always under the same thumb.
            if let Some(index) = notice.controls.iter().position(|control| control.emphasis == Emphasis::Primary) {
                let primary = notice.controls.remove(index);
                notice.controls.push(primary);
            }
            needs.card.replaces_keys |= notice.replaces_keys;
            if !notice.controls.is_empty() {
                needs.card.buttons = (notice.controls.len() + notice.icons.len().min(1)) as i32;
            }
        }
        Screen::Board { screen: self }
    }
}

/// The actions that write each value in a square, for a screen reader.
pub fn number_entries(values: &[i8], mode: Mode, language: Language) -> Vec<NumberEntry> {
    values.iter().map(|&value| NumberEntry { label: writing(value, mode).say(language), value: value.into() }).collect()
}

/// What writing a value in this mode is called.
pub fn writing(value: i8, mode: Mode) -> Phrase {
    match mode {
        Mode::Notes => phrase!("note-number", value = value),
        Mode::Corner => phrase!("corner-number", value = value),
        Mode::Number | Mode::Colour => phrase!("enter-number", value = value),
    }
}
