//! Each solved puzzle with its moves. None of it is read until it is looked at.
//!
//! A puzzle's line is in one of 256 files, chosen by its id. Lines are only ever added, so keeping one neither reads
//! a file nor can harm it, and a line that a kill has torn is passed over.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use calcudoku_engine::puzzle::{Digit, Puzzle};
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::line;
use super::log::{append_whole, is_missing};
use super::result::GameResult;
use crate::game::{Game, Timeline};
use crate::{read_puzzle, share_code};

pub(super) const FOLDER: &str = "record";
const FORMAT: u32 = 1;
const RADIX: u32 = 36;

/// One solved puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordEntry {
    format: u32,
    /// The id of its result.
    pub id: String,
    /// The time of its result. A daily can be solved twice under one id, and this tells the sittings apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// Its share code, or its JSON if it has the setter's words, whose code could be too long to be read again.
    puzzle: String,
    /// A character for each cell: its digit, in base 36.
    answer: String,
    /// See [`Timeline::pack`]. A backup that would be too large leaves them out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<[String; 4]>,
}

impl RecordEntry {
    pub(super) fn of(journal: &Journal) -> Self {
        let puzzle = journal.game().puzzle();
        let answer = journal.game().answer();
        let has_words = !(puzzle.setters_rules().is_empty() && puzzle.message().is_empty());
        let timeline = Timeline::of(Game::new(puzzle.clone(), answer.to_vec()), &journal.entries());
        Self {
            format: FORMAT,
            id: journal.id().to_owned(),
            elapsed_ms: Some(journal.game().stats().elapsed_ms),
            puzzle: if has_words { puzzle.to_json() } else { share_code(puzzle) },
            answer: answer.iter().filter_map(|&digit| char::from_digit(digit.into(), RADIX)).collect(),
            moves: Some(timeline.pack(puzzle)),
        }
    }

    /// The puzzle and its answer. None unless the answer fits.
    pub fn puzzle(&self) -> Option<(Puzzle, Vec<Digit>)> {
        let puzzle = read_puzzle(&self.puzzle).ok()?;
        let digit = |letter: char| {
            let digit = letter.to_digit(RADIX)? as Digit;
            (usize::from(digit) < puzzle.values().len()).then_some(digit)
        };
        let answer: Vec<Digit> = self.answer.chars().map(digit).collect::<Option<_>>()?;
        (answer.len() == puzzle.layout().len() && puzzle.is_answer(&answer)).then_some((puzzle, answer))
    }

    pub fn code(&self) -> Option<String> {
        if self.puzzle.starts_with('{') {
            self.puzzle().map(|(puzzle, _)| share_code(&puzzle))
        } else {
            Some(self.puzzle.clone())
        }
    }

    pub fn timeline(&self, puzzle: &Puzzle) -> Option<Timeline> {
        Timeline::unpack(self.moves.as_ref()?, puzzle)
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// Whether keeping the other too would add nothing.
    fn includes(&self, other: &Self) -> bool {
        self.id == other.id && (!other.has_moves() || self.moves == other.moves)
    }
}

/// A clone reads the same files, and so can go to another thread.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    folder: PathBuf,
    /// The entries that are not on the drive yet, by the number of their file.
    unsaved: BTreeMap<u8, Vec<RecordEntry>>,
}

impl Record {
    pub(super) fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join(FOLDER), unsaved: BTreeMap::new() }
    }

    /// None for a result from before there was a record, or one whose file is lost or cannot be read just now.
    pub fn get(&self, result: &GameResult) -> Option<RecordEntry> {
        let id = &result.label.id;
        let text = self.read(file_of(id)).unwrap_or_default();
        let saved = line::split(&text).filter(|line| line::peek(line, &["id"]) == Some(id.as_str())).filter_map(parse);
        let unsaved = self.unsaved_in(file_of(id)).filter(|entry| entry.id == *id).cloned();
        of_sitting(saved.chain(unsaved).collect(), result)
    }

    /// What [`Self::get`] gives for each result. The flag is false if a file could not be read.
    pub fn all(&self, results: &[GameResult]) -> (Vec<Option<RecordEntry>>, bool) {
        let mut by_id = HashMap::<String, Vec<RecordEntry>>::new();
        let mut is_whole = true;
        for file in 0..=u8::MAX {
            let text = self.read(file);
            is_whole &= text.is_ok();
            let text = text.unwrap_or_default();
            for entry in line::split(&text).filter_map(parse).chain(self.unsaved_in(file).cloned()) {
                by_id.entry(entry.id.clone()).or_default().push(entry);
            }
        }
        let mut entries = Vec::with_capacity(results.len());
        for result in results {
            entries.push(by_id.remove(&result.label.id).and_then(|lines| of_sitting(lines, result)));
        }
        (entries, is_whole)
    }

    pub(super) fn add(&mut self, entry: RecordEntry) {
        self.unsaved.entry(file_of(&entry.id)).or_default().push(entry);
    }

    /// Adds the entries that are not here yet, or are here without their moves.
    pub(super) fn add_missing(&mut self, incoming: Vec<RecordEntry>) {
        let mut by_file: BTreeMap<u8, Vec<RecordEntry>> = BTreeMap::new();
        for entry in incoming {
            by_file.entry(file_of(&entry.id)).or_default().push(entry);
        }
        for (file, incoming) in by_file {
            let text = self.read(file).unwrap_or_default();
            let held: Vec<RecordEntry> =
                line::split(&text).filter_map(parse).chain(self.unsaved_in(file).cloned()).collect();
            for entry in incoming.into_iter().filter(|entry| !held.iter().any(|ours| ours.includes(entry))) {
                self.add(entry);
            }
        }
    }

    fn unsaved_in(&self, file: u8) -> impl Iterator<Item = &RecordEntry> {
        self.unsaved.get(&file).into_iter().flatten()
    }

    /// Waits for the drive, since the journals are removed next.
    pub(super) fn save(&mut self) -> io::Result<()> {
        while let Some((&file, unsaved)) = self.unsaved.first_key_value() {
            // The line break ends whatever an earlier write left unfinished.
            let mut text = vec![b'\n'];
            for entry in unsaved {
                line::write(entry, &mut text);
            }
            fs::create_dir_all(&self.folder)?;
            let mut out = File::options().create(true).write(true).truncate(false).open(self.path(file))?;
            append_whole(&mut out, &text)?;
            out.sync_all()?;
            self.unsaved.remove(&file);
        }
        Ok(())
    }

    fn path(&self, file: u8) -> PathBuf {
        self.folder.join(format!("{file:02x}.jsonl"))
    }

    fn read(&self, file: u8) -> io::Result<Vec<u8>> {
        match fs::read(self.path(file)) {
            Err(error) if is_missing(&error) => Ok(Vec::new()),
            text => text,
        }
    }
}

fn file_of(id: &str) -> u8 {
    crc32fast::hash(id.as_bytes()).to_le_bytes()[0]
}

/// Chooses among the lines with a result's id. The moves of another sitting are never passed off as this one's.
fn of_sitting(lines: Vec<RecordEntry>, result: &GameResult) -> Option<RecordEntry> {
    let is_other = |entry: &RecordEntry| entry.elapsed_ms.is_some_and(|ms| ms != result.elapsed_ms);
    let best =
        lines.into_iter().min_by_key(|entry| (is_other(entry), !entry.has_moves(), entry.elapsed_ms.is_none()))?;
    Some(if is_other(&best) { RecordEntry { moves: None, ..best } } else { best })
}

fn parse(line: &[u8]) -> Option<RecordEntry> {
    line::read(line).filter(|entry: &RecordEntry| entry.format <= FORMAT)
}
