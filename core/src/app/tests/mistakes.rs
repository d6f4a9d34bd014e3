//! What a hint says of a wrong number is true of the tray as the player sees it.

use std::sync::Arc;

use calcudoku_engine::puzzle::{Cell, Digit, Status};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::game::{Game, Hint, Square};
use crate::samples;
use crate::words::{Arg, Phrase};

/// A tray with a wrong number in `cell`, and perhaps others.
struct Seen<'a> {
    puzzle: &'a Puzzle,
    numbers: Vec<Option<Digit>>,
    cell: Cell,
}

impl Seen<'_> {
    /// The squares of each red cage, clue and edge.
    fn red(&self) -> Vec<Vec<Cell>> {
        let puzzle = self.puzzle;
        let numbers = &self.numbers;
        let cages = puzzle.all_cages().iter().filter(|cage| puzzle.cage_status(cage, numbers) == Status::Red);
        let clues = puzzle.all_clues().iter().zip(puzzle.clue_statuses(numbers)).filter(|clue| clue.1 == Status::Red);
        let edges = puzzle.broken_edges(numbers).into_iter().map(Vec::from);
        cages.map(|cage| cage.cells.clone()).chain(clues.map(|clue| clue.0.cells.clone())).chain(edges).collect()
    }

    fn breaks_a_rule(&self) -> bool {
        self.puzzle.layout().peers(self.cell).iter().any(|&peer| self.numbers[peer] == self.numbers[self.cell])
            || self.red().iter().any(|cells| cells.contains(&self.cell))
    }

    /// Whether one of the squares that the phrase names holds one of the numbers that it names.
    fn holds(&self, phrase: &Phrase) -> bool {
        let parts = parts(phrase);
        let value = |cell: Cell| self.numbers[cell].map(|digit| Arg::from(self.puzzle.layout().value(digit)));
        squares(phrase).into_iter().filter_map(value).any(|value| parts.contains(&value))
    }

    fn bears_out(&self, claim: &Phrase) -> bool {
        let is_full = || squares(claim).iter().all(|&cell| self.numbers[cell].is_some());
        let is_red = || self.red().iter().any(|red| parts(claim).iter().any(|part| lit(part) == Some(red)));
        match claim.id {
            "hint-wrong-twice" => self.holds(claim),
            "hint-wrong-broken" => is_red() && squares(claim).contains(&self.cell),
            "hint-dead-square" => !is_full(),
            "hint-dead-rule" => is_red() || !is_full(),
            "hint-dead-house" => !self.holds(claim),
            // A rule may strike out the wrong number itself.
            "hint-in" => !self.holds(claim) || squares(claim).contains(&self.cell),
            _ => true,
        }
    }
}

/// Every argument, however deep.
fn parts(phrase: &Phrase) -> Vec<Arg> {
    let mut left = vec![Arg::from(phrase.clone())];
    let mut found = Vec::new();
    while let Some(arg) = left.pop() {
        match &arg {
            Arg::Phrase(inner) => left.extend(inner.args.iter().map(|(_, arg)| arg.clone())),
            Arg::And(items) | Arg::Or(items) | Arg::Joined(items, _) => left.extend(items.clone()),
            _ => {}
        }
        found.push(arg);
    }
    found
}

fn lit(arg: &Arg) -> Option<&Vec<Cell>> {
    if let Arg::Highlighted(_, cells, _) = arg { Some(cells) } else { None }
}

fn squares(phrase: &Phrase) -> Vec<Cell> {
    phrase.squares().chain(parts(phrase).iter().filter_map(lit).flatten().copied()).collect()
}

#[test]
fn every_claim_about_a_mistake_is_true_of_the_tray_as_it_is_seen() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut false_claims = Vec::new();
    let mut made = Vec::new();
    for (kind, puzzle, answer) in samples::of_each_kind().chain(samples::of_format_2()) {
        let width = puzzle.values().len() as Digit;
        let puzzle = Arc::new(puzzle);
        let open: Vec<Cell> = puzzle.layout().cells().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
        for _ in 0..100 {
            let mut numbers = puzzle.givens().to_vec();
            let share = rng.random_range(0.0..0.8);
            for &cell in &open {
                numbers[cell] = rng.random_bool(share).then_some(answer[cell]);
            }
            // Wrong numbers that lie close together share cages, clues and houses.
            let first = *open.choose(&mut rng).unwrap();
            let near = puzzle.layout().neighbours(first).filter(|cell| open.contains(cell) && rng.random_bool(0.4));
            for cell in near.chain([first]).collect::<Vec<_>>() {
                let held =
                    |&digit: &Digit| puzzle.layout().peers(cell).iter().any(|&peer| numbers[peer] == Some(digit));
                let may_clash = rng.random_bool(0.1);
                let wrong: Vec<Digit> = (0..width).filter(|d| *d != answer[cell] && (may_clash || !held(d))).collect();
                numbers[cell] = Some(*wrong.choose(&mut rng).unwrap_or(&((answer[cell] + 1) % width)));
            }
            let posed = numbers.iter().map(|&number| Square { number, ..Square::default() }).collect();
            let hint = Game::new(puzzle.clone(), answer.clone()).posed(posed).hint(&Cancel::default());
            let Some(Hint::Mistake { cell, why, .. }) = hint else { panic!("{kind}: {hint:?}") };
            let seen = Seen { puzzle: &puzzle, numbers, cell };
            let Some(why) = why else {
                made.push("mistake-hidden");
                false_claims.extend(seen.breaks_a_rule().then(|| format!("{kind}: it breaks no rule")));
                continue;
            };
            let inner = |part| if let Arg::Phrase(claim) = part { Some(*claim) } else { None };
            let claims: Vec<Phrase> = parts(&why).into_iter().filter_map(inner).collect();
            made.extend(claims.iter().map(|claim| claim.id));
            false_claims
                .extend(claims.iter().find(|claim| !seen.bears_out(claim)).map(|claim| format!("{kind}: {claim}")));
        }
    }
    assert!(false_claims.is_empty(), "{} are false: {false_claims:#?}", false_claims.len());
    let dead_ends = ["hint-dead-square", "hint-dead-house", "hint-dead-rule"];
    for id in ["mistake-hidden", "hint-wrong-twice", "hint-wrong-broken", "hint-in"].iter().chain(&dead_ends) {
        assert!(made.contains(id), "{id}");
    }
}

#[test]
fn a_number_in_a_red_cage_is_not_said_to_break_no_rule() {
    let mut phone = Phone::with("cdk1-QINEwzCI1AuUQqihOIQA7PcN6A");
    phone.put("r1c2", 4);
    phone.put("r1c3", 1);
    phone.take_hint();
    assert!(
        phone.notice().contains("cage was broken, and the tray cannot be finished with 4 there."),
        "{}",
        phone.notice()
    );
}
