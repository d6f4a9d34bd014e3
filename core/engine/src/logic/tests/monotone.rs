//! Hints finish a generated puzzle from any state only if knowing more never makes a grade find less.

use super::*;
use crate::logic::planning::grade::grade_from;

/// Knows all that `state` does, and a little more of the answer.
fn with_more_known<'p>(state: &State<'p>, answer: &[Digit], rng: &mut Pcg32) -> State<'p> {
    let mut state = state.clone();
    for _ in 0..rng.random_range(0..4) {
        let cell = rng.random_range(0..answer.len());
        state.place(cell, answer[cell]);
    }
    for _ in 0..rng.random_range(0..12) {
        let cell = rng.random_range(0..answer.len());
        state.remove(cell, Mask::of(rng.random_range(0..state.layout.width() as Digit)) - Mask::of(answer[cell]));
    }
    state
}

/// Expert puzzles, in which sums and cages are needed.
fn experts() -> impl Iterator<Item = Generated> {
    let kinds = [("killer", 9), ("killer-jigsaw", 9), ("killer-pro", 6), ("calcudoku", 6)];
    kinds.into_iter().flat_map(|(kind, size)| {
        let offer = Offer::find(kind, size, Level::Expert).unwrap();
        (0..4).map(move |seed| generate(offer, seed, &Cancel::default()).unwrap())
    })
}

#[test]
fn knowing_more_never_leaves_a_candidate_that_was_ruled_out_with_less() {
    let mut rng = Pcg32::seed_from_u64(1);
    // Stopping short of the harder techniques keeps them from making up for a loss.
    let ceilings = [Technique::CommonPeer, Technique::HouseProduct, Technique::InnieOutie, Technique::Chain];
    for Generated { puzzle, answer, .. } in experts() {
        let start = State::new(&puzzle, puzzle.givens(), &[]);
        for ceiling in ceilings {
            let limits = Limits { ceiling, ..Limits::up_to(Level::Expert) };
            let with_less = grade_from(start.clone(), limits).candidates;
            for _ in 0..12 {
                let with_more = grade_from(with_more_known(&start, &answer, &mut rng), limits).candidates;
                let is_no_worse = with_more.iter().zip(&with_less).all(|(&more, &less)| (more - less).is_empty());
                assert!(is_no_worse, "{ceiling:?} on {}", puzzle.to_json());
            }
        }
    }
}

#[test]
fn the_ladder_finishes_a_puzzle_that_needs_a_sum_whichever_of_its_squares_is_filled_first() {
    let killer = Kind::from_id("killer").unwrap().recipe(9);
    for technique in [Technique::SplitCage, Technique::WideSum, Technique::InnieOutie] {
        let Generated { puzzle, answer, .. } = killer.generate_needing(technique, 2, &Cancel::default()).unwrap();
        for cell in puzzle.layout().cells() {
            let mut state = State::new(&puzzle, puzzle.givens(), &[]);
            state.place(cell, answer[cell]);
            assert!(grade_from(state, Limits::up_to(Level::Expert)).solved, "{technique:?} after {cell}");
        }
    }
}
