//! What is said of a solved game.

use calcudoku_engine::Language;
use calcudoku_engine::draw::CardText;
use calcudoku_engine::generator::Request;
use calcudoku_engine::puzzle::Level;

use super::state::{Message, PlayScreen};
use crate::daily::{self, Daily, DailyKind};
use crate::game::clock_text;
use crate::screens::common::names::request_name;
use crate::screens::common::results::{setters_message, solved_in};
use crate::screens::common::{course, week};
use crate::screens::share::SharedPuzzle;
use crate::store::Store;
use crate::ui::{Context, Route, Ui};
use crate::view::{Badge, Pictogram, ResultView, Suggestion};
use crate::words::{Phrase, date_name, phrase};

/// So many solves in a row without a hint bring an offer of the next level.
const CLEAN_SOLVES: usize = 3;

impl PlayScreen {
    pub(super) fn result(&self, ui: &Ui<'_, Message>) -> ResultView {
        let stats = self.game().stats();
        let mut lines = vec![phrase!("result-counts", hints = stats.hints, refusals = stats.refusals)];
        lines.extend(self.label.again.then(|| phrase!("result-again")));
        lines.extend(setters_message(self.game().puzzle()));
        // A remark on the last move has no notice to stand in.
        lines.extend(self.board.remark.as_ref().map(|remark| remark.text.clone()));

        let mut controls = Vec::new();
        if self.is_in_record {
            controls.push(ui.link(phrase!("how-it-went"), Route::Review(self.label.id.clone())));
        }
        let next = if self.request().is_some() { phrase!("next-tray") } else { phrase!("open-a-puzzle") };
        controls.push(ui.button(next, Message::NextGame).primary());

        ResultView {
            time: clock_text(stats.elapsed_ms),
            spoken_time: ui.say(solved_in(stats)),
            badges: self.badges(ui),
            lines: lines.into_iter().map(|line| ui.say(line)).collect(),
            week: self.label.daily.map(|date| week::of(ui, date)),
            tomorrow: self.tomorrows_daily(ui).map(|text| ui.say(text)).unwrap_or_default(),
            suggestion: self.way_on(ui),
            icons: vec![ui.button(phrase!("share"), Message::ShareResult).showing(Pictogram::Share)],
            controls,
        }
    }

    fn badges(&self, ui: &Ui<'_, Message>) -> Vec<Badge> {
        let mut badges = Vec::new();
        if let Some(best) = self.beaten_best() {
            let lead = (best / 1000 - self.game().stats().elapsed_ms / 1000) * 1000;
            let text = ui.say(phrase!("badge-best", lead = clock_text(lead)));
            badges.push(Badge { pictogram: Pictogram::Trophy, text });
        }
        if self.label.daily.is_some() {
            let days = daily::streak(&ui.store.results.summary().days(), ui.today);
            if days > 0 {
                badges.push(Badge { pictogram: Pictogram::Flame, text: ui.say(phrase!("badge-streak", days = days)) });
            }
        }
        badges
    }

    /// None unless this is one of today's.
    fn tomorrows_daily(&self, ui: &Ui<'_, Message>) -> Option<Phrase> {
        let today = self.label.daily.filter(|&date| date == ui.today)?;
        let usual = Daily::new(today, DailyKind::Calcudoku, ui.settings().preferences.tough_dailies);
        let tomorrow = Daily::with_game_id(today, &self.label.id).unwrap_or(usual).tomorrow()?;
        Some(phrase!("daily-tomorrow", tray = request_name(&tomorrow.request())))
    }

    /// The next lesson after a chapter's tray, and otherwise the next level once it is earned.
    fn way_on(&self, ui: &Ui<'_, Message>) -> Option<Suggestion> {
        let (text, accept) = if self.label.chapter().is_some() {
            (phrase!("chapter-solved"), course::next_lesson_button(ui)?)
        } else {
            let request = self.next_level(ui.store)?;
            let accept = ui.link(phrase!("next-level", level = request.level().name()), Route::Start(request));
            (phrase!("next-level-earned", count = CLEAN_SOLVES), accept)
        };
        Some(Suggestion { text: ui.say(text), accept, decline: None })
    }

    /// The next level of this kind and size, if the last few games of them were all of this level and took no hint.
    fn next_level(&self, store: &Store) -> Option<Request> {
        let request = self.successor()?;
        let label = &self.label;
        let mut harder = Level::ALL.iter().filter(|&&level| level > request.level());
        let next = harder.find_map(|&level| Request::new(&label.variant, label.size, level).ok())?;

        let group = store.results.summary().group(&label.variant, label.size)?;
        let clean = if group.last_level == label.level { group.clean_in_a_row } else { 0 };
        // A player who lets the offer pass is not asked again after every game.
        (clean > 0 && clean.is_multiple_of(CLEAN_SOLVES)).then_some(next)
    }

    /// The result in one or two sentences.
    pub fn result_sentences(&self, language: Language) -> String {
        let time = solved_in(self.game().stats()).say(language);
        match self.remark_on_time() {
            Some(remark) => format!("{time}. {}", remark.say(language)),
            None => format!("{time}."),
        }
    }

    pub(super) fn to_shared(&self, cx: &Context) -> SharedPuzzle {
        SharedPuzzle::of_game(&self.label, self.game().puzzle(), self.game().answer(), cx)
    }

    /// The picture has the time over the empty tray, so it gives no number of the answer away.
    pub(super) fn share_result(&self, cx: &mut Context) {
        let language = cx.language;
        let shared = self.to_shared(cx);
        let mut about = shared.heading(language);
        if let Some(date) = self.label.daily {
            about = phrase!("result-daily", date = date_name(date), about = about).say(language);
        }
        let stats = self.game().stats();
        let again = if self.label.again { "yes" } else { "no" };
        let time = clock_text(stats.elapsed_ms);
        let heading = phrase!("result-picture", time = time.as_str(), hints = stats.hints, again = again);
        let sentence = phrase!("result-line", about = about.as_str(), time = time, hints = stats.hints, again = again);
        shared.share_as(
            &CardText { heading: heading.say(language), detail: about, ..shared.card_text(language) },
            &sentence,
            cx,
        );
    }

    fn remark_on_time(&self) -> Option<Phrase> {
        if self.label.again {
            return Some(phrase!("result-again"));
        }
        self.beaten_best().map(|best| phrase!("result-best", before = clock_text(best)))
    }

    /// The best time before this game, if this one is better by a second or more.
    fn beaten_best(&self) -> Option<u64> {
        let stats = self.game().stats();
        let counts = stats.hints == 0 && !self.label.again;
        self.best_before.filter(|best| counts && stats.elapsed_ms / 1000 < best / 1000)
    }
}
