//! Hodoku's line.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    calcudoku_fuzz::open(calcudoku_fuzz::spelled(bytes, "0123456789.+:x \n"));
});
