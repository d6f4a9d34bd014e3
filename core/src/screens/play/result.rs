//! What is said of a solved game.

use calcudoku_engine::Language;

use super::state::{Message, PlayScreen};
use crate::game::clock_text;
use crate::screens::common::names::game_name_and_level;
use crate::screens::common::results::{setters_message, solved_in, time_and_counts};
use crate::ui::{Route, Ui};
use crate::view::{Block, Tone};
use crate::words::{Phrase, date_name, phrase};

impl PlayScreen {
    /// The sheet that takes the place of the keys.
    pub(super) fn result(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let mut sheet = vec![time_and_counts(ui, self.game().stats())];
        if let Some((remark, tone)) = self.remark_on_time() {
            sheet.push(ui.paragraph(remark, tone));
        }
        if let Some(message) = setters_message(self.game().puzzle()) {
            sheet.push(ui.paragraph(message, Tone::Normal));
        }
        let next = if self.request().is_some() { phrase!("next-tray") } else { phrase!("open-a-puzzle") };
        sheet.push(Block::buttons([ui.button(next, Message::NextGame).primary()]));

        let mut others = Vec::new();
        if self.is_in_record {
            others.push(ui.link(phrase!("how-it-went"), Route::Review(self.label.id.clone())));
        }
        others.push(ui.button(phrase!("share"), Message::ShareResult));
        sheet.push(Block::buttons(others));

        // A remark on the last move has no notice to stand in.
        if let Some(part) = self.board.remark.as_ref().and_then(|remark| remark.parts.last()) {
            sheet.push(ui.quiet(part.text.clone()));
        }
        sheet
    }

    /// The result in one or two sentences.
    pub fn result_sentences(&self, language: Language) -> String {
        let time = solved_in(self.game().stats()).say(language);
        match self.remark_on_time() {
            Some((remark, _)) => format!("{time}. {}", remark.say(language)),
            None => format!("{time}."),
        }
    }

    /// A line to share. It names no number of the answer.
    pub(super) fn result_line(&self, language: Language) -> Phrase {
        let mut about = game_name_and_level(&self.label, self.game().puzzle(), language);
        if let Some(date) = self.label.daily {
            about = phrase!("result-daily", date = date_name(date), about = about);
        }
        let stats = self.game().stats();
        let again = if self.label.again { "yes" } else { "no" };
        phrase!("result-line", about = about, time = clock_text(stats.elapsed_ms), hints = stats.hints, again = again)
    }

    fn remark_on_time(&self) -> Option<(Phrase, Tone)> {
        if self.label.again {
            return Some((phrase!("result-again"), Tone::Quiet));
        }
        let stats = self.game().stats();
        let best = self.best_before?;
        let is_beaten = stats.hints == 0 && stats.elapsed_ms / 1000 < best / 1000;
        is_beaten.then(|| (phrase!("result-best", before = clock_text(best)), Tone::Good))
    }
}
