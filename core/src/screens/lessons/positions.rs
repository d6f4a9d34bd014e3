//! Endless positions for drilling a technique: in a new puzzle, or else in the stored one, turned or mirrored.

use calcudoku_engine::generator::{Kind, Offer, generate};
use calcudoku_engine::logic::{Practice, Technique};
use calcudoku_engine::puzzle::{Digit, Level, Mask, Orientation, Place, Puzzle};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::Cancel;

/// Always finds a position. Once cancelled, it stops trying new puzzles.
pub(super) fn find(technique: Technique, seed: u64, cancel: &Cancel) -> Practice {
    let stored = technique.practice();
    let mut rng = Pcg32::seed_from_u64(seed);
    let offers = offers_for(technique, &stored.puzzle);
    // An expert puzzle takes ten times as long to make as any other.
    let tries = if technique.level() == Level::Expert { 3 } else { 32 };
    let generated = (0..tries).find_map(|_| {
        let made = generate(*offers.choose(&mut rng)?, rng.random(), cancel).ok()?;
        let numbers = made.puzzle.givens().to_vec();
        let ruled_out = vec![Mask::EMPTY; made.answer.len()];
        Practice { puzzle: made.puzzle, answer: made.answer, numbers, ruled_out }.played_until(technique)
    });
    generated.unwrap_or_else(|| {
        let mut orientations = Orientation::ALL[1..].to_vec();
        orientations.shuffle(&mut rng);
        let turned = |orientation| oriented(&stored, orientation)?.played_until(technique);
        orientations.into_iter().find_map(turned).unwrap_or(stored)
    })
}

/// The kinds and sizes of the technique's level that have its clue, or else the houses of its stored puzzle.
fn offers_for(technique: Technique, stored: &Puzzle) -> Vec<Offer> {
    let with_clue: &[&str] = match technique {
        Technique::Neighbours => &["tenth-box-kropki", "tenth-box-german", "tenth-box-dutch"],
        Technique::Quad => &["tenth-box-quads"],
        Technique::Renban => &["tenth-box-renban"],
        Technique::Arrow => &["tenth-box-arrows"],
        _ => &[],
    };
    let has_same_houses = |offer: &Offer| {
        let blank = Kind::from_id(offer.variant).and_then(|kind| Puzzle::new(&kind.blank(offer.size)).ok());
        blank.is_some_and(|blank| blank.layout() == stored.layout())
    };
    let suits = |offer: &Offer| match with_clue {
        [] => ["calcudoku", "killer"].contains(&offer.variant) && stored.clues().is_empty() && has_same_houses(offer),
        kinds => kinds.contains(&offer.variant),
    };
    Offer::all().into_iter().filter(|offer| offer.level == technique.level()).filter(suits).collect()
}

/// None where the puzzle's boxes, grids or diagonals cannot be turned with it, so that its answer no longer fits.
fn oriented(stored: &Practice, orientation: Orientation) -> Option<Practice> {
    let layout = stored.puzzle.layout();
    let mut json = serde_json::to_value(&stored.puzzle).ok()?;
    let side = layout.extent().into_iter().max()?;
    move_places(&mut json, &|place| orientation.moved(place, side));
    let puzzle: Puzzle = serde_json::from_value(json).ok()?;
    let moved = |&place: &Place| puzzle.layout().cell_at(orientation.moved(place, side));
    let mut sources: Vec<(usize, usize)> =
        layout.places().iter().map(moved).zip(0..).map(|(to, from)| Some((to?, from))).collect::<Option<_>>()?;
    sources.sort_unstable();
    let answer: Vec<Digit> = sources.iter().map(|&(_, from)| stored.answer[from]).collect();
    puzzle.is_answer(&answer).then(|| Practice {
        numbers: sources.iter().map(|&(_, from)| stored.numbers[from]).collect(),
        ruled_out: sources.iter().map(|&(_, from)| stored.ruled_out[from]).collect(),
        puzzle,
        answer,
    })
}

/// Moves every square that the puzzle names, whatever clue it belongs to.
fn move_places(json: &mut Value, to: &impl Fn(Place) -> Place) {
    let moved = |text: &str| text.parse().map_or_else(|_| text.to_owned(), |place| to(place).to_string());
    match json {
        Value::String(text) => *text = moved(text),
        Value::Array(items) => {
            for item in items {
                move_places(item, to);
            }
        }
        Value::Object(fields) => {
            for (key, mut field) in std::mem::take(fields) {
                move_places(&mut field, to);
                fields.insert(moved(&key), field);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_sound(technique: Technique, practice: &Practice) {
        assert_eq!(practice.step().map(|step| step.technique), Some(technique));
        let Practice { puzzle, answer, numbers, ruled_out } = practice;
        assert!(puzzle.is_answer(answer), "{technique:?}");
        for (cell, &right) in answer.iter().enumerate() {
            assert!(numbers[cell].is_none_or(|digit| digit == right) && !ruled_out[cell].has(right), "{technique:?}");
        }
    }

    #[test]
    fn every_technique_has_other_positions_even_with_no_new_puzzle() {
        let cancelled = Cancel::default();
        cancelled.cancel();
        for &technique in Technique::ALL {
            let found = find(technique, 1, &cancelled);
            assert_sound(technique, &found);
            assert_ne!(found.puzzle, technique.practice().puzzle, "{technique:?}");
        }
    }

    #[test]
    fn a_techniques_steps_are_found_and_keep_to_the_answer() {
        for &technique in Technique::ALL {
            let Practice { puzzle, answer, numbers, ruled_out } = technique.practice();
            let steps = technique.steps(&puzzle, &numbers, &ruled_out);
            assert!(!steps.is_empty(), "{technique:?}");
            for step in steps {
                assert!(step.place.is_none_or(|(cell, digit)| answer[cell] == digit));
                assert!(step.remove.iter().all(|&(cell, digits)| !digits.has(answer[cell])));
            }
        }
    }

    #[test]
    fn a_common_technique_has_a_new_puzzle_each_time() {
        for technique in [Technique::HiddenSingle, Technique::HouseSum, Technique::NakedPair, Technique::Renban] {
            let found: Vec<Practice> = (0..9).map(|seed| find(technique, seed, &Cancel::default())).collect();
            for (index, position) in found.iter().enumerate() {
                assert_sound(technique, position);
                assert!(found[..index].iter().all(|earlier| earlier.puzzle != position.puzzle), "{technique:?}");
            }
        }
    }
}
