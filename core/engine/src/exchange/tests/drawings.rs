//! Clues that are only drawn.

use super::*;
use crate::puzzle::{ChessMove, ClueKind, Diagonal};

const ANSWER: &str = "731284569258169743964573218827635491543891672196427385472318956615942837389756124";
const GREY: &str = "#CFCFCF";

/// The answer with only its first square left to fill, so that any true clue leaves it one answer.
fn payload(rules: &str, figures: &Value) -> Value {
    let given = |cell: usize| if cell == 0 { json!({}) } else { json!({"value": &ANSWER[cell..=cell]}) };
    let cells: Vec<Vec<Value>> = (0..9).map(|row| (0..9).map(|column| given(9 * row + column)).collect()).collect();
    let mut payload = figures.clone();
    payload["cells"] = json!(cells);
    payload["metadata"] = json!({"rules": rules, "solution": ANSWER});
    payload
}

/// Each clue as its kind, its squares by row and column, and what is written in it.
fn clues_of(puzzle: &Puzzle) -> Vec<String> {
    let written = |clue: &crate::puzzle::ClueDescription| {
        let squares = clue.cells.iter().map(|at| format!(" {}{}", at.row + 1, at.column + 1));
        let numbers = clue.values.iter().chain(&clue.target).map(|number| format!(" ={number}"));
        [clue.kind.id().to_owned()].into_iter().chain(squares).chain(numbers).collect()
    };
    puzzle.describe().clues.iter().map(written).collect()
}

fn open(rules: &str, figures: &Value) -> Result<Vec<String>, ExchangeError> {
    read_puzzle(&payload(rules, figures).to_string()).map(|puzzle| clues_of(&puzzle))
}

/// "12" is the middle of the square in row 1, column 2.
fn middles(squares: &str) -> Vec<[f64; 2]> {
    let middle = |square: &str| [0, 1].map(|at| f64::from(square.as_bytes()[at] - b'0') - 0.5);
    squares.split(' ').map(middle).collect()
}

fn line(colour: &str, squares: &str) -> Value {
    json!({"color": colour, "thickness": 10, "wayPoints": middles(squares)})
}

fn disc(centre: [f64; 2], size: f64, fill: &str) -> Value {
    json!({"center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": fill, "borderColor": "#000"})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "backgroundColor": "#FFFFFF", "text": text})
}

fn lacking(rule: &str, rules: &str) -> Result<Vec<String>, ExchangeError> {
    Err(ExchangeError::Unsupported { lacking: vec![rule.to_owned()], rules: rules.to_owned() })
}

#[test]
fn drawn_thermometers_open_and_are_said_to_be_inferred() {
    let listed: Vec<Listed> = read_puzzles(format!("{DRAWN_THERMOS}{SHORT_JSON}").as_bytes()).collect();
    assert_eq!(clues_of(listed[0].puzzle.as_ref().unwrap()), ["thermo 44 43 42", "thermo 23 24 14"]);
    assert_eq!([listed[0].is_inferred, listed[1].is_inferred], [true, false]);
}

#[test]
fn a_thermometer_may_be_drawn_backwards_in_pieces_or_with_a_branch() {
    let thermo = |lines: &[&str]| {
        let lines: Vec<Value> = lines.iter().map(|squares| line(GREY, squares)).collect();
        open("", &json!({"lines": lines, "underlays": [disc([0.5, 2.5], 0.8, "#cccf")]}))
    };
    for lines in [&["13 11"][..], &["11 13"], &["12 11", "13 12"]] {
        assert_eq!(thermo(lines).unwrap(), ["thermo 13 12 11"]);
    }
    assert_eq!(thermo(&["12 22", "13 11"]).unwrap(), ["thermo 13 12 11", "thermo 13 12 22"]);
    assert_eq!(thermo(&["11 15"]).unwrap(), ["thermo 13 12 11", "thermo 13 14 15"]);
    assert_eq!(thermo(&["13 16"]), lacking("line", ""));
}

#[test]
fn arrows_start_in_a_circle_or_beside_a_number_outside() {
    let arrows = json!({
        "arrows": [
            {"wayPoints": [[0.5, 5.9], [0.5, 5.5]]},
            {"wayPoints": [[1.25, 2.25], [0.5, 1.5], [1.3, 1.5]]},
        ],
        "overlays": [disc([1.5, 2.5], 0.82, "#FFF")],
    });
    assert_eq!(open("", &arrows), lacking("drawing", ""));
    let arrow = json!({"arrows": [arrows["arrows"][1]], "overlays": arrows["overlays"]});
    assert_eq!(open("", &arrow).unwrap(), ["arrow 23 12 22"]);

    let outside =
        |sum| json!({"arrows": [{"wayPoints": [[-0.2, 2.2], [-0.02, 2.02]]}], "overlays": [text([-0.5, 2.5], sum)]});
    assert_eq!(open("", &outside("5")).unwrap(), ["little_killer 12 21 =5"]);
    assert_eq!(open("", &outside("6")), lacking("drawing", ""));
}

#[test]
fn marks_are_known_by_their_places() {
    let square = json!({"center": [0.5, 3.5], "width": 0.7, "height": 0.7, "backgroundColor": GREY});
    let marks = json!({"overlays": [
        disc([1.0, 1.0], 0.62, "#FFF"), text([0.88, 1.0], "2\u{2009}3"), text([1.12, 1.0], "7"),
        disc([0.5, 3.0], 0.3, "#FFF"), disc([0.5, 5.0], 0.3, "#000"), text([0.5, 1.0], "X"), text([2.5, 6.0], "V"),
        text([0.5, 4.0], "<"), text([1.0, 0.5], "v"), disc([0.5, 1.5], 0.8, "#0003"), square,
    ]});
    let clues = [
        "quad 11 12 21 22 =2 =3 =7",
        "white_dot 13 14",
        "black_dot 15 16",
        "x 11 12",
        "v 36 37",
        "greater 15 14",
        "greater 11 21",
        "odd 12",
        "even 14",
    ];
    assert_eq!(open("Circles are odd, and squares are even.", &marks).unwrap(), clues);
    let fortress = "Grey squares are larger than their neighbours.";
    assert_eq!(open(fortress, &marks), lacking("drawing", fortress));
}

#[test]
fn a_lines_kind_is_told_by_the_words_its_colour_and_the_answer() {
    // 8 and 1 would suit either kind of whisper.
    let kind = |colour, rules| open(rules, &json!({"lines": [line(colour, "23 24")]}));
    for (colour, rules, clue) in [
        ("#67f067", "", "german_whisper 23 24"),
        ("#ffa600", "", "dutch_whisper 23 24"),
        ("#67f067", "Digits on a green line differ by at least 4.", "dutch_whisper 23 24"),
        (
            "#34BBE6",
            "Red lines are German whispers. The blue lines are special. They are Dutch.",
            "dutch_whisper 23 24",
        ),
        ("#ffa600", "Dutch/German whispers: the orange/green lines.", "dutch_whisper 23 24"),
    ] {
        assert_eq!(kind(colour, rules).unwrap(), [clue], "{rules}");
    }
    for rules in ["Digits on a green line are odd and even in turn.", "The green line is a renban."] {
        assert_eq!(kind("#67f067", rules), lacking("line", rules));
    }
}

#[test]
fn the_pieces_of_a_renban_or_palindrome_are_joined() {
    let joined = |colour, pieces: [&str; 2]| open("", &json!({"lines": pieces.map(|squares| line(colour, squares))}));
    assert_eq!(joined("#D23BE7", ["12 13", "14 13"]).unwrap(), ["renban 12 13 14"]);
    assert_eq!(joined("#aaa", ["13 14", "14 24"]).unwrap(), ["palindrome 13 14 24"]);
}

#[test]
fn rules_of_the_whole_grid_are_taken_only_if_the_answer_keeps_them() {
    let read = |rules: &str, mut payload: Value| {
        let rows = ["12345", "34512", "51234", "23451", "45123"];
        let given = |digit: char| if digit == '1' { json!({}) } else { json!({"value": digit}) };
        payload["cells"] = json!(rows.map(|row| row.chars().map(given).collect::<Vec<_>>()));
        payload["metadata"] = json!({"rules": rules, "solution": rows.concat()});
        read_puzzle(&payload.to_string()).map(|puzzle| puzzle.describe())
    };
    let diagonal = json!({"lines": [{"color": "#34BBE6", "wayPoints": [[0, 0], [5, 5]]}]});
    assert_eq!(read("", diagonal.clone()).unwrap().diagonals, [Diagonal::Down]);
    assert!(read("", json!({"lines": [{"wayPoints": [[0, 0], [5, 0]]}]})).is_err());
    assert_eq!(read("No repeats a king's move apart.", diagonal.clone()).unwrap().apart, [ChessMove::King]);
    assert!(read("No repeats a knight's move apart.", diagonal).unwrap_err().to_string().contains("knight’s-move"));
}

#[test]
fn all_marks_are_shown_where_the_words_say_so() {
    let is_ten = |pair: &[usize; 2]| pair.iter().map(|&cell| ANSWER.as_bytes()[cell] - b'0').sum::<u8>() == 10;
    let edges = (0..81).flat_map(|cell| [[cell, cell + 1], [cell, cell + 9]]);
    let edges = edges.filter(|&[a, b]| b < 81 && (a / 9 == b / 9 || a % 9 == b % 9)).filter(is_ten);
    let middle = |[a, b]: [usize; 2]| [(a / 9 + b / 9 + 1) as f64 / 2.0, (a % 9 + b % 9 + 1) as f64 / 2.0];
    let marks = json!({"overlays": edges.map(|edge| text(middle(edge), "X")).collect::<Vec<_>>()});
    let all_shown = |rules| read_puzzle(&payload(rules, &marks).to_string()).unwrap().all_shown().to_vec();
    assert_eq!(all_shown("An X joins digits that make 10. All Xs are given."), [ClueKind::X]);
    assert_eq!(all_shown("An X joins digits that make 10. Not all Xs are given."), []);
}

#[test]
fn a_reading_needs_the_setters_answer_and_must_have_no_other() {
    let rules = "Numbers rise along each thermometer.";
    let without_answer = refusal(&DRAWN_THERMOS.replace("3124421323411432", ""));
    assert!(matches!(without_answer, ExchangeError::Unsupported { .. }));
    let loose = DRAWN_THERMOS.replace(r#"{"value": 2}"#, "{}").replace(r#"{"value": 1}"#, "{}");
    assert_eq!(refusal(&loose), ExchangeError::RulesInWords { rules: rules.to_owned() });
    assert!(read_puzzle(&loose.replace(rules, "")).is_err());
}

#[test]
fn the_drawings_of_fpuzzles_are_read_too() {
    let square = |cell: usize| json!({"value": &ANSWER[cell..=cell], "given": cell > 0});
    let grid: Vec<Vec<Value>> = (0..9).map(|row| (0..9).map(|column| square(9 * row + column)).collect()).collect();
    let payload = json!({
        "size": 9, "grid": grid, "solution": ANSWER, "ruleset": "Cages show their sums. The pink line is a renban.",
        "line": [{"lines": [["R1C2", "R1C3", "R1C4"]], "outlineC": "#F067F0", "width": 0.3}],
        "circle": [{"cells": ["R1C5", "R1C6"], "baseC": "#000000", "width": 0.3, "height": 0.3}],
        "text": [{"cells": ["R1C1", "R1C2"], "value": "X"}],
        "cage": [{"cells": ["R1C1", "R2C1"], "value": "9"}],
    });
    let puzzle = read_puzzle(&link_to(&payload.to_string())).unwrap();
    assert_eq!(clues_of(&puzzle), ["black_dot 15 16", "x 11 12", "renban 12 13 14"]);
    assert_eq!(puzzle.cages()[0].target, 9);
}
