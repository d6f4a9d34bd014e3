//! What links to f-puzzles and `sudokupad.app` hold besides clues, and the checks against opening the wrong puzzle.

use super::*;

const ANSWER: &str = "1234341221434321";
const RULES: &str = "Cages add up.\nNo repeats.";

fn killer() -> Puzzle {
    samples::with(
        r#""title": "Ann's [first], {so far}", "author": "Zoë", "rules": "Cages add up.\nNo repeats.",
        "message": "Bravo!", "values": [1, 2, 3, 4], "boxes": [2, 2], "cage_repeats": false, "hide_signs": true,
        "givens": {"r4c4": 1, "r2c1": 3, "r4c1": 4}, "cages": [
        {"cells": ["r1c1", "r1c2"], "op": "+", "target": 3}, {"cells": ["r1c3", "r2c3"], "op": "+", "target": 4},
        {"cells": ["r1c4", "r2c4"], "op": "+", "target": 6}, {"cells": ["r2c1", "r3c1"], "op": "+", "target": 5},
        {"cells": ["r2c2", "r3c2"], "op": "+", "target": 5},
        {"cells": ["r3c3", "r4c3", "r4c2"], "op": "+", "target": 9}]"#,
    )
}

/// [`killer`] as f-puzzles writes it, with these fields changed.
fn fpuzzles_with(changes: &Value) -> Result<Puzzle, ExchangeError> {
    let mut payload = payload_of(&killer(), &[]);
    payload["ruleset"] = RULES.into();
    for (name, value) in changes.as_object().unwrap() {
        payload[name] = value.clone();
    }
    read_puzzle(&link_to(&payload.to_string()))
}

/// [`killer`] in shortened JSON, with one part replaced.
fn sudokupad_with(old: &str, new: &str) -> Result<Puzzle, ExchangeError> {
    assert!(SHORT_JSON.contains(old), "{old}");
    read_puzzle(&sudokupad_link_to(&SHORT_JSON.replacen(old, new, 1)))
}

#[test]
fn the_setters_words_are_kept_wherever_they_are_written() {
    let note = |value: &str| json!({"cells": ["R1C1"], "value": value});
    for changes in [
        json!({}),
        json!({"cage": [], "successMessage": "Bravo!", "ruleset": "Cages add up.\\nNo repeats."}),
        json!({"cage": [], "author": "", "metadata": {"author": "Zoë", "msgcorrect": "Bravo!", "rules": RULES}}),
        json!({"ruleset": null, "cage": [note("msgcorrect:Bravo!"), note(&format!("rules: {RULES}")), note("source: x")]}),
    ] {
        assert_eq!(fpuzzles_with(&changes), Ok(killer()), "{changes}");
    }
}

#[test]
fn our_own_link_carries_the_setters_words_out_and_back() {
    let calcudoku = Puzzle::from_json(&samples::SMALL.replacen(
        r#""format": 1"#,
        r#""format": 2, "rules": "One.\n\n* * *\n\nTwo.", "message": "Bravo!""#,
        1,
    ));
    for puzzle in [killer(), calcudoku.unwrap()] {
        let payload = payload_of(&puzzle, &crate::solver::solve(&puzzle)[0]);
        assert!(payload["ruleset"].as_str().unwrap().starts_with(puzzle.setters_rules()));
        assert_eq!(payload["cage"].as_array().unwrap().last().unwrap()["value"], "msgcorrect: Bravo!");
        assert_eq!(read_puzzle(&link_to(&payload.to_string())), Ok(puzzle));
    }
    let link = sudokupad_link(&killer(), &samples::SMALL_ANSWER, Language::English).unwrap();
    assert!(matches!(refusal(&link), ExchangeError::AnswerDiffers { .. }));
}

#[test]
fn sudokupads_own_payload_opens_in_short_and_in_full() {
    let packed = lz_str::compress_to_base64(SHORT_JSON);
    let full = super::super::sudokupad::lengthened(SHORT_JSON);
    let names = [("ce", "cells"), ("re", "regions"), ("ca", "cages"), ("v", "value"), ("cs", "cellSize")];
    let full =
        names.iter().fold(full, |json, (short, long)| json.replace(&format!("\"{short}\":"), &format!("\"{long}\":")));
    for text in [
        format!("https://sudokupad.app/scl{packed}?setting-nogrid=0"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc{packed}"),
        wrapped(&format!("sudokupad.app/scl{}", utf8_percent_encode(&packed, NON_ALPHANUMERIC)), 23),
        format!("scl{packed}"),
        SHORT_JSON.to_owned(),
        format!("Try {{note: this}}: {SHORT_JSON}, and tell me"),
        SHORT_JSON.replace("]],", "]]\r\n,"),
        sudokupad_link_to(&full),
        full,
    ] {
        assert_eq!(listed(&text), [Ok(killer())], "{text}");
    }
}

#[test]
fn metadata_may_hold_a_chess_rule_and_a_cage_may_allow_repeats() {
    let bare = |rest: &str| read_puzzle(&sudokupad_link_to(&format!("{{ce:[[,,],[,,],[,,]],{rest}}}")));
    let knight = samples::with(r#""values": [1, 2, 3], "apart": ["knight"]"#);
    assert_eq!(bare("metadata:{antiknight:t}"), Ok(knight.clone()));
    assert_eq!(bare("ca:[{v:'antiknight: true'}]"), Ok(knight));
    assert!(bare("ca:[{ce:[[0,0],[0,1],[1,0]],v:5,unique:f}]").unwrap().cage_repeats());
    assert_eq!(
        bare("ca:[{ce:[[0,0],[0,1]],v:5,unique:f},{ce:[[1,0],[1,1]],v:3}]"),
        Err(ExchangeError::lacking("somerepeats"))
    );
}

#[test]
fn a_drawing_that_is_no_clue_is_refused_and_the_setters_rules_are_shown() {
    for (old, new, lacking) in [
        ("cs:50", "l:[{wp:[[0.5,0.5],[0.5,1.5]],c:#0,th:12}]", "line"),
        ("cs:50", "u:[{ct:[0.5,0.5],w:1,h:1,c2:F7D038}]", "drawing"),
        ("v:6}", "v:'6x'}", "killercage"),
        ("cs:50", "l:[{d:'M0 0Q9 9 0 9'}]", "drawing"),
        ("[0,3],[1,3]],v:6", "[0,3],[-1,3]],v:6", "cage"),
        ("{v:3}", "{v:'A'}", "values"),
    ] {
        let error = sudokupad_with(old, new).unwrap_err();
        assert_eq!(error, ExchangeError::Unsupported { lacking: vec![lacking.to_owned()], rules: RULES.to_owned() });
        assert!(error.to_string().ends_with(&format!("\n\nThe setter’s rules:\n{RULES}")), "{error}");
    }
    for (old, new, rule) in [
        ("{v:0}", "{v:'foglight: '}", "fog"),
        ("{v:3}", "{pencilMarks:[1,3]}", "pencilmarks"),
        ("re:[", "re:[[[0,0],[1,1],[2,2],[3,3]],", "regions"),
        ("[[,,,],", "[[,,,,],", "oblong"),
        ("cs:50", "wormholes:[1]", "wormholes"),
    ] {
        assert_eq!(sudokupad_with(old, new), Err(ExchangeError::lacking(rule)));
    }
}

#[test]
fn an_embedded_answer_must_be_ours() {
    let differs = Err(ExchangeError::AnswerDiffers { rules: RULES.to_owned() });
    let same = [ANSWER, "1.3434?221430321", "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1", "................"];
    let others = ["2143341212344321", "2.34341221434321", "1234341221434ab1", "123434122143432", "12343412214343211"];
    for (answers, outcome) in [(&same[..], Ok(killer())), (&others, differs)] {
        for &answer in answers {
            let squares: Vec<String> = answer.replace(',', "").chars().map(String::from).collect();
            assert_eq!(sudokupad_with(ANSWER, answer), outcome, "{answer}");
            assert_eq!(fpuzzles_with(&json!({"solution": squares})), outcome, "{answer}");
            assert_eq!(fpuzzles_with(&json!({"metadata": {"solution": answer}})), outcome, "{answer}");
        }
    }
}

#[test]
fn a_puzzle_that_needs_its_words_for_one_answer_does_not_blame_the_setter() {
    let in_words = ExchangeError::RulesInWords { rules: RULES.to_owned() };
    let impossible = json!([{"cells": ["R1C1", "R1C2"], "value": "12"}]);
    for cages in [json!([]), impossible] {
        assert_eq!(fpuzzles_with(&json!({"killercage": cages})), Err(in_words.clone()));
    }
    assert!(!in_words.to_string().contains("several") && in_words.to_string().ends_with(RULES));
    assert_eq!(crate::solver::solve(&fpuzzles_with(&json!({"killercage": [], "ruleset": ""})).unwrap()).len(), 2);
}

#[test]
fn an_extra_region_is_a_cage_with_no_target() {
    let puzzle = open_fpuzzles(4, json!({}), json!({"extraregion": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"]}]}));
    let cage = puzzle.unwrap().cages()[0].clone();
    assert_eq!((cage.has_target(), cage.cells), (false, vec![5, 6, 9, 10]));
}

#[test]
fn a_refusal_passes_on_no_control_character() {
    let steering = "\u{1b}[31m\u{9b}\u{7}\r\u{202e}";
    for error in [
        refusal(&json!({"format": 1, "values": [1, 2, 3], steering: 1}).to_string()),
        refusal(&json!({"format": 1, "values": [1, 2, 3], "givens": {steering: 1}}).to_string()),
        refusal(&json!({"format": 1, "values": [1, 2, 3], "all_shown": [steering]}).to_string()),
        refusal(&KEEN_SAVE.replace("Keen", "\u{1b}[31m")),
        fpuzzles_with(&json!({steering: true})).unwrap_err(),
        fpuzzles_with(&json!({"killercage": [], "ruleset": steering})).unwrap_err(),
    ] {
        let said = error.to_string();
        assert!(said.contains("[31m") && !said.contains(['\u{1b}', '\u{9b}', '\u{7}', '\r', '\u{202e}']), "{said:?}");
    }
}

#[test]
fn shortened_json_opens_bare_as_it_does_packed() {
    let bare = include_str!("cases/sudokupad-short-bare.txt");
    assert_eq!(listed(bare), listed(&sudokupad_link_to(bare)));
    assert_eq!(read_puzzle(bare).unwrap().cages().len(), 36);
    assert_eq!(listed(&bare[..bare.len() - 4]), [Err(ExchangeError::DamagedLink)]);
    let braced = read_puzzle(r#"{id:'}',t:'"A}\'',ce:[[,,],[,,],[,,]]}"#);
    assert_eq!(braced.unwrap().title(), "\"A}'");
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
        (json!({"c": "#A8A8A8"}), none(), "shading"),
        (json!({"cArray": ["#FFFFFF", "#A8A8A8"]}), none(), "shading"),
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
