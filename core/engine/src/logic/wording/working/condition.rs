//! What a reason has just found that a cage must do, beside reaching its target.

use crate::logic::state::packed::PackedMasks;
use crate::words::Phrase;

pub(crate) struct Condition<'c> {
    /// Whether a permutation does it.
    pub holds: Box<dyn Fn(PackedMasks) -> bool + 'c>,
    /// The candidates by which a combination might seem to do it. If it cannot use them, its row says why.
    pub ways_out: PackedMasks,
    /// The remark on a combination that does it in no order.
    pub failure: Phrase,
}
