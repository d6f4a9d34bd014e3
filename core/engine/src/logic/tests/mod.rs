mod by_eye;
mod monotone;
mod wording;

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::{Pcg32, Pcg64};

use super::deductions::findings::{Findings, StepOutline};
use super::state::State;
use super::*;
use crate::generator::{Generated, Kind, Offer, generate};
use crate::puzzle::{Cage, Level, Op, Parts, Place, random, samples};
use crate::{Cancel, Language};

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
    let mut steps = Vec::new();
    let mut ruled_out = vec![Mask::EMPTY; numbers.len()];
    let mut guide = Guide::default();
    while let Some(step) = guide.next_step(puzzle, &numbers, &ruled_out) {
        for &(cell, digits) in &step.remove {
            ruled_out[cell] |= digits;
        }
        if let Some((cell, digit)) = step.place {
            numbers[cell] = Some(digit);
        }
        steps.push(step);
    }
    (steps, numbers)
}

/// The givens, and the answer's number in each other cell for which `is_filled` says so.
fn partly_answered(puzzle: &Puzzle, answer: &[Digit], mut is_filled: impl FnMut() -> bool) -> Vec<Option<Digit>> {
    let mut numbers = puzzle.givens().to_vec();
    for (number, &right) in numbers.iter_mut().zip(answer) {
        if is_filled() {
            *number = Some(right);
        }
    }
    numbers
}

#[test]
fn hints_are_sound_and_finish_any_part_played_board_within_its_level() {
    let mut rng = Pcg32::seed_from_u64(1);
    for Generated { request, puzzle, answer, .. } in hard_puzzles() {
        let (steps, numbers) = follow(&puzzle, partly_answered(&puzzle, &answer, || rng.random_ratio(1, 12)));
        assert!(numbers.into_iter().eq(answer.iter().copied().map(Some)), "{request:?}");
        for step in steps {
            assert!(step.remove.iter().all(|&(cell, digits)| !digits.has(answer[cell])), "{request:?}: {step:?}");
            assert!(step.technique.level() <= request.level(), "{request:?}: {step:?}");
        }
    }
}

#[test]
fn hints_agree_with_the_grade() {
    for Generated { request, puzzle, answer, .. } in hard_puzzles() {
        let (steps, _) = follow(&puzzle, puzzle.givens().to_vec());
        assert_eq!(steps.iter().map(|step| step.technique.level()).max(), Some(request.level()), "{request:?}");
        wording::assert_well_worded(&puzzle, &answer, &steps);
    }
}

#[test]
fn released_techniques_keep_their_ids_and_their_order() {
    let released = "single-square-cage last-square naked-single hidden-single factors bounds combinations cage-of-two \
        neighbours quad renban arrow house-sum arrangement box-line naked-pair cage-claim cage-supply naked-subset \
        hidden-subset region-sum house-product parity x-wing swordfish xy-wing chain net";
    let find = |id| *Technique::ALL.iter().find(|technique| technique.id() == id).unwrap();
    assert!(released.split(' ').map(find).is_sorted());
}

#[test]
fn techniques_compare_in_the_ladders_order() {
    assert!(Technique::ALL.is_sorted());
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
}

#[test]
fn a_cages_permutations_follow_its_candidates_and_numbers() {
    let puzzle = samples::small();
    let [left, below] = ["r1c3", "r2c4"].map(|name| samples::cell(&puzzle, name));
    let cage = puzzle.cage_of(left).unwrap();
    let count = |state: &State| state.permutations(cage).unwrap().all.as_ref().unwrap().len();
    let mut state = State::new(&puzzle, puzzle.givens(), &[]);
    let anything = state.mask(left);
    // 36 is 3 × 4 × 3, with the 4 in the cage's elbow.
    assert_eq!(count(&state), 1);
    state.pretend(left, anything - Mask::of(2));
    assert_eq!(count(&state), 0);
    state.pretend(left, anything);
    assert_eq!(count(&state), 1);
    state.place(below, 0);
    assert_eq!(count(&state), 0);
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

/// A state in which some of the answer is filled in, and some wrong candidates are ruled out.
fn part_filled<'a>(puzzle: &'a Puzzle, answer: &[Digit], rng: &mut Pcg64) -> State<'a> {
    let tenths_filled = rng.random_range(0..5);
    let tenths_kept = rng.random_range(2..10);
    let numbers = partly_answered(puzzle, answer, || rng.random_ratio(tenths_filled, 10));
    let mut ruled_out = vec![Mask::EMPTY; answer.len()];
    for (ruled_out, &right) in ruled_out.iter_mut().zip(answer) {
        for digit in puzzle.layout().all_digits().digits() {
            if digit != right && !rng.random_ratio(tenths_kept, 10) {
                *ruled_out |= Mask::of(digit);
            }
        }
    }
    State::new(puzzle, &numbers, &ruled_out)
}

/// Replaces a puzzle's cages with a sum and a product that are too large for their combinations to be listed.
fn with_large_cages(puzzle: &Puzzle, answer: &[Digit]) -> Puzzle {
    let mut cells: Vec<_> = puzzle.layout().cells().collect();
    cells.sort_by_key(|&cell| answer[cell]);
    let cage = |(cells, op): (&[usize], Op)| {
        let values: Vec<i8> = cells.iter().map(|&cell| puzzle.layout().value(answer[cell])).collect();
        Cage::new(cells.to_vec(), op, op.apply(&values).unwrap())
    };
    let cages = cells.chunks(7).zip([Op::Add, Op::Multiply]).map(cage).collect();
    Puzzle::assemble(puzzle.layout().clone(), Parts { cages, cage_repeats: true, ..puzzle.to_parts() })
}

/// Runs a technique on every unit of some states, without applying what it finds.
fn run_everywhere(technique: Technique, states: &[State], mut findings: Findings) -> Findings {
    for state in states {
        technique.find_all(state, &mut findings);
    }
    findings
}

fn agrees_with(findings: &Findings, answer: &[Digit]) -> bool {
    findings.placements.iter().all(|&(cell, digit)| digit == answer[cell])
        && findings.eliminations.iter().all(|&(cell, digits)| !digits.has(answer[cell]))
}

#[test]
fn no_technique_ever_removes_the_answers_number() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut times_used: BTreeMap<Technique, usize> = Technique::ALL.iter().map(|&technique| (technique, 0)).collect();
    for width in [4, 5, 6, 6, 6, 7].repeat(40).into_iter().chain([8, 9, 9, 9, 10, 11, 12]) {
        let (puzzle, answer) = random::puzzle(width, &mut rng);
        let puzzle = if width <= 6 && rng.random_bool(0.2) { with_large_cages(&puzzle, &answer) } else { puzzle };
        let played = part_filled(&puzzle, &answer, &mut rng);
        let numbers = played.numbers().to_vec();
        let fresh_and_played = [State::new(&puzzle, puzzle.givens(), &[]), played];
        // On a wide board with nothing simple done yet, the last few techniques have too much to find.
        for &technique in Technique::ALL.iter().filter(|&&technique| width <= 6 || technique < Technique::Net) {
            // Some gentle techniques apply only before a cage has lost candidates, so they get the fresh state too.
            let states =
                if technique.level() == Level::Gentle { &fresh_and_played[..] } else { &fresh_and_played[1..] };
            let worded = run_everywhere(technique, states, Findings::worded(technique));
            let graded = run_everywhere(technique, states, Findings::default());
            let is_sound = agrees_with(&worded, &answer) && agrees_with(&graded, &answer);
            assert!(is_sound, "{technique:?} on {numbers:?} of {}", puzzle.to_json());
            // A plan is made of outlines, and each must be worded later as just that step.
            if technique.scope().is_local() {
                let outlines = run_everywhere(technique, states, Findings::outlined()).outlines;
                assert_eq!(worded.steps.iter().map(StepOutline::of).collect::<Vec<_>>(), outlines, "{technique:?}");
            }
            if let Some(step) = worded.steps.first() {
                wording::assert_said_in_both_languages(&step.reason);
                *times_used.entry(technique).or_default() += 1;
            }
        }
    }
    let rare: Vec<_> = times_used.into_iter().filter(|&(_, times)| times < 10).collect();
    assert!(rare.is_empty(), "hardly tested: {rare:?}");
}

#[test]
fn hints_finish_any_mix_of_rules_that_the_grade_finishes() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut finished = 0;
    for width in [4, 5, 6].repeat(15) {
        let (puzzle, answer) = random::puzzle(width, &mut rng);
        if grade(&puzzle, Level::Expert).solved {
            let (_, numbers) = follow(&puzzle, puzzle.givens().to_vec());
            assert!(numbers.into_iter().eq(answer.into_iter().map(Some)), "{}", puzzle.to_json());
            finished += 1;
        }
    }
    assert!(finished >= 15, "{finished}");
}

#[test]
fn six_squares_that_may_all_be_equal_keep_that_combination() {
    let diagonal = (0..6).map(|at| Place::at(at, at));
    let puzzle = Puzzle::builder(1..=6).cage_repeats().cage(diagonal, Op::Multiply, 1).build().unwrap();
    let candidates = grade(&puzzle, Level::Medium).candidates;
    assert_eq!(puzzle.cages()[0].cells.iter().map(|&cell| candidates[cell]).collect::<Vec<_>>(), [Mask::of(0); 6]);
}
