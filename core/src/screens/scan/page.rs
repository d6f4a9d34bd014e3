//! Where scanning begins.

use serde::{Deserialize, Serialize};

use crate::ui::{Context, Lifecycle, ScreenModel, Ui};
use crate::view::{Block, Effect, Outcome, Panel, Screen, Tone};
use crate::words::phrase;

pub struct ScanPage;

#[derive(Serialize, Deserialize)]
pub enum Message {
    TakePhoto,
    PickPicture,
}

impl Lifecycle for ScanPage {}

impl ScreenModel for ScanPage {
    type Message = Message;
    const NAME: &str = "scan";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        cx.effects.push(match message {
            Message::TakePhoto => Effect::TakePhoto,
            Message::PickPicture => Effect::PickPicture,
        });
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let sources = [
            ui.button(phrase!("scan-take-photo"), Message::TakePhoto).primary(),
            ui.button(phrase!("scan-choose-picture"), Message::PickPicture),
        ];
        let blocks = vec![
            ui.paragraph(phrase!("scan-kinds"), Tone::Normal),
            ui.paragraph(phrase!("scan-tips"), Tone::Normal),
            Block::buttons(sources),
            ui.quiet(phrase!("scan-not-kept")),
        ];
        ui.page(phrase!("scan-a-puzzle"), vec![Panel::plain(blocks)])
    }
}
