//! What there is to read: how to play, and the rules of one puzzle.

mod rules;

pub use rules::Rules;

use crate::ui::{Context, Lifecycle, NoMessage, ScreenModel, Ui};
use crate::view::{Outcome, Screen};
use crate::words::phrase;

#[derive(Default)]
pub struct Help {
    has_keyboard: bool,
}

impl Lifecycle for Help {
    fn prepare(&mut self, cx: &mut Context) {
        self.has_keyboard = cx.has_keyboard;
    }
}

impl ScreenModel for Help {
    type Message = NoMessage;
    const NAME: &str = "help";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let mut panels = vec![
            ui.prose(phrase!("help-aim"), phrase!("help-aim-text")),
            ui.prose(phrase!("help-signs"), phrase!("help-signs-text")),
            ui.prose(phrase!("help-repeats"), phrase!("help-repeats-text")),
            ui.prose(phrase!("help-sizes"), phrase!("help-sizes-text")),
            ui.prose(phrase!("notes"), phrase!("help-notes-text")),
            ui.prose(phrase!("corner-marks"), phrase!("help-corner-text")),
            ui.prose(phrase!("help-several"), phrase!("help-several-text")),
            ui.prose(phrase!("workbench"), phrase!("help-workbench-text")),
            ui.prose(phrase!("help-kept"), phrase!("help-kept-text")),
            ui.prose(phrase!("help-trying"), phrase!("help-trying-text")),
            ui.prose(phrase!("help-colours"), phrase!("help-colours-text")),
            ui.prose(phrase!("help-check"), phrase!("help-check-text")),
            ui.prose(phrase!("help-counted"), phrase!("help-counted-text")),
            ui.prose(phrase!("record"), phrase!("help-record-text")),
            ui.prose(phrase!("help-clock"), phrase!("help-clock-text")),
        ];
        if self.has_keyboard {
            panels.push(ui.prose(phrase!("help-keyboard"), phrase!("help-keyboard-text")));
        }
        ui.long_page(phrase!("help"), panels)
    }
}
