//! A Sudoku as a spreadsheet saves it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    calcudoku_fuzz::open(calcudoku_fuzz::spelled(bytes, "0123456789.,;\" \t\n"));
});
