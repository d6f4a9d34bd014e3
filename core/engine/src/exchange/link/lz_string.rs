//! Unpacks lz-string's base64 form. The `lz-str` crate cannot be given a limit, and a link of a few kilobytes can
//! unpack to gigabytes.

use std::ops::Range;

use crate::exchange::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Codes 0 and 1 bring a new letter of 8 or 16 bits. Those after this one stand for earlier pieces of the text.
const END: usize = 2;

/// Whatever follows the payload's own end is left unread.
pub(super) fn text(payload: impl Iterator<Item = u8>) -> Result<String, ExchangeError> {
    let letters = payload.map(|letter| match letter {
        b' ' => b'+',
        b'-' => b'/',
        _ => letter,
    });
    let sextets = letters.map_while(|letter| ALPHABET.iter().position(|&known| known == letter));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut read = |width: u32| {
        (0..width).try_fold(0, |value, bit| Some(value | bits.next()? << bit)).ok_or(ExchangeError::DamagedLink)
    };

    let mut units: Vec<u16> = Vec::new();
    let mut pieces: Vec<Range<usize>> = Vec::new();
    while units.len() <= MAX_PUZZLE_BYTES {
        let start = units.len();
        match read((END + pieces.len()).ilog2() + 1)? {
            END => break,
            code @ 0..END => {
                units.push(read(8 << code)? as u16);
                // It is numbered before the newest piece, which it completes.
                pieces.insert(pieces.len().saturating_sub(1), start..start + 1);
            }
            // The newest piece ends with the first unit that is written here, so they are copied one by one.
            code => {
                let piece = pieces.get(code - END - 1).ok_or(ExchangeError::DamagedLink)?;
                piece.clone().for_each(|at| units.push(units[at]));
            }
        }
        pieces.push(start..units.len() + 1);
    }
    let text = String::from_utf16_lossy(&units);
    if text.len() > MAX_PUZZLE_BYTES { Err(PuzzleError::TooLong.into()) } else { Ok(text) }
}
