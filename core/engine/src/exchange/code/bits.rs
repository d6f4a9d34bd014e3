//! The fields of a share code. Each is written highest bit first.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// A longer text is written as it is, so that a short code never unpacks to much.
const MOST_DEFLATED_BYTES: usize = 20_000;
const BEST_COMPRESSION: u8 = 9;
/// Numbers of any size are in an exponential-Golomb code: they start with a zero for each bit beyond these.
const SHORT_NUMBER_BITS: u32 = 5;
const WIDEST_NUMBER_BITS: u32 = 62;
const NUMBER_OFFSET: u64 = 1 << (SHORT_NUMBER_BITS - 1);

#[derive(Default)]
pub(super) struct BitWriter {
    pub bytes: Vec<u8>,
    /// The number of bits written.
    length: usize,
}

impl BitWriter {
    pub fn flag(&mut self, flag: bool) {
        self.bytes.resize(self.length / 8 + 1, 0);
        self.bytes[self.length / 8] |= u8::from(flag) << (7 - self.length % 8);
        self.length += 1;
    }

    /// A flag, and if it is set, what `write` writes.
    pub fn optional(&mut self, is_present: bool, write: impl FnOnce(&mut Self)) {
        self.flag(is_present);
        if is_present {
            write(self);
        }
    }

    pub fn field(&mut self, width: u32, value: usize) {
        self.wide_field(width, value as u64);
    }

    fn wide_field(&mut self, width: u32, value: u64) {
        for bit in (0..width).rev() {
            self.flag(value >> bit & 1 == 1);
        }
    }

    pub fn number(&mut self, number: u64) {
        let shifted = number + NUMBER_OFFSET;
        let width = shifted.ilog2() + 1;
        self.wide_field(width - SHORT_NUMBER_BITS, 0);
        self.wide_field(width, shifted);
    }

    pub fn signed(&mut self, number: i64) {
        self.flag(number < 0);
        self.number(number.unsigned_abs());
    }

    /// A flag, and the values unless they count up from 1.
    pub fn values(&mut self, values: &[i8]) {
        let count_from_one = values.iter().copied().eq(1..=values.len() as i8);
        self.optional(!count_from_one, |out| {
            for &value in values {
                out.signed(value.into());
            }
        });
    }

    pub fn text(&mut self, text: &str) {
        self.blob(text.as_bytes());
    }

    /// A flag, and the text: deflated if that is shorter, and otherwise as it is.
    pub fn long_text(&mut self, text: &str) {
        let deflated = compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
        let is_deflated = text.len() <= MOST_DEFLATED_BYTES && deflated.len() < text.len();
        self.flag(is_deflated);
        self.blob(if is_deflated { &deflated } else { text.as_bytes() });
    }

    pub fn blob(&mut self, bytes: &[u8]) {
        self.counted(bytes, |out, &byte| out.field(8, byte.into()));
    }

    /// A count of any size, then the items.
    pub fn counted<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        for item in items {
            write(self, item);
        }
    }
}

/// Every read gives nothing once the bytes have run out.
pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn is_on_last_byte(&self) -> bool {
        self.position.div_ceil(8) == self.bytes.len()
    }

    pub fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1;
        self.position += 1;
        Some(bit == 1)
    }

    pub fn field(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for _ in 0..width {
            value = value << 1 | usize::from(self.flag()?);
        }
        Some(value)
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut width = SHORT_NUMBER_BITS;
        while !self.flag()? {
            width += 1;
            if width > WIDEST_NUMBER_BITS {
                return None;
            }
        }
        // The 1 that ended the zeros is the number's highest bit.
        let mut shifted = 1;
        for _ in 1..width {
            shifted = shifted << 1 | u64::from(self.flag()?);
        }
        Some(shifted - NUMBER_OFFSET)
    }

    pub fn signed(&mut self) -> Option<i64> {
        let sign = if self.flag()? { -1 } else { 1 };
        Some(sign * self.number()? as i64)
    }

    /// Reads what [`BitWriter::values`] wrote for this many values.
    pub fn values(&mut self, count: i64) -> Option<Vec<i64>> {
        if self.flag()? { (0..count).map(|_| self.signed()).collect() } else { Some((1..=count).collect()) }
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.blob()?).ok()
    }

    pub fn long_text(&mut self) -> Option<String> {
        if !self.flag()? {
            return self.text();
        }
        String::from_utf8(decompress_to_vec_with_limit(&self.blob()?, MOST_DEFLATED_BYTES).ok()?).ok()
    }

    pub fn blob(&mut self) -> Option<Vec<u8>> {
        self.counted(|input| Some(input.field(8)? as u8))
    }

    /// A count of any size, then this many items. Each must take at least one bit, so that a false count ends soon.
    pub fn counted<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// A count in a field of this width, then this many items.
    pub fn list<T>(&mut self, width: u32, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.field(width)?).map(|_| item(self)).collect()
    }
}

/// The bits of a field that must hold numbers up to this one.
pub(super) fn width_for(highest: usize) -> u32 {
    highest.ilog2() + 1
}
