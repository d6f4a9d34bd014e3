//! Grids of digits that are no Sudoku: answers, region maps and a player's progress.

use ExchangeError::{FinishedGrid, OtherForm, OtherJson, Progress, RegionMap};

use super::*;

const JIGSAW: &str = include_str!("cases/jigsaw-string.txt").trim_ascii();

fn answer() -> String {
    crate::solver::solve(&read_puzzle(SUDOKU).unwrap())[0].iter().map(i8::to_string).collect()
}

/// Writes each digit as the letter at that position.
fn respelled(digits: &str, letters: &str) -> String {
    digits.bytes().map(|digit| char::from(letters.as_bytes()[usize::from(digit - b'0')])).collect()
}

#[test]
fn a_finished_grid_alone_is_called_so() {
    let answer = answer();
    let solo = format!("3x3:{}", wrapped(&answer, 1).replace('\n', "_"));
    for text in [
        include_str!("cases/answer-taken-for-puzzle.csv"),
        &answer,
        &format!("{answer}\n{answer}"),
        &format!("Solution:\n{}", wrapped(&answer, 9)),
        &wrapped(&answer, 40),
        &answer.replacen('1', "2", 1),
        &respelled(&answer, " 012345678"),
        &format!("https://www.sudokuwiki.org/sudoku.htm?bd={answer}"),
        &solo,
    ] {
        assert_eq!(listed(text), [Err(FinishedGrid)], "{text}");
    }
    assert_eq!(listed(&json!({"cages": "AAB", "solution": answer}).to_string()), [Err(OtherJson)]);
    let long_number: String = (1000..1021).map(|number: u32| (number * 7).to_string()).collect();
    for other in [&respelled(&answer, " 012301230"), &long_number[..81]] {
        assert_eq!(listed(other), [Err(OtherForm)], "{other}");
    }
}

#[test]
fn an_answer_or_progress_beside_a_puzzle_is_passed_over() {
    let sudoku = read_puzzle(SUDOKU).unwrap();
    let answer = answer();
    let progress = format!("{}{}", &answer[..20], &SUDOKU[20..]);
    for text in [
        format!("answer,quiz\n{answer},{SUDOKU}"),
        format!("{SUDOKU}\n\nAnswers\n{}\n{answer}", respelled(&answer, " 987654321")),
        format!("{}\n{}", wrapped(SUDOKU, 9), wrapped(&answer, 9)),
        format!("quiz,now,answer\n{SUDOKU},{progress},{answer}"),
        format!("I am stuck on this:\n{SUDOKU}\nWhat I have so far:\n\n{}", wrapped(&progress, 9)),
        format!("{:#}", json!({"board": SUDOKU, "current": progress})),
        format!("My progress: {progress}\nWork in progress: {SUDOKU}"),
        format!("{:#}", json!({"puzzle": SUDOKU, "solution": answer, "state": progress})),
        json!({"level": "very easy", "progress": progress, "quiz": SUDOKU}).to_string(),
    ] {
        assert!(listed(&text) == [Ok(sudoku.clone())], "{text}");
    }
    assert_eq!(listed(&format!("{SUDOKU}\n{progress}")).len(), 2, "an easier puzzle with the same answer");
}

#[test]
fn the_state_of_an_sdk_file_is_no_puzzle() {
    let file = include_str!("cases/sdk-with-state.sdk");
    let (puzzle, state) = file.split_at(file.find("[State]").unwrap());
    assert_eq!(first_row(file), [7, 3, 1, 2, 8, 4, 5, 6, 9]);
    assert_eq!(listed(&[file, state, puzzle].concat()), [read_puzzle(puzzle), read_puzzle(puzzle)]);
    assert_eq!(listed(state), [Err(Progress)]);
}

#[test]
fn our_own_forms_may_be_full_of_givens() {
    let givens = samples::small().places().iter().copied().zip(samples::SMALL_ANSWER).collect::<Vec<_>>();
    let full =
        givens.into_iter().fold(Puzzle::builder(1..=4), |full, (at, value)| full.given(at, value)).build().unwrap();
    assert_eq!(listed(&format!("{}\n{}", full.to_json(), share_code(&full))), [Ok(full.clone()), Ok(full.clone())]);
    assert_eq!(listed(&format!("{KEEN}\n{}", full.to_json())), [Ok(samples::small())]);
}

#[test]
fn givens_and_a_region_map_make_one_jigsaw_in_either_order() {
    assert_eq!(first_row(JIGSAW), [1, 9, 3, 6, 2, 5, 7, 4, 8]);
    let (givens, map) = JIGSAW.split_once(' ').unwrap();
    let jigsaw = read_puzzle(JIGSAW);
    for map in [map.to_owned(), respelled(map, "123456789"), respelled(map, "ABCDEFGHI")] {
        for (one, other) in [(givens, &map[..]), (&map, &givens.replace('0', "."))] {
            let rows = format!("{}\n\n{}", wrapped(one, 9), wrapped(other, 9));
            let words = [" ", ",", "\t", "\r\n", "\n\nAnd:\n"].map(|parting| [one, other].join(parting));
            for text in words.into_iter().chain([rows, format!("{:#}", json!({"a": one, "b": other}))]) {
                assert!(listed(&text) == [jigsaw.clone()], "{text}");
                assert!(listed(&format!("{text}\n\n{text}")) == [jigsaw.clone(), jigsaw.clone()], "{text}");
            }
        }
    }
    assert!(listed(&format!("{givens}{map}\n{map}{givens}")) == [jigsaw.clone(), jigsaw.clone()]);
    assert!(listed(&format!("{SUDOKU}\n{map} {givens}")) == [read_puzzle(SUDOKU), jigsaw.clone()]);
    assert!(listed(&format!("{givens}\n{map}\n").repeat(200)) == vec![jigsaw; 200]);
}

#[test]
fn a_region_map_without_givens_is_called_so() {
    let map = JIGSAW.split_once(' ').unwrap().1;
    assert_eq!(listed(map), [Err(RegionMap)]);
    assert_eq!(listed(&format!("{FORUM} {map}")), [read_puzzle(FORUM), Err(RegionMap)]);
}
