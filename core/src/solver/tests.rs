use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::puzzle::{Cage, Cell, Clue, ClueKind, Layout, MAX_TARGET, Mask, Op, Parts, Place, samples};

const SIGNS: [Op; 5] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden];

fn found(puzzle: &Puzzle) -> Found {
    search(puzzle, PATIENT, &Cancel::default())
}

/// Every way to fill the houses, starting from `digits`.
fn fillings(layout: &Layout, digits: &mut Vec<Digit>, each: &mut impl FnMut(&[Digit])) {
    let cell = digits.len();
    if cell == layout.len() {
        return each(digits);
    }
    let taken: Mask = layout.peers(cell).iter().filter_map(|&peer| digits.get(peer).copied()).collect();
    for digit in (layout.all_digits() - taken).digits() {
        digits.push(digit);
        fillings(layout, digits, each);
        digits.pop();
    }
}

/// Rules of every kind over a full tray. Most of them hold there, so that puzzles of each outcome are common.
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
        if let Some(target) = true_op.apply(&values(&cells)).filter(|target| target.abs() < MAX_TARGET) {
            let slip = if rng.random_bool(0.03) { *[1, -2 * target, -target].choose(rng).unwrap() } else { 0 };
            parts.cages.push(Cage::new(cells, op, target + slip));
        }
    }
    for _ in 0..rng.random_range(0..20) {
        let (kind, length) = *[
            (ClueKind::Bar, 2),
            (ClueKind::WhiteDot, 2),
            (ClueKind::BlackDot, 2),
            (ClueKind::Quad, 4),
            (ClueKind::GermanWhisper, 3),
            (ClueKind::DutchWhisper, 2),
            (ClueKind::Renban, rng.random_range(2..6)),
            (ClueKind::Arrow, rng.random_range(2..8)),
        ]
        .choose(rng)
        .unwrap();
        let mut cells: Vec<Cell> = layout.cells().collect();
        cells.shuffle(rng);
        cells.truncate(length);
        let listed = if kind == ClueKind::Quad { values(&cells[rng.random_range(0..4)..]) } else { Vec::new() };
        let clue = Clue::new(kind, cells, listed);
        if clue.holds(&values(&clue.cells)) || rng.random_bool(0.01) {
            parts.clues.push(clue);
        }
    }
    if rng.random_bool(0.2) {
        let kind = *[ClueKind::Bar, ClueKind::WhiteDot, ClueKind::BlackDot].choose(rng).unwrap();
        let marks = layout.edges().map(|edge| Clue::new(kind, edge.into(), Vec::new()));
        parts.clues.extend(marks.filter(|clue| clue.holds(&values(&clue.cells))));
        parts.all_shown.push(kind);
    }
    parts.givens = layout.cells().filter(|_| rng.random_bool(0.05)).map(|cell| (cell, answer[cell])).collect();
    Puzzle::assemble(layout.clone(), parts)
}

#[test]
fn the_search_agrees_with_trying_every_tray() {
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
        let layout = Arc::new(Layout::new(values[..width].to_vec(), grids, boxes, false).unwrap());
        let mut trays = Vec::new();
        fillings(&layout, &mut Vec::new(), &mut |tray| trays.push(tray.to_vec()));
        for _ in 0..50 {
            let puzzle = random_puzzle(&layout, trays.choose(&mut rng).unwrap(), &mut rng);
            let answers: Vec<_> = trays.iter().filter(|tray| puzzle.is_answer(tray)).collect();
            let agrees = match found(&puzzle) {
                Found::None => answers.is_empty(),
                Found::One(answer) => answers == [&answer],
                Found::Several([a, b]) => a != b && answers.contains(&&a) && answers.contains(&&b),
                Found::Unknown => false,
            };
            assert!(agrees, "{} has {} answers", puzzle.to_json(), answers.len());
            outcomes[answers.len().min(2)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&times| times > 200), "{outcomes:?}");
}

/// Sums wrap in a byte, and only nine values come near that. The last two tables lie either side of the limit.
#[test]
fn a_planted_answer_is_found_on_a_full_size_tray() {
    let mut rng = Pcg64::seed_from_u64(2);
    let answer: Vec<Digit> = (0..81).map(|cell| (3 * (cell / 9) + cell / 27 + cell % 9) % 9).collect();
    let mut proved = 0;
    for values in [(1..=9).collect(), vec![-7, 0, 1, 2, 3, 4, 5, 6, 7], vec![-8, 0, 1, 2, 3, 4, 5, 6, 7]] {
        let layout = Arc::new(Layout::new(values, vec![Place::default()], Some([3, 3]), false).unwrap());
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
            let found = found(&puzzle);
            let are_answers = |[a, b]: &[Vec<Digit>; 2]| a != b && puzzle.is_answer(a) && puzzle.is_answer(b);
            if found == Found::One(answer.clone()) {
                proved += 1;
            } else {
                assert!(matches!(&found, Found::Several(two) if are_answers(two)), "{found:?}: {}", puzzle.to_json());
            }
        }
    }
    assert!((20..110).contains(&proved), "{proved}");
}

#[test]
fn a_sum_that_is_out_by_a_whole_byte_has_no_answer() {
    let with_target = |target: i64| {
        let cage = format!(r#"{{"cells": ["r1c1", "r1c2", "r2c1"], "op": "+", "target": {target}}}"#);
        found(&samples::with(&format!(r#""values": [1, 2, 3], "cage_repeats": true, "cages": [{cage}]"#)))
    };
    assert!(matches!(with_target(6), Found::Several(_)));
    assert_eq!([with_target(6 + 256), with_target(6 - 256)], [Found::None, Found::None]);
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
    assert_eq!(search(&samples::small(), PATIENT, &cancel), Found::Unknown);
}
