//! Home: the tray to continue, today's daily, a new Calcudoku, and the player's own kinds.

use std::cmp::Reverse;

use calcudoku_engine::generator::Kind;

use super::{PAGE_ROWS, PageContext, pictures};
use crate::boards::{Lesson, about_tray, tray_name};
use crate::game::clock_text;
use crate::store::{Journal, OPENED_AT_LAUNCH};
use crate::view::{Block, Control, Intent, Page, Panel, Pictogram, Tone, TrayRow, Wording};
use crate::words::phrase;

/// What a new player is shown, and what fills the row until they have kinds of their own.
const FIRST_KINDS: [&str; 3] = ["killer", "mystery", "killer-pro"];
/// The rest are under All kinds.
const MIXES_SHOWN: usize = 3;

impl PageContext<'_> {
    pub(super) fn home(&self, more_sizes: bool) -> Vec<Panel> {
        let (words, settings) = (self.words, &self.store.settings.value);
        let labels = self.store.waiting_labels();
        let mut waiting = labels.iter().take(OPENED_AT_LAUNCH).filter_map(|label| self.store.journal(&label.id));
        let first = waiting.next();
        // The way to take it back stands where the tray did, so that it is in sight.
        let was_first = self.dismissed.is_some_and(|gone| first.is_none_or(|first| gone.was_played_after(first)));
        let (above, below) = if was_first { (self.dismissal(), Vec::new()) } else { (Vec::new(), self.dismissal()) };
        let first = first.map(|journal| {
            let row = self.waiting_row(journal);
            TrayRow { control: row.control.primary(), overline: phrase!("continue").say(words), ..row }
        });
        let mut others: Vec<Block> = waiting.map(|journal| self.waiting_row(journal).into()).collect();
        let all = words.control(phrase!("all-waiting-trays"), Page::Waiting(0));
        others.extend(
            (labels.len() > OPENED_AT_LAUNCH).then(|| words.entry(all, phrase!("tray-count", count = labels.len()))),
        );

        let is_new = !settings.finished_lessons.contains(Lesson::FirstTray.id()) && settings.last_variant.is_none();
        let learn = words.control(phrase!("learn-to-play"), Lesson::MagicSquare).showing(Pictogram::Learn);
        let panels = [
            Panel::plain(above),
            Panel::plain(Vec::from_iter(first.map(Block::from))),
            Panel::plain(Vec::from_iter(is_new.then(|| words.entry(learn, phrase!("learn-to-play-detail"))))),
            Panel::plain(vec![self.daily_row().into()]),
            self.new_calcudoku(more_sizes),
            self.own_kinds(),
            words.panel(phrase!("waiting-trays"), others),
            Panel::plain(below),
            self.own_puzzles(),
        ];
        panels.into_iter().filter(|panel| !panel.blocks.is_empty()).collect()
    }

    pub(super) fn waiting(&self, page: usize) -> Vec<Panel> {
        let labels = self.store.waiting_labels();
        let shown = labels.iter().skip(page.saturating_mul(PAGE_ROWS)).take(PAGE_ROWS);
        let rows =
            shown.filter_map(|label| self.store.journal(&label.id)).map(|journal| self.waiting_row(journal).into());
        let panels = [self.dismissal(), rows.collect(), self.pager(page, labels.len(), Page::Waiting)];
        panels.into_iter().filter(|blocks| !blocks.is_empty()).map(Panel::plain).collect()
    }

    fn dismissal(&self) -> Vec<Block> {
        let Some(journal) = self.dismissed else { return Vec::new() };
        let name = self.tray_name(journal);
        let back = self.words.control(phrase!("bring-it-back"), Intent::BringBack);
        vec![self.words.paragraph(phrase!("dismissed", name = name), Tone::Normal), Block::buttons([back])]
    }

    fn tray_name(&self, journal: &Journal) -> String {
        let (label, puzzle) = (&journal.header.tray, journal.game().puzzle());
        self.store
            .settings
            .value
            .mix_name(&label.variant)
            .map_or_else(|| tray_name(label, puzzle, self.words), str::to_owned)
    }

    fn waiting_row(&self, journal: &Journal) -> TrayRow {
        let (words, label, game) = (self.words, &journal.header.tray, journal.game());
        let empty = |numbers: &[Option<_>]| numbers.iter().filter(|number| number.is_none()).count();
        let (left, at_first) = (empty(&game.numbers()), empty(game.puzzle().givens()));
        let time = clock_text(game.tally().elapsed_ms);
        let detail = phrase!("waiting-detail", about = about_tray(label), time = time, left = left);
        let name = self.tray_name(journal);
        TrayRow {
            progress: Some(1.0 - left as f32 / at_first.max(1) as f32),
            dismiss: Some(words.control(phrase!("dismiss", name = name.clone()), Intent::Dismiss(label.id.clone()))),
            ..TrayRow::new(
                Control::new(name, Intent::Continue(label.id.clone())),
                detail.say(words),
                Some(pictures::of_tray(journal)),
            )
        }
    }

    /// The one that was played last, then those that were solved most often. Calcudoku has a card of its own.
    fn own_kinds(&self) -> Panel {
        let (words, settings) = (self.words, &self.store.settings.value);
        let groups = || self.store.results.summary().groups();
        let mut kinds: Vec<&Kind> = Kind::all()[1..].iter().collect();
        kinds.sort_by_cached_key(|kind| {
            let solved: usize = groups().filter(|group| group.0 == kind.id).map(|group| group.2.solved).sum();
            let is_last = settings.last_variant.as_deref() == Some(kind.id);
            let place = FIRST_KINDS.iter().position(|&first| first == kind.id).unwrap_or(FIRST_KINDS.len());
            (Reverse((is_last, solved, settings.picks.contains_key(kind.id))), place)
        });
        let tile = |kind: &&Kind| {
            let control = words.control(kind.name(), Page::Kind(kind.id.to_owned()));
            TrayRow::new(control, String::new(), Some(pictures::of_kind(kind.id)))
        };
        let all = words.entry(
            words.control(phrase!("all-kinds"), Page::Kinds),
            phrase!("all-kinds-detail", count = Kind::all().len()),
        );
        let mixes = self.kept_mixes().into_iter().take(MIXES_SHOWN);
        let mixes =
            mixes.map(|(mix, control)| TrayRow::new(control, String::new(), Some(pictures::of_kind(&mix.id()))));
        let tiles = kinds.iter().take(FIRST_KINDS.len()).map(tile).chain(mixes).collect();
        words.panel(phrase!("your-kinds"), vec![Block::Gallery { tiles }, all, self.mix_entry()])
    }

    fn own_puzzles(&self) -> Panel {
        let (words, main) = (self.words, &Kind::all()[0]);
        let open = words.control(phrase!("open-a-puzzle"), Page::Open).showing(Pictogram::Open);
        let type_in =
            words.control(phrase!("type-one-in"), Page::NewDraft(main.id.to_owned(), 6)).showing(Pictogram::Cage);
        let entries = [
            self.scan_entry(),
            words.entry(open, phrase!("open-detail")),
            words.entry(type_in, phrase!("type-detail")),
        ];
        words.panel(phrase!("paper-and-links"), entries.into_iter().chain([self.booklet_entry(main)]).collect())
    }
}
