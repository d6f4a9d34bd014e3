//! Which step a hint takes, and which squares it writes into.

use super::guide::Guide;
use super::lookahead::Lookahead;
use super::position::Position;
use super::way::Way;
use crate::Cancel;
use crate::generator::{Kind, Offer, generate};
use crate::logic::{Step, Technique};
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle, samples};

/// A hint, and the position in which it was given.
struct Hint {
    numbers: Vec<Option<Digit>>,
    ruled_out: Vec<Mask>,
    step: Step,
}

impl Hint {
    fn has_notes(&self, cell: Cell) -> bool {
        !self.ruled_out[cell].is_empty()
    }

    /// The squares that get their first notes from it.
    fn blanks(&self) -> Vec<Cell> {
        self.step.remove.iter().map(|&(cell, _)| cell).filter(|&cell| !self.has_notes(cell)).collect()
    }
}

fn hints(puzzle: &Puzzle) -> Vec<Hint> {
    let mut numbers = puzzle.givens().to_vec();
    let mut ruled_out = vec![Mask::EMPTY; numbers.len()];
    let mut guide = Guide::default();
    let mut hints = Vec::new();
    while let Some(step) = guide.next_step(puzzle, &numbers, &ruled_out) {
        hints.push(Hint { numbers: numbers.clone(), ruled_out: ruled_out.clone(), step: step.clone() });
        for (cell, digits) in step.remove {
            ruled_out[cell] |= digits;
        }
        if let Some((cell, digit)) = step.place {
            numbers[cell] = Some(digit);
        }
    }
    assert!(numbers.iter().all(Option::is_some), "{}", puzzle.to_json());
    hints
}

fn generated(variant: &str, size: u8, level: Level, seed: u64) -> Puzzle {
    generate(Offer::find(variant, size, level).unwrap(), seed, &Cancel::default()).unwrap().puzzle
}

/// Hard and expert Killers and Calcudokus of 9 by 9.
fn main_puzzles() -> impl Iterator<Item = Puzzle> {
    let of_seed = |seed| ["killer", "calcudoku"].map(|variant| (variant, seed));
    let both_levels = |(variant, seed)| [Level::Hard, Level::Expert].map(|level| generated(variant, 9, level, seed));
    (0..5).flat_map(of_seed).flat_map(both_levels)
}

#[test]
fn at_most_one_elimination_in_a_hundred_writes_into_more_than_four_squares_outside_one_cage() {
    let hardest = |kind: &Kind| {
        let size = kind.usual_size();
        generated(kind.id, size, *kind.levels(size).last().unwrap(), 1)
    };
    let mut eliminations = 0;
    let mut crowded = 0;
    for puzzle in main_puzzles().chain(Kind::all().iter().map(hardest)) {
        for hint in hints(&puzzle).iter().filter(|hint| hint.step.place.is_none()) {
            let blanks = hint.blanks();
            let is_one_cage = puzzle.cages().iter().any(|cage| blanks.iter().all(|cell| cage.cells.contains(cell)));
            eliminations += 1;
            crowded += usize::from(blanks.len() > 4 && !is_one_cage);
        }
    }
    assert!(eliminations > 1000 && 100 * crowded <= eliminations, "{crowded} of {eliminations}");
}

#[test]
fn a_pair_strikes_every_note_that_it_can_and_leaves_other_squares_blank() {
    let mut spared = 0;
    for puzzle in main_puzzles() {
        for hint in hints(&puzzle).iter().filter(|hint| hint.step.technique == Technique::NakedPair) {
            let pairs = Technique::NakedPair.steps(&puzzle, &hint.numbers, &hint.ruled_out);
            let whole = pairs.iter().find(|pair| pair.premises == hint.step.premises).unwrap();
            for &(cell, _) in whole.remove.iter().filter(|made| !hint.step.remove.contains(made)) {
                assert!(!hint.has_notes(cell), "{}", hint.step.reason);
                spared += 1;
            }
        }
    }
    assert!(spared > 50, "{spared}");
}

#[test]
fn a_pair_is_seldom_given_a_third_time() {
    let mut pairs = 0;
    let mut worn = 0;
    for puzzle in main_puzzles() {
        let mut given = Vec::new();
        for Hint { step, .. } in hints(&puzzle).into_iter().filter(|hint| hint.step.technique == Technique::NakedPair) {
            pairs += 1;
            worn += usize::from(given.iter().filter(|&earlier| *earlier == step.premises).count() >= 2);
            given.push(step.premises);
        }
    }
    assert!(pairs > 40 && 12 * worn <= pairs, "{worn} of {pairs}");
}

#[test]
fn a_player_who_has_noted_everything_gets_whole_steps() {
    let puzzle = generated("killer", 9, Level::Hard, 0);
    let notes = vec![puzzle.layout().all_digits(); puzzle.layout().len()];
    let mut widened = 0;
    for Hint { numbers, ruled_out, step: trimmed } in hints(&puzzle) {
        let hint = Guide::default().next_from_notes(&puzzle, &numbers, &ruled_out, &notes, &Cancel::default());
        let step = hint.unwrap().step;
        if [Technique::NakedPair, Technique::BoxLine].contains(&step.technique) {
            assert!(step.technique.steps(&puzzle, &numbers, &ruled_out).contains(&step), "{}", step.reason);
            widened += usize::from(step.premises == trimmed.premises && step.remove.len() > trimmed.remove.len());
        }
    }
    assert!(widened > 0);
}

#[test]
fn a_pair_in_the_notes_is_not_passed_over_for_a_harder_step() {
    let mut harder_steps = 0;
    for puzzle in main_puzzles() {
        for hint in hints(&puzzle).iter().filter(|hint| hint.step.technique.level() > Level::Medium) {
            let is_visible = |pair: &&Step| {
                pair.premises.iter().all(|&cell| hint.has_notes(cell))
                    && pair.remove.iter().any(|&(cell, _)| hint.has_notes(cell))
            };
            let pairs = Technique::NakedPair.steps(&puzzle, &hint.numbers, &hint.ruled_out);
            assert_eq!(pairs.iter().find(is_visible), None, "{}", hint.step.reason);
            harder_steps += 1;
        }
    }
    assert!(harder_steps > 100, "{harder_steps}");
}

/// An expert Killer whose ladder alone takes three long blocked combinations before it adds up column 5.
fn killer_with_a_plain_difference() -> Puzzle {
    Puzzle::from_json(include_str!("plain-difference.json")).unwrap()
}

#[test]
fn a_difference_between_two_squares_comes_before_any_blocked_combination() {
    let puzzle = killer_with_a_plain_difference();
    let squares = ["r2c5", "r9c6"].map(|name| samples::cell(&puzzle, name));
    let hints = hints(&puzzle);
    let is_difference = |hint: &Hint| hint.step.remove.iter().map(|&(cell, _)| cell).eq(squares);
    let difference = hints.iter().position(is_difference).unwrap();
    assert_eq!(hints[difference].step.technique, Technique::RegionSum);
    assert!(hints[..difference].iter().all(|hint| hint.step.technique.level() < Level::Expert));
}

#[test]
fn a_search_by_load_finds_a_lighter_way_than_the_ladders_order() {
    let puzzle = killer_with_a_plain_difference();
    let hints = hints(&puzzle);
    let first_expert = hints.iter().position(|hint| hint.step.technique.level() == Level::Expert).unwrap();
    let last_number = hints[..first_expert].iter().rposition(|hint| hint.step.place.is_some()).unwrap();
    let Hint { numbers, ruled_out, .. } = &hints[last_number + 1];
    let position = Position::new(&puzzle, numbers, ruled_out);
    let cancel = Cancel::default();
    let mut by_rung = Lookahead::by_rung(&position.state, Level::Expert, &cancel);
    let by_rung = Way::all(&mut by_rung, &position, &cancel).iter().map(Way::heaviest_step).min().unwrap();
    let run = hints[last_number + 1..].iter().take_while(|hint| hint.step.place.is_none());
    assert!(run.map(|hint| hint.step.load()).max().unwrap() < by_rung);
}

#[test]
fn few_reasons_are_too_long_to_show() {
    let steps: Vec<Step> = main_puzzles().flat_map(|puzzle| hints(&puzzle)).map(|hint| hint.step).collect();
    let too_long = steps.iter().filter(|step| step.is_too_long()).count();
    assert!(200 * too_long <= steps.len(), "{too_long} of {}", steps.len());
}

#[test]
fn asking_again_gives_the_same_hint_and_keeps_the_plan() {
    let puzzle = generated("killer", 9, Level::Expert, 0);
    let mut guide = Guide::default();
    for Hint { numbers, ruled_out, step } in hints(&puzzle) {
        for _ in 0..2 {
            assert_eq!(guide.next_step(&puzzle, &numbers, &ruled_out).as_ref(), Some(&step));
        }
    }
}
