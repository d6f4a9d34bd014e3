//! A saved game of Simon Tatham's puzzles: a line `KEY:LENGTH:VALUE` for each fact. The player's moves are not read.

use super::game_id::GameParams;
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while};
use crate::puzzle::Description;

const OPENING: &str = "SAVEFILE";
/// A line for each move follows the puzzle.
const MOST_LINES: usize = 10_000;

#[derive(Default)]
struct SaveFile {
    game: Option<String>,
    params: Option<String>,
    body: Option<String>,
}

/// One line of the file.
struct SavedField<'a> {
    key: &'a str,
    /// The length that the whole value should have.
    length: usize,
    /// As much of the value as is on this line.
    value: &'a str,
}

impl<'a> SavedField<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        let key = prefix_while(line, |letter| letter.is_ascii_uppercase());
        let (length, value) = line[key.len()..].trim_start().strip_prefix(':')?.split_once(':')?;
        Some(Self { key, length: length.parse().ok()?, value })
    }
}

pub(super) fn find(text: &mut TextWindow<'_>) -> Option<Match> {
    if SavedField::parse(&text.line(0)?)?.key != OPENING {
        return None;
    }
    let mut saved = SaveFile::default();
    let mut next = 1;
    while let Some(line) = text.line(next).filter(|_| next < MOST_LINES) {
        if line.trim().is_empty() && saved.body.is_none() {
            next += 1;
            continue;
        }
        let Some(field) = SavedField::parse(&line).filter(|field| field.key != OPENING) else { break };
        match field.key {
            "GAME" => saved.game = Some(field.value.trim().to_owned()),
            // These may be long enough to have been wrapped.
            "CPARAMS" | "DESC" | "AUXINFO" => {
                let start = Cursor { line: next, at: line.len() - field.value.len() };
                let (value, end) = text.read_wrapped(start, |letter| letter != ' ', |value| whole(value, field.length));
                match field.key {
                    "CPARAMS" => saved.params = value.ok(),
                    "DESC" => saved.body = value.ok(),
                    _ => {}
                }
                next = end.line;
            }
            _ => {}
        }
        next += 1;
    }
    Some(Match::new(saved.read(), Cursor::start_of(next)))
}

fn whole(value: &str, length: usize) -> Result<String, ExchangeError> {
    if value.len() == length { Ok(value.to_owned()) } else { Err(ExchangeError::DamagedSave) }
}

impl SaveFile {
    fn read(self) -> Result<Description, ExchangeError> {
        let name = self.game.ok_or(ExchangeError::DamagedSave)?;
        match (name.as_str(), self.params.as_deref().and_then(GameParams::new), self.body) {
            ("Keen", Some(game @ GameParams::Keen { .. }), Some(body))
            | ("Solo", Some(game @ GameParams::Solo(_)), Some(body)) => match game.read(&body) {
                Err(ExchangeError::DamagedGameId) => Err(ExchangeError::DamagedSave),
                outcome => outcome,
            },
            ("Keen" | "Solo", ..) => Err(ExchangeError::DamagedSave),
            _ => Err(ExchangeError::OtherGame(name.chars().take(30).collect())),
        }
    }
}
