use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Op, Puzzle};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::samples;
use crate::workbench::*;

/// Arithmetic modulo this prime is exact, and shares nothing with the workbench's.
const PRIME: i64 = 2_147_483_647;

/// A puzzle with some right numbers, and some true cages of the player's own.
struct Case {
    kind: String,
    puzzle: Puzzle,
    answer: Vec<Digit>,
    numbers: Vec<Option<Digit>>,
    kept: Vec<KeptCage>,
}

fn cases(rng: &mut Pcg32) -> Vec<Case> {
    let mut cases = Vec::new();
    for (kind, puzzle, answer) in samples::of_each_kind().chain(samples::of_format_2()) {
        for (share, kept) in [(0.0, 0), (0.1, 3), (0.3, 0), (0.5, 6), (0.8, 1)] {
            let numbers = answer.iter().map(|&digit| rng.random_bool(share).then_some(digit)).collect();
            let mut case =
                Case { kind: kind.clone(), puzzle: puzzle.clone(), answer: answer.clone(), numbers, kept: Vec::new() };
            for _ in 0..kept {
                let cells = case.few_squares(rng);
                let (added, subtracted) = cells.split_at(rng.random_range(1..=cells.len()));
                let total = case.makes(Op::Add, added, subtracted).rem_euclid(PRIME);
                let total = if total > PRIME / 2 { total - PRIME } else { total };
                case.kept.push(KeptCage::new(added.to_vec(), subtracted.to_vec(), total));
            }
            cases.push(case);
        }
    }
    cases
}

impl Case {
    fn facts(&self, op: Op) -> Facts<'_> {
        Facts::new(&self.puzzle, &self.numbers, &self.kept, op)
    }

    /// What the answer makes, modulo the prime.
    fn makes(&self, op: Op, added: &[Cell], subtracted: &[Cell]) -> i64 {
        let value = |&cell: &Cell| i64::from(self.puzzle.layout().value(self.answer[cell]));
        if op == Op::Multiply {
            assert!(subtracted.is_empty());
            return added.iter().map(value).fold(1, |product, value| (product * value).rem_euclid(PRIME));
        }
        (added.iter().map(value).sum::<i64>() - subtracted.iter().map(value).sum::<i64>()).rem_euclid(PRIME)
    }

    #[track_caller]
    fn assert_true(&self, working: &Working, added: &[Cell], subtracted: &[Cell]) {
        let amount = working.result;
        let stated = amount.number().unwrap_or_else(|| {
            let factors = amount.factors().flat_map(|(prime, power)| (0..power).map(move |_| prime));
            factors.fold(if amount.is_negative() { -1 } else { 1 }, |product, prime| product * prime % PRIME)
        });
        assert_eq!(stated.rem_euclid(PRIME), self.makes(working.op, added, subtracted), "{}: {working:?}", self.kind);
    }

    fn few_squares(&self, rng: &mut Pcg32) -> Vec<Cell> {
        let count = rng.random_range(2..=3);
        self.puzzle.layout().houses().choose(rng).unwrap().cells.sample(rng, count).copied().collect()
    }

    /// Up to three houses that follow each other, and how many they are.
    fn area(&self, rng: &mut Pcg32) -> (BTreeSet<Cell>, usize) {
        let layout = self.puzzle.layout();
        let family = &layout.families().choose(rng).unwrap().houses;
        let houses = family.iter().skip(rng.random_range(0..family.len())).take(rng.random_range(1..=3));
        (houses.clone().flat_map(|&house| layout.houses()[house].cells.clone()).collect(), houses.count())
    }

    /// What a solver would try: innies, outies or both, whole cages, houses, and those with a square or a cage more.
    fn selection(&self, rng: &mut Pcg32) -> BTreeSet<Cell> {
        let cage_around =
            |cell| self.puzzle.cage_of(cell).map_or(vec![cell], |at| self.puzzle.cages()[at].cells.clone());
        let (area, _) = self.area(rng);
        let mut cages_where = |takes: &mut dyn FnMut(&mut Pcg32, bool) -> bool| -> BTreeSet<Cell> {
            let cages: BTreeSet<Vec<Cell>> = area.iter().map(|&cell| cage_around(cell)).collect();
            let taken = cages.into_iter().filter(|cage| takes(rng, cage.iter().all(|cell| area.contains(cell))));
            taken.flatten().collect()
        };
        let inside = cages_where(&mut |_, is_inside| is_inside);
        let touching = cages_where(&mut |_, _| true);
        let some = cages_where(&mut |rng, is_inside| is_inside || rng.random());
        let mut cells = match rng.random_range(0..6) {
            0 => &area - &inside,
            1 => &touching - &area,
            2 => &area ^ &some,
            3 => some,
            4 => area,
            _ => self.few_squares(rng).into_iter().collect(),
        };
        let cell = rng.random_range(0..self.answer.len());
        match rng.random_range(0..6) {
            0 => cells.extend(cage_around(cell)),
            1 => cells.extend([cell]),
            _ => {}
        }
        cells
    }

    /// Every known sum as a row of coefficients, reduced to echelon form modulo the prime.
    fn echelon(&self) -> Vec<Vec<i64>> {
        let layout = self.puzzle.layout();
        let cages = self.puzzle.all_cages().iter().filter(|cage| cage.op == Op::Add).map(|cage| &cage.cells);
        let groups = cages.chain(layout.houses().iter().map(|house| &house.cells)).map(|cells| self.row(cells, &[]));
        let filled = layout.cells().filter(|&cell| self.numbers[cell].is_some()).map(|cell| self.row(&[cell], &[]));
        let kept = self.kept.iter().map(|cage| self.row(&cage.cells, &cage.subtracted));
        let mut rows = Vec::new();
        for row in filled.chain(groups).chain(kept) {
            rows.extend(remainder(&rows, row));
        }
        rows
    }

    fn row(&self, added: &[Cell], subtracted: &[Cell]) -> Vec<i64> {
        let entry = |cell| i64::from(added.contains(&cell)) - i64::from(subtracted.contains(&cell));
        self.puzzle.layout().cells().map(entry).collect()
    }
}

/// None if the row is a combination of the others.
fn remainder(echelon: &[Vec<i64>], mut row: Vec<i64>) -> Option<Vec<i64>> {
    for other in echelon {
        let lead = other.iter().position(|&entry| entry != 0).unwrap();
        let times = row[lead];
        if times != 0 {
            for (entry, theirs) in row.iter_mut().zip(other) {
                *entry = (*entry * other[lead] % PRIME - theirs * times % PRIME) % PRIME;
            }
        }
    }
    row.iter().any(|&entry| entry != 0).then_some(row)
}

#[test]
fn every_total_part_leftover_and_difference_is_true_of_the_answer() {
    let mut rng = Pcg32::seed_from_u64(3);
    let mut stated = [0; 4];
    for case in cases(&mut rng) {
        for op in [Op::Add, Op::Multiply] {
            let facts = case.facts(op);
            for _ in 0..20 {
                let cells = case.selection(&mut rng);
                let all = Vec::from_iter(cells.clone());
                let tally = facts.tally(&cells);
                let covered: Vec<Cell> = all.iter().copied().filter(|cell| !tally.uncovered.contains(cell)).collect();
                let difference = facts.difference(&all).filter(|_| op == Op::Add);
                let claims = [
                    tally.total.map(|working| (working, all, Vec::new())),
                    tally.known_part.map(|working| (working, covered, Vec::new())),
                    tally.leftover.map(|left| (left.working, left.added, left.subtracted)),
                    difference.map(|difference| (difference.working, difference.added, difference.subtracted)),
                ];
                for (count, claim) in stated.iter_mut().zip(claims) {
                    let Some((working, added, subtracted)) = claim else { continue };
                    case.assert_true(&working, &added, &subtracted);
                    *count += 1;
                }
            }
        }
    }
    assert!(stated.iter().all(|&count| count > 100), "{stated:?}");
}

#[test]
fn a_sum_or_a_difference_is_found_just_when_the_known_sums_combine_to_it() {
    let mut rng = Pcg32::seed_from_u64(4);
    let [mut sums, mut differences, mut neither] = [0; 3];
    for case in cases(&mut rng) {
        let facts = case.facts(Op::Add);
        let echelon = case.echelon();
        let is_known = |added: &[Cell], subtracted: &[Cell]| remainder(&echelon, case.row(added, subtracted)).is_none();
        for cells in (0..60).map(|_| case.selection(&mut rng)).filter(|cells| !cells.is_empty()) {
            let all = Vec::from_iter(cells.clone());
            assert_eq!(facts.total(&cells).is_some(), is_known(&all, &[]), "{}: {all:?}", case.kind);
            if is_known(&all, &[]) {
                sums += 1;
            } else if all.len() <= 7 {
                let has_difference = (1..1 << (all.len() - 1)).any(|choice: u32| {
                    let side = |bit| (0..all.len()).filter(|at| choice >> at & 1 == bit).map(|at| all[at]).collect();
                    let [added, subtracted]: [Vec<Cell>; 2] = [side(0), side(1)];
                    is_known(&added, &subtracted)
                });
                assert_eq!(facts.difference(&all).is_some(), has_difference, "{}: {all:?}", case.kind);
                *if has_difference { &mut differences } else { &mut neither } += 1;
            }
        }
    }
    assert!(sums > 1000 && differences > 30 && neither > 300, "{sums}, {differences} and {neither}");
}

#[test]
fn a_working_of_innies_is_hardly_ever_longer_than_taking_the_cages_from_the_houses() {
    let mut rng = Pcg32::seed_from_u64(5);
    let [mut compared, mut shorter, mut longer] = [0; 3];
    for case in cases(&mut rng) {
        let facts = case.facts(Op::Add);
        for _ in 0..20 {
            let (mut innies, mut terms) = case.area(&mut rng);
            for cage in case.puzzle.cages().iter().filter(|cage| cage.op == Op::Add) {
                if cage.cells.iter().all(|cell| innies.contains(cell)) {
                    innies.retain(|cell| !cage.cells.contains(cell));
                    terms += 1;
                }
            }
            terms += innies.extract_if(.., |&cell| case.numbers[cell].is_some()).count();
            if innies.is_empty() {
                continue;
            }
            let working = facts.total(&innies).unwrap();
            let length: i32 = working.terms.iter().map(|term| term.times.abs()).sum();
            assert_eq!(working.divisor, 1, "{}: {innies:?}", case.kind);
            longer += usize::from(length > terms as i32);
            compared += 1;
            shorter += usize::from(length < terms as i32);
        }
    }
    assert!(compared > 1000 && shorter > 100 && 100 * longer < compared, "{compared}, {shorter} and {longer}");
}
