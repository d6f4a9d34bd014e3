//! What is said of a solved tray.

use calcudoku_engine::puzzle::{Puzzle, safe_to_show};

use super::tray::Tray;
use super::{level_name, tray_name};
use crate::Language;
use crate::game::{Tally, clock_text};
use crate::store::Label;
use crate::view::{Block, Export, Intent, Page, Tone, Wording};
use crate::words::{Phrase, date_name, phrase};

/// The time, large, over the hints and refusals.
pub(crate) fn headline_fact(tally: Tally, words: Language) -> Block {
    let counts = phrase!("result-counts", hints = tally.hints, refusals = tally.refusals);
    Block::Facts { facts: vec![words.fact(counts, solved_in(tally).say(words))] }
}

/// A line to share. It names no number of the answer.
pub(crate) fn share_line(label: &Label, puzzle: &Puzzle, tally: Tally, words: Language) -> Phrase {
    let about = phrase!("kind-and-level", kind = tray_name(label, puzzle, words), level = level_name(label.level));
    let about =
        label.daily.map_or(about.clone(), |date| phrase!("result-daily", date = date_name(date), about = about));
    let again = if label.again { "yes" } else { "no" };
    phrase!("result-line", about = about, time = clock_text(tally.elapsed_ms), hints = tally.hints, again = again)
}

/// A setter's rules or message, fit to be shown. None if there is nothing to show.
pub(crate) fn setters_words(text: &str) -> Option<String> {
    const MOST_LETTERS: usize = 5000;
    Some(safe_to_show(text, MOST_LETTERS)).filter(|shown| !shown.is_empty())
}

/// What the setter has to say to whoever solves it.
pub(crate) fn setters_message(puzzle: &Puzzle) -> Option<Phrase> {
    setters_words(puzzle.message()).map(|message| phrase!("setters-message", message = message))
}

fn solved_in(tally: Tally) -> Phrase {
    phrase!("result-time", time = clock_text(tally.elapsed_ms))
}

impl Tray {
    /// The result in one or two sentences.
    pub fn verdict(&self, words: Language) -> String {
        let time = solved_in(self.play.game.tally()).say(words) + ".";
        self.remark_on_time().map_or(time.clone(), |(remark, _)| format!("{time} {}", remark.say(words)))
    }

    pub(super) fn result(&self, words: Language) -> Vec<Block> {
        let next = match self.pick() {
            Some(pick) => words.control(phrase!("next-tray"), pick),
            None => words.control(phrase!("open-a-puzzle"), Page::Open),
        };
        let review = words.control(phrase!("how-it-went"), Intent::Review(self.label.id.clone()));
        let share = words.control(phrase!("share"), Intent::Send(Export::Result));
        let mut sheet = vec![headline_fact(self.play.game.tally(), words)];
        sheet.extend(self.remark_on_time().map(|(remark, tone)| words.paragraph(remark, tone)));
        sheet.extend(setters_message(self.play.game.puzzle()).map(|message| words.paragraph(message, Tone::Normal)));
        sheet.push(Block::buttons([next.primary()]));
        sheet.push(Block::buttons(self.has_moves_kept.then_some(review).into_iter().chain([share])));
        // A hint that fills the last square still owes its reason.
        let reason = self.play.remark.as_ref().and_then(|remark| remark.parts.last());
        sheet.extend(reason.map(|part| words.paragraph(part.text.clone(), Tone::Quiet)));
        sheet
    }

    fn remark_on_time(&self) -> Option<(Phrase, Tone)> {
        let tally = self.play.game.tally();
        if self.label.again {
            return Some((phrase!("result-again"), Tone::Quiet));
        }
        let beaten = self.best_before.filter(|&best| tally.hints == 0 && tally.elapsed_ms / 1000 < best / 1000)?;
        Some((phrase!("result-best", before = clock_text(beaten)), Tone::Good))
    }
}
