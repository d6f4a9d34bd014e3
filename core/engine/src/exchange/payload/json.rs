//! Reads values as loosely as the sites' editors write them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::exchange::drawing::Colour;
use crate::exchange::error::ExchangeError;

pub type Fields = Map<String, Value>;

pub fn parse<T: DeserializeOwned>(value: Value) -> Result<T, ExchangeError> {
    serde_json::from_value(value).map_err(|_| ExchangeError::DamagedLink)
}

/// A whole number, or a string that holds one.
pub fn number(value: &Value) -> Option<i64> {
    let whole = || value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    value.as_i64().or_else(whole).or_else(|| value.as_str()?.trim().parse().ok())
}

/// A number that need not be whole, or a string that holds one.
pub fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

/// None if it is absent or transparent.
pub fn colour(value: &Value) -> Option<Colour> {
    Colour::parse(&text_of(value))
}

/// A string or a number as text. Any other value gives an empty text.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// False for null, `false` and whatever is empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(_) => true,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}
