//! One puzzle as people paste it, and texts that have none.

use super::*;

#[test]
fn pasted_text_gives_the_same_puzzle() {
    let small = samples::small();
    let clues = every_clue();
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
    assert_eq!(read_puzzle(&odd_puzzle().to_json().replace("-9", "−9")), Ok(odd_puzzle()));
}

#[test]
fn full_width_letters_give_the_same_puzzle() {
    let typed = KEEN.replace('4', "４").replace('a', "ａ").replace(':', "：").replace('_', "＿");
    assert_eq!(read_puzzle(&typed), Ok(samples::small()), "{typed}");
}

#[test]
fn a_slip_in_another_program_s_json_is_named() {
    let message = refusal(r#"{"id": "mine", "cells": [[{}]],}"#).to_string();
    assert!(message.contains("trailing comma"), "{message}");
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
