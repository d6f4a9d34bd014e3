use std::ops::Range;
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::search::search_with;
use super::tables::{IndexedTables, ListedTables};
use super::*;
use crate::puzzle::{
    Cage, Cell, Clue, ClueKind, Layout, LayoutSpec, MAX_TARGET, Mask, Op, Parts, Place, random, samples,
};

const SIGNS: [Op; 6] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden, Op::Distinct];

fn answers_of(puzzle: &Puzzle) -> Answers<Digit> {
    search(puzzle, DEFAULT_BUDGET, &Cancel::default())
}

/// Visits every grid that fills the houses and starts with `digits`.
fn each_grid(layout: &Layout, digits: &mut Vec<Digit>, each: &mut impl FnMut(&[Digit])) {
    let cell = digits.len();
    if cell == layout.len() {
        return each(digits);
    }
    let taken: Mask = layout.peers(cell).iter().filter_map(|&peer| digits.get(peer).copied()).collect();
    for digit in (layout.all_digits() - taken).digits() {
        digits.push(digit);
        each_grid(layout, digits, each);
        digits.pop();
    }
}

/// Rules of every kind over a full grid. Most of them hold there, so that puzzles of each outcome are common.
fn random_puzzle(layout: &Arc<Layout>, answer: &[Digit], rng: &mut Pcg64) -> Puzzle {
    let values = |cells: &[Cell]| cells.iter().map(|&cell| layout.value(answer[cell])).collect::<Vec<i8>>();
    let mut parts = Parts { cage_repeats: rng.random_bool(0.6), ..Parts::default() };
    let mut free: Vec<Cell> = layout.cells().collect();
    free.shuffle(rng);
    let signs = if rng.random_bool(0.3) { &SIGNS[..1] } else { &SIGNS };
    let largest = *[3, 4, 12].choose(rng).unwrap();
    while !free.is_empty() && rng.random_bool(0.9) {
        let mut cells = free.split_off(free.len().saturating_sub(rng.random_range(1..=largest)));
        if !parts.cage_repeats && rng.random_bool(0.95) {
            cells.sort_by_key(|&cell| answer[cell]);
            cells.dedup_by_key(|cell| answer[*cell]);
        }
        let op = *signs.choose(rng).unwrap();
        let true_op = if op == Op::Hidden { *Op::ARITHMETIC.choose(rng).unwrap() } else { op };
        if op == Op::Distinct {
            cells.truncate(2);
            parts.cages.push(Cage::new(cells, op, 0));
        } else if let Some(target) = true_op.apply(&values(&cells)).filter(|target| target.abs() < MAX_TARGET) {
            let slip = if rng.random_bool(0.03) { *[1, -2 * target, -target].choose(rng).unwrap() } else { 0 };
            parts.cages.push(Cage::new(cells, op, target + slip));
        }
    }
    for _ in 0..rng.random_range(0..20) {
        let Some(clue) = random::clue(layout, *ClueKind::ALL.choose(rng).unwrap(), answer, rng) else { continue };
        if clue.holds(&values(&clue.cells)) || rng.random_bool(0.01) {
            parts.clues.push(clue);
        }
    }
    if rng.random_bool(0.2) {
        let kind = *ClueKind::ALL
            .iter()
            .copied()
            .filter(|kind| kind.absence().is_some())
            .collect::<Vec<_>>()
            .choose(rng)
            .unwrap();
        let marks = layout.edges().map(|edge| Clue::new(kind, edge.into(), Vec::new()));
        parts.clues.extend(marks.filter(|clue| clue.holds(&values(&clue.cells))));
        parts.all_shown.push(kind);
    }
    parts.givens = layout.cells().filter(|_| rng.random_bool(0.05)).map(|cell| (cell, answer[cell])).collect();
    Puzzle::assemble(layout.clone(), parts)
}

#[test]
fn the_search_agrees_with_trying_every_grid() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut outcomes = [0; 3];
    for round in 0..60 {
        let (width, grids, boxes) = match round % 4 {
            0 => (3, vec![Place::default(), Place::new(1, 2)], None),
            1 => (4, vec![Place::default()], Some([2, 2])),
            _ => (3 + round % 2, vec![Place::default()], None),
        };
        let mut values =
            [(1..=4).collect(), (-3..=4).collect(), vec![-99, -6, -1, 0, 1, 2, 8, 12, 97]][round % 3].clone();
        values.shuffle(&mut rng);
        let layout = Arc::new(
            Layout::new(LayoutSpec { values: values[..width].to_vec(), grids, boxes, ..LayoutSpec::default() })
                .unwrap(),
        );
        let mut full_grids = Vec::new();
        each_grid(&layout, &mut Vec::new(), &mut |grid| full_grids.push(grid.to_vec()));
        for _ in 0..50 {
            let puzzle = random_puzzle(&layout, full_grids.choose(&mut rng).unwrap(), &mut rng);
            let answers: Vec<_> = full_grids.iter().filter(|grid| puzzle.is_answer(grid)).collect();
            for found in [answers_of(&puzzle), search_with::<ListedTables>(&puzzle, DEFAULT_BUDGET, &Cancel::default())]
            {
                let agrees = match found {
                    Answers::None => answers.is_empty(),
                    Answers::One(answer) => answers == [&answer],
                    Answers::Several([a, b]) => a != b && answers.contains(&&a) && answers.contains(&&b),
                    Answers::Unknown => false,
                };
                assert!(agrees, "{} has {} answers", puzzle.to_json(), answers.len());
            }
            outcomes[answers.len().min(2)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&times| times > 200), "{outcomes:?}");
}

/// Sums wrap in a byte, and only nine values come near that. The last two lists of values lie either side of the widest
/// spread whose sums are tracked.
#[test]
fn a_planted_answer_is_found_on_a_full_size_grid() {
    let mut rng = Pcg64::seed_from_u64(2);
    let answer: Vec<Digit> = (0..81).map(|cell| (3 * (cell / 9) + cell / 27 + cell % 9) % 9).collect();
    let mut proved = 0;
    for values in [(1..=9).collect(), vec![-7, 0, 1, 2, 3, 4, 5, 6, 7], vec![-8, 0, 1, 2, 3, 4, 5, 6, 7]] {
        let layout = Arc::new(
            Layout::new(LayoutSpec {
                values,
                grids: vec![Place::default()],
                boxes: Some([3, 3]),
                ..LayoutSpec::default()
            })
            .unwrap(),
        );
        for _ in 0..40 {
            let mut parts = Parts { cage_repeats: true, ..Parts::default() };
            let mut free: Vec<Cell> = layout.cells().collect();
            let largest = *[3, 9, 24].choose(&mut rng).unwrap();
            while !free.is_empty() {
                let cells = free.split_off(free.len().saturating_sub(rng.random_range(1..=largest)));
                let target = cells.iter().map(|&cell| i64::from(layout.value(answer[cell]))).sum();
                parts.cages.push(Cage::new(cells, Op::Add, target));
            }
            parts.givens = layout.cells().filter(|_| rng.random_bool(0.4)).map(|cell| (cell, answer[cell])).collect();
            let puzzle = Puzzle::assemble(layout.clone(), parts);
            let found = answers_of(&puzzle);
            let are_answers = |[a, b]: &[Vec<Digit>; 2]| a != b && puzzle.is_answer(a) && puzzle.is_answer(b);
            if found == Answers::One(answer.clone()) {
                proved += 1;
            } else {
                assert!(matches!(&found, Answers::Several(two) if are_answers(two)), "{found:?}: {}", puzzle.to_json());
            }
        }
    }
    assert!((20..110).contains(&proved), "{proved}");
}

#[test]
fn a_sum_that_is_out_by_a_whole_byte_has_no_answer() {
    let with_target = |target: i64| {
        let cage = format!(r#"{{"cells": ["r1c1", "r1c2", "r2c1"], "op": "+", "target": {target}}}"#);
        answers_of(&samples::with(&format!(r#""values": [1, 2, 3], "cage_repeats": true, "cages": [{cage}]"#)))
    };
    assert!(matches!(with_target(6), Answers::Several(_)));
    assert_eq!([with_target(6 + 256), with_target(6 - 256)], [Answers::None, Answers::None]);
}

#[test]
fn answers_are_given_as_values() {
    let puzzle = samples::with(r#""values": [-3, 1, 20], "givens": {"r1c1": 20, "r2c2": -3}"#);
    assert_eq!(solve(&puzzle), [[20, 1, -3, 1, -3, 20, -3, 20, 1]]);
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(search(&samples::small(), DEFAULT_BUDGET, &cancel), Answers::Unknown);
}

/// A random mix of rules, with about half its answer given so that proving it is quick.
fn half_given(width: usize, rng: &mut Pcg64) -> (Puzzle, Vec<Digit>) {
    let (puzzle, answer) = random::puzzle(width, rng);
    let givens = puzzle.layout().cells().filter(|_| rng.random_bool(0.4)).map(|cell| (cell, answer[cell])).collect();
    (Puzzle::assemble(puzzle.layout().clone(), Parts { givens, ..puzzle.to_parts() }), answer)
}

/// Checks that a search agrees with a planted answer, and returns whether that is the only one.
fn check_planted(found: &Answers<Digit>, puzzle: &Puzzle, answer: &[Digit]) -> bool {
    let is_right = match found {
        Answers::One(only) => only == answer,
        Answers::Several([a, b]) => a != b && puzzle.is_answer(a) && puzzle.is_answer(b),
        Answers::None | Answers::Unknown => false,
    };
    assert!(is_right, "{found:?}: {}", puzzle.to_json());
    matches!(found, Answers::One(_))
}

#[test]
fn the_fast_tables_and_the_plain_ones_agree_on_any_mix_of_rules() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut unique = 0;
    for width in [5, 6, 6, 7, 8, 9].repeat(15) {
        let (puzzle, answer) = half_given(width, &mut rng);
        let [fast, plain] = [search_with::<IndexedTables>, search_with::<ListedTables>]
            .map(|search| check_planted(&search(&puzzle, DEFAULT_BUDGET, &Cancel::default()), &puzzle, &answer));
        assert_eq!(fast, plain, "{}", puzzle.to_json());
        unique += usize::from(fast);
    }
    assert!((5..=85).contains(&unique), "{unique}");
}

#[test]
fn a_planted_answer_is_found_on_the_widest_grids() {
    let mut rng = Pcg64::seed_from_u64(4);
    let mut unique = 0;
    for width in [10, 11, 12, 12].repeat(3) {
        let (puzzle, answer) = half_given(width, &mut rng);
        unique += usize::from(check_planted(&answers_of(&puzzle), &puzzle, &answer));
    }
    assert!(unique > 3, "{unique}");
}

#[test]
fn large_cages_that_whole_rows_cannot_fill_have_no_answer_at_once() {
    const ROW: i64 = 362_880;
    let cases: [&[(Range<u8>, Op, i64)]; 5] = [
        &[(0..18, Op::Multiply, ROW * ROW / 2)],
        &[(0..18, Op::Hidden, ROW * ROW / 2)],
        &[(0..17, Op::Multiply, ROW * ROW / 10)],
        &[(0..18, Op::Subtract, -71)],
        &[(0..13, Op::Multiply, ROW * 24), (13..27, Op::Multiply, ROW * ROW / 12)],
    ];
    for cages in cases {
        let mut builder = Puzzle::builder(1..=9).cage_repeats();
        for (cells, op, target) in cages {
            builder = builder.cage(cells.clone().map(|cell| Place::at(cell / 9, cell % 9)), *op, *target);
        }
        assert_eq!(search(&builder.build().unwrap(), 0, &Cancel::default()), Answers::None, "{cages:?}");
    }
}
