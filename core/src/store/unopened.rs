//! A waiting game of which only the label has been read, so that launching need not replay every one.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::header::{FORMAT, GameLabel, JournalHeader, fingerprint};
use super::line;

/// More than any header has before its puzzle.
const START_BYTES: usize = 360;

#[derive(Debug)]
pub(super) struct UnopenedJournal {
    pub label: GameLabel,
    /// The file's path within the data folder.
    pub name: PathBuf,
    pub played: SystemTime,
}

impl UnopenedJournal {
    /// None if anything about the file is unusual, so that it must be read whole to see what.
    /// `known` has labels that need not be read again, sorted by id.
    pub fn new(data_folder: &Path, name: &Path, played: SystemTime, known: &[GameLabel]) -> Option<Self> {
        let id = name.file_stem()?.to_str()?;
        let label = match known.binary_search_by(|label| label.id.as_str().cmp(id)) {
            Ok(at) => known[at].clone(),
            Err(_) => read_label(&data_folder.join(name)).filter(|label| label.id == id)?,
        };
        Some(Self { label, name: name.to_owned(), played })
    }

    /// Works out the fingerprint that an earlier version did not write. The list of labels then keeps it.
    pub fn read_fingerprint(&mut self, data_folder: &Path) {
        let first_line = |file| BufReader::new(file).split(b'\n').next()?.ok();
        let text = File::open(data_folder.join(&self.name)).ok().and_then(first_line);
        let header: Option<JournalHeader> = text.and_then(|text| line::read(&text));
        self.label.fingerprint = header.map(|header| fingerprint(&header.puzzle));
    }
}

fn read_label(path: &Path) -> Option<GameLabel> {
    let mut bytes = [0; START_BYTES];
    let length = File::open(path).ok()?.read(&mut bytes).ok()?;
    let start = &bytes[..length];
    if line::peek::<u32>(start, &["format"])? > FORMAT {
        return None;
    }
    line::peek(start, &["tray"])
}
