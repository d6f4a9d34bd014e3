//! Share codes: `cdk`, a version, a hyphen, and then the puzzle's bytes and their CRC-32 in URL-safe base64.
//!
//! Every version keeps that frame, so that an older app can tell a newer code from a mistyped one.

mod bits;
mod grid;
mod v1;
mod v2;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bits::BitReader;

use crate::exchange::error::ExchangeError;
use crate::exchange::text::{Cursor, Match, TextWindow, prefix_while, strip_any_case};
use crate::puzzle::Puzzle;

const PREFIX: &str = "cdk";

/// A short code that holds the whole puzzle, with the setter's rules and message.
///
/// The code starts with `cdk1` if that version can hold the puzzle, and otherwise with `cdk2`.
pub fn share_code(puzzle: &Puzzle) -> String {
    let (version, mut bytes) = if puzzle.format() == 1 { (1, v1::pack(puzzle)) } else { (2, v2::pack(puzzle)) };
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{version}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    let versioned = strip_any_case(&line[at..], PREFIX)?;
    let version = prefix_while(versioned, |letter| letter.is_ascii_digit());
    if version.is_empty() {
        return None;
    }
    let body = versioned[version.len()..].strip_prefix('-')?;
    let belongs = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let (bytes, end) = text.read_wrapped(Cursor::at(line.len() - body.len()), belongs, checked);
    let description = bytes.and_then(|bytes| match version {
        "1" => v1::unpack(&mut BitReader::new(&bytes)).ok_or(ExchangeError::DamagedCode),
        "2" => v2::unpack(&bytes),
        _ => Err(ExchangeError::NewerCode),
    });
    Some(Match::new(description, end))
}

/// The puzzle of the code or link that ends a text.
pub(super) fn last_in(words: &str) -> Option<Puzzle> {
    let mut text = TextWindow::new(words.rsplit(['/', ' ', '\n']).next()?.as_bytes());
    let line = text.line(0)?;
    find(&mut text, &line, 0)?.puzzle.ok()
}

/// Decodes the body of a code, and takes off its check sum.
fn checked(body: &str) -> Result<Vec<u8>, ExchangeError> {
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| ExchangeError::DamagedCode)?;
    match bytes.split_last_chunk() {
        Some((bytes, sum)) if crc32fast::hash(bytes).to_le_bytes() == *sum => Ok(bytes.to_vec()),
        _ => Err(ExchangeError::DamagedCode),
    }
}

/// The share code as a `calcudoku://` link.
pub fn share_link(puzzle: &Puzzle) -> String {
    format!("calcudoku://open/{}", share_code(puzzle))
}
