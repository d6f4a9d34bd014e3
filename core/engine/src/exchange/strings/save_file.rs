//! A saved game of Simon Tatham's puzzles: a line `KEY:LENGTH:VALUE` for each fact. The player's moves are not read.

use super::game_id::Game;
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run};
use crate::puzzle::Description;

const OPENING: &str = "SAVEFILE";
/// A line for each move follows the puzzle.
const MOST_LINES: usize = 10_000;

#[derive(Default)]
struct Saved {
    game: Option<String>,
    settings: Option<String>,
    body: Option<String>,
}

pub(super) fn find(text: &mut Text<'_>) -> Option<Found> {
    record(&text.line(0)?).filter(|&(key, ..)| key == OPENING)?;
    let (mut saved, mut next) = (Saved::default(), 1);
    while let Some(line) = text.line(next).filter(|_| next < MOST_LINES) {
        if line.trim().is_empty() && saved.body.is_none() {
            next += 1;
            continue;
        }
        let Some((key, length, value)) = record(&line).filter(|&(key, ..)| key != OPENING) else { break };
        let field = match key {
            "GAME" => &mut saved.game,
            "CPARAMS" => &mut saved.settings,
            "DESC" => &mut saved.body,
            _ => &mut None,
        };
        if matches!(key, "CPARAMS" | "DESC" | "AUXINFO") {
            let whole =
                |value: &str| (value.len() == length).then(|| value.to_owned()).ok_or(ExchangeError::DamagedSave);
            let (value, end) =
                text.unbroken(Spot { line: next, at: line.len() - value.len() }, |letter| letter != ' ', whole);
            (*field, next) = (value.ok(), end.line);
        } else {
            *field = Some(value.trim().to_owned());
        }
        next += 1;
    }
    Some(Found::new(saved.read(), Spot::start_of(next)))
}

fn record(line: &str) -> Option<(&str, usize, &str)> {
    let line = line.trim_start();
    let key = run(line, |letter| letter.is_ascii_uppercase());
    let (length, value) = line[key.len()..].trim_start().strip_prefix(':')?.split_once(':')?;
    Some((key, length.parse().ok()?, value))
}

impl Saved {
    fn read(self) -> Result<Description, ExchangeError> {
        let name = self.game.ok_or(ExchangeError::DamagedSave)?;
        match (name.as_str(), self.settings.as_deref().and_then(Game::new), self.body) {
            ("Keen", Some(game @ Game::Keen { .. }), Some(body)) | ("Solo", Some(game @ Game::Solo(_)), Some(body)) => {
                let damaged =
                    |error| if error == ExchangeError::DamagedGameId { ExchangeError::DamagedSave } else { error };
                game.read(&body).map_err(damaged)
            }
            ("Keen" | "Solo", ..) => Err(ExchangeError::DamagedSave),
            _ => Err(ExchangeError::OtherGame(name.chars().take(30).collect())),
        }
    }
}
