//! One solved puzzle: its result, its name, and what can be done with it.

use serde::{Deserialize, Serialize};

use super::names::{bookmark, solved_name, when_and_level};
use crate::screens::common::names::{kind_name, players_variant_name, tidy_name};
use crate::screens::common::pictures;
use crate::screens::common::results::{SolvedPuzzle, setters_message, time_and_counts};
use crate::screens::play::launch;
use crate::screens::share::{SharePage, SharedPuzzle};
use crate::store::{Bookmark, GameResult, LONGEST_NAME};
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, PageView, Panel, Screen, Tone};
use crate::words::phrase;

pub struct SolvedPage {
    /// Its result's id.
    id: String,
    /// None if it cannot be read.
    solved: Option<SolvedPuzzle>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    PlayAgain,
    Share,
    Favourite(bool),
    /// An empty name removes it.
    Rename(String),
}

impl SolvedPage {
    pub fn new(id: String) -> Self {
        Self { id, solved: None }
    }

    fn change_bookmark(&self, cx: &mut Context, change: impl FnOnce(&mut Bookmark)) {
        let bookmarks = &mut cx.store.bookmarks.value;
        change(bookmarks.entry(self.id.clone()).or_default());
        bookmarks.retain(|_, bookmark| *bookmark != Bookmark::default());
    }

    fn result_blocks(&self, ui: &Ui<'_, Message>, result: &GameResult) -> Vec<Block> {
        let label = &result.label;
        let kind = match &self.solved {
            Some(solved) => kind_name(ui.settings(), &label.variant, &solved.puzzle),
            None => players_variant_name(ui.settings(), &label.variant, label.size),
        };
        let about = phrase!("record-about", kind = kind, about = when_and_level(ui, result));
        let mut blocks = vec![time_and_counts(ui, result.stats())];
        let Some(solved) = &self.solved else {
            blocks.extend([ui.quiet(about), ui.quiet(phrase!("record-missing"))]);
            return blocks;
        };
        if let Some(message) = setters_message(&solved.puzzle) {
            blocks.push(ui.paragraph(message, Tone::Normal));
        }
        blocks.push(Block::Illustration { picture: pictures::of_solved(&self.id), caption: ui.say(about) });
        blocks
    }

    fn buttons(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let Some(solved) = &self.solved else { return Vec::new() };
        let mut others = Vec::new();
        if solved.has_moves {
            others.push(ui.link(phrase!("how-it-went"), Route::Review(self.id.clone())));
        }
        others.push(ui.button(phrase!("share-or-print"), Message::Share));
        vec![Block::buttons([ui.button(phrase!("play-again"), Message::PlayAgain).primary()]), Block::buttons(others)]
    }

    fn bookmark_blocks(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let Bookmark { favourite, name } = bookmark(ui, &self.id);
        let star = ui.button(phrase!("favourite"), Message::Favourite(!favourite)).selected_if(favourite);
        let mut blocks = vec![Block::switch(star)];
        blocks.extend(ui.name_field(phrase!("record-name"), &name, LONGEST_NAME, Message::Rename(String::new())));
        blocks
    }
}

impl Lifecycle for SolvedPage {
    fn instance(&self, _: &Context) -> String {
        self.id.clone()
    }

    fn prepare(&mut self, cx: &mut Context) {
        self.solved = SolvedPuzzle::read(&cx.store, &self.id).ok();
    }
}

impl ScreenModel for SolvedPage {
    type Message = Message;
    const NAME: &str = "solved";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::PlayAgain => launch::play_again(SolvedPuzzle::read(&cx.store, &self.id)?, cx),
            Message::Share => {
                let SolvedPuzzle { label, puzzle, answer, .. } = SolvedPuzzle::read(&cx.store, &self.id)?;
                cx.show(SharePage::new(SharedPuzzle::of_game(&label, &puzzle, &answer, cx)));
            }
            Message::Favourite(on) => self.change_bookmark(cx, |bookmark| bookmark.favourite = on),
            Message::Rename(text) => {
                self.change_bookmark(cx, |bookmark| bookmark.name = tidy_name(&text, LONGEST_NAME));
            }
        }
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        matches!(field, Message::Rename(_)).then_some(Message::Rename(text))
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let Some(result) = ui.store.results.find(&self.id) else {
            return Screen::Page { page: PageView::new(String::new(), Vec::new()) };
        };
        let puzzle = self.solved.as_ref().map(|solved| &*solved.puzzle);
        let panels = vec![
            Panel::plain(self.result_blocks(ui, result)),
            Panel::plain(self.buttons(ui)).in_second_column(),
            Panel::plain(self.bookmark_blocks(ui)).in_second_column(),
        ];
        Screen::Page { page: PageView::new(solved_name(ui, &result.label, puzzle), panels) }
    }
}
