//! Every technique by its level, and a field to look one up.

use calcudoku_engine::generator::Kind;
use calcudoku_engine::logic::Technique;
use calcudoku_engine::puzzle::{Level, Puzzle};
use serde::{Deserialize, Serialize};

use crate::course::{Lesson, LessonRequest};
use crate::screens::common::course::is_finished;
use crate::screens::common::names::{search_key, tidy_name};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, RowView, Screen};
use crate::words::phrase;

const LONGEST_QUERY: usize = 80;

#[derive(Default)]
pub struct Techniques {
    query: String,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Search(String),
}

impl Techniques {
    /// Those whose names have all the words, or else those whose ideas do, as a 9 by 9 Killer would put them.
    fn matches(&self, ui: &Ui<'_, Message>) -> Vec<Technique> {
        let matching = |text_of: &dyn Fn(Technique) -> String| -> Vec<Technique> {
            let has_words = |text: String| self.query.split(' ').all(|word| text.contains(&search_key(word)));
            Technique::ALL.iter().copied().filter(|&technique| has_words(search_key(&text_of(technique)))).collect()
        };
        let by_name = matching(&|technique| ui.say(technique.name()) + technique.id());
        if !by_name.is_empty() {
            return by_name;
        }
        let killer = Kind::from_id("killer").and_then(|kind| Puzzle::new(&kind.blank(9)).ok()).expect("it is a kind");
        matching(&|technique| ui.say(technique.idea(killer.layout())))
    }
}

impl Lifecycle for Techniques {}

impl ScreenModel for Techniques {
    type Message = Message;
    const NAME: &str = "techniques";

    fn update(&mut self, Message::Search(query): Message, _: &mut Context) -> Outcome {
        self.query = tidy_name(&query, LONGEST_QUERY);
        Ok(())
    }

    fn with_text(_: Message, text: String) -> Option<Message> {
        Some(Message::Search(text))
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let field =
            ui.name_field(phrase!("techniques-search"), &self.query, LONGEST_QUERY, Message::Search(String::new()));
        let found = self.matches(ui);
        let mut panels = vec![Panel::plain(field).pinned()];
        for &level in Level::ALL {
            let rows = found.iter().filter(|technique| technique.level() == level).map(|&technique| row(ui, technique));
            panels.push(ui.panel(level.name(), rows.collect()));
        }
        if found.is_empty() {
            panels.push(Panel::plain(vec![ui.quiet(phrase!("techniques-none"))]));
        }
        ui.page(phrase!("techniques"), panels)
    }
}

fn row(ui: &Ui<'_, Message>, technique: Technique) -> Block {
    let link = ui.link(technique.name(), Route::Lesson(LessonRequest::of(technique)));
    let detail = is_finished(Lesson::Technique(technique), ui.store).then(|| ui.say(phrase!("lesson-finished")));
    RowView::link(link, detail.unwrap_or_default(), None).into()
}
