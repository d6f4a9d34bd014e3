//! The plain-text forms of other programs and of forums.

mod arrows;
mod cage_list;
mod cages;
mod calcudoku;
mod forum;
mod game_id;
mod hodoku;
mod letter_map;
mod region_map;
mod save_file;
mod spreadsheet;
mod sudoku;
mod sudokuwiki;

pub(super) use game_id::is_seed;

use crate::exchange::text::{Match, TextWindow};

/// A form that is one word, and starts at this place in the current line.
pub(super) fn find(text: &mut TextWindow<'_>, line: &str, at: usize) -> Option<Match> {
    forum::find(text, line, at)
        .or_else(|| game_id::find(text, line, at))
        .or_else(|| sudokuwiki::find(text, line, at))
        .or_else(|| arrows::find(text, line, at))
        .or_else(|| hodoku::find(line, at))
        .or_else(|| sudoku::find_other_blanks(line, at))
        .or_else(|| sudoku::find(text, line, at))
        .or_else(|| region_map::find(line, at))
}

/// A form that takes up whole lines, and starts with the current one.
pub(super) fn find_block(text: &mut TextWindow<'_>) -> Option<Match> {
    save_file::find(text)
        .or_else(|| letter_map::find(text))
        .or_else(|| spreadsheet::find(text))
        .or_else(|| sudoku::find_rows(text))
        .or_else(|| cage_list::find(text))
        .or_else(|| region_map::find_rows(text))
}
