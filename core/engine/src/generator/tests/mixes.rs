//! Mixes: each rule alone, a few together, and those that cannot work.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::{Description, Place, PuzzleBuilder, Shape};

/// Reads a mix from words such as "killer 9 +thermos -singles signs=+- values=1,2,3"
pub(super) fn mix(words: &str) -> Result<Recipe, GenerateError> {
    let mut words = words.split(' ');
    let mut changes = Changes::default();
    let variant = words.next().unwrap();
    for word in words {
        match word.split_once('=') {
            Some(("signs", signs)) => changes.signs = Some(signs.into()),
            Some((_, values)) => changes.values = Some(values.into()),
            None if word.starts_with('+') => changes.with.push(word[1..].into()),
            None if word.starts_with('-') => changes.without.push(word[1..].into()),
            None => changes.size = word.parse().ok(),
        }
    }
    Recipe::mix(variant, &changes)
}

pub(super) fn made(words: &str, level: Level) -> Generated {
    mix(words)
        .and_then(|recipe| recipe.generate(level, 1, &Cancel::default()))
        .unwrap_or_else(|error| panic!("{words}: {error}"))
}

static MIXES: Lazy<Vec<(Recipe, Generated)>> = Lazy::new(|| {
    let alone =
        Feature::choices().filter(|feature| feature.is_clue()).map(|feature| format!("sudoku 6 +{}", feature.id()));
    let together = [
        "calcudoku 6 +arrows +dots",
        "calcudoku 7 +jigsaw +parity +wrap",
        "killer 9 +thermos +renban",
        "killer 8 +big-cages +king +quads",
        "killer 6 +knight",
        "sudoku 9 +tenth-box +thermos +greater",
        "calcudoku values=-2,-1,0,1,2 +little-killers",
        "calcudoku 5 signs=-",
    ];
    alone.chain(together.map(String::from)).map(|words| (mix(&words).unwrap(), made(&words, Level::Medium))).collect()
});

#[test]
fn a_mix_gives_a_well_formed_puzzle_with_one_answer_at_its_level() {
    for (_, made) in MIXES.iter() {
        assert_eq!(Puzzle::from_json(&made.to_json()).as_ref(), Ok(&made.puzzle));
        assert_eq!(search(&made.puzzle, DEFAULT_BUDGET, &Cancel::default()), Answers::One(made.answer.clone()));
        assert_eq!(crate::logic::level(&made.puzzle), Some(Level::Medium), "{}", made.to_json());
    }
}

#[test]
fn every_family_shows_and_the_puzzle_is_harder_without_it() {
    for (recipe, made) in MIXES.iter() {
        assert!(recipe.clues().all(|kind| made.has_clue(kind)), "{}", made.to_json());
        assert!(made.puzzle.clues().iter().all(|clue| recipe.clues().any(|kind| kind == clue.kind)));
        for &family in &recipe.features {
            let mut less: Description = made.puzzle.describe();
            less.clues.retain(|clue| !family.clues().contains(&clue.kind));
            less.all_shown.retain(|kind| !family.clues().contains(kind));
            match family {
                Feature::Cages => less.cages.clear(),
                Feature::Knight | Feature::King => less.apart.clear(),
                _ => {}
            }
            if less != made.puzzle.describe() {
                let level = crate::logic::level(&Puzzle::new(&less).unwrap());
                assert!(level.is_none_or(|level| level > Level::Medium), "{family:?} {}", made.to_json());
            }
        }
    }
}

#[test]
fn lines_neither_meet_nor_cross_and_no_mark_stands_on_another() {
    for (_, made) in MIXES.iter() {
        let layout = made.puzzle.layout();
        let mut taken = BTreeSet::new();
        let between =
            |a, b| (layout.place(a).row + layout.place(b).row, layout.place(a).column + layout.place(b).column);
        for clue in made.puzzle.clues() {
            let cells = &clue.cells;
            let points: Vec<_> = match clue.kind.shape() {
                Shape::Edge | Shape::Corner => vec![between(cells[0], cells[cells.len() - 1])],
                Shape::Diagonal => Vec::new(),
                _ => cells
                    .iter()
                    .map(|&cell| between(cell, cell))
                    .chain(cells.windows(2).map(|step| between(step[0], step[1])))
                    .collect(),
            };
            for point in points {
                assert!(taken.insert(point), "{}", made.to_json());
            }
        }
    }
}

#[test]
fn a_mix_comes_back_from_its_id_and_has_a_picture_of_every_family() {
    for (recipe, _) in MIXES.iter() {
        assert_eq!(Recipe::of_mix(&recipe.id()).as_ref(), Some(recipe));
        let picture = recipe.picture();
        assert!(recipe.clues().all(|kind| picture.clues().iter().any(|clue| clue.kind == kind)), "{}", recipe.id());
    }
    // Ids are stored, so this one must open in every later version.
    assert_eq!(
        Recipe::of_mix("mix.-1_0_4_7.add.divide.boxes.cages.wrap.thermos"),
        mix("sudoku values=7,4,0,-1 signs=/+ +wrap +thermos -symmetry").ok()
    );
    for id in
        ["mix", "mix.", "mix.2", "mix.127", "mix.-5", "mix.6.cages", "mix.6.wrap", "mix.5.boxes", "mix.3_2_1", "killer"]
    {
        assert_eq!(Recipe::of_mix(id), None, "{id}");
    }
}

#[test]
fn the_rules_of_cages_show() {
    let plain = made("calcudoku 10 signs=+- -singles", Level::Medium);
    assert!(plain.singles() == 0 && plain.has_sign(Op::Subtract) && !plain.has_sign(Op::Multiply));
    let primes = made("calcudoku values=2,3,5,7,11,13 +wrap,hidden-signs", Level::Medium);
    assert!(primes.wrapped().len() >= 3 && primes.has_sign(Op::Hidden));
    assert!(made("killer 9 +big-cages", Level::Medium).count(|cage| cage.cells.len() >= 6) >= 2);
}

#[test]
fn jigsaw_regions_are_in_one_piece_and_are_no_rows_or_rectangles() {
    for (width, is_symmetric) in (5..=12).flat_map(|width| [(width, false), (width, true)]) {
        let regions = jigsaw::regions(width, is_symmetric, &mut rng::SeededRng::new(3));
        let puzzle = regions.into_iter().fold(Puzzle::builder(1..=width as i8), PuzzleBuilder::region).build().unwrap();
        let layout = puzzle.layout();
        for &region in &layout.box_families().next().unwrap().houses {
            let cells = &layout.houses()[region].cells;
            let lines = |along: fn(Place) -> usize| {
                cells.iter().map(|&cell| along(layout.place(cell)) as u8).collect::<Mask>().len()
            };
            let rows = lines(Place::row);
            let columns = lines(Place::column);
            assert!(layout.pieces(cells).len() == 1 && rows * columns > width && rows.max(columns) < width, "{width}");
        }
    }
}

#[test]
fn a_mix_that_cannot_work_is_refused_with_the_reason() {
    for (words, reason) in [
        ("calcudoku values=1,3,4,7 +dots", "Black dots need a number that is double another."),
        ("tenth-box +jigsaw", "A tray cannot have both the Tenth Box and jigsaw regions"),
        ("killer +jigsaw,tenth-box", "A tray cannot have both the Tenth Box and jigsaw regions"),
        ("tenth-box -boxes", "Without boxes, a tray cannot have the Tenth Box."),
        ("killer 7 +thermos", "Boxes need a size of"),
        ("killer 6 +knight +king", "No 6 × 6 grid can be filled with the knight’s move and the king’s move."),
        ("calcudoku 5 +german", "German whispers need two numbers that differ by at least 5."),
        ("calcudoku values=2,3,5 signs=/", "None of these numbers divides another"),
        ("calcudoku signs=+%", "Cages need at least one of the signs"),
        ("calcudoku -cages +wrap", "Without cages, a tray cannot have wrapping cages."),
        ("calcudoku +dots -dots", "“dots” is both added and dropped."),
        ("calcudoku 13 +dots", "any size from 3 to 12"),
        ("calcudoku 5 values=1,2,3", "The size is 5, but there are 3 numbers."),
        ("samurai-killer +diagonals", "that needs a single grid"),
        ("calcudoku +sandwiches", "There is no rule called “sandwiches”. The rules are boxes, jigsaw, "),
    ] {
        let refusal = mix(words).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{words}: {refusal}");
    }
}

#[test]
fn the_solver_agrees_about_which_small_grids_can_be_filled() {
    for (size, chosen) in (3..=6).flat_map(|size| (0..8).map(move |chosen| (size, chosen))) {
        let rules = [Feature::Diagonals, Feature::Knight, Feature::King].into_iter().enumerate();
        let rules = rules.filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, rule)| rule);
        let recipe = rules.fold(Kind::calcudoku().recipe(size), Recipe::with);
        let found = search(&Puzzle::new(&recipe.blank()).unwrap(), DEFAULT_BUDGET, &Cancel::default());
        assert_eq!(found == Answers::None, recipe.conflict().is_some(), "{}", recipe.id());
    }
}

#[test]
fn a_mix_that_finds_nothing_suggests_what_to_drop() {
    let crowded = mix("killer 4 +bars +thermos +arrows +renban +quads").unwrap();
    let error = crowded.generate_within(Level::Expert, 1, 20_000, &Cancel::default()).unwrap_err();
    assert!(error.to_string().contains("Try it without bars or "), "{error}");
}

#[test]
fn a_puzzle_is_known_again_when_turned_or_mirrored() {
    let build = |moved: fn(usize, usize) -> (usize, usize), target| {
        let at = |row, column| {
            let (row, column) = moved(row, column);
            Place::new(row, column)
        };
        let builder = Puzzle::builder(1..=4).cage([at(0, 0), at(0, 1)], Op::Add, target).given(at(3, 1), 2);
        builder.clue(ClueKind::Thermo, [at(1, 1), at(1, 2), at(2, 2)]).build().unwrap()
    };
    let mut recent = Recent::default();
    recent.add(&build(|row, column| (row, column), 5));
    recent.add(&build(|row, column| (row, column), 6));
    assert_eq!(recent.age(&build(|row, column| (column, 3 - row), 5)), Some(1));
    assert_eq!(recent.age(&build(|row, column| (row, 3 - column), 6)), Some(0));
    assert_eq!(recent.age(&build(|row, column| (row, column), 7)), None);
}
