//! Links to `sudokupad.app` that we write.

use super::*;

#[test]
fn a_sudokupad_link_has_the_answer_and_the_rules_in_words() {
    let payload = payload_of(&samples::small(), &samples::SMALL_ANSWER);
    assert_eq!(payload["solution"], json!(samples::SMALL_ANSWER));
    assert_eq!((&payload["cage"][1]["value"], &payload["killercage"]), (&json!("36×"), &Value::Null));
    assert_eq!(payload["grid"][2], json!(vec![json!({"region": 2}); 4]));
    let words = payload["ruleset"].as_str().unwrap();
    assert!(crate::rules::of(&samples::small()).iter().all(|rule| words.contains(&rule.text.to_string())));
    assert_eq!(sudokupad_link(&odd_puzzle(), &[], Language::English), Err(ExchangeError::NotForSudokuPad));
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
            Err(error) => assert!(!has_only_their_rules && matches!(error, ExchangeError::Unsupported { .. })),
        }
    }
    let mut edited = payload_of(&every_clue(), &[]);
    edited["disjointgroups"] = true.into();
    assert_eq!(refusal(&link_to(&edited.to_string())), ExchangeError::lacking("disjointgroups"));
}

#[test]
fn any_mix_of_rules_comes_back_from_its_code_and_its_sudokupad_link() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut versions = [0; 2];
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
    let mut rng = Pcg64::seed_from_u64(2);
    let blank = Puzzle::builder(1..=9).boxes(3, 3).build().unwrap();
    for &kind in ClueKind::ALL {
        let clue = (0..100).find_map(|_| random::clue(blank.layout(), kind, &[4; 81], &mut rng)).unwrap();
        let puzzle = Puzzle::assemble(blank.layout().clone(), Parts { clues: vec![clue.clone()], ..Parts::default() });
        let mut payload = payload_of(&puzzle, &[]);
        payload["ruleset"] = "".into();
        let read = read_puzzle(&link_to(&payload.to_string()));
        if matches!(kind.declaration().fpuzzles, FPuzzles::Text(_)) {
            assert_eq!(read, Err(ExchangeError::lacking("drawing")));
        } else {
            let read = &read.unwrap().clues()[0].clone();
            assert_eq!(read.kind.declaration().fpuzzles, kind.declaration().fpuzzles);
            assert_eq!((&read.cells, &read.values, read.target), (&clue.cells, &clue.values, clue.target));
        }
    }
}
