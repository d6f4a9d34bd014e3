//! A letter map and its clues.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    calcudoku_fuzz::open(calcudoku_fuzz::spelled(bytes, "abcdefxAX0123456789+-*/?:=#., ();\n"));
});
