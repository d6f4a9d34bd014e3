//! Keeps sizes, sums and counts whole in every text that a shell may wrap.

use super::board::BoardScreenView;
use super::control::Control;
use super::notice::TextRun;
use super::page::{Block, PageView, RowView};
use super::screen::{AppView, Screen};
use crate::words::unbroken;

impl AppView {
    /// The view for a screen, with no-break spaces in the likes of "6 × 6" and "27 squares left". A terminal, a
    /// shared text and what the player types have none.
    #[must_use]
    pub fn unbroken(mut self) -> Self {
        match &mut self.screen {
            Screen::Page { page } => bind_page(page),
            Screen::Board { screen } => bind_board_screen(screen),
        }
        if let Some(dialog) = &mut self.dialog {
            bind([&mut dialog.title, &mut dialog.text]);
        }
        self
    }
}

fn bind<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    for text in texts {
        *text = unbroken(text);
    }
}

fn bind_labels(controls: &mut [Control]) {
    bind(controls.iter_mut().map(|control| &mut control.label));
}

fn bind_page(page: &mut PageView) {
    for panel in &mut page.panels {
        bind(panel.heading.iter_mut().chain([&mut panel.detail]));
        for item in &mut panel.items {
            bind_block(&mut item.block);
        }
    }
}

fn bind_block(block: &mut Block) {
    match block {
        Block::Paragraph { text, .. } | Block::Illustration { caption: text, .. } => bind([text]),
        Block::Choice { options: controls, .. }
        | Block::Dropdown { options: controls, .. }
        | Block::Buttons { controls } => bind_labels(controls),
        Block::Setting { control, detail } => bind([&mut control.label, detail]),
        Block::Facts { facts } => bind(facts.iter_mut().flat_map(|fact| [&mut fact.label, &mut fact.value])),
        Block::Hero { hero } => bind([&mut hero.detail]),
        Block::Starter { starter } => bind([&mut starter.choice.label]),
        Block::Row { row } => bind_row(row),
        Block::Gallery { tiles } => tiles.iter_mut().for_each(bind_row),
        Block::Scrubber { scrubber } => bind([&mut scrubber.value]),
        Block::Dailies { .. }
        | Block::Times { .. }
        | Block::Month { .. }
        | Block::Week { .. }
        | Block::TextField { .. } => {}
    }
}

fn bind_row(row: &mut RowView) {
    bind([&mut row.control.label, &mut row.overline, &mut row.detail]);
}

fn bind_board_screen(screen: &mut BoardScreenView) {
    bind([&mut screen.title]);
    screen.sheet.iter_mut().for_each(bind_block);
    if let Some(notice) = &mut screen.notice {
        for line in notice.lines.iter_mut().chain(&mut notice.conclusion).chain(&mut notice.look_up) {
            bind_runs(&mut line.runs);
            bind_runs(&mut line.remark);
        }
    }
    if let Some(workbench) = &mut screen.workbench {
        bind(workbench.lines.iter_mut().chain([&mut workbench.detail]));
    }
    if let Some(suggestion) = &mut screen.suggestion {
        bind([&mut suggestion.text]);
    }
    if let Some(result) = &mut screen.result {
        bind(result.lines.iter_mut().chain([&mut result.tomorrow]));
        bind(result.badges.iter_mut().map(|badge| &mut badge.text));
        bind(result.suggestion.iter_mut().map(|suggestion| &mut suggestion.text));
    }
}

/// A sum may span several runs, so they are bound as one and then shared out again.
fn bind_runs(runs: &mut [TextRun]) {
    let whole = unbroken(&runs.iter().map(|run| run.text.as_str()).collect::<String>());
    let mut letters = whole.chars();
    for run in runs {
        run.text = letters.by_ref().take(run.text.chars().count()).collect();
    }
}
