//! A reader who sees only the board and a reason, and takes nothing on trust.
//!
//! It checks each sentence by what an eye can do: reading notes, a little arithmetic, and trying one combination.
//! Of the engine it uses only the rules and arithmetic. A step passes if its sentences alone bring the reader
//! to its conclusion.

mod reader;
mod rows;
pub(super) mod sentence;
mod sums;
mod tables;

use reader::{Board, Reader};

use super::*;
use crate::words::{Arg, Phrase, Row};

/// The techniques whose sentences the reader knows.
const KNOWN: &str = "single-square-cage last-square naked-single hidden-single factors bounds combinations \
    cage-of-two house-sum arrangement box-line naked-pair cage-claim cage-supply naked-subset hidden-subset \
    region-sum cage-peer killer-pair blocked-combination hidden-killer-pair wide-sum innie-outie";

fn is_known(technique: Technique) -> bool {
    KNOWN.split(' ').any(|id| id == technique.id())
}

/// Visits each hint of a puzzle with the board as a player would see it, notes and all.
fn play(puzzle: &Puzzle, mut visit: impl FnMut(&Board, &Step)) {
    let mut numbers = puzzle.givens().to_vec();
    let mut written = vec![puzzle.layout().all_digits(); numbers.len()];
    for step in follow(puzzle, numbers.clone()).0 {
        visit(&Board::new(puzzle, &numbers, &written), &step);
        for &(cell, digits) in &step.remove {
            written[cell] -= digits;
        }
        if let Some((cell, digit)) = step.place {
            numbers[cell] = Some(digit);
        }
    }
}

fn check(board: &Board, step: &Step) -> Result<(), String> {
    let left = Reader::new(board).read(&step.reason)?;
    let places = step.place.is_none_or(|(cell, digit)| left[cell] == Mask::of(digit));
    let removes = step.remove.iter().all(|&(cell, digits)| (left[cell] & digits).is_empty());
    if places && removes { Ok(()) } else { Err("the conclusion does not follow".into()) }
}

fn generated(kinds: &[(&str, u8)], seeds: std::ops::Range<u64>) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for &(kind, size) in kinds {
        for seed in seeds.clone() {
            let mut hardest_first =
                Kind::all().iter().find(|own| own.id == kind).unwrap().levels(size).into_iter().rev();
            let offer = Offer::find(kind, size, hardest_first.nth(usize::from(seed % 3 == 2)).unwrap()).unwrap();
            puzzles.push(generate(offer, seed, &Cancel::default()).unwrap().puzzle);
        }
    }
    puzzles
}

#[test]
fn every_conclusion_follows_from_the_board_and_the_reason() {
    let kinds = [
        ("killer", 9),
        ("calcudoku", 6),
        ("calcudoku", 8),
        ("mystery", 6),
        ("killer-x", 9),
        ("killer-jigsaw", 9),
        ("killer-times", 9),
        ("killer-pro", 9),
        ("killer-calcudoku", 6),
        ("plus-minus", 6),
    ];
    let (mut all, mut checked) = (0, 0);
    let mut failures = Vec::new();
    for puzzle in generated(&kinds, 0..6) {
        play(&puzzle, |board, step| {
            all += 1;
            if is_known(step.technique) {
                checked += 1;
                if let Err(fault) = check(board, step) {
                    let reason = step.in_writing(puzzle.layout(), Language::English).reason;
                    failures.push(format!("{fault}\n{reason}\n{:?}", board.notes_of(&step.premises)));
                }
            }
        });
    }
    assert!(failures.is_empty(), "{} of {checked}:\n{}", failures.len(), failures.join("\n\n"));
    assert!(100 * checked > 98 * all, "{checked} of {all}");
}

/// Takes the first struck row out of a reason, and returns whether there was one.
fn drop_a_struck_row(phrase: &mut Phrase) -> bool {
    phrase.args.iter_mut().any(|(_, arg)| match arg {
        Arg::Phrase(inner) => drop_a_struck_row(inner),
        Arg::Joined(lines, _) => {
            let struck = lines
                .iter()
                .position(|line| matches!(line, Arg::Row(row) if matches!(**row, Row { is_struck: true, .. })));
            struck.map(|at| lines.remove(at)).is_some()
        }
        _ => false,
    })
}

#[test]
fn the_reader_notices_a_missing_row_a_missing_note_and_a_conclusion_too_many() {
    let mut noticed = [0; 3];
    for puzzle in generated(&[("killer", 9), ("calcudoku", 6)], 0..2) {
        let blank = vec![puzzle.layout().all_digits(); puzzle.layout().len()];
        play(&puzzle, |board, step| {
            if !is_known(step.technique) {
                return;
            }
            let mut shorter = step.clone();
            if drop_a_struck_row(&mut shorter.reason) {
                assert!(check(board, &shorter).is_err(), "{}", shorter.reason);
                noticed[0] += 1;
            }
            noticed[1] += usize::from(check(&Board::new(&puzzle, board.numbers, &blank), step).is_err());
            if let Some(&(cell, _)) = step.remove.first() {
                let bolder = Step { remove: vec![(cell, board.notes[cell])], ..step.clone() };
                assert!(check(board, &bolder).is_err(), "{}", step.reason);
                noticed[2] += 1;
            }
        });
    }
    assert!(noticed.iter().all(|&count| count >= 20), "{noticed:?}");
}
