//! What a search finds.

/// How many answers a puzzle has. Each answer has every square's value, in reading order.
// Inside the engine, an answer is made of digits in place of values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers<T = i8> {
    /// The rules contradict each other.
    None,
    /// This answer, and no other.
    One(Vec<T>),
    /// These two, and perhaps more.
    Several([Vec<T>; 2]),
    /// The budget ran out, or the search was cancelled, so nothing is proved.
    Unknown,
}
