//! Most fields have a long name, and a short one in shortened JSON.

use serde_json::Value;

use crate::exchange::payload::Fields;

pub fn field<'a>(object: &'a Value, long: &str, short: &str) -> &'a Value {
    object.get(long).unwrap_or(&object[short])
}

/// Removes a list. A missing one is empty.
pub fn take_list(fields: &mut Fields, long: &str, short: &str) -> Value {
    fields.remove(long).or_else(|| fields.remove(short)).unwrap_or(Value::Array(Vec::new()))
}
