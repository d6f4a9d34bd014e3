//! The record: every solved puzzle, a page at a time, and each one's own page.

use calcudoku_engine::puzzle::{Level, Puzzle};

use super::{PAGE_ROWS, PageContext, pictures};
use crate::boards::{about_tray, headline, headline_fact, setters_message};
use crate::game::clock_text;
use crate::store::{Bookmark, LONGEST_NAME, Solved};
use crate::view::{Block, Control, Intent, Page, Panel, RecordFilter, Tone, TrayRow, Wording};
use crate::words::{Phrase, date_name, phrase};

impl PageContext<'_> {
    pub(super) fn record(&self, filter: &RecordFilter) -> Vec<Panel> {
        let mut kept = self.store.results.all().iter().rev().filter(|result| result.kept).peekable();
        if kept.peek().is_none() {
            return vec![Panel::plain(vec![self.quiet(phrase!("record-none-yet"))])];
        }
        let matches = |result: &&Solved| {
            let tray = &result.tray;
            filter.group.as_ref().is_none_or(|(variant, size)| (variant, *size) == (&tray.variant, tray.size))
                && filter.level.is_none_or(|level| tray.level == Some(level))
                && (!filter.favourites || self.bookmark(&tray.id).is_some_and(|bookmark| bookmark.favourite))
        };
        let results: Vec<&Solved> = kept.filter(matches).collect();
        let shown = results.iter().skip(filter.page.saturating_mul(PAGE_ROWS)).take(PAGE_ROWS);
        let mut rows: Vec<Block> = shown.map(|result| self.record_row(result).into()).collect();
        rows.extend(results.is_empty().then(|| self.quiet(phrase!("record-none-here"))));
        let pager =
            self.pager(filter.page, results.len(), |page| Page::Record(RecordFilter { page, ..filter.clone() }));
        [self.record_filters(filter), rows, pager]
            .into_iter()
            .filter(|blocks| !blocks.is_empty())
            .map(Panel::plain)
            .collect()
    }

    fn record_filters(&self, now: &RecordFilter) -> Vec<Block> {
        let words = self.words;
        let option = |label: Phrase, other: RecordFilter| {
            let is_selected = other == *now;
            words.control(label, Intent::Swap(Page::Record(RecordFilter { page: 0, ..other }))).selected_if(is_selected)
        };
        let group = |(variant, size, _): (&str, u8, _)| {
            option(
                self.kind_name(variant, size),
                RecordFilter { group: Some((variant.to_owned(), size)), ..now.clone() },
            )
        };
        let groups = [option(phrase!("all-kinds"), RecordFilter { group: None, ..now.clone() })].into_iter();
        let groups = groups.chain(self.store.results.summary().groups().map(group));
        let level = |level: Option<Level>| {
            option(level.map_or(phrase!("all-levels"), Level::name), RecordFilter { level, ..now.clone() })
        };
        let levels = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(level);
        let favourites =
            option(phrase!("only-favourites"), RecordFilter { favourites: !now.favourites, ..now.clone() });
        vec![
            Block::Dropdown { label: phrase!("kind-of-tray").say(words), options: groups.collect() },
            Block::Dropdown { label: phrase!("level").say(words), options: levels.collect() },
            Block::Setting { control: favourites.selected_if(now.favourites), detail: String::new() },
        ]
    }

    fn record_row(&self, result: &Solved) -> TrayRow {
        let (words, id) = (self.words, &result.tray.id);
        let puzzle = self.store.record.get(result).and_then(|kept| kept.puzzle()).map(|(puzzle, _)| puzzle);
        let control = Control::new(self.solved_name(result, puzzle.as_ref()), Page::Solved(id.clone()));
        let is_favourite = self.bookmark(id).is_some_and(|bookmark| bookmark.favourite);
        let (time, date) = (clock_text(result.elapsed_ms), self.solved_on(result));
        let detail = phrase!("record-detail", about = about_tray(&result.tray), time = time, hints = result.hints);
        TrayRow {
            overline: if is_favourite { phrase!("record-favourite-on", date = date) } else { date }.say(words),
            ..TrayRow::new(
                control.selected_if(is_favourite),
                detail.say(words),
                puzzle.map(|_| pictures::of_solved(id)),
            )
        }
    }

    /// With its title.
    pub(super) fn solved(&self, id: &str) -> (String, Vec<Panel>) {
        let Some(result) = self.store.results.find(id) else { return (String::new(), Vec::new()) };
        let (words, kept, tray) = (self.words, self.store.record.get(result), &result.tray);
        let puzzle = kept.as_ref().and_then(crate::store::Kept::puzzle).map(|(puzzle, _)| puzzle);
        let about = phrase!(
            "record-about",
            kind = self.kind_name(&tray.variant, tray.size),
            about = about_tray(tray),
            date = self.solved_on(result)
        );
        let mut top = vec![headline_fact(result.tally(), words)];
        top.extend(puzzle.as_ref().and_then(setters_message).map(|message| words.paragraph(message, Tone::Normal)));
        if puzzle.is_some() {
            let review = words.control(phrase!("how-it-went"), Intent::Review(id.to_owned()));
            let review = kept.is_some_and(|kept| kept.has_moves()).then_some(review);
            top.extend([
                Block::Illustration { picture: pictures::of_solved(id), caption: about.say(words) },
                Block::buttons([words.control(phrase!("play-again"), Intent::PlayAgain(id.to_owned())).primary()]),
                Block::buttons(review.into_iter().chain([words.control(phrase!("share-or-print"), Page::Share)])),
            ]);
        } else {
            top.extend([self.quiet(about), self.quiet(phrase!("record-missing"))]);
        }
        let Bookmark { favourite, name } = self.bookmark(id).cloned().unwrap_or_default();
        let star =
            words.control(phrase!("favourite"), Intent::Favourite(id.to_owned(), !favourite)).selected_if(favourite);
        let mut own = vec![Block::Setting { control: star, detail: String::new() }];
        own.extend(words.name_field(phrase!("record-name"), &name, LONGEST_NAME, Intent::Name(id.to_owned())));
        (self.solved_name(result, puzzle.as_ref()), vec![Panel::plain(top), Panel::plain(own)])
    }

    fn bookmark(&self, id: &str) -> Option<&Bookmark> {
        self.store.bookmarks.value.get(id)
    }

    /// The player's name for it, or else its title, or else its kind.
    fn solved_name(&self, result: &Solved, puzzle: Option<&Puzzle>) -> String {
        let names = self
            .bookmark(&result.tray.id)
            .map(|bookmark| bookmark.name.as_str())
            .into_iter()
            .chain(puzzle.map(Puzzle::title));
        let name = names.into_iter().find(|name| !name.is_empty()).map(headline);
        name.unwrap_or_else(|| self.kind_name(&result.tray.variant, result.tray.size).say(self.words))
    }

    fn solved_on(&self, result: &Solved) -> Phrase {
        let date = result.date(self.utc_offset);
        // A year is a name, not an amount.
        let with_year = || phrase!("date-and-year", date = date_name(date), year = date.year().to_string());
        if date.year() == self.today.year() { date_name(date) } else { with_year() }
    }
}
