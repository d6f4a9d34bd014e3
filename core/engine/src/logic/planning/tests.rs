//! Which step a hint takes, and which squares it writes into.

use super::guide::Guide;
use crate::Cancel;
use crate::generator::{Kind, Offer, generate};
use crate::logic::{Step, Technique};
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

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
