//! You: the player's times, the drill that they need most, and every tray that they have solved.

use calcudoku_engine::generator::{Kind, Variant};
use serde::{Deserialize, Serialize};

use super::common::{course, pictures};
use super::record::{self, RecordList};
use super::statistics::{self, Times};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Fault, Outcome, Panel, Screen, Tone};
use crate::words::phrase;

#[derive(Default)]
pub struct You {
    /// None until a tray has been solved.
    times: Option<Times>,
    /// How many results there were when those times were chosen.
    results: usize,
    record: RecordList,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Times(statistics::Message),
    Record(record::Message),
}

impl Lifecycle for You {
    fn instance(&self, _: &Context) -> String {
        self.record.page.to_string()
    }

    fn prepare(&mut self, cx: &mut Context) {
        let results = cx.store.results.all().len();
        if results != self.results {
            self.results = results;
            self.times = Times::of_latest(&cx.store);
        }
        self.record.load(&cx.store);
    }
}

impl ScreenModel for You {
    type Message = Message;
    const NAME: &str = "you";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Times(message) => self.times.as_mut().ok_or_else(Fault::no_such_choice)?.update(message, cx)?,
            Message::Record(message) => self.record.update(message),
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let drill = Panel::plain(course::most_needed_drill(ui).into_iter().collect());
        let panels = match &self.times {
            Some(times) => vec![
                times.card(&ui.nested(Message::Times)),
                drill,
                self.record.card(&ui.nested(Message::Record)).in_second_column(),
            ],
            None => vec![nothing_yet(ui), drill],
        };
        ui.page(phrase!("you"), panels)
    }
}

fn nothing_yet(ui: &Ui<'_, Message>) -> Panel {
    let picture = pictures::thumbnail(&Variant::Kind(Kind::calcudoku()));
    let blocks = vec![
        ui.paragraph(phrase!("you-none-yet-text"), Tone::Normal),
        Block::Illustration { picture, caption: String::new() },
        Block::buttons([ui.link(phrase!("daily-play"), Route::Today).primary()]),
    ];
    ui.panel(phrase!("you-none-yet"), blocks)
}
