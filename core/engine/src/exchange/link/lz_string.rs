//! Unpacks lz-string's base64 form. The `lz-str` crate cannot be given a limit, and a link of a few kilobytes can
//! unpack to gigabytes.

use std::ops::Range;

use crate::exchange::error::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Codes 0 and 1 bring a new letter of 8 or 16 bits. Those after this one stand for earlier pieces of the text.
const END: usize = 2;

/// Whatever follows the payload's own end is left unread.
pub(super) fn unpack(payload: impl Iterator<Item = u8>) -> Result<String, ExchangeError> {
    // Links turn a plus into a space, and some sites write a hyphen for a slash.
    let letters = payload.map(|letter| match letter {
        b' ' => b'+',
        b'-' => b'/',
        _ => letter,
    });
    let sextets = letters.map_while(|letter| ALPHABET.iter().position(|&known| known == letter));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));

    let mut units: Vec<u16> = Vec::new();
    // The dictionary. Each piece is a range of the UTF-16 units that are unpacked.
    let mut pieces: Vec<Range<usize>> = Vec::new();
    while units.len() <= MAX_PUZZLE_BYTES {
        let start = units.len();
        match read_field(&mut bits, (END + pieces.len()).ilog2() + 1)? {
            END => break,
            code @ 0..END => {
                units.push(read_field(&mut bits, 8 << code)? as u16);
                // The new letter is numbered before the newest piece, which it completes.
                pieces.insert(pieces.len().saturating_sub(1), start..start + 1);
            }
            // The newest piece ends with the first unit that is written here, so they are copied one by one.
            code => {
                let piece = pieces.get(code - END - 1).ok_or(ExchangeError::DamagedLink)?;
                for at in piece.clone() {
                    units.push(units[at]);
                }
            }
        }
        pieces.push(start..units.len() + 1);
    }
    let text = String::from_utf16_lossy(&units);
    if text.len() > MAX_PUZZLE_BYTES { Err(PuzzleError::TooLong.into()) } else { Ok(text) }
}

/// A field's lowest bit comes first.
fn read_field(bits: &mut impl Iterator<Item = usize>, width: u32) -> Result<usize, ExchangeError> {
    let mut value = 0;
    for place in 0..width {
        value |= bits.next().ok_or(ExchangeError::DamagedLink)? << place;
    }
    Ok(value)
}
