//! The board in a link to `sudokuwiki.org`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = calcudoku_fuzz::spelled(bytes, "0123456789,.\n");
    for page in ["killersudoku", "sudoku", "sudokux"] {
        calcudoku_fuzz::open(format!("sudokuwiki.org/{page}.htm?bd={board}"));
    }
    let packed = calcudoku_fuzz::spelled(bytes, "0123456789aepzE\n");
    calcudoku_fuzz::open(format!("sudokuwiki.org/sudoku.htm?bd=S9B{packed}"));
});
