//! One record on one line, with a check sum: `{"crc":N,"record":R}`, where N is the CRC-32 of R as written.

use std::fmt;

use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize, Deserialize)]
struct Envelope<R> {
    crc: u32,
    record: R,
}

pub(super) fn write(record: &impl Serialize, out: &mut Vec<u8>) {
    let record = serde_json::value::to_raw_value(record).expect("a record is plain data");
    let envelope = Envelope { crc: check_sum(&record), record };
    serde_json::to_writer(&mut *out, &envelope).expect("writing to memory cannot fail");
    out.push(b'\n');
}

/// Each line keeps its line break.
pub(super) fn split(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        // This is far faster than `split_inclusive`, which shows in a launch with years of results.
        let length = memchr::memchr(b'\n', text).map_or(text.len(), |at| at + 1);
        text.split_off(..length).filter(|line| !line.is_empty())
    })
}

pub(super) fn last(text: &[u8]) -> Option<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').next_back()
}

pub(super) fn is_whole(line: &[u8]) -> bool {
    checked_record(line).is_some()
}

/// None if the line is damaged, or its record is no `T`.
pub(super) fn read<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(checked_record(line)?.get()).ok()
}

/// Like [`read`], for a line that is known to be whole. It saves a pass over the line.
pub(super) fn read_whole<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    let envelope: Envelope<T> = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
    Some(envelope.record)
}

/// Whether the line is whole, and its record has a later format than `known`.
pub(super) fn is_newer(line: &[u8], known: u32) -> bool {
    peek::<u32>(line, &["format"]).is_some_and(|format| format > known) && is_whole(line)
}

/// One field of the record, by its path of keys. This is for going through thousands of lines: parsing stops at the
/// field, so the rest of the line is not checked and may even be cut off.
pub(super) fn peek<'a, T: Deserialize<'a>>(line: &'a [u8], path: &[&str]) -> Option<T> {
    let mut found = None;
    let finder = FieldFinder { key: "record", rest_of_path: path, found: &mut found };
    // serde_json reports an object that is left half read as an error, so only `found` tells the outcome.
    drop(finder.deserialize(&mut serde_json::Deserializer::from_slice(line)));
    found
}

fn checked_record(line: &[u8]) -> Option<&RawValue> {
    let Envelope::<&RawValue> { crc, record } = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
    (crc == check_sum(record)).then_some(record)
}

fn check_sum(record: &RawValue) -> u32 {
    crc32fast::hash(record.get().as_bytes())
}

/// Reads an object up to `key`, and follows the rest of the path into that key's value.
struct FieldFinder<'a, T> {
    key: &'a str,
    rest_of_path: &'a [&'a str],
    found: &'a mut Option<T>,
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for FieldFinder<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for FieldFinder<'_, T> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<&str>()? {
            if key != self.key {
                object.next_value::<IgnoredAny>()?;
            } else if let [key, rest_of_path @ ..] = self.rest_of_path {
                return object.next_value_seed(FieldFinder { key, rest_of_path, found: self.found });
            } else {
                *self.found = Some(object.next_value()?);
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn line_of(record: &Value) -> Vec<u8> {
        let mut line = Vec::new();
        write(record, &mut line);
        line
    }

    #[test]
    fn a_line_has_the_form_that_released_versions_read() {
        let record = r#"{"format":1,"name":"Zoë"}"#;
        let expected = format!("{{\"crc\":{},\"record\":{record}}}\n", crc32fast::hash(record.as_bytes()));
        assert_eq!(line_of(&serde_json::from_str(record).unwrap()), expected.as_bytes());
    }

    #[test]
    fn a_line_with_any_bit_changed_is_damaged() {
        let line = line_of(&json!({"format": 1, "name": "Zoë"}));
        assert!(is_whole(&line));
        for bit in 0..8 * (line.len() - 1) {
            let mut changed = line.clone();
            changed[bit / 8] ^= 1 << (bit % 8);
            assert!(!is_whole(&changed), "{}", String::from_utf8_lossy(&changed));
        }
    }

    #[test]
    fn a_field_is_found_by_its_path_even_in_a_line_that_is_cut_off() {
        let line = line_of(&json!({"decoy": {"id": "no"}, "game": {"id": "yes"}, "rest": [1, 2, 3]}));
        assert_eq!(peek(&line, &["game", "id"]), Some("yes"));
        assert_eq!(peek(&line[..line.len() - 8], &["game", "id"]), Some("yes"));
        assert_eq!(peek::<&str>(&line, &["id"]), None);
    }
}
