//! The samples and helpers that these tests share.

mod cage_lists;
mod codes;
mod drawings;
mod export;
mod grids;
mod lists;
mod maps;
mod mutations;
mod pasting;
mod payloads;
mod strings;
mod sudokus;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::*;
use crate::Language;
use crate::puzzle::{MAX_PUZZLE_BYTES, MAX_WIDTH, Puzzle, PuzzleError, random, samples};

/// [`samples::SMALL`] as Keen writes it.
const KEEN: &str = "4:a3_3a3__a__aa,a3m36d2s3a10a1m4";

fn every_clue() -> Puzzle {
    samples::with(
        r#""title": "Zoë’s <b>100%25</b> “twist” 🙂", "author": "https://sudokupad.app/fpuzzles \"}",
        "values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "boxes": [3, 3], "givens": {"r5c5": 9, "r9c9": 1},
        "all_shown": ["white_dot", "black_dot"], "cage_repeats": false, "hide_signs": true,
        "cages": [{"cells": ["r8c1", "r8c9"], "op": "+", "target": 9}, {"cells": ["r1c9"], "target": 4}],
        "clues": [{"kind": "arrow", "cells": ["r7c3", "r6c2", "r6c1"]},
            {"kind": "white_dot", "cells": ["r1c2", "r1c1"]},
            {"kind": "quad", "cells": ["r2c3", "r2c4", "r3c3", "r3c4"], "values": [2, 2, 7]},
            {"kind": "black_dot", "cells": ["r2c1", "r3c1"]},
            {"kind": "renban", "cells": ["r9c3", "r9c4", "r8c5"]},
            {"kind": "german_whisper", "cells": ["r4c4", "r4c5", "r5c4", "r4c4"]},
            {"kind": "dutch_whisper", "cells": ["r6c6", "r7c7"]}]"#,
    )
}

fn odd_puzzle() -> Puzzle {
    samples::with(
        r#""values": [-99, -1, 0, 99], "grids": ["r3c3", "r1c1"], "boxes": [2, 2], "givens": {"r6c6": -99},
        "cage_repeats": true, "all_shown": ["bar"], "clues": [{"kind": "bar", "cells": ["r4c4", "r4c5"]}],
        "cages": [{"cells": ["r5c5", "r5c6"], "op": "?", "target": -1000000000000000},
            {"cells": ["r1c2", "r2c1", "r2c2"], "op": "/", "target": 0}]"#,
    )
}

fn tenth_box() -> Puzzle {
    samples::with(
        r#""values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "boxes": [3, 3], "tenth_box": true, "cage_repeats": false,
        "cages": [{"cells": ["r3c1", "r3c2"], "op": "+", "target": 10}]"#,
    )
}

fn link_to(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// Opens an empty f-puzzles grid with these fields, and `corner` in its first square.
fn open_fpuzzles(size: usize, corner: Value, fields: Value) -> Result<Puzzle, ExchangeError> {
    let mut puzzle = fields;
    puzzle["size"] = size.into();
    puzzle["grid"] = json!(vec![vec![json!({}); size]; size]);
    puzzle["grid"][0][0] = corner;
    read_puzzle(&link_to(&puzzle.to_string()))
}

fn payload_of(puzzle: &Puzzle, answer: &[i8]) -> Value {
    let link = sudokupad_link(puzzle, answer, Language::English).unwrap();
    let units = lz_str::decompress_from_base64(link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap());
    serde_json::from_str(&String::from_utf16(&units.unwrap()).unwrap()).unwrap()
}

const FORUM: &str = include_str!("samples/forum.txt").trim_ascii();
const ARROWS: &str = include_str!("samples/arrows.txt").trim_ascii();
const SUDOKUWIKI: &str = include_str!("samples/sudokuwiki.txt").trim_ascii();
const SUDOKU: &str = include_str!("samples/sudoku.txt").trim_ascii();
const LETTER_MAP: &str = include_str!("samples/letter-map.txt");
const CAGE_LIST: &str = include_str!("cases/cage-list.txt");
const SPREADSHEET: &str = include_str!("cases/spreadsheet-sudoku.csv");
const HODOKU: &str = include_str!("cases/hodoku-plus.txt");
const PACKED: &str = include_str!("cases/sudokuwiki-packed.txt");
const NUMBERED_MAP: &str = include_str!("samples/numbered-map.txt");
const DRAWN_THERMOS: &str = include_str!("cases/sudokupad-drawn-thermo.json");
const KEEN_SAVE: &str = include_str!("samples/keen.sav");
const SOLO_SAVE: &str = include_str!("samples/solo.sav");
/// A 4 by 4 Killer in shortened JSON, before it is packed.
const SHORT_JSON: &str = include_str!("samples/short-json.txt").trim_ascii();

fn sudokupad_link_to(json: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(json))
}

fn wrapped(word: &str, width: usize) -> String {
    let letters: Vec<char> = word.chars().collect();
    letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

fn listed(text: &str) -> Vec<Result<Puzzle, ExchangeError>> {
    read_puzzles(text.as_bytes()).map(|listed| listed.puzzle).collect()
}

fn first_row(text: &str) -> Vec<i8> {
    let [Ok(puzzle)] = &listed(text)[..] else { panic!("{text} is not one puzzle: {:?}", listed(text)) };
    let [answer] = &crate::solver::solve(puzzle)[..] else { panic!("{text} has not one answer") };
    answer[..puzzle.values().len()].to_vec()
}

fn refusal(text: &str) -> ExchangeError {
    read_puzzle(text).unwrap_err()
}
