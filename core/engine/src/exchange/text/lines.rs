//! Bytes as lines, whichever of CR, LF or both ends them.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::exchange::error::ExchangeError;
use crate::puzzle::{MAX_PUZZLE_BYTES, PuzzleError};

/// A file's bytes as UTF-8 with no byte-order mark, whether it was saved so or as UTF-16 with one.
///
/// Bytes that are neither pass through, so that whoever reads them can say where they are.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub(super) struct LineReader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    has_ended: bool,
    /// Whether the last read filled the buffer, as each read of a file does but the last.
    filled_buffer: bool,
    after_cr: bool,
    /// The number of the line that was read last, from 1.
    pub number: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input: BufReader::new(input), has_ended: false, filled_buffer: false, after_cr: false, number: 0 }
    }

    /// Whether more text can be read without waiting. If not, the other end of a pipe may be waiting for our answer.
    pub fn is_ready(&self) -> bool {
        self.filled_buffer || !self.input.buffer().trim_ascii_start().is_empty()
    }

    fn byte(&mut self) -> Result<Option<u8>, ExchangeError> {
        while self.input.buffer().is_empty() {
            match self.input.fill_buf().map(<[u8]>::len) {
                Ok(0) => return Ok(None),
                Ok(length) => self.filled_buffer = length == self.input.capacity(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ExchangeError::Unreadable(error.to_string())),
            }
        }
        let byte = self.input.buffer()[0];
        self.input.consume(1);
        Ok(Some(byte))
    }

    /// Nothing is read past the line's end, so a puzzle that comes through a pipe is answered at once.
    fn line(&mut self) -> Result<String, ExchangeError> {
        let mut line = Vec::new();
        // Only a line break shows that more may follow. An error ends the input too.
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

impl Iterator for LineReader<'_> {
    type Item = Result<String, ExchangeError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.number += 1;
        Some(self.line())
    }
}
