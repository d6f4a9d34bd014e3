use super::*;
use crate::Language;
use crate::generator::Kind;
use crate::puzzle::{ChessMove, ClueKind, Diagonal, Op, Status, samples, squares, with_example_clue};

fn of_kind(id: &str, size: u8) -> Vec<Rule> {
    of_recipe(&Kind::from_id(id).unwrap().recipe(size))
}

fn english(rules: &[Rule]) -> Vec<String> {
    rules.iter().map(|rule| rule.text.to_string()).collect()
}

fn said(fields: &str) -> String {
    english(&of(&samples::with(fields))).join(" ")
}

fn examples_of(rules: &[Rule]) -> Vec<String> {
    rules.iter().filter_map(|rule| Some(rule.example.as_ref()?.picture.topic.id())).collect()
}

/// The rules of the kinds on offer, of each kind of clue, and of the other rules of format 2.
fn every_kinds_rules() -> impl Iterator<Item = Rule> {
    let clues = ClueKind::ALL.iter().map(|&kind| with_example_clue(kind));
    let diagonals = [Diagonal::Down, Diagonal::Up].map(|one| Puzzle::builder(1..=4).diagonal(one).build().unwrap());
    let others = samples::FORMAT_2.lines().map(|line| Puzzle::from_json(line).unwrap());
    let kinds = Kind::all().iter().flat_map(|kind| kind.sizes().into_iter().flat_map(|size| of_kind(kind.id, size)));
    kinds.chain(clues.chain(diagonals).chain(others).flat_map(|puzzle| of(&puzzle)))
}

#[test]
fn every_clue_and_unusual_house_or_cage_has_a_rule_with_a_picture() {
    let shown = examples_of(&every_kinds_rules().collect::<Vec<_>>());
    let others = ["regions", "diagonal-down", "diagonal-up", "diagonals", "knight", "king", "no-target", "pieces"];
    for name in ClueKind::ALL.iter().map(|kind| kind.id()).chain(others) {
        assert!(shown.contains(&name.to_owned()), "{name}");
    }
}

#[test]
fn each_family_of_marks_says_for_itself_what_a_missing_one_means() {
    let text = said(
        r#""values": [1, 2, 3, 4], "all_shown": ["v"], "clues": [
        {"kind": "x", "cells": ["r1c1", "r1c2"]}, {"kind": "bar", "cells": ["r2c1", "r2c2"]}]"#,
    );
    assert!(text.contains("Not every bar is shown"), "{text}");
    assert!(text.ends_with("Where there is no X or V between two side-by-side numbers, their sum is not 5."), "{text}");
}

#[test]
fn a_killer_has_four_short_rules() {
    assert_eq!(
        english(&of_kind("killer", 9)),
        [
            "Every row, column and box holds the numbers 1 to 9, once each.",
            "The numbers in a cage add up to the target in its corner.",
            "A cage of one square holds its target.",
            "A number never repeats in a cage.",
        ]
    );
}

#[test]
fn only_the_signs_on_the_board_are_explained() {
    let text = said(
        r#""values": [1, 2, 4], "cage_repeats": true, "cages": [{"cells": ["r1c1", "r1c2"], "op": "/", "target": 2}]"#,
    );
    assert!(text.starts_with("Every row and column holds the numbers 1, 2 and 4, once each."), "{text}");
    assert_eq!(
        ["+", "−", "×", "÷", "?", "one square"].map(|part| text.contains(part)),
        [false, false, false, true, false, false]
    );
}

#[test]
fn a_mystery_explains_all_four_signs() {
    let text = english(&of_kind("mystery", 6)).join(" ");
    assert!(["+", "−", "×", "÷", "?"].iter().all(|sign| text.contains(sign)), "{text}");
}

#[test]
fn a_cage_wraps_only_if_it_needs_the_far_edge() {
    let examples = |cells: &str| {
        let cages = format!(r#""cage_repeats": false, "cages": [{{"cells": [{cells}], "op": "+", "target": 6}}]"#);
        examples_of(&of(&samples::with(&format!(r#""values": [1, 2, 3], {cages}"#))))
    };
    assert_eq!(examples(r#""r1c1", "r1c3""#), ["wrapped-cage"]);
    assert_eq!(examples(r#""r1c1", "r1c2", "r1c3""#), [""; 0]);
}

#[test]
fn a_missing_dot_means_what_the_puzzle_says() {
    let dots = r#""values": [1, 2, 3, 4], "clues": [{"kind": "black_dot", "cells": ["r1c1", "r1c2"]}]"#;
    let meanings = |all_shown: &str| {
        let text = said(&format!(r#"{dots}, "all_shown": [{all_shown}]"#));
        ["tells you nothing", "do not differ by 1", "neither is double"].map(|part| text.contains(part))
    };
    assert_eq!(meanings(""), [true, false, false]);
    assert_eq!(meanings(r#""black_dot""#), [false, false, true]);
    assert_eq!(meanings(r#""white_dot", "black_dot""#), [false, true, true]);
}

#[test]
fn grids_share_squares_only_if_they_overlap() {
    assert!(said(r#""values": [1, 2, 3], "grids": ["r1c1", "r3c3"]"#).contains("more than one grid"));
    assert!(!said(r#""values": [1, 2, 3], "grids": ["r1c1", "r4c4"]"#).contains("more than one grid"));
}

#[test]
fn the_unusual_kinds_come_with_examples() {
    assert_eq!(examples_of(&of_kind("plus-minus", 6)), ["negative-subtraction", "negative-target", "repeat"]);
    assert_eq!(examples_of(&of_kind("toroidal", 9)), ["long-subtraction", "wrapped-cage"]);
    assert_eq!(examples_of(&of_kind("tenth-box", 9)), ["black_dot", "quad", "mapping"]);
    assert_eq!(examples_of(&of_kind("tenth-box-quads", 9)), ["quad", "mapped-quad"]);
    assert_eq!(examples_of(&of_kind("calcudoku", 4)), ["repeat"]);
}

#[test]
fn a_name_that_is_no_example_has_no_picture() {
    for picture in ["chess", "chess.add.Shown.1_2_3", "repeat.add.Shown.1_1_2", "mapping.add.Shown.1_2_3_4"] {
        assert_eq!(ExamplePicture::from_name(picture).and_then(|picture| picture.draw()), None);
    }
}

/// Every offer, and then every rule with each sign on values of all sorts.
fn many_traits() -> Vec<PuzzleTraits> {
    let recipes = Kind::all().iter().flat_map(|kind| kind.sizes().into_iter().map(|size| kind.recipe(size)));
    let mut all: Vec<PuzzleTraits> = recipes.map(|recipe| PuzzleTraits::of_recipe(&recipe)).collect();
    let tables: [&[i8]; 7] = [
        &[1, 2, 3],
        &[0, 1, 2, 3],
        &[1, 2, 3, 4, 5, 6],
        &[-3, -2, -1, 1, 2, 3],
        &[-99, -50, 0, 7, 99],
        &[2, 4, 8, 16, 32],
        &[11, 12, 13, 21, 22, 23, 31, 32, 33],
    ];
    for values in tables {
        for op in Op::ARITHMETIC.into_iter().chain([Op::Hidden]) {
            let builder = Puzzle::builder(values.iter().copied()).diagonal(Diagonal::Down).diagonal(Diagonal::Up);
            let builder =
                if values.len() == 9 { builder.boxes(3, 3).tenth_box() } else { builder.apart(ChessMove::Knight) };
            all.push(PuzzleTraits {
                has_bracketed_targets: values[0] < 0,
                has_cages_without_target: true,
                has_cages_in_pieces: true,
                wraps: true,
                clues: ClueKind::ALL.iter().copied().collect(),
                ..PuzzleTraits::of(&builder.cage(squares("11 12 22"), op, 6).build().unwrap())
            });
        }
    }
    all
}

#[test]
fn every_example_keeps_its_rule_with_numbers_and_cages_that_the_puzzle_can_have() {
    for traits in many_traits() {
        for Example { picture, caption } in traits.rules().into_iter().filter_map(|rule| rule.example) {
            let name = picture.name();
            assert_eq!(ExamplePicture::from_name(&name).as_ref(), Some(&picture));
            let puzzle = picture.solve().unwrap().puzzle();
            let layout = puzzle.layout();
            let numbers = puzzle.givens();
            let values = |cells: &[usize]| -> Vec<i8> {
                cells.iter().filter_map(|&cell| numbers[cell]).map(|digit| layout.value(digit)).collect()
            };
            let shown = values(&layout.cells().collect::<Vec<_>>());
            let written = puzzle.clues().iter().flat_map(|clue| &clue.values);
            assert!(shown.iter().chain(written).all(|value| traits.layout.values().contains(value)), "{name}");
            let is_alone = |cell: usize| {
                numbers[cell].is_none() || layout.peers(cell).iter().all(|&peer| numbers[peer] != numbers[cell])
            };
            assert!(layout.cells().all(is_alone), "{name}");
            let mut named = Vec::new();
            for cage in puzzle.all_cages() {
                assert_eq!(puzzle.cage_status(cage, numbers), Status::Green, "{name}");
                let signs = if cage.cells.len() > 2 { &traits.long_signs } else { &traits.signs };
                assert!(!cage.has_target() || signs.contains(&cage.op), "{name}");
                assert!(!cage.has_target() || puzzle.hide_signs() == traits.hides_signs, "{name}");
                named.extend(values(&cage.cells));
            }
            for clue in puzzle.clues().iter().filter(|_| !shown.is_empty()) {
                assert!(clue.holds(&values(&clue.cells)), "{name}");
                named.extend(values(&clue.cells));
            }
            for said in [Language::English, Language::German].map(|language| caption.say(language)) {
                assert!(named.iter().all(|&number| said.contains(&crate::words::numeral(number))), "{name}: {said}");
                assert!(!said.contains('{'), "{name}: {said}");
            }
            assert!(picture.draw().is_some_and(|drawing| !drawing.squares.is_empty()), "{name}");
        }
    }
}

#[test]
fn a_small_mystery_is_explained_in_its_own_numbers() {
    let captions = |size| -> Vec<String> {
        of_kind("mystery", size).into_iter().filter_map(|rule| Some(rule.example?.caption.to_string())).collect()
    };
    assert_eq!(
        captions(5)[..2],
        ["Both cages make 5: one is 2 + 3, and the other 1 × 5.", "The highest is 4, and 4 − 1 − 2 = 1."]
    );
    assert_eq!(captions(4)[0], "Both cages make 2: one is 3 − 1, and the other 4 ÷ 2.");
}

#[test]
fn every_rule_is_translated() {
    for rule in every_kinds_rules() {
        assert_ne!(rule.text.say(Language::German), rule.text.say(Language::English));
    }
    assert_eq!(
        of_kind("plus-minus", 4)[0].text.say(Language::German),
        "Jede Zeile, jede Spalte und jeder Block enthält die Zahlen −2, −1, 1 und 2 je einmal."
    );
}
