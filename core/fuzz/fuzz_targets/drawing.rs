//! The figures and rules of a SudokuPad puzzle, on a grid whose answer stays whole.
#![no_main]

const GRID: &str = "ce:[[,{v:1},{v:2},{v:4}],[,{v:2},,{v:3}],[{v:2},,,{v:1}],[,,{v:3},]],solution:'3124421323411432'";

libfuzzer_sys::fuzz_target!(|fields: &str| {
    calcudoku_fuzz::open(format!("{{{GRID},{fields}}}"));
});
