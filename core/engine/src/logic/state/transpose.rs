use crate::puzzle::{MAX_WIDTH, Mask};

/// For each number below 16, its four bits spread out to the lowest bits of a word's four quarters.
const SPREAD: [u64; 16] = {
    let mut all = [0; 16];
    let mut bits = 0;
    while bits < 16 {
        all[bits as usize] = (bits & 1) | (bits & 2) << 15 | (bits & 4) << 30 | (bits & 8) << 45;
        bits += 1;
    }
    all
};

/// For each digit, the positions of the masks that have it. It takes four digits at a time, since a loop over the
/// candidates would branch in ways that a processor cannot predict.
#[inline]
pub(crate) fn transposed(masks: impl DoubleEndedIterator<Item = Mask>) -> [Mask; MAX_WIDTH] {
    let mut words = [0; MAX_WIDTH.div_ceil(4)];
    for mask in masks.rev() {
        for (index, word) in words.iter_mut().enumerate() {
            *word = *word << 1 | SPREAD[usize::from(mask.0 >> (4 * index)) % 16];
        }
    }
    std::array::from_fn(|digit| Mask((words[digit / 4] >> (16 * (digit % 4))) as u16))
}
