//! Reads dates as they are stored, such as `2027-01-31`.
//!
//! jiff's own reader takes every form of ISO 8601, and would add about 170 KB to the phone's library.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Deserializer};

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct StoredDate(Date);

impl TryFrom<String> for StoredDate {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        parse(&text).map(Self).ok_or("not a date")
    }
}

fn parse(text: &str) -> Option<Date> {
    let (rest, day) = text.rsplit_once('-')?;
    let (year, month) = rest.rsplit_once('-')?;
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}

pub(crate) fn read<'de, D: Deserializer<'de>>(input: D) -> Result<Date, D::Error> {
    Ok(StoredDate::deserialize(input)?.0)
}

pub(crate) fn read_optional<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Date>, D::Error> {
    Ok(Option::deserialize(input)?.map(|StoredDate(date)| date))
}

pub(super) fn read_map<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<Date, Date>, D::Error> {
    let mut dates = BTreeMap::new();
    for (StoredDate(key), StoredDate(value)) in BTreeMap::deserialize(input)? {
        dates.insert(key, value);
    }
    Ok(dates)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn whatever_date_is_written_is_read_and_no_impossible_one() {
        for day in [Date::MIN, date(0, 1, 1), date(2027, 1, 31), date(2028, 2, 29), Date::MAX] {
            assert_eq!(read(serde_json::to_value(day).unwrap()).unwrap(), day);
        }
        for text in ["2027-02-29", "2027-13-01", "2027-01", "today", ""] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
