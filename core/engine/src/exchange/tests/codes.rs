//! Share codes.

use super::*;

#[test]
fn codes_that_players_already_have_still_open() {
    for (code, puzzle) in [
        ("cdk1-QIMRQtWUzgTRo0imGkUohABtFMTt", samples::small()),
        (
            "cdk1-kmZcAAAAAAMAAAAAACEAAMEgAAAAAAAAAAAAAAAABgUADA4AAAAypAPwbhctBBAQAYQWMKFWkkugQkkMDlS4YgQ8fTnhQTJ\
             4G6034dXxQEy5kB4xHxiYGBKZGp4XsR8QcUBOOju0ubpxQE6QeE_MwTFodHRwczovL3N1ZG9rdXBhZC5hcHAvZnB1enpsZXMgIn1mZMq6",
            every_clue(),
        ),
        ("cdk1-TOeKA50IQASJSAAAAITEmIQAAAAMIgSAAAAAAAONfqTGgBBoQAgFGQhAuHfEPA", odd_puzzle()),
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
        let before = &code[..at];
        let here = &code[at..=at];
        let after = &code[at + 1..];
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
        let puzzle = read_puzzle(json).unwrap();
        let mut fields: serde_json::Map<_, _> = serde_json::from_str(json).unwrap();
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
