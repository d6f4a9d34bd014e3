//! Lists with a cage to a line.

use super::*;
use crate::Cancel;
use crate::generator::{Offer, generate};
use crate::puzzle::{Level, Op, Place};

/// Writes each cage by a pattern in which `S` is its sign, `T` its target and `Q` its squares.
fn written(puzzle: &Puzzle, pattern: &str, signs: [&str; 5], square: &dyn Fn(usize, usize) -> String) -> String {
    let line = |cage: &crate::puzzle::CageDescription| {
        let squares: Vec<String> = cage.cells.iter().map(|&Place { row, column }| square(row, column)).collect();
        let sign = signs[Op::ARITHMETIC.iter().position(|&op| Some(op) == cage.op).unwrap_or(4)];
        pattern.replace('S', sign).replace('T', &cage.target.unwrap().to_string()).replace('Q', &squares.join(" "))
    };
    puzzle.describe().cages.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn lettered(row: usize, column: usize) -> String {
    format!("{}{}", char::from(b'A' + row as u8), column + 1)
}

#[test]
fn a_list_opens_and_its_answer_is_passed_over() {
    assert_eq!(first_row(CAGE_LIST), [3, 1, 2, 4]);
    assert_eq!(first_row(include_str!("cases/cage-list-then-answer.txt")), [7, 3, 1, 2, 8, 4, 5, 6, 9]);
}

#[test]
fn a_list_is_read_however_its_squares_and_signs_are_written() {
    for size in [3, 4, 6, 9, 12] {
        let offer = Offer::find("calcudoku", size, Level::Gentle).unwrap();
        let puzzle = generate(offer, 1, &Cancel::default()).unwrap().puzzle;
        let width = usize::from(size);
        let squares: [&dyn Fn(usize, usize) -> String; 8] = [
            &lettered,
            &|row, column| lettered(row, column).to_lowercase(),
            &|row, column| format!("r{}c{}", row + 1, column + 1),
            &|row, column| format!("{row},{column}"),
            &|row, column| format!("({}, {})", row + 1, column + 1),
            &|row, column| (row * width + column).to_string(),
            &|row, column| (row * width + column + 1).to_string(),
            &|row, column| if width < 10 { format!("{row}{column}") } else { format!("R{row}C{column}") },
        ];
        let layouts = [
            ("S T Q", ["+", "-", "*", "/", "="]),
            ("TS Q", ["+", "−", "×", "÷", ""]),
            ("TS Q\r\n", ["+", "-", "x", ":", "!"]),
            ("Q ST", ["+", "-", "*", "/", ""]),
            ("[Q]: T S # a cage", ["add", "sub", "mult", "div", ""]),
            ("\"S\";T;Q", ["ADD", "SUB", "MUL", "DIV", "="]),
        ];
        for (square, (pattern, signs)) in squares.iter().flat_map(|square| layouts.map(|layout| (square, layout))) {
            let text = format!("{size}\n{}", written(&puzzle, pattern, signs, square));
            assert!(listed(&text) == [Ok(puzzle.clone())], "{text}");
        }
    }
}

#[test]
fn lists_follow_each_other_with_or_without_titles() {
    let puzzle = read_puzzle(CAGE_LIST);
    let cages = CAGE_LIST.trim_start_matches("# 4\n");
    for title in ["", "\n", "4\n", "4 7\n", "4x4\n", "\nPuzzle 3, 2027\n", "2027-01-05\n", "3 1 2 4\n"] {
        assert!(listed(&[title, cages, title, cages].concat()) == [puzzle.clone(), puzzle.clone()], "{title}");
    }
}

#[test]
fn a_list_of_nothing_but_sums_may_be_a_killer() {
    let killer = read_puzzle(FORUM).unwrap();
    for sign in ["+", ""] {
        assert!(listed(&written(&killer, "TS Q", [sign; 5], &lettered)) == [Ok(killer.clone())], "{sign}");
    }
}

#[test]
fn a_damaged_list_names_a_square_and_takes_no_other_with_it() {
    let damaged = |square: Option<&str>| Err(ExchangeError::DamagedCageList(square.map(str::to_owned)));
    for (text, error) in [
        (CAGE_LIST.replace("= 4 D2\n", ""), damaged(Some("D2"))),
        (CAGE_LIST.replace("B2 C2", "B2 C3"), damaged(Some("C3"))),
        (format!("{CAGE_LIST}+ 3 A1 A2\n"), damaged(Some("A1"))),
        ("3+ 0 1\n6x 2 5 8\n1- 3 4\n3/ 6 9\n".to_owned(), damaged(None)),
    ] {
        assert_eq!(listed(&format!("{text}{CAGE_LIST}")), [error, read_puzzle(CAGE_LIST)], "{text}");
    }
}

#[test]
fn remarks_about_squares_and_sums_are_no_list() {
    for remarks in [
        "r1c1 = 5\nr2c3 = 4\nr4c4 = 1",
        "r1c1 + r1c2 = 3\nr2c1 + r2c2 = 7\nr3c1 - r3c2 = 1",
        "1 + 2 = 3\n2 * 3 = 6\n4 - 1 = 3",
    ] {
        assert_eq!(listed(&format!("{remarks}\n{KEEN}")), [Ok(samples::small())], "{remarks}");
    }
}
