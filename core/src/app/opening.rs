//! What comes into the app: one puzzle, a text with several, or a backup.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use calcudoku_engine::exchange::Puzzles;
use calcudoku_engine::logic;
use calcudoku_engine::puzzle::{Digit, Level, Puzzle};
use calcudoku_engine::solver::{self, Answers};

use super::editor::refuse_for_editor;
use super::jobs::Completion;
use super::mixes::linked_mix;
use super::trays::{new_tray_id, random};
use super::{App, MAX_FILE_BYTES, Route};
use crate::pages::{ListedPuzzle, Listing};
use crate::store::{Backup, Header, IMPORTED, Label};
use crate::view::{Fault, GameError, Page};
use crate::words::{Phrase, phrase};
use crate::{Cancel, ExchangeError, Listed, MAX_PUZZLE_BYTES, decode};

/// The most puzzles of one text. Keeping them writes a file for each.
const MOST_LISTED: usize = 200;

/// A puzzle that has been shown to have one answer.
struct Proved {
    puzzle: Puzzle,
    answer: Vec<Digit>,
    level: Option<Level>,
}

/// Why a well-formed puzzle cannot be played.
enum Unplayable {
    /// It has no answer or several, which the editor can help with.
    Faulty(Phrase),
    Otherwise(Phrase),
}

impl Unplayable {
    fn cause(self) -> Phrase {
        let (Self::Faulty(cause) | Self::Otherwise(cause)) = self;
        cause
    }
}

impl Proved {
    fn new(puzzle: &Puzzle, cancel: &Cancel) -> Result<Self, Unplayable> {
        let faulty = |plainly| {
            let in_words = ExchangeError::without_one_answer(puzzle.setters_rules());
            Err(Unplayable::Faulty(in_words.map_or(plainly, |error| error.phrase())))
        };
        let is_full = puzzle.givens().iter().all(Option::is_some);
        match solver::search(puzzle, solver::DEFAULT_BUDGET, cancel) {
            Answers::One(_) if is_full => Err(Unplayable::Otherwise(phrase!("opened-full"))),
            Answers::One(answer) => Ok(Self { level: logic::level(puzzle), puzzle: puzzle.clone(), answer }),
            Answers::None => faulty(phrase!("opened-no-answer")),
            Answers::Several(_) => faulty(phrase!("opened-several-answers")),
            Answers::Unknown => Err(Unplayable::Otherwise(phrase!("opened-unknown"))),
        }
    }
}

impl App {
    pub(super) fn open_bytes(&mut self, bytes: Vec<u8>) {
        let folder = self.store.folder().to_owned();
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| read(&bytes, &folder, cancel));
    }

    /// The id of the waiting tray that has this puzzle, which is made if there is none.
    fn keep(&mut self, Proved { puzzle, answer, level }: Proved) -> String {
        let size = puzzle.values().len() as u8;
        let is_like = |label: &Label| label.variant == IMPORTED && label.size == size;
        if let Some(id) = self.waiting_with(&puzzle, is_like) {
            return id;
        }
        let id = new_tray_id();
        let label = Label {
            id: id.clone(),
            variant: IMPORTED.to_owned(),
            size,
            level,
            daily: None,
            again: false,
            fingerprint: None,
        };
        self.store.begin(Header::new(label, self.now(), puzzle, &answer));
        id
    }

    /// A new tray replaces the open one and all above it, so a page that Back should lead to must not lie there.
    fn leave_tray_and_listing(&mut self) {
        let gives_way = |route: &Route| matches!(route, Route::Tray(_) | Route::Page(Page::Listed(..)));
        if let Some(at) = self.routes.iter().position(gives_way) {
            self.keep_routes(at);
        }
    }

    fn show_listing(&mut self, puzzles: Vec<ListedPuzzle>) {
        self.leave_tray_and_listing();
        self.listing = Listing { id: random(), puzzles };
        self.push(Route::Page(Page::Listed(self.listing.id, 0)));
    }

    pub(super) fn play_listed(&mut self, index: usize) -> Result<(), Fault> {
        let listed = self.listing.puzzles.get(index).and_then(|listed| listed.puzzle.clone().ok());
        let puzzle = listed.ok_or_else(Fault::no_such_choice)?;
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| {
            let proved = Proved::new(&puzzle, cancel);
            Ok(Completion::new(move |app| {
                let id = app.settle_listed(index, proved).map_err(malformed)?;
                app.show_waiting(&id);
                Ok(())
            }))
        });
        Ok(())
    }

    pub(super) fn keep_listed(&mut self) {
        let is_solved = |id: &String| self.store.results.find(id).is_some();
        let unsolved =
            (0..).zip(&self.listing.puzzles).filter(|(_, listed)| !listed.tray.as_ref().is_some_and(is_solved));
        let wanted: Vec<(usize, Puzzle)> =
            unsolved.filter_map(|(index, listed)| Some((index, listed.puzzle.clone().ok()?))).collect();
        self.begin_job(Some(phrase!("busy-opening")), move |cancel| {
            let wanted = wanted.into_iter().take_while(|_| !cancel.is_cancelled());
            let proved: Vec<_> = wanted.map(|(index, puzzle)| (index, Proved::new(&puzzle, cancel))).collect();
            Ok(Completion::new(|app| {
                // The last to be added is the first on Home.
                let ids = proved.into_iter().rev().filter_map(|(index, proved)| app.settle_listed(index, proved).ok());
                let count = ids.collect::<BTreeSet<String>>().len();
                let kept = phrase!("listed-kept", count = count);
                let text = match app.listing.bad() {
                    _ if count == 0 => return Err(malformed(phrase!("listed-none-kept"))),
                    0 => kept,
                    bad => phrase!("listed-some-left", kept = kept, count = bad),
                };
                app.tell(phrase!("listed-kept-title"), text);
                Ok(())
            }))
        });
    }

    /// Keeps one of the listing and gives its tray's id, or notes why it cannot be played.
    fn settle_listed(&mut self, index: usize, proved: Result<Proved, Unplayable>) -> Result<String, Phrase> {
        let kept = proved.map(|proved| self.keep(proved)).map_err(Unplayable::cause);
        // A new listing would have cancelled this work.
        let listed = &mut self.listing.puzzles[index];
        kept.inspect(|id| listed.tray = Some(id.clone())).inspect_err(|cause| listed.puzzle = Err(cause.clone()))
    }
}

fn malformed(cause: Phrase) -> Fault {
    Fault(GameError::Malformed, cause)
}

fn read(bytes: &[u8], data_folder: &Path, cancel: &Cancel) -> Result<Completion, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(malformed(phrase!("file-too-large")));
    }
    let mut decoded = Vec::new();
    decode(bytes).read_to_end(&mut decoded).expect("reading from memory cannot fail");
    // A backup that was saved over a longer file may have a tail that is no text.
    let text = decoded.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let Some(backup) = Backup::read(text, data_folder).transpose().map_err(malformed)? else {
        return if text.len() == decoded.len() {
            read_text(text, cancel)
        } else {
            Err(malformed(phrase!("file-not-text")))
        };
    };
    Ok(Completion::new(|app| {
        app.restore(backup);
        Ok(())
    }))
}

fn read_text(text: &str, cancel: &Cancel) -> Result<Completion, Fault> {
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(malformed(phrase!("text-too-long")));
    }
    let mix = linked_mix(text);
    let listed: Vec<Listed> = Puzzles::new(text.as_bytes(), cancel.clone()).take(MOST_LISTED + 1).collect();
    let has_only_the_mix = listed[0].puzzle == Err(ExchangeError::MixLink);
    match mix {
        Some(page) if has_only_the_mix => Ok(Completion::new(|app| {
            app.show_mix(page);
            Ok(())
        })),
        // The puzzles lie over the mix, so that Back leads to it.
        Some(page) => {
            let puzzles = open_listed(listed, cancel).unwrap_or_else(|fault| Completion::new(|_| Err(fault)));
            Ok(puzzles.after(|app| {
                app.leave_tray_and_listing();
                app.show_mix(page);
            }))
        }
        None if has_only_the_mix => Err(malformed(phrase!("mix-bad-link"))),
        None => open_listed(listed, cancel),
    }
}

fn open_listed(listed: Vec<Listed>, cancel: &Cancel) -> Result<Completion, Fault> {
    let row =
        |Listed { line, puzzle, .. }| ListedPuzzle { line, puzzle: puzzle.map_err(|error| error.phrase()), tray: None };
    let mut puzzles: Vec<_> = listed.into_iter().map(row).collect();
    if puzzles.len() > MOST_LISTED {
        return Err(malformed(phrase!("listed-too-many", most = MOST_LISTED)));
    }
    // A message often has one puzzle twice, as a link and as its code.
    if puzzles.iter().all(|listed| listed.puzzle == puzzles[0].puzzle) {
        return prove(&puzzles.swap_remove(0).puzzle.map_err(malformed)?, cancel);
    }
    Ok(Completion::new(|app| {
        app.show_listing(puzzles);
        Ok(())
    }))
}

/// Only a puzzle with one answer becomes a tray.
pub(super) fn prove(puzzle: &Puzzle, cancel: &Cancel) -> Result<Completion, Fault> {
    let proved = match Proved::new(puzzle, cancel) {
        Ok(proved) => proved,
        Err(Unplayable::Faulty(cause)) => return Ok(refuse_for_editor(puzzle, cause)),
        Err(Unplayable::Otherwise(cause)) => return Err(malformed(cause)),
    };
    Ok(Completion::new(|app| {
        let id = app.keep(proved);
        app.show_waiting(&id);
        Ok(())
    }))
}
