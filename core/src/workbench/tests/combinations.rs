use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cage, Cell, Digit, KeptCage, Mask, Puzzle};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::samples;
use crate::samples::with;
use crate::workbench::*;

/// Tries every way of writing numbers into the cage.
fn by_brute_force(puzzle: &Puzzle, cage: &Cage, allows: impl Fn(Cell, Digit) -> bool) -> BTreeSet<Vec<Digit>> {
    let layout = puzzle.layout();
    let mut fillings = vec![Vec::new()];
    for &cell in &cage.cells {
        let longer = fillings.iter().flat_map(|filling: &Vec<Digit>| {
            let differs = |digit: Digit| {
                let must_differ = |other: Cell| !puzzle.cage_repeats() || layout.sees(cell, other);
                cage.cells.iter().zip(filling).all(|(&other, &theirs)| theirs != digit || !must_differ(other))
            };
            let digits = layout.all_digits().digits().filter(|&digit| allows(cell, digit) && differs(digit));
            digits.map(|digit| [filling, &[digit][..]].concat()).collect::<Vec<_>>()
        });
        fillings = longer.collect();
    }
    fillings
        .retain(|digits| cage.op.reaches(cage.target, &digits.iter().map(|&d| layout.value(d)).collect::<Vec<_>>()));
    for digits in &mut fillings {
        digits.sort_unstable();
    }
    fillings.into_iter().collect()
}

#[test]
fn every_sign_and_kind_lists_what_trying_every_filling_finds() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut listed_cages = 0;
    for (kind, puzzle, answer) in samples::of_each_kind() {
        let numbers: Vec<Option<Digit>> = answer.iter().map(|&digit| rng.random_bool(0.2).then_some(digit)).collect();
        let some_notes = |_| Mask(if rng.random() { rng.random() } else { 0 }) & puzzle.layout().all_digits();
        let notes: Vec<Mask> = (0..answer.len()).map(some_notes).collect();
        for cage in puzzle.all_cages().iter().filter(|cage| cage.cells.len() <= 4) {
            let Combinations::Listed(listed) = combinations(&puzzle, cage, &numbers, &notes) else { continue };
            let allows = |cell: Cell, digit| match numbers[cell] {
                Some(number) => number == digit,
                None => allowed(&puzzle, cell, &numbers, notes[cell]).has(digit),
            };
            let all: BTreeSet<_> = listed.iter().map(|combination| combination.digits.clone()).collect();
            let open: BTreeSet<_> = listed.into_iter().filter(|one| !one.is_ruled_out).map(|one| one.digits).collect();
            assert_eq!(all, by_brute_force(&puzzle, cage, |_, _| true), "{kind}: {cage:?}");
            assert_eq!(open, by_brute_force(&puzzle, cage, allows), "{kind}: {cage:?}");
            listed_cages += 1;
        }
    }
    assert!(listed_cages > 200);
}

#[test]
fn a_target_never_takes_the_answer_from_a_square() {
    let mut rng = Pcg32::seed_from_u64(2);
    for (kind, puzzle, answer) in samples::of_each_kind() {
        let numbers: Vec<Option<Digit>> = answer.iter().map(|&digit| rng.random_bool(0.3).then_some(digit)).collect();
        for cage in puzzle.all_cages() {
            let usable = usable_digits(&puzzle, cage, &numbers);
            assert!(cage.cells.iter().all(|&cell| numbers[cell].is_some() || usable.has(answer[cell])), "{kind}");
        }
    }
}

#[test]
fn zeros_and_negative_numbers_follow_the_rules_of_arithmetic() {
    for (op, target) in ["+", "-", "*", "/", "?"].into_iter().flat_map(|op| (-4..=4).map(move |target| (op, target))) {
        let puzzle = with(&format!(
            r#""values": [-2, -1, 0, 1, 2], "cage_repeats": true,
            "cages": [{{"cells": ["r1c1", "r1c2", "r2c1"], "op": "{op}", "target": {target}}}]"#
        ));
        let cage = &puzzle.cages()[0];
        let Combinations::Listed(listed) = combinations(&puzzle, cage, &[None; 25], &[]) else { panic!("not listed") };
        let all: BTreeSet<_> = listed.into_iter().map(|combination| combination.digits).collect();
        assert_eq!(all, by_brute_force(&puzzle, cage, |_, _| true), "{target}{op}");
    }
}

#[test]
fn an_enormous_cage_is_counted() {
    let block = |side: usize, op: &str, target: i64| {
        let cells: Vec<String> =
            (0..side * side).map(|at| format!(r#""r{}c{}""#, at / side + 1, at % side + 1)).collect();
        let cage = format!(r#"{{"cells": [{}], "op": "{op}", "target": {target}}}"#, cells.join(","));
        let puzzle =
            with(&format!(r#""values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "cage_repeats": true, "cages": [{cage}]"#));
        combinations(&puzzle, &puzzle.cages()[0], &[None; 81], &[])
    };
    // Each of nine values is used up to three times, so two bits of a code say how often.
    let makes_45 = |code: &u32| {
        let uses = |value: u32| code >> (2 * (value - 1)) & 3;
        (1..=9).map(uses).sum::<u32>() == 9 && (1..=9).map(|value| value * uses(value)).sum::<u32>() == 45
    };
    let expected = (0..4_u32.pow(9)).filter(makes_45).count() as u64;
    assert_eq!(block(3, "+", 45), Combinations::Counted(Some(expected)));
    assert!(matches!(block(8, "+", 320), Combinations::Counted(_)));
}

#[test]
fn a_kept_cage_lists_what_trying_every_filling_finds() {
    let mut rng = Pcg32::seed_from_u64(3);
    let mut with_repeats = 0;
    let mut differences = 0;
    for (kind, puzzle, answer) in samples::of_each_kind() {
        let layout = puzzle.layout();
        let numbers: Vec<Option<Digit>> = answer.iter().map(|&digit| rng.random_bool(0.2).then_some(digit)).collect();
        let near: Vec<Cell> = layout.cells().take(3 * layout.width()).collect();
        for _ in 0..20 {
            let count = rng.random_range(2..=4);
            let cells: Vec<Cell> = near.sample(&mut rng, count).copied().collect();
            let (added, subtracted) = cells.split_at(rng.random_range(1..=count));
            let sum = |digits: &[Digit]| layout.values_of(digits).into_iter().map(i64::from).sum::<i64>();
            let right = |cells: &[Cell]| sum(&cells.iter().map(|&cell| answer[cell]).collect::<Vec<_>>());
            let kept = KeptCage::new(added.to_vec(), subtracted.to_vec(), right(added) - right(subtracted));
            let Combinations::Listed(listed) = kept_combinations(&puzzle, &kept, &numbers, &[]) else { continue };

            let cells: Vec<Cell> = kept.all_cells().collect();
            let mut expected = BTreeSet::new();
            for code in 0..layout.width().pow(count as u32) {
                let digit = |place: usize| (code / layout.width().pow(place as u32) % layout.width()) as Digit;
                let mut board = numbers.clone();
                for (place, &cell) in cells.iter().enumerate() {
                    board[cell].get_or_insert(digit(place));
                }
                let mut digits: Vec<Digit> = cells.iter().filter_map(|&cell| board[cell]).collect();
                let (added, subtracted) = digits.split_at_mut(kept.cells.len());
                let repeats = |&cell: &Cell| puzzle.rivals(cell).any(|rival| board[rival] == board[cell]);
                if sum(added) - sum(subtracted) == kept.total && !cells.iter().any(repeats) {
                    added.sort_unstable();
                    subtracted.sort_unstable();
                    expected.insert(digits);
                }
            }
            let listed: BTreeSet<Vec<Digit>> = listed.into_iter().map(|one| one.digits).collect();
            assert_eq!(listed, expected, "{kind}: {kept:?}");
            let has_repeat = |digits: &Vec<Digit>| digits[..kept.cells.len()].windows(2).any(|two| two[0] == two[1]);
            with_repeats += usize::from(listed.iter().any(has_repeat));
            differences += usize::from(!kept.subtracted.is_empty());
        }
    }
    assert!(with_repeats > 30 && differences > 100, "{with_repeats} and {differences}");
}
