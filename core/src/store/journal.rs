//! An unfinished game: a header with the whole puzzle, then a line for each change.

use std::ops::Not;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use calcudoku_engine::generator::{Request, Variant};
use calcudoku_engine::puzzle::{Digit, Level, Puzzle};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::line;
use super::log::Log;
use crate::game::{Game, JournalEntry};

pub(super) const FOLDER: &str = "trays";
/// Format 2 adds colours, struck combinations and checkpoints, and may hold a puzzle of a later format.
pub(super) const FORMAT: u32 = 2;

/// Which game this is, and what it counts under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameLabel {
    /// Also its result's id, and the name of its file.
    pub id: String,
    pub variant: Variant,
    pub size: u8,
    /// None for an opened puzzle that is beyond the ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// A puzzle from the record, played again. It sets no best time.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub again: bool,
    /// Its puzzle's [`fingerprint`], so that a waiting puzzle is found without reading every journal.
    /// A journal fills it in. Earlier versions wrote none, and a result needs none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<u32>,
}

impl GameLabel {
    pub fn new(id: String, variant: Variant, size: u8, level: Option<Level>) -> Self {
        Self { id, variant, size, level, daily: None, again: false, fingerprint: None }
    }

    pub fn of(id: String, request: &Request) -> Self {
        Self::new(id, request.variant(), request.size(), Some(request.level()))
    }
}

/// Equal puzzles have the same, and others seldom do.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u32 {
    crc32fast::hash(puzzle.to_json().as_bytes())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JournalHeader {
    format: u32,
    #[serde(rename = "tray")]
    pub label: GameLabel,
    /// When it was made, in milliseconds since 1970.
    pub at: i64,
    pub puzzle: Puzzle,
    answer: Vec<i8>,
}

impl JournalHeader {
    pub fn new(label: GameLabel, at: i64, puzzle: Puzzle, answer: &[Digit]) -> Self {
        let answer = puzzle.layout().values_of(answer);
        Self { format: FORMAT, label, at, puzzle, answer }
    }

    /// It is always worked out anew, since an earlier version may have written none, or other JSON.
    fn with_fingerprint(mut self) -> Self {
        self.label.fingerprint = Some(fingerprint(&self.puzzle));
        self
    }

    /// Whether both have one puzzle, and would count as the same kind of result.
    pub(super) fn is_same_puzzle(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.label, &other.label);
        (ours.fingerprint, &ours.variant, ours.daily, ours.again)
            == (theirs.fingerprint, &theirs.variant, theirs.daily, theirs.again)
            && self.puzzle == other.puzzle
    }

    /// None unless the answer fits the puzzle and the id is safe as a file's name.
    pub fn game(&self) -> Option<Game> {
        let (id, layout) = (&self.label.id, self.puzzle.layout());
        let answer = self.answer.iter().map(|&value| layout.digit(value)).collect::<Option<Vec<Digit>>>()?;
        let sound = (1..=40).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
            && answer.len() == layout.len()
            && self.puzzle.is_answer(&answer);
        sound.then(|| Game::new(Arc::new(self.puzzle.clone()), answer))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JournalFate {
    Waiting,
    /// Its file goes once its result is safe.
    Solved,
    /// A second copy of a game. Its file goes once the first is safe.
    Merged,
    GivenUp,
}

/// What became of another copy of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merge {
    /// We had none.
    Added,
    /// It had no move that ours lacks.
    Unchanged,
    /// It had all our moves and more, and was taken.
    Advanced,
    /// Each had moves of its own, and it had come further.
    Replaced,
    /// Each had moves of its own, and ours had come further.
    Declined,
}

#[derive(Debug)]
pub(crate) struct Journal {
    pub header: JournalHeader,
    /// What its lines replay to.
    game: Game,
    pub(super) log: Log,
    pub(super) fate: JournalFate,
    /// When it was last played, which orders the waiting games.
    pub(super) played: SystemTime,
}

impl Journal {
    /// None if the header or an entry makes no sense.
    pub(super) fn new(data_folder: &Path, header: JournalHeader, entries: &[JournalEntry]) -> Option<Self> {
        let header = JournalHeader { format: FORMAT, ..header.with_fingerprint() };
        let game = header.game()?;
        let mut log = Log::empty(data_folder, &PathBuf::from(FOLDER).join(format!("{}.jsonl", header.label.id)));
        log.append(&header);
        // Until it is played here, it comes after those that have been.
        let played = SystemTime::UNIX_EPOCH + Duration::from_nanos(header.at.unsigned_abs());
        let mut journal = Self { header, game, log, fate: JournalFate::Waiting, played };
        entries.iter().all(|entry| journal.record(entry)).then_some(journal)
    }

    /// Replays a file up to its first damaged line. Without a header there is only a log to be set aside.
    pub(super) fn open(data_folder: &Path, name: &Path) -> Result<Self, Log> {
        let (mut replayed, mut whole) = (None::<(Game, JournalHeader)>, true);
        let log = Log::open(data_folder, name, FORMAT, |line| {
            whole = whole
                && if let Some((game, _)) = &mut replayed {
                    line::read(line).is_some_and(|entry| game.replay(&entry))
                } else {
                    replayed = line::read(line).and_then(|header: JournalHeader| Some((header.game()?, header)));
                    replayed.is_some()
                };
            whole
        });
        let played = modified(log.path()).unwrap_or(SystemTime::UNIX_EPOCH);
        match replayed {
            Some((game, header)) => {
                Ok(Self { header: header.with_fingerprint(), game, log, fate: JournalFate::Waiting, played })
            }
            None => Err(log),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn entries(&self) -> Vec<JournalEntry> {
        self.log.lines().skip(1).filter_map(line::read).collect()
    }

    pub(super) fn record(&mut self, entry: &JournalEntry) -> bool {
        // An older version must see that it cannot read what comes next.
        if self.header.format < FORMAT {
            self.replay(self.header.clone(), &self.entries());
        }
        let follows = self.game.replay(entry);
        if follows {
            self.log.append(entry);
        }
        follows
    }

    /// In milliseconds since 1970. Without a file, it is when the game was made.
    pub(super) fn last_written(&self) -> i64 {
        let written = modified(self.log.path()).and_then(|time| Timestamp::try_from(time).ok());
        written.map_or(self.header.at, Timestamp::as_millisecond)
    }

    pub fn was_played_after(&self, other: &Self) -> bool {
        self.played > other.played
    }

    /// Changes whenever the game does.
    pub fn version(&self) -> usize {
        self.log.text().len()
    }

    /// Whether its file has the name that we would give it, unlike a sync tool's copy.
    pub(super) fn is_original(&self) -> bool {
        self.log.path().file_stem().is_some_and(|stem| *stem == *self.header.label.id)
    }

    /// Takes in a second file of this game.
    pub(super) fn merge(&mut self, other: &mut Self) {
        let (ours, theirs) = (self.entries(), other.entries());
        let began_apart = self.header.puzzle == other.header.puzzle && self.header.at != other.header.at;
        if !began_apart || contains(&ours, &theirs) || contains(&theirs, &ours) {
            self.keep_further(other);
        } else if self.header.at < other.header.at {
            self.replay(self.header.clone(), &joined(ours, theirs));
        } else {
            self.replay(other.header.clone(), &joined(theirs, ours));
        }
    }

    /// Of two copies of a game, the one that came further stays, under our id.
    /// A file with moves that are not kept is set aside.
    pub(super) fn keep_further(&mut self, other: &mut Self) -> Merge {
        let (ours, theirs) = (self.entries(), other.entries());
        let is_further = other.progress() > self.progress();
        let (merge, takes_other) = match (contains(&ours, &theirs), contains(&theirs, &ours)) {
            (true, true) => (Merge::Unchanged, is_further),
            (true, false) => (Merge::Unchanged, false),
            (false, true) => (Merge::Advanced, true),
            (false, false) if is_further => (Merge::Replaced, true),
            (false, false) => (Merge::Declined, false),
        };
        match merge {
            Merge::Replaced => self.log.condemn(),
            Merge::Declined => other.log.condemn(),
            _ => {}
        }
        if takes_other {
            let mut header = other.header.clone();
            header.label.id.clone_from(&self.header.label.id);
            self.replay(header, &theirs);
        }
        merge
    }

    /// The right numbers, then the squares with notes, and only then the time: a game may have lain open for an hour.
    fn progress(&self) -> (usize, usize, u64) {
        let squares = self.game.squares();
        let right = (0..squares.len()).filter(|&cell| self.game.is_right(cell)).count();
        let noted = squares.iter().filter(|square| !square.notes.is_empty()).count();
        (right, noted, self.game.stats().elapsed_ms)
    }

    /// Starts again from a header that is known to be sound. Entries after the winning move are dropped.
    fn replay(&mut self, header: JournalHeader, entries: &[JournalEntry]) {
        let (header, mut text) = (JournalHeader { format: FORMAT, ..header }, Vec::new());
        line::write(&header, &mut text);
        self.game = header.game().expect("it is a journal's header");
        entries.iter().filter(|entry| self.game.replay(entry)).for_each(|entry| line::write(entry, &mut text));
        self.log.rewrite(text);
        self.header = header;
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Whether all that the player did in one run of events is already part of another, whatever the clock read.
fn contains(whole: &[JournalEntry], part: &[JournalEntry]) -> bool {
    let [whole, part] = [whole, part].map(|entries| {
        entries.iter().filter(|entry| entry.is_by_player()).map(|entry| &entry.event).collect::<Vec<_>>()
    });
    part.is_empty() || whole.windows(part.len()).any(|run| run == part)
}

/// A daily can be begun again while its file cannot be read. The second sitting then goes on from the first,
/// so that every move, hint and second of both counts.
fn joined(mut first: Vec<JournalEntry>, second: Vec<JournalEntry>) -> Vec<JournalEntry> {
    let before = first.last().map_or(0, |entry| entry.ms);
    first.extend(second.into_iter().map(|entry| JournalEntry { ms: entry.ms.saturating_add(before), ..entry }));
    first
}
