//! The screens that scroll, each built from what is stored.

mod about;
mod daily;
mod editor;
mod exchange;
mod guides;
mod home;
mod listing;
mod mix;
mod pictures;
mod record;
mod scan;
mod settings;
mod start;
mod statistics;
mod thumbnails;

pub(crate) use about::privacy_address;
use calcudoku_engine::puzzle::Puzzle;
use jiff::civil::Date;
use jiff::tz::Offset;
pub(crate) use listing::{ListedPuzzle, Listing};
pub(crate) use pictures::picture;
pub(crate) use scan::Findings;
pub(crate) use settings::{is_same_name, switched};
pub(crate) use start::usual_pick;

use crate::Language;
use crate::store::{Journal, Store};
use crate::view::{Block, Control, Intent, Page, PageView, Panel, Pictogram, Tone, Wording};
use crate::words::{Phrase, phrase};

/// How many rows of a long list are shown at once.
pub(crate) const PAGE_ROWS: usize = 20;

/// All that a page may look at.
pub(crate) struct PageContext<'a> {
    pub words: Language,
    pub store: &'a Store,
    pub today: Date,
    pub utc_offset: Offset,
    /// A tray that can still be brought back.
    pub dismissed: Option<&'a Journal>,
    pub listing: &'a Listing,
    /// That of the editor under the page.
    pub draft: Option<&'a crate::store::Draft>,
    /// That of the nearest board or solved puzzle under the page.
    pub puzzle: Option<&'a Puzzle>,
}

impl PageContext<'_> {
    pub fn page(&self, page: &Page) -> PageView {
        let (title, panels) = match page {
            Page::Solved(id) => {
                let (title, panels) = self.solved(id);
                return PageView { title, shortcuts: Vec::new(), panels };
            }
            Page::Home { more_sizes } => (phrase!("app-name"), self.home(*more_sizes)),
            Page::Kind(variant) => self.kind(variant),
            Page::Mix(mix) => self.mix(mix),
            Page::TenthBoxes => (phrase!("tenth-boxes"), self.tenth_boxes()),
            Page::Daily(month) => (phrase!("daily"), self.daily(month.unwrap_or(self.today))),
            Page::Learn => (phrase!("learn"), self.learn()),
            Page::Statistics => (phrase!("statistics"), self.statistics()),
            Page::Times(variant, size, level) => (self.kind_name(variant, *size), self.times(variant, *size, *level)),
            Page::Record(filter) => (phrase!("record"), self.record(filter)),
            Page::Waiting(page) => (phrase!("waiting-trays"), self.waiting(*page)),
            Page::Kinds => (phrase!("all-kinds"), self.kinds()),
            Page::Settings => (phrase!("settings"), self.settings()),
            Page::Help => (phrase!("help"), self.help()),
            Page::About => (phrase!("about"), self.about()),
            Page::Notices(section) => (phrase!("notices"), about::notices_page(*section)),
            Page::Rules => (phrase!("rules"), self.board_rules()),
            Page::Share => (phrase!("share-or-print"), self.share()),
            Page::Booklet(booklet) => (phrase!("print-a-booklet"), self.booklet(booklet)),
            Page::Listed(_, page) => self.listed(*page),
            Page::Scan => (phrase!("scan-a-puzzle"), self.scan()),
            Page::Open => (phrase!("open-a-puzzle"), self.open()),
            Page::NewDraft(variant, size) => (phrase!("type-one-in"), self.new_draft(variant, *size)),
            Page::DraftTools => (phrase!("draft-tools"), self.draft_tools()),
            Page::DraftDetails => (phrase!("draft-details"), self.draft_details()),
        };
        PageView { title: title.say(self.words), shortcuts: Vec::new(), panels }
    }

    /// What every tab has beside its title.
    pub fn shortcuts(&self) -> Vec<Control> {
        vec![
            self.words.control(phrase!("help"), Page::Help).showing(Pictogram::Help),
            self.words.control(phrase!("settings"), Page::Settings).showing(Pictogram::Settings),
        ]
    }

    /// Nothing for a list that fits one page.
    fn pager(&self, page: usize, rows: usize, turn_to: impl Fn(usize) -> Page) -> Vec<Block> {
        self.pager_with([phrase!("newer"), phrase!("older")], page, rows, turn_to)
    }

    fn pager_with(
        &self,
        [back, on]: [Phrase; 2],
        page: usize,
        rows: usize,
        turn_to: impl Fn(usize) -> Page,
    ) -> Vec<Block> {
        let pages = rows.div_ceil(PAGE_ROWS);
        if pages <= 1 && page == 0 {
            return Vec::new();
        }
        let turn = |label, to: Option<usize>| {
            self.words.control(label, Intent::Swap(turn_to(to.unwrap_or(page)))).enabled_if(to.is_some())
        };
        let (before, after) = (page.checked_sub(1), page.checked_add(1).filter(|&next| next < pages));
        vec![
            self.quiet(phrase!("page-of", page = page.saturating_add(1), pages = pages.max(page.saturating_add(1)))),
            Block::buttons([turn(back, before), turn(on, after)]),
        ]
    }

    /// A mix goes by the name that the player gave it.
    fn kind_name(&self, variant: &str, size: u8) -> Phrase {
        let named = self.store.settings.value.mix_name(variant).map(|name| phrase!("mix-named", name = name));
        named.unwrap_or_else(|| crate::boards::kind_name(variant, size))
    }

    fn quiet(&self, text: Phrase) -> Block {
        self.words.paragraph(text, Tone::Quiet)
    }

    fn prose(&self, heading: Phrase, text: Phrase) -> Panel {
        self.words.panel(heading, vec![self.words.paragraph(text, Tone::Normal)])
    }
}

fn size_name(size: u8) -> Phrase {
    phrase!("size-name", size = size)
}
