//! The PS string of Killer forums: `3x3::k:`, then for each square its cage's sum times 256, plus a label.

use super::cages::{CELLS, killer, place};
use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, starts_word, strip_any_case};
use crate::puzzle::{Description, Diagonal};

const LABELS: u16 = 256;

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    let rest = strip_any_case(&line[at..], "3x3:").filter(|_| starts_word(line, at))?;
    let options = prefix_while(rest, |letter| letter.is_ascii_alphabetic());
    let body = strip_any_case(&rest[options.len()..], ":k:")?;
    let belongs = |letter: char| letter.is_ascii_digit() || letter == ':';
    let read = |body: &str| read(body).ok_or(ExchangeError::DamagedKiller);
    let (description, end) = text.read_wrapped(Cursor::at(line.len() - body.len()), belongs, read);
    let description = description.and_then(|description| match options {
        "" => Ok(description),
        "d" | "D" => Ok(Description { diagonals: vec![Diagonal::Down, Diagonal::Up], ..description }),
        _ => Err(ExchangeError::OtherForm),
    });
    Some(Match::new(description, end))
}

fn read(body: &str) -> Option<Description> {
    let numbers = body.split_terminator(':').map(|number| number.parse().ok()).collect::<Option<Vec<u16>>>()?;
    if numbers.len() != CELLS {
        return None;
    }
    let (last, others) = numbers.split_last()?;
    // Without its colon the last number may be cut short, unless it is that of a cage that has begun.
    let is_last_whole = body.ends_with(':') || (*last >= LABELS && others.contains(last));
    if !is_last_whole {
        return None;
    }
    let cage = |first: usize| {
        let cells = (first..CELLS).filter(|&cell| numbers[cell] == numbers[first]);
        (cells.map(place).collect(), i64::from(numbers[first] / LABELS))
    };
    let first_cells = (0..CELLS).filter(|&cell| !numbers[..cell].contains(&numbers[cell]));
    Some(killer(first_cells.map(cage)))
}
