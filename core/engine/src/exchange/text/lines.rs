//! Bytes as lines, whichever of CR, LF or both ends them.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use crate::exchange::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    has_ended: bool,
    /// Whether the last read filled the buffer, as each but the last of a file does.
    is_flowing: bool,
    after_cr: bool,
    /// Of the line that was read last, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input: BufReader::new(input), has_ended: false, is_flowing: false, after_cr: false, number: 0 }
    }

    /// Whether more text has come. If not, the other end of a pipe may be waiting for our answer.
    pub fn has_more_at_hand(&self) -> bool {
        self.is_flowing || !self.input.buffer().trim_ascii_start().is_empty()
    }

    fn byte(&mut self) -> Result<Option<u8>, ExchangeError> {
        while self.input.buffer().is_empty() {
            match self.input.fill_buf().map(<[u8]>::len) {
                Ok(0) => return Ok(None),
                Ok(length) => self.is_flowing = length == self.input.capacity(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ExchangeError::Unreadable(error.to_string())),
            }
        }
        let byte = self.input.buffer()[0];
        self.input.consume(1);
        Ok(Some(byte))
    }

    /// It reads nothing past the line's end, so a puzzle that comes through a pipe is answered at once.
    fn line(&mut self) -> Result<String, ExchangeError> {
        let mut line = Vec::new();
        self.has_ended = true;
        while let Some(byte) = self.byte()? {
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => {
                    self.has_ended = false;
                    break;
                }
                _ if line.len() == MAX_PUZZLE_BYTES => return Err(PuzzleError::TooLong.into()),
                _ => line.push(byte),
            }
        }
        String::from_utf8(line).map_err(|_| ExchangeError::NotText)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, ExchangeError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.number += 1;
        Some(self.line())
    }
}
