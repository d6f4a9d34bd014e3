//! The puzzles that a booklet can hold, and how each becomes a sheet.

use calcudoku_engine::Cancel;
use calcudoku_engine::generator::Request;
use calcudoku_engine::print::Sheet;

use crate::screens::common::names::{game_name, headline, players_request_name, players_variant_name, with_level};
use crate::screens::common::results::missing_from_record;
use crate::store::{GameResult, Settings, Store};
use crate::ui::Context;
use crate::view::Outcome;
use crate::words::{Phrase, phrase};

/// The most puzzles of one booklet.
pub const MOST_PRINTED: usize = 200;
/// Small trays come in few forms, so one that is in the booklet already is made again up to this often.
const MOST_TRIES: usize = 4;

pub enum Contents {
    New(Request),
    Favourites,
    /// The puzzles of a pasted list.
    Listed(Vec<Sheet>),
}

/// The slow part of filling a booklet.
type MakeSheets = Box<dyn FnOnce(&Cancel) -> Outcome<Vec<Sheet>> + Send>;

/// The latest ones whose puzzles are in the record, in the order in which they were solved.
pub(super) fn favourites(store: &Store) -> Vec<&GameResult> {
    let is_favourite = |id: &str| store.bookmarks.value.get(id).is_some_and(|bookmark| bookmark.favourite);
    let mut all: Vec<_> =
        store.results.all().iter().filter(|result| result.kept && is_favourite(&result.label.id)).collect();
    all.split_off(all.len().saturating_sub(MOST_PRINTED))
}

impl Contents {
    /// None unless its trays are yet to be made.
    pub(super) fn request(&self) -> Option<&Request> {
        if let Self::New(request) = self { Some(request) } else { None }
    }

    /// What the booklet is called until the player gives it a title.
    pub(super) fn name(&self, settings: &Settings) -> Phrase {
        match self {
            Self::New(request) => players_variant_name(settings, &request.variant(), request.size()),
            Self::Favourites => phrase!("booklet-favourites"),
            Self::Listed(sheets) => phrase!("booklet-listed", count = sheets.len()),
        }
    }

    /// `count` is how many new trays there are to be.
    pub(super) fn sheets(&self, count: u8, cx: &mut Context) -> MakeSheets {
        match self {
            Self::New(request) => new_sheets(request.clone(), count, cx),
            Self::Favourites => favourite_sheets(cx),
            Self::Listed(sheets) => {
                let sheets = sheets.clone();
                Box::new(|_| Ok(sheets))
            }
        }
    }
}

fn new_sheets(request: Request, count: u8, cx: &mut Context) -> MakeSheets {
    let heading = players_request_name(&cx.store.settings.value, &request).say(cx.language);
    let seeds: Vec<u64> = (0..count).map(|_| cx.random()).collect();
    Box::new(move |cancel| {
        let mut sheets: Vec<Sheet> = Vec::new();
        for seed in seeds {
            let generate = |attempt: usize| request.recipe().generate(request.level(), seed ^ attempt as u64, cancel);
            let mut made = generate(0)?;
            for attempt in 1..MOST_TRIES {
                if sheets.iter().any(|sheet| sheet.puzzle == made.puzzle) {
                    made = generate(attempt)?;
                }
            }
            sheets.push(Sheet { puzzle: made.puzzle, heading: heading.clone(), answer: Some(made.answer) });
        }
        Ok(sheets)
    })
}

fn favourite_sheets(cx: &Context) -> MakeSheets {
    let results: Vec<GameResult> = favourites(&cx.store).into_iter().cloned().collect();
    let bookmarks = cx.store.bookmarks.value.clone();
    let settings = cx.store.settings.value.clone();
    let record = cx.store.record.clone();
    let language = cx.language;
    let sheet = move |result: &GameResult| {
        let label = &result.label;
        let (puzzle, answer) = record.get(result).and_then(|kept| kept.puzzle()).ok_or_else(missing_from_record)?;
        let name = match bookmarks[&label.id].name.as_str() {
            "" => game_name(&settings, &label.variant, &puzzle, language),
            name => headline(name),
        };
        Ok(Sheet { puzzle, heading: with_level(&name, label.level, language), answer: Some(answer) })
    };
    Box::new(move |_| results.iter().map(sheet).collect())
}
