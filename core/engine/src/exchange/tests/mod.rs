mod cage_lists;
mod grids;
mod lists;
mod mutations;
mod payloads;
mod strings;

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

fn odd_tray() -> Puzzle {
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

fn lacking(rule: &str) -> ExchangeError {
    ExchangeError::Unsupported(vec![rule.to_owned()])
}

const FORUM: &str = include_str!("samples/forum.txt").trim_ascii();
const ARROWS: &str = include_str!("samples/arrows.txt").trim_ascii();
const SUDOKUWIKI: &str = include_str!("samples/sudokuwiki.txt").trim_ascii();
const SUDOKU: &str = include_str!("samples/sudoku.txt").trim_ascii();
const LETTER_MAP: &str = include_str!("samples/letter-map.txt");
const CAGE_LIST: &str = include_str!("cases/cage-list.txt");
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

#[test]
fn codes_that_players_already_have_still_open() {
    for (code, puzzle) in [
        ("cdk1-QIMRQtWUzgTRo0imGkUohABtFMTt", samples::small()),
        (
            "cdk1-kmZcAAAAAAMAAAAAACEAAMEgAAAAAAAAAAAAAAAABgUADA4AAAAypAPwbhctBBAQAYQWMKFWkkugQkkMDlS4YgQ8fTnhQTJ\
             4G6034dXxQEy5kB4xHxiYGBKZGp4XsR8QcUBOOju0ubpxQE6QeE_MwTFodHRwczovL3N1ZG9rdXBhZC5hcHAvZnB1enpsZXMgIn1mZMq6",
            every_clue(),
        ),
        ("cdk1-TOeKA50IQASJSAAAAITEmIQAAAAMIgSAAAAAAAONfqTGgBBoQAgFGQhAuHfEPA", odd_tray()),
        ("cdk1-kmcCAAAAABCAAAAAAAAAAAAAAAAAAAAGkICjKwR7", tenth_box()),
    ] {
        assert_eq!(read_puzzle(&share_link(&puzzle)).as_ref(), Ok(&puzzle));
        assert_eq!(read_puzzle(code), Ok(puzzle));
    }
}

#[test]
fn the_longest_6_by_6_calcudoku_links_are_under_120_characters() {
    for length in 1..=3 {
        // Listed backwards, so that no cage's number can be foreseen.
        let cage = |index: usize| {
            let cells = (index * length..(index + 1) * length).map(|at| format!("r{}c{}", at % 6 + 1, at / 6 + 1));
            json!({"cells": cells.collect::<Vec<_>>(), "op": "*", "target": 6_u32.pow(length as u32)})
        };
        let cages: Value = (0..36 / length).rev().map(cage).collect();
        let puzzle = samples::with(&format!(r#""values": [1, 2, 3, 4, 5, 6], "cage_repeats": true, "cages": {cages}"#));
        let link = share_link(&puzzle);
        assert!(link.len() < 120, "{link}");
        assert_eq!(read_puzzle(&link), Ok(puzzle));
    }
}

#[test]
fn every_slip_in_a_code_is_caught() {
    let code = share_code(&samples::small());
    for at in "cdk1-".len()..code.len() {
        let (before, here, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
        let swapped = after.get(..1).map(|next| format!("{before}{next}{here}{}", &after[1..]));
        let replaced = ('0'..='z').filter(char::is_ascii_alphanumeric).map(|slip| format!("{before}{slip}{after}"));
        let slips = replaced.chain(swapped).chain([before.to_owned(), format!("{before}{after}")]);
        for slip in slips.filter(|slip| *slip != code) {
            assert_eq!(refusal(&slip), ExchangeError::DamagedCode, "{slip}");
        }
    }
    assert_eq!(refusal("calcudoku://open/"), ExchangeError::DamagedCode);
    assert_eq!(refusal(&code.replacen("cdk1", "cdk2", 1)), ExchangeError::DamagedCode);
    assert_eq!(refusal(&code.replacen("cdk1", "cdk3", 1)), ExchangeError::NewerCode);
}

#[test]
fn pasted_text_gives_the_same_puzzle() {
    let (small, clues) = (samples::small(), every_clue());
    let fpuzzles = sudokupad_link(&clues, &[], Language::German).unwrap();
    assert!(fpuzzles.contains('+'));
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let words =
        [(KEEN.to_owned(), &small), (share_code(&clues), &clues), (share_link(&small), &small), (fpuzzles, &clues)];
    for (clean, puzzle) in words.iter().chain(&[(clues.to_json(), &clues)]) {
        for pasted in [
            format!("\u{feff} \r\n\t{clean}\u{a0}\r\n\r\n"),
            format!("At 9:30, try #4: {clean}, and tell me"),
            format!("Look (<{clean}>).\nGood luck"),
            format!("```\n{clean}\n```"),
            format!("\u{200e}{clean} is hard"),
            encoded(clean),
        ] {
            assert_eq!(read_puzzle(&pasted).as_ref(), Ok(*puzzle), "{pasted}");
        }
    }
    for (clean, puzzle) in &words {
        let (start, end) = clean.split_at(clean.len() - 12);
        for pasted in [
            clean.replace('+', " "),
            format!("{start}\r\n{end}\r\nBye"),
            format!("{start}\u{200b}{end}"),
            format!("https://example.org/?to={}&from=mail", encoded(&encoded(clean))),
        ] {
            assert_eq!(read_puzzle(&pasted).as_ref(), Ok(*puzzle), "{pasted}");
        }
    }
}

#[test]
fn typed_json_gives_the_same_puzzle() {
    let signs = samples::SMALL.replace("\"*\"", "\"×\"").replace("\"/\"", "\"÷\"").replace("\"-\"", "\"−\"");
    let curly = samples::SMALL.split('"').zip(['“', '”'].iter().cycle()).map(|(part, quote)| format!("{part}{quote}"));
    let capitals = samples::SMALL.replace("r1c", "R1C").replace("\"*\"", "\"x\"").replace(' ', "\u{a0}");
    for typed in [signs, curly.collect(), capitals] {
        assert_eq!(read_puzzle(&typed), Ok(samples::small()), "{typed}");
    }
    assert_eq!(read_puzzle(&odd_tray().to_json().replace("-9", "−9")), Ok(odd_tray()));
}

#[test]
fn a_solo_killer_has_its_boxes_givens_and_sums() {
    let id = format!("2x3kdb:a5zh,ze{},21e21e21e21e21e21e", "_".repeat(30));
    assert_eq!(refusal(&id.replace(",21e", ",20_1d")), ExchangeError::DamagedGameId, "two sums in one cage");
    let rows = read_puzzle(&id).unwrap();
    assert_eq!((rows.layout().spec().boxes, rows.givens()[1], rows.cage_repeats()), (Some([2, 3]), Some(4), false));
    assert_eq!(rows.cages().len(), 6);
    assert!(
        rows.cages().iter().zip(rows.layout().houses()).all(|(cage, row)| cage.cells == row.cells && cage.target == 21)
    );
}

#[test]
fn text_without_a_puzzle_is_told_why() {
    let own_format = format!("https://sudokupad.app/scf{}", "A".repeat(60));
    let link = link_to(&json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]}).to_string());
    for (text, error) in [
        ("", ExchangeError::NoPuzzle),
        ("See you at 9:30, by the {big} tree", ExchangeError::NoPuzzle),
        ("https://f-puzzles.com/?id=abcd1234", ExchangeError::ShortLink),
        ("sudokupad.app/scl4x9", ExchangeError::ShortLink),
        (&own_format, ExchangeError::SudokuPadFormat),
        (&link[..link.len() - 10], ExchangeError::DamagedLink),
        (&link_to(r#"{"size": 4, "grid": []}"#), ExchangeError::DamagedLink),
        ("6dh#123", ExchangeError::Seed),
        (&KEEN[..KEEN.len() - 2], ExchangeError::DamagedGameId),
        (&format!("{KEEN}a1"), ExchangeError::DamagedGameId),
        ("4:_99999999999999999999,a1", ExchangeError::DamagedGameId),
        ("4x4k:z,_,z", ExchangeError::Size(16)),
        ("49:_3a_a,s2a7", ExchangeError::DamagedGameId),
        ("3x3: the easy ones, at 10:30,11:00", ExchangeError::NoPuzzle),
        ("https://tinyurl.com/abcd1234", ExchangeError::ShortLink),
        ("https://example.org/forum?t=12", ExchangeError::OtherLink),
        (&format!("https://example.org/?puzzle=N4Ig{}", "A".repeat(300)), ExchangeError::OtherLink),
        (&format!("https://sudokupad.app/sclN4Ig{}", "A".repeat(200)), ExchangeError::DamagedLink),
        (&link_to(r#"{"crossword": true}"#), ExchangeError::OtherLink),
        (&share_code(&every_clue())[2..], ExchangeError::OtherForm),
        (r#"{"name": "Ann", "scores": [{"best": 3}]}"#, ExchangeError::OtherJson),
        (
            r#"{"variant": {"gridSize": {"width": 4}}, "savedAtInMilliseconds": 1, "cells": [], "cages": []}"#,
            ExchangeError::OtherGame("Gauguin".to_owned()),
        ),
    ] {
        assert_eq!(refusal(text), error, "{text}");
    }
}

#[test]
fn a_rule_that_we_lack_is_named() {
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let pair = |value: &str| json!([{"cells": ["R1C1", "R1C2"], "value": value}]);
    let none = || json!({});
    for (corner, fields, named) in [
        (none(), json!({"betweenline": line, "disjointgroups": true}), "uses between lines and disjoint groups"),
        (none(), json!({"cage": pair("FOW")}), "fog"),
        (none(), json!({"killercage": pair("3"), "extraregion": pair("")}), "overlap"),
        (json!({"given": true, "value": 0}), none(), "symbols"),
        (none(), json!({"zipper": line}), "a rule called “zipper”"),
        (none(), json!({"xv": pair("XV")}), "neither X nor V"),
        (none(), json!({"killercage": pair("<9")}), "not a number"),
        (none(), json!({"difference": pair("2")}), "other than 1"),
        (none(), json!({"ratio": pair("3")}), "other than 2"),
        (none(), json!({"whispers": line}), "other than 4 or 5"),
        (none(), json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3"]]}]}), "circle of one"),
        (none(), json!({"line": line}), "drawn lines"),
        (none(), json!({"cage": pair("6×")}), "cages that are only drawn"),
        (none(), json!({"circle": pair("")}), "drawings"),
        (none(), json!({"ruleset": "No repeats a knight’s move apart."}), "knight’s-move rule"),
        (json!({"region": 1}), none(), "regions that do not divide"),
        (json!({"givenPencilMarks": [1, 2]}), none(), "given notes"),
        (json!({"c": "#A8A8A8"}), none(), "shaded"),
        (json!({"cArray": ["#FFFFFF", "#A8A8A8"]}), none(), "shaded"),
    ] {
        let message = open_fpuzzles(6, corner, fields).unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
    assert_eq!(open_fpuzzles(16, none(), none()), Err(ExchangeError::Size(16)));
}

#[test]
fn what_is_no_rule_is_passed_over() {
    let fields = json!({
        "title": null, "antiknight": false, "thermometer": [], "solution": [".", 0], "disabledlogic": ["tuples"],
        "renban": [{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}], "cage": [{"value": "source: An editor"}],
        "line": [{"lines": [["R1C1", "R2C2", "R1C2", "R1C1"]]}],
    });
    let renban = r#""values": [1, 2, 3, 4, 5], "clues": [{"kind": "renban", "cells": ["r1c1", "r1c2", "r2c2"]}]"#;
    assert_eq!(
        open_fpuzzles(5, json!({"value": 3, "centerPencilMarks": [1], "cArray": ["#FFFFFF"]}), fields),
        Ok(samples::with(renban))
    );
}

#[test]
fn more_than_a_megabyte_is_refused_also_after_unpacking() {
    let too_long = ExchangeError::Malformed(PuzzleError::TooLong);
    let padded = |length: usize| KEEN.to_owned() + &" ".repeat(length - KEEN.len());
    assert_eq!(read_puzzle(&padded(MAX_PUZZLE_BYTES)), Ok(samples::small()));
    assert_eq!(refusal(&padded(MAX_PUZZLE_BYTES + 1)), too_long);

    // Each code names the piece that the one before it made, so the whole would be five billion letters.
    let codes = (4..100_000_u32).map(|code| (code, code.ilog2() + 1));
    let fields = [(0, 2), (u32::from(b' '), 8)].into_iter().chain(codes);
    let bits: Vec<u8> = fields.flat_map(|(code, width)| (0..width).map(move |bit| (code >> bit & 1) as u8)).collect();
    let bytes: Vec<u8> = bits.chunks(8).map(|byte| byte.iter().fold(0, |sum, bit| sum << 1 | bit)).collect();
    let payload = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes);
    assert!(payload.len() < MAX_PUZZLE_BYTES / 2);
    assert_eq!(refusal(&format!("sudokupad.app/fpuz{payload}")), too_long);
}

#[test]
fn a_sudokupad_link_has_the_answer_and_the_rules_in_words() {
    let payload = payload_of(&samples::small(), &samples::SMALL_ANSWER);
    assert_eq!(payload["solution"], json!(samples::SMALL_ANSWER));
    assert_eq!((&payload["cage"][1]["value"], &payload["killercage"]), (&json!("36×"), &Value::Null));
    assert_eq!(payload["grid"][2], json!(vec![json!({"region": 2}); 4]));
    let words = payload["ruleset"].as_str().unwrap();
    assert!(crate::rules::of(&samples::small()).iter().all(|rule| words.contains(&rule.text.to_string())));
    assert_eq!(sudokupad_link(&odd_tray(), &[], Language::English), Err(ExchangeError::NotForSudokuPad));
}

#[test]
fn our_own_link_comes_back_whole_or_is_refused() {
    let upright = samples::with(r#""values": [1, 2, 3, 4, 5, 6], "boxes": [3, 2]"#);
    let no_boxes = samples::with(r#""values": [1, 2, 3, 4]"#);
    for (puzzle, has_only_their_rules) in
        [(samples::small(), false), (tenth_box(), false), (every_clue(), true), (upright, true), (no_boxes, true)]
    {
        let mut payload = payload_of(&puzzle, &[]);
        assert_eq!(read_puzzle(&link_to(&payload.to_string())).as_ref(), Ok(&puzzle));
        payload["ruleset"] = "".into();
        match read_puzzle(&link_to(&payload.to_string())) {
            Ok(read) => assert!(has_only_their_rules && read == puzzle, "{}", read.to_json()),
            Err(error) => assert!(!has_only_their_rules && matches!(error, ExchangeError::Unsupported(_))),
        }
    }
    let mut edited = payload_of(&every_clue(), &[]);
    edited["disjointgroups"] = true.into();
    assert_eq!(refusal(&link_to(&edited.to_string())), lacking("disjointgroups"));
}

#[test]
fn any_mix_of_rules_comes_back_from_its_code_and_its_sudokupad_link() {
    let (mut rng, mut versions) = (Pcg64::seed_from_u64(1), [0; 2]);
    for width in (3..=MAX_WIDTH).chain([3, 4, 6].repeat(30)) {
        let (puzzle, _) = random::puzzle(width, &mut rng);
        let code = share_code(&puzzle);
        assert!(code.starts_with(&format!("cdk{}-", puzzle.format())), "{code}");
        assert_eq!(read_puzzle(&code).as_ref(), Ok(&puzzle));
        if let Ok(link) = sudokupad_link(&puzzle, &[], Language::German) {
            assert_eq!(read_puzzle(&link).as_ref(), Ok(&puzzle));
        }
        versions[puzzle.format() as usize - 1] += 1;
    }
    assert!(versions[1] > 50, "{versions:?}");
}

#[test]
fn every_kind_of_clue_is_written_for_sudokupad_and_read_back_without_our_code() {
    use crate::puzzle::{ClueKind, FPuzzles, Parts};
    let (mut rng, blank) = (Pcg64::seed_from_u64(2), Puzzle::builder(1..=9).boxes(3, 3).build().unwrap());
    for &kind in ClueKind::ALL {
        let clue = (0..100).find_map(|_| random::clue(blank.layout(), kind, &[4; 81], &mut rng)).unwrap();
        let puzzle = Puzzle::assemble(blank.layout().clone(), Parts { clues: vec![clue.clone()], ..Parts::default() });
        let mut payload = payload_of(&puzzle, &[]);
        payload["ruleset"] = "".into();
        let read = read_puzzle(&link_to(&payload.to_string()));
        if matches!(kind.declaration().fpuzzles, FPuzzles::Text(_)) {
            assert_eq!(read, Err(lacking("drawing")));
        } else {
            let read = &read.unwrap().clues()[0].clone();
            assert_eq!(read.kind.declaration().fpuzzles, kind.declaration().fpuzzles);
            assert_eq!((&read.cells, &read.values, read.target), (&clue.cells, &clue.values, clue.target));
        }
    }
}

#[test]
fn a_code_holds_the_setters_words_however_long() {
    let sentence = "Ziffern in einem Käfig addieren sich 🙂.\n";
    for (rules, message) in
        [("As usual.", ""), ("", "Bravo!"), (&sentence.repeat(20), "Bravo!"), (&sentence.repeat(900), sentence)]
    {
        let worded = Puzzle::builder(1..=4).title("Four").setters_rules(rules).message(message).build().unwrap();
        let link = share_link(&worded);
        assert!(link.len() < 200 || rules.len() > 20_000, "{link}");
        assert_eq!(read_puzzle(&link), Ok(worded));
    }
}

#[test]
fn the_first_codes_with_the_setters_words_still_open_whole() {
    let codes = include_str!("../../../../fixtures/codes-with-words/codes.txt");
    let puzzles = include_str!("../../../../fixtures/codes-with-words/puzzles.jsonl");
    let puzzles: Vec<_> = puzzles.lines().map(|json| Ok(Puzzle::from_json(json).unwrap())).collect();
    assert_eq!((puzzles.len(), listed(codes)), (3, puzzles));
}

#[test]
fn what_format_2_and_its_codes_first_held_still_opens_whole() {
    let codes = include_str!("../../../../fixtures/puzzle-format-2/codes.txt");
    assert_eq!(codes.lines().count(), samples::FORMAT_2.lines().count());
    for (json, code) in samples::FORMAT_2.lines().zip(codes.lines()) {
        let (puzzle, mut fields) =
            (read_puzzle(json).unwrap(), serde_json::from_str::<serde_json::Map<_, _>>(json).unwrap());
        assert_eq!(json!(crate::solver::solve(&puzzle)), json!([fields.remove("solution")]));
        assert_eq!(json!(puzzle), json!(fields));
        fields.retain(|name, _| name != "rules" && name != "message");
        assert_eq!(json!(read_puzzle(code).unwrap()), json!(fields));
        assert_eq!(share_code(&read_puzzle(code).unwrap()), code);
        assert_eq!(read_puzzle(&code.replacen("cdk2", "cdk1", 1)), Err(ExchangeError::DamagedCode));
    }
}

#[test]
fn a_changed_code_whose_check_sum_still_matches_is_refused_or_is_a_whole_puzzle() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
    let mut outcomes = [0; 2];
    for line in samples::FORMAT_2.lines().take(5) {
        let bytes = BASE64.decode(&share_code(&read_puzzle(line).unwrap())["cdk2-".len()..]).unwrap();
        for bit in 0..8 * (bytes.len() - 4) {
            let mut fields = bytes[..bytes.len() - 4].to_vec();
            fields[bit / 8] ^= 1 << (bit % 8);
            fields.extend(crc32fast::hash(&fields).to_le_bytes());
            let read = read_puzzle(&format!("cdk2-{}", BASE64.encode(fields)));
            outcomes[usize::from(read.is_ok())] += 1;
            if let Ok(puzzle) = read {
                assert_eq!(read_puzzle(&share_code(&puzzle)), Ok(puzzle));
            }
        }
    }
    assert!(outcomes.iter().all(|&times| times > 100), "{outcomes:?}");
}
