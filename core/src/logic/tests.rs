use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::generator::Kind;
use crate::puzzle::{Level, samples};
use crate::{Cancel, Generated, Language, Offer, generate};

/// Each kind at its usual size and its two hardest levels.
fn hard_puzzles() -> impl Iterator<Item = Generated> {
    Kind::all().iter().flat_map(|kind| {
        let size = kind.usual_size();
        let make = move |level| generate(Offer::find(kind.id, size, level).unwrap(), 7, &Cancel::default()).unwrap();
        kind.levels(size).into_iter().rev().take(2).map(make)
    })
}

/// The hints from a position until the ladder ends, and the numbers that are there by then.
fn follow(puzzle: &Puzzle, mut numbers: Vec<Option<Digit>>) -> (Vec<Step>, Vec<Option<Digit>>) {
    let (mut steps, mut ruled_out) = (Vec::new(), vec![Mask::EMPTY; numbers.len()]);
    let mut guide = Guide::default();
    while let Some(step) = guide.next_step(puzzle, &numbers, &ruled_out) {
        step.remove.iter().for_each(|&(cell, digits)| ruled_out[cell] |= digits);
        step.place.into_iter().for_each(|(cell, digit)| numbers[cell] = Some(digit));
        steps.push(step);
    }
    (steps, numbers)
}

#[test]
fn hints_are_sound_and_finish_any_part_played_tray_within_its_level() {
    let mut dice = Pcg32::seed_from_u64(1);
    for Generated { offer, puzzle, answer } in hard_puzzles() {
        let played = |(given, &right): (&Option<Digit>, _)| given.or(dice.random_ratio(1, 12).then_some(right));
        let (steps, numbers) = follow(&puzzle, puzzle.givens().iter().zip(&answer).map(played).collect());
        assert!(numbers.into_iter().eq(answer.iter().copied().map(Some)), "{offer:?}");
        for step in steps {
            assert!(step.remove.iter().all(|&(cell, digits)| !digits.has(answer[cell])), "{offer:?}: {step:?}");
            assert!(step.technique.level() <= offer.level, "{offer:?}: {step:?}");
        }
    }
}

#[test]
fn hints_agree_with_the_grade_and_fit_a_phone() {
    for Generated { offer, puzzle, .. } in hard_puzzles() {
        let (steps, _) = follow(&puzzle, puzzle.givens().to_vec());
        assert_eq!(steps.iter().map(|step| step.technique.level()).max(), Some(offer.level), "{offer:?}");
        for step in steps {
            assert!(step.links.len() <= 6, "{offer:?}: {step:?}");
            for text in step.links.iter().map(|link| &link.text).chain([&step.pointer, &step.reason]) {
                let (english, german) = (text.say(Language::English), text.say(Language::German));
                assert!(english.chars().count() < 240 && english.ends_with('.'), "{english}");
                assert!(german != english && !(german.clone() + &english).contains(['{', '$']), "{german}");
            }
        }
    }
}

#[test]
fn a_house_sum_is_told_with_the_trays_own_numbers() {
    let Practice { puzzle, numbers, ruled_out, .. } = Technique::HouseSum.practice();
    let step = Guide::default().next_step(&puzzle, &numbers, &ruled_out).unwrap();
    assert_eq!(
        step.reason.to_string(),
        "Row 1 adds up to 21. The highlighted cages make 8 + 9 = 17, so the square left over is 4. That is row 1, column 1."
    );
}

#[test]
fn a_cages_fillings_follow_its_candidates_and_numbers() {
    let puzzle = samples::small();
    let [left, below] = ["r1c3", "r2c4"].map(|name| samples::cell(&puzzle, name));
    let cage = puzzle.cage_of(left).unwrap();
    let count = |board: &Board| board.fillings(cage).unwrap().all.as_ref().unwrap().len();
    let mut board = Board::new(&puzzle, puzzle.givens(), &[]);
    let anything = board.mask(left);
    // 36 is 3 × 4 × 3, with the 4 in the cage's elbow.
    assert_eq!(count(&board), 1);
    board.pretend(left, anything - Mask::of(2));
    assert_eq!(count(&board), 0);
    board.pretend(left, anything);
    assert_eq!(count(&board), 1);
    board.place(below, 0);
    assert_eq!(count(&board), 0);
}

#[test]
fn a_puzzle_with_several_answers_or_none_is_never_finished() {
    let several = r#""values": [1, 2, 3], "givens": {"r1c1": 1}"#;
    let none = r#""values": [1, 2, 3], "givens": {"r1c1": 1, "r1c2": 2, "r2c3": 3}"#;
    for puzzle in [several, none].map(samples::with) {
        let explanation = explain(&puzzle, Language::English);
        assert_eq!((explanation.solved, explanation.level, level(&puzzle)), (false, None, None));
    }
    assert_eq!(level(&samples::small()), Some(Level::Gentle));
}
