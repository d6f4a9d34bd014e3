//! The plain-text forms of other programs and of forums.

mod arrows;
mod cage_list;
mod cages;
mod calcudoku;
mod forum;
mod game_id;
mod letter_map;
mod region_map;
mod save_file;
mod sudoku;
mod sudokuwiki;

pub(super) use game_id::is_seed;

use super::text::{Found, Text};

/// A form that is one word, and starts at this place in the line at hand.
pub(super) fn find(text: &mut Text<'_>, line: &str, at: usize) -> Option<Found> {
    [
        forum::find,
        game_id::find,
        sudokuwiki::find,
        arrows::find,
        sudoku::find_other_blanks,
        sudoku::find,
        region_map::find,
    ]
    .iter()
    .find_map(|find| find(text, line, at))
}

/// A form that takes up whole lines, and starts with the one at hand.
pub(super) fn find_block(text: &mut Text<'_>) -> Option<Found> {
    [save_file::find, letter_map::find, sudoku::find_rows, cage_list::find, region_map::find_rows]
        .iter()
        .find_map(|find| find(text))
}
