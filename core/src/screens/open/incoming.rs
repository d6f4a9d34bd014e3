//! Finds out what a text or a file is, as slow work, and opens that.

use std::io::Read;
use std::path::Path;

use calcudoku_engine::Cancel;
use calcudoku_engine::exchange::{ExchangeError, Puzzles, decode};
use calcudoku_engine::puzzle::MAX_PUZZLE_BYTES;

use super::listed::ListedPuzzle;
use super::listing::Listing;
use crate::screens::mixes::linked_mix;
use crate::screens::play::{PlayScreen, import};
use crate::store::Backup;
use crate::ui::{AnyScreen, Completion, Context, Deferred};
use crate::view::{Fault, Outcome};
use crate::words::phrase;

/// The most that a backup may hold.
pub const MAX_FILE_BYTES: usize = 50_000_000;

pub fn open_bytes(bytes: Vec<u8>, cx: &mut Context) {
    let data_folder = cx.store.folder().to_owned();
    cx.wait_for(phrase!("busy-opening"), move |cancel| read(&bytes, &data_folder, cancel));
}

fn read(bytes: &[u8], data_folder: &Path, cancel: &Cancel) -> Outcome<Completion> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::malformed(phrase!("file-too-large")));
    }
    let mut decoded = Vec::new();
    decode(bytes).read_to_end(&mut decoded).expect("reading from memory cannot fail");
    // A backup that was saved over a longer file may have a tail that is no text.
    let text = decoded.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if let Some(backup) = Backup::read(text, data_folder) {
        let backup = Box::new(backup.map_err(Fault::malformed)?);
        return Ok(Completion::new(|cx| cx.deferred.push_back(Deferred::Restore(backup))));
    }
    if text.len() < decoded.len() {
        return Err(Fault::malformed(phrase!("file-not-text")));
    }
    read_text(text, cancel)
}

fn read_text(text: &str, cancel: &Cancel) -> Outcome<Completion> {
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(Fault::malformed(phrase!("text-too-long")));
    }
    let mut found = Puzzles::new(text.as_bytes(), cancel.clone()).peekable();
    let has_only_a_mix = found.peek().is_some_and(|first| first.puzzle == Err(ExchangeError::MixLink));
    let listed: Vec<ListedPuzzle> = found.map(ListedPuzzle::new).collect();
    match linked_mix(text) {
        Some(mix) if has_only_a_mix => Ok(Completion::new(|cx| mix.show(cx))),
        // The puzzles lie over the mix, so that Back leads to it.
        Some(mix) => {
            let puzzles = open_listed(listed, cancel);
            Ok(Completion::fallible(|cx| {
                cx.close_from(is_replaced_by_new_puzzles);
                mix.show(cx);
                puzzles?.apply(cx)
            }))
        }
        None if has_only_a_mix => Err(Fault::malformed(phrase!("mix-bad-link"))),
        None => open_listed(listed, cancel),
    }
}

fn open_listed(puzzles: Vec<ListedPuzzle>, cancel: &Cancel) -> Outcome<Completion> {
    // A message often has one puzzle twice, as a link and as its code.
    let first = &puzzles[0];
    if puzzles.iter().all(|listed| listed.description == first.description) {
        return import::prove_and_play_imported(&first.puzzle().map_err(Fault::malformed)?, first.is_inferred, cancel);
    }
    Ok(Completion::new(|cx| {
        let listing = Listing::new(cx.random(), puzzles);
        cx.close_from(is_replaced_by_new_puzzles);
        cx.show(listing);
    }))
}

/// A new game closes the open one and all above it, so a page that Back should lead to must not lie there.
fn is_replaced_by_new_puzzles(screen: &dyn AnyScreen) -> bool {
    screen.is::<PlayScreen>() || screen.is::<Listing>()
}
