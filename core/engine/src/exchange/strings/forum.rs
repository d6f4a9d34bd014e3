//! The PS string of Killer forums: `3x3::k:`, then for each square its cage's sum times 256, plus a label.

use super::cages::{CELLS, killer, place};
use crate::exchange::ExchangeError;
use crate::exchange::text::{Found, Spot, Text, run, starts_word, strip_any_case};
use crate::puzzle::{Description, Diagonal};

const LABELS: u16 = 256;

pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    let rest = strip_any_case(&line[at..], "3x3:").filter(|_| starts_word(line, at))?;
    let options = run(rest, |letter| letter.is_ascii_alphabetic());
    let body = strip_any_case(&rest[options.len()..], ":k:")?;
    let belongs = |letter: char| letter.is_ascii_digit() || letter == ':';
    let read = |body: &str| read(body).ok_or(ExchangeError::DamagedKiller);
    let (description, end) = text.unbroken(Spot::at(line.len() - body.len()), belongs, read);
    let description = description.and_then(|description| match options {
        "" => Ok(description),
        "d" | "D" => Ok(Description { diagonals: vec![Diagonal::Down, Diagonal::Up], ..description }),
        _ => Err(ExchangeError::OtherForm),
    });
    Some(Found::new(description, end))
}

fn read(body: &str) -> Option<Description> {
    let numbers = body.split_terminator(':').map(|number| number.parse().ok()).collect::<Option<Vec<u16>>>()?;
    let (last, others) = numbers.split_last().filter(|_| numbers.len() == CELLS)?;
    // Without its colon the last number may be cut short, unless it is that of a cage that has begun.
    if !(body.ends_with(':') || (*last >= LABELS && others.contains(last))) {
        return None;
    }
    let cage = |first: usize| {
        let cells = (first..CELLS).filter(|&cell| numbers[cell] == numbers[first]);
        (cells.map(place).collect(), i64::from(numbers[first] / LABELS))
    };
    Some(killer((0..CELLS).filter(|&cell| !numbers[..cell].contains(&numbers[cell])).map(cage)))
}
