//! The puzzles of a text that has several, to choose from or to keep.

use calcudoku_engine::draw::{self, Scene};
use calcudoku_engine::puzzle::Puzzle;

use super::{PAGE_ROWS, PageContext};
use crate::Drawing;
use crate::boards::headline;
use crate::view::{Block, Control, Intent, Page, Panel, Tone, TrayRow, Wording};
use crate::words::{Phrase, phrase};

#[derive(Default)]
pub(crate) struct Listing {
    /// It tells this listing's pictures from an earlier one's, which a shell may have kept.
    pub id: u64,
    pub puzzles: Vec<ListedPuzzle>,
}

pub(crate) struct ListedPuzzle {
    pub line: usize,
    /// Or why it cannot be played. Whether it has one answer is only found out when it is chosen or kept.
    pub puzzle: Result<Puzzle, Phrase>,
    /// Its tray's id, once it has had one.
    pub tray: Option<String>,
}

impl Listing {
    fn picture_name(&self, index: usize) -> String {
        format!("listed/{}/{index}", self.id)
    }

    pub fn picture(&self, name: &str) -> Option<Drawing> {
        let index = name.rsplit('/').next()?.parse().ok().filter(|&index| self.picture_name(index) == name)?;
        let puzzle = self.puzzles.get(index)?.puzzle.as_ref().ok()?;
        Some(draw::still(puzzle, &Scene::new(puzzle)))
    }

    pub fn bad(&self) -> usize {
        self.puzzles.iter().filter(|listed| listed.puzzle.is_err()).count()
    }
}

impl PageContext<'_> {
    /// With its title.
    pub(super) fn listed(&self, page: usize) -> (Phrase, Vec<Panel>) {
        let (words, Listing { id, puzzles }, bad) = (self.words, self.listing, self.listing.bad());
        let mut top = Vec::new();
        top.extend((bad < puzzles.len()).then(|| words.paragraph(phrase!("listed-detail"), Tone::Normal)));
        top.extend((bad > 0).then(|| words.paragraph(phrase!("listed-bad-detail", count = bad), Tone::Bad)));
        if bad < puzzles.len() {
            let has_more = puzzles.iter().any(|listed| listed.puzzle.is_ok() && self.standing(listed).is_none());
            let keep = words.control(phrase!("listed-keep"), Intent::KeepListed);
            top.push(Block::buttons([keep.primary().enabled_if(has_more)]));
        }
        let shown = puzzles.iter().enumerate().skip(page.saturating_mul(PAGE_ROWS)).take(PAGE_ROWS);
        let rows = shown.map(|(index, listed)| self.listed_row(index, listed)).collect();
        let turns = [phrase!("listed-previous"), phrase!("listed-next")];
        let pager = self.pager_with(turns, page, puzzles.len(), |page| Page::Listed(*id, page));
        let panels = [top, rows, pager].into_iter().filter(|blocks| !blocks.is_empty()).map(Panel::plain);
        (phrase!("listed-title", count = puzzles.len()), panels.collect())
    }

    fn listed_row(&self, index: usize, listed: &ListedPuzzle) -> Block {
        let (words, number) = (self.words, index + 1);
        let puzzle = match &listed.puzzle {
            Ok(puzzle) => puzzle,
            Err(cause) => {
                let why = phrase!("listed-bad", number = number, line = listed.line, cause = cause.clone());
                return words.paragraph(why, Tone::Bad);
            }
        };
        let name = match puzzle.title() {
            "" => phrase!("listed-name", number = number).say(words),
            title => headline(title),
        };
        let size = phrase!("listed-size", size = puzzle.values().len());
        let detail = match puzzle.author() {
            "" => size,
            author => phrase!("listed-by", size = size, author = headline(author)),
        };
        let control = Control::new(name, Intent::PlayListed(index));
        let row = TrayRow::new(control, detail.say(words), Some(self.listing.picture_name(index)));
        TrayRow { overline: self.standing(listed).map(|word| word.say(words)).unwrap_or_default(), ..row }.into()
    }

    /// None for one that has no tray, or whose tray was given up.
    fn standing(&self, listed: &ListedPuzzle) -> Option<Phrase> {
        let id = listed.tray.as_deref()?;
        let is_waiting = self.store.journal(id).is_some();
        is_waiting
            .then(|| phrase!("listed-waiting"))
            .or_else(|| self.store.results.find(id).map(|_| phrase!("listed-solved")))
    }
}
